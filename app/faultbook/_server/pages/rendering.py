"""Renders a template as a page, in the reader's language and with what every page shares."""

import secrets
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, partial
from urllib.parse import quote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from faultbook._base import limits
from faultbook._base.errors import FaultbookError, UnavailableError
from faultbook._base.languages import Language, translations
from faultbook._base.limits import QUERY_CHARACTERS
from faultbook._base.paths import TEMPLATES
from faultbook._base.results.base import Span
from faultbook._base.results.match import with_type
from faultbook._server.http.access import access_of
from faultbook._server.http.clients import BROWSER_COOKIE, browser_of, path_of
from faultbook._server.http.dependencies import audience_of, library_of
from faultbook._server.pages.article_html import note_html
from faultbook._server.pages.links import Links

_YEAR = 365 * 24 * 60 * 60


def page(request: Request, template: str, *, status: int = 200, **context: object) -> Response:
    audience = audience_of(request)
    links = Links.of(audience)
    other = "en" if audience.language == "zh" else "zh"
    context |= {"links": links, "other_language": other, "switch_url": _language_switch_url(request, other)}
    context |= _who_is_here(request, links, status)
    context |= {"records": library_of(request).settings.record}
    context |= {"contact_url": library_of(request).settings.contact_url}
    context |= {"note_html": partial(note_html, audience=audience)}
    html = _templates(audience.language).get_template(template).render(context)
    response = HTMLResponse(html, status, headers={"Vary": "Accept-Language, Cookie"})
    set_cookie = partial(response.set_cookie, max_age=_YEAR, path=links.prefix or "/", httponly=True)
    if not browser_of(request.scope):
        set_cookie(BROWSER_COOKIE, secrets.token_hex(16))
    if request.query_params.get("lang") == audience.language:
        set_cookie("lang", audience.language)
    return response


def error_page(request: Request, status: int, error: FaultbookError | None) -> Response:
    return page(request, "error.html", status=status, code=status, error=error)


def marked(text: str, spans: Iterable[Span]) -> Markup:
    """Returns `text` as HTML with `spans` highlighted."""
    pieces, done = [], 0
    for start, end in sorted(spans):
        start = max(start, done)
        if start < end:
            pieces += [escape(text[done:start]), Markup("<mark>{}</mark>").format(text[start:end])]
            done = end
    return Markup().join([*pieces, text[done:]])


def own_address(request: Request) -> str:
    """Returns the path and the query that were asked for, without the prefix."""
    return f"{quote(path_of(request.scope))}?{request.url.query}".removesuffix("?")


def _who_is_here(request: Request, links: Links, status: int) -> dict[str, object]:
    access, person, sign_in_url = access_of(request), None, None
    with suppress(UnavailableError):
        person = access.signed_in(request)
        # A page that reports an outage does not wait for the database once more.
        if person is None and status < 500 and access.can_sign_in():
            sign_in_url = links.to("/sign-in", onward=own_address(request) if request.method == "GET" else None)
    can_write = bool(person and person.has_role("writer"))
    return {"person": person, "role": person and person.role, "can_write": can_write, "sign_in_url": sign_in_url}


def _language_switch_url(request: Request, language: str) -> str:
    query = {name: request.query_params.getlist(name) for name in request.query_params} | {"lang": [language]}
    return "?" + urlencode(query, doseq=True)


@cache
def _templates(language: Language) -> Environment:
    templates = Environment(
        loader=FileSystemLoader(TEMPLATES),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.install_gettext_translations(translations(language), newstyle=True)  # type: ignore[attr-defined]
    templates.filters["marked"] = marked
    templates.globals.update(language=language, with_type=with_type, query_limit=QUERY_CHARACTERS, limits=limits)
    return templates
