"""Gives the status and the headers with which each error is answered."""

from collections.abc import Mapping

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from faultbook._base.errors import (
    ConflictError,
    ForbiddenError,
    MissingExtraError,
    NotFoundError,
    NotSignedInError,
    OwnFaultError,
    TooLargeError,
    TooManyRequestsError,
    UnavailableError,
)

_RETRY_AFTER_SECONDS = 5
_STATUSES: dict[type, int] = {
    NotSignedInError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    RequestValidationError: 422,
    TooManyRequestsError: 429,
    OwnFaultError: 500,
    MissingExtraError: 501,
    UnavailableError: 503,
}


def status_of(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.status_code
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


def headers_for(error: Exception) -> Mapping[str, str]:
    match error:
        case HTTPException():
            return error.headers or {}
        case UnavailableError():
            return {"retry-after": str(_RETRY_AFTER_SECONDS)}
        case TooManyRequestsError():
            return {"retry-after": str(error.retry_after)}
        case NotSignedInError():
            return {"www-authenticate": "Bearer"}
    return {}
