"""Reads a writer's form, and sees that its text is never lost."""

import re
import secrets
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated
from urllib.parse import quote

from fastapi import Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from faultbook._authoring.editing.form import ArticleForm
from faultbook._base.errors import TooManyRequestsError, UnavailableError
from faultbook._server.http.access import COOKIE
from faultbook._server.http.clients import area_of
from faultbook._server.http.statuses import status_of
from faultbook._server.pages.kept_forms import posted_form
from faultbook._server.pages.links import Links
from faultbook._server.pages.rendering import page

_TEXTS = ("title", "problem", "error", "cause", "fix", "markdown", "note", "thread")
_FIELDS = (
    *ArticleForm._fields,
    *_TEXTS,
    *("do", "key", "slug", "new_slug", "language", "revision", "case", "began", "group", "question", "no_secret"),
)
_SAVED_COOKIE = "faultbook_saved"


@dataclass(frozen=True)
class Posted:
    fields: dict[str, str]
    file: bytes = b""

    def __call__(self, name: str) -> str:
        return self.fields.get(name, "")

    @property
    def key(self) -> str:
        """The name under which the browser keeps this form's unsaved text."""
        return self("key") if re.fullmatch("[0-9a-f]{16}", self("key")) else new_key()

    @property
    def revision(self) -> int:
        """The revision that the text is based on, or the one that the writer chose to save over."""
        return _number(self.choice[1] if self.choice[0].endswith("-over") else self("revision"))

    @property
    def choice(self) -> tuple[str, str]:
        """The button that was pressed, and what it is about."""
        verb, _, subject = self("do").partition(":")
        return verb, subject


def new_key() -> str:
    return secrets.token_hex(8)


def _number(digits: str) -> int:
    return int(digits) if re.fullmatch("[0-9]{1,9}", digits) else 0


async def _read_fields(request: Request) -> dict[str, str]:
    form = await posted_form(request)
    texts = {name: value for name in _FIELDS if isinstance(value := form.get(name), str)}
    return {name: text.replace("\r\n", "\n").replace("\r", "\n") for name, text in texts.items()}


async def _read(request: Request) -> Posted:
    fields, form = await _read_fields(request), await posted_form(request)
    return Posted(fields, await file.read() if isinstance(file := form.get("screenshot"), UploadFile) else b"")


PostedDep = Annotated[Posted, Depends(_read)]


def saved(address: str, key: str, links: Links) -> Response:
    """Leads on from a form whose text is stored, and tells the browser's script to forget its copy."""
    response = RedirectResponse(address, 303)
    response.set_cookie(_SAVED_COOKIE, key, max_age=20, path=links.prefix or "/")
    return response


async def page_to_send_again(request: Request, error: Exception) -> Response | None:
    """Returns the page that keeps a form which a busy or broken server refused, if it is a writer's and has text."""
    fields = {}
    is_a_writers = request.method == "POST" and area_of(request.scope) == "write" and COOKIE in request.cookies
    if is_a_writers and isinstance(error, UnavailableError | TooManyRequestsError):
        with suppress(HTTPException, ClientDisconnect):
            fields = await _read_fields(request)
    if not (texts := [fields[name] for name in _TEXTS if fields.get(name)]):
        return None
    choice, address = fields.pop("do", ""), f"{quote(request.scope['path'])}?{request.url.query}"
    context = {"fields": fields, "texts": texts, "error": error, "choice": choice, "address": address}
    return await run_in_threadpool(page, request, "editor/send_again.html", status=status_of(error), **context)
