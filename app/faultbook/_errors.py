"""Failures that are the user's to hear about. Each message names its cause."""

import logging
import math
import traceback

OWN_FAULT = "Faultbook hit a fault of its own. The server's log shows where."


class FaultbookError(Exception):
    pass


class InvalidInputError(FaultbookError):
    pass


class TooLargeError(InvalidInputError):
    def __init__(self, what: str, limit: str) -> None:
        super().__init__(f"{what} is over the limit of {limit}.")


class NotFoundError(FaultbookError):
    pass


class UnavailableError(FaultbookError):
    """The database or the index cannot answer now; trying again later may work."""


class MissingExtraError(FaultbookError):
    pass


class TooManyRequestsError(FaultbookError):
    def __init__(self, message: str, seconds: float) -> None:
        self.retry_after = math.ceil(seconds)
        super().__init__(f"{message} Try again in {self.retry_after} s.")


class NotSignedInError(FaultbookError):
    pass


class ForbiddenError(FaultbookError):
    pass


def log_fault(activity: str, error: Exception) -> None:
    """Logs a bug's place but not its message, which may quote a paste."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("faultbook").error("%s failed:\n%s%s (message withheld)", activity, frames, type(error).__name__)
