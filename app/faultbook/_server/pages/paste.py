"""The home page with its paste box, and the page that answers a paste."""

import shlex
from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError, TooLargeError, UnavailableError
from faultbook._base.limits import QUERY_CHARACTERS
from faultbook._feedback.question_text import draft_from_answer
from faultbook._feedback.reports import report_of
from faultbook._library import Library
from faultbook._logs.trouble import sounds_like_trouble
from faultbook._matching.verdict import LIKELY
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.article_html import ArticleHtml
from faultbook._server.pages.links import Links
from faultbook._server.pages.paste_box import PasteBox, PasteBoxDep
from faultbook._server.pages.paste_excerpt import excerpt
from faultbook._server.pages.rendering import page
from faultbook._text.redaction.known_secrets import find_secrets
from faultbook._text.redaction.redact import redact

router = APIRouter()


@router.get("/")
def home(request: Request, library: LibraryDep, audience: AudienceDep) -> Response:
    return _home(request, library, audience, PasteBox())


@router.post("/")
def home_in_another_language(
    request: Request, library: LibraryDep, audience: AudienceDep, box: PasteBoxDep
) -> Response:
    """Shows the home page with the box still filled, for the language switch."""
    if not box.text:
        return RedirectResponse(Links.of(audience).to("/", lang=audience.language), 303)
    return _home(request, library, audience, box)


@router.get("/match")
def match_without_a_paste(audience: AudienceDep) -> Response:
    return RedirectResponse(Links.of(audience).to("/"), 303)


@router.post("/match")
def match(
    request: Request, library: LibraryDep, audience: AudienceDep, box: PasteBoxDep, record: bool = True
) -> Response:
    """Answers a paste. The example and the language switch send `record=false`, as neither is a new report."""
    words = box.text.strip()
    if not words:
        return _home(
            request, library, audience, box, audience.gettext("Paste an error or type a few words first."), 400
        )
    try:
        if _is_a_search(box, library, audience):
            return RedirectResponse(Links.of(audience).to("/search", q=words, record=box.keep_nothing and "false"), 303)
        return _answer(request, library, audience, box, record=record and not box.keep_nothing)
    except TooLargeError:
        raise  # sending it all back would not be a quick refusal
    except InvalidInputError as error:
        return _home(request, library, audience, box, error.written_in(audience.language), 400)
    except UnavailableError:
        problem = audience.gettext("Matching is unavailable for now. Your text is still here: try again in a moment.")
        return _home(request, library, audience, box, problem, 503)


def _is_a_search(box: PasteBox, library: Library, audience: Audience) -> bool:
    """Tells a few typed words from an error, which may be a known one's bare message."""
    words = box.text.strip()
    if box.source != "typed" or box.has_unread_file or "\n" in words or len(words) > QUERY_CHARACTERS:
        return False
    # A search goes into the address, and from there into the browser's history.
    if find_secrets(words) or (sounds_like_trouble(words) and redact(words) != words):
        return False
    return not library.is_log(words) and library.match(words, audience, record=False).verdict != "match"


def _answer(request: Request, library: Library, audience: Audience, box: PasteBox, *, record: bool) -> Response:
    result = library.match(box.text, audience, record=record)
    may_keep = library.settings.record and not box.keep_nothing
    is_likely = result.verdict == "possible" and result.matches[0].confidence >= LIKELY
    best = result.matches[0] if result.verdict == "match" or is_likely else None
    article = best and library.catalogue.article(best.slug, audience, best.language)
    return page(
        request,
        "match.html",
        box=box,
        asked=report_of(result.cause).id if result.cause and may_keep else "",
        result=result,
        draft=draft_from_answer(result),
        best=best,
        others=result.matches[1:] if best else result.matches,
        prose=ArticleHtml.of(article, library, audience) if article else None,
        advice=ArticleHtml([result.advice], audience).block(result.advice) if result.advice else None,
        excerpt=excerpt(box.text, result.cause),
    )


def _home(
    request: Request, library: Library, audience: Audience, box: PasteBox, problem: str = "", status: int = 200
) -> Response:
    listing, example, facets = None, None, {}
    # The box is worth showing whatever is down. What needs the index comes last.
    with suppress(UnavailableError):
        listing = library.articles(audience, limit=5)
        example = library.catalogue.example()
        facets = library.search("", audience, limit=1).facets
    return page(
        request,
        "home.html",
        status=status,
        box=box,
        problem=problem,
        listing=listing,
        example=example,
        facets=facets,
        hook_command=_hook_command(library, audience),
    )


def _hook_command(library: Library, audience: Audience) -> str:
    token = ' -H "Authorization: Bearer $FAULTBOOK_TOKEN"' if library.settings.is_private else ""
    return f"curl -fO{token} {shlex.quote(f'{audience.base_url}/faultbook_hook.py')}"
