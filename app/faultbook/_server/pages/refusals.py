"""Shows a question's or a comment's form again when it is refused, so that nothing that was typed is lost."""

from fastapi import Request, Response

from faultbook._base.errors import (
    FaultbookError,
    InvalidInputError,
    TooLargeError,
    TooManyRequestsError,
    UnavailableError,
)
from faultbook._server.http.dependencies import audience_of
from faultbook._server.http.messages import PRIVATE
from faultbook._server.pages.rendering import page

_STATUSES: dict[type[FaultbookError], int] = {
    TooLargeError: 413,
    InvalidInputError: 400,
    TooManyRequestsError: 429,
    UnavailableError: 503,
}
REFUSALS = tuple(_STATUSES)


def form_again(request: Request, template: str, refusal: FaultbookError, **context: object) -> Response:
    status = next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))
    problem = refusal.written_in(audience_of(request).language)
    response = page(request, template, status=status, problem=problem, **context)
    response.headers.update(PRIVATE)
    if isinstance(refusal, TooManyRequestsError):
        response.headers["Retry-After"] = str(refusal.retry_after)
    return response
