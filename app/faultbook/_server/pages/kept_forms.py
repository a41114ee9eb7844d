"""Keeps a paste or other text that was posted before signing in, so that it can be posted on."""

import re

from fastapi import Request
from starlette.datastructures import FormData

from faultbook._base.limits import BODY_BYTES
from faultbook._server.http.clients import PASTE_PATHS
from faultbook._server.http.uploads import read_form
from faultbook._server.pages.paste_box import carried_fields

Fields = list[tuple[str, str]]

_SIGN_IN_FIELDS = ("token", "onward")
_READERS_FORM = re.compile("/questions|/articles/[^/]+/feedback")


async def posted_form(request: Request) -> FormData:
    """Returns the form, which the request holds on to."""
    return await request.form(max_files=20, max_fields=200, max_part_size=BODY_BYTES)


async def kept_fields(request: Request, path: str) -> Fields:
    """Returns the fields to post on to a path. Of an editor's form, files are left behind."""
    if path in PASTE_PATHS:
        return list(carried_fields(*await read_form(request)).items())
    if not (is_editor(path) or _READERS_FORM.fullmatch(path)):
        return []
    fields = (await posted_form(request)).multi_items()
    return [(name, value) for name, value in fields if isinstance(value, str) and name not in _SIGN_IN_FIELDS]


def is_editor(path: str) -> bool:
    return f"{path}/".startswith("/write/")
