"""The errors that users are shown. Each message names its cause."""

import logging
import math
import traceback

from faultbook._base.languages import Language, translations

OWN_FAULT = "Faultbook hit a fault of its own. The server's log shows where."


class FaultbookError(Exception):
    """Its message is English. Where values are given, the message has `{names}` for them and can be translated."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message.format(**values) if values else message)
        self._message, self._values = message, values

    def written_in(self, language: Language) -> str:
        translate = translations(language).gettext
        values = {name: translate(value) if isinstance(value, str) else value for name, value in self._values.items()}
        return translate(self._message).format(**values) if values else translate(self._message)


class InvalidInputError(FaultbookError):
    pass


class TooLargeError(InvalidInputError):
    def __init__(self, what: str, limit: str) -> None:
        super().__init__("{what} is over the limit of {limit}.", what=what, limit=limit)


class NotFoundError(FaultbookError):
    pass


class ConflictError(FaultbookError):
    """The change is based on a revision that is no longer the latest, or wants what another owns."""


class UnavailableError(FaultbookError):
    """The database or the index cannot answer now; trying again later may work."""


class MissingExtraError(FaultbookError):
    pass


class TooManyRequestsError(FaultbookError):
    def __init__(self, per_minute: int, seconds: float) -> None:
        self.retry_after = math.ceil(seconds)
        super().__init__(
            "The limit is {limit} a minute. Try again in {wait} s.", limit=per_minute, wait=self.retry_after
        )


class NotSignedInError(FaultbookError):
    pass


class ForbiddenError(FaultbookError):
    pass


class RoleTooLowError(ForbiddenError):
    def __init__(self, *, is_shared: bool, needs_admin: bool) -> None:
        self.is_shared = is_shared
        super().__init__("Only an admin may do that." if needs_admin else "Only a writer or an admin may do that.")


class OwnFaultError(FaultbookError):
    def __init__(self) -> None:
        super().__init__(OWN_FAULT)


def log_fault(activity: str, error: Exception) -> None:
    """Logs a bug's place but not its message, which may quote a paste."""
    frames = "".join(traceback.format_tb(error.__traceback__))
    logging.getLogger("faultbook").error("%s failed:\n%s%s (message withheld)", activity, frames, type(error).__name__)
