"""Turns every failure into a problem document or an error page. Neither, nor the log, ever quotes a paste."""

from fastapi import FastAPI, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from faultbook._base.errors import (
    FaultbookError,
    InvalidInputError,
    NotSignedInError,
    OwnFaultError,
    RoleTooLowError,
    log_fault,
)
from faultbook._server.http.clients import area_of
from faultbook._server.http.problems import problem_response
from faultbook._server.http.statuses import headers_for, status_of
from faultbook._server.pages import error_page, page_to_send_again, sign_in_page


def install(app: FastAPI) -> None:
    for expected in (FaultbookError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(expected, _error_response)
    app.add_middleware(_CatchAll)


async def _error_response(request: Request, error: Exception) -> Response:
    if _wants_json(request):
        response = problem_response(status_of(error), _detail_of(error))
    elif isinstance(error, NotSignedInError | RoleTooLowError):
        try:
            response = await sign_in_page(request, error)
        except (FaultbookError, HTTPException, ClientDisconnect) as unreadable_form:
            return await _error_response(request, unreadable_form)
    elif kept := await page_to_send_again(request, error):
        response = kept
    else:
        response = await run_in_threadpool(error_page, request, status_of(error), _as_our_error(error))
    response.headers.update(headers_for(error))
    return response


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
