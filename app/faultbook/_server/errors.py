"""Turns every failure into a problem document or an error page. Neither, nor the log, ever quotes a paste."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faultbook._errors import (
    OWN_FAULT,
    FaultbookError,
    ForbiddenError,
    MissingExtraError,
    NotFoundError,
    NotSignedInError,
    TooLargeError,
    TooManyRequestsError,
    UnavailableError,
    log_fault,
)
from faultbook._http.problems import problem_response
from faultbook._http.scopes import area_of
from faultbook._web import error_page, sign_in_page

_RETRY_AFTER_SECONDS = 5
_STATUSES: dict[type, int] = {ForbiddenError: 403, NotFoundError: 404, TooLargeError: 413, MissingExtraError: 501}


def install(app: FastAPI) -> None:
    for expected in (FaultbookError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(expected, _explain)
    app.add_middleware(_CatchAll)


async def _explain(request: Request, error: Exception) -> Response:
    match error:
        case HTTPException():
            response = _error_response(request, error.status_code, error.detail)
            response.headers.update(error.headers or {})
        case RequestValidationError():
            detail = " ".join(f"{_field_name(each['loc'])}: {each['msg']}." for each in error.errors())
            response = _error_response(request, 422, detail)
        case UnavailableError():
            response = _error_response(request, 503, str(error))
            response.headers["retry-after"] = str(_RETRY_AFTER_SECONDS)
        case TooManyRequestsError():
            response = _error_response(request, 429, str(error))
            response.headers["retry-after"] = str(error.retry_after)
        case NotSignedInError():
            response = problem_response(401, str(error)) if _is_a_program(request) else sign_in_page(request)
            response.headers["www-authenticate"] = "Bearer"
        case _:
            response = _error_response(request, _STATUSES.get(type(error), 400), str(error))
    return response


def _field_name(location: tuple[str | int, ...]) -> str:
    return next((step for step in reversed(location) if isinstance(step, str)), "body")


def _error_response(request: Request, status: int, detail: str) -> Response:
    return problem_response(status, detail) if _is_a_program(request) else error_page(request, status, detail)


def _is_a_program(request: Request) -> bool:
    return area_of(request.scope) in ("api", "bots", "healthz", "mcp", "metrics")


class _CatchAll:
    """Explains middleware's refusals. A bug becomes a 500."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        answering = False

        async def send_noted(message: Message) -> None:
            nonlocal answering
            answering = True
            await send(message)

        try:
            await self._app(scope, receive, send_noted)
        except FaultbookError as refusal:
            await (await _explain(Request(scope), refusal))(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            log_fault("A request", error)
            if not answering:
                await _error_response(Request(scope), 500, OWN_FAULT)(scope, receive, send)
