"""Turns every failure into a problem document or an error page. Neither, nor the log, ever quotes a paste."""

from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faultbook._base.errors import (
    ConflictError,
    FaultbookError,
    ForbiddenError,
    InvalidInputError,
    MissingExtraError,
    NotFoundError,
    NotSignedInError,
    OwnFaultError,
    TooLargeError,
    TooManyRequestsError,
    UnavailableError,
    log_fault,
)
from faultbook._server.http.clients import area_of
from faultbook._server.http.problems import problem_response
from faultbook._server.pages import error_page, sign_in_page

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


def install(app: FastAPI) -> None:
    for expected in (FaultbookError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(expected, _error_response)
    app.add_middleware(_CatchAll)


async def _error_response(request: Request, error: Exception) -> Response:
    if _wants_json(request):
        response = problem_response(_status_of(error), _detail_of(error))
    elif isinstance(error, NotSignedInError):
        response = await sign_in_page(request)
    else:
        response = await run_in_threadpool(error_page, request, _status_of(error), _as_our_error(error))
    response.headers.update(_headers_for(error))
    return response


def _status_of(error: Exception) -> int:
    if isinstance(error, HTTPException):
        return error.status_code
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 400)


def _detail_of(error: Exception) -> str:
    if isinstance(error, RequestValidationError):
        return " ".join(f"{_field_name(each['loc'])}: {each['msg']}." for each in error.errors())
    return error.detail if isinstance(error, HTTPException) else str(error)


def _as_our_error(error: Exception) -> FaultbookError | None:
    """Returns what a page can say in the reader's language. The framework's own sentences are English only."""
    if isinstance(error, RequestValidationError):
        names = ", ".join(_field_name(each["loc"]) for each in error.errors())
        return InvalidInputError("These values are missing or wrong: {names}.", names=names)
    return next((each for each in (error, error.__cause__) if isinstance(each, FaultbookError)), None)


def _headers_for(error: Exception) -> Mapping[str, str]:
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


def _field_name(location: tuple[str | int, ...]) -> str:
    return next((step for step in reversed(location) if isinstance(step, str)), "body")


def _wants_json(request: Request) -> bool:
    return area_of(request.scope) in ("api", "bots", "healthz", "mcp", "metrics")


class _CatchAll:
    """Turns an error raised by other middleware into an error response, and a bug into a 500."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        has_started = False

        async def send_and_note_start(message: Message) -> None:
            nonlocal has_started
            has_started = True
            await send(message)

        try:
            await self._app(scope, receive, send_and_note_start)
        except FaultbookError as refusal:
            await (await _error_response(Request(scope, receive), refusal))(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            log_fault("A request", error)
            if not has_started:
                await (await _error_response(Request(scope), OwnFaultError()))(scope, receive, send)
