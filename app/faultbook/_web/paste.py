"""The one box, and the answer to what was put in it."""

from contextlib import suppress
from typing import Annotated, Literal, NamedTuple

from fastapi import APIRouter, Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import RedirectResponse

from faultbook._audience import Audience
from faultbook._errors import InvalidInputError, TooLargeError, UnavailableError
from faultbook._feedback.sightings import sighting_of
from faultbook._http.dependencies import AudienceDep, LibraryDep
from faultbook._http.uploads import read_form, recognised_in
from faultbook._library import Library
from faultbook._limits import QUERY_CHARACTERS
from faultbook._text.decoding import decode_paste
from faultbook._web.excerpt import excerpt
from faultbook._web.links import Links
from faultbook._web.pages import page
from faultbook._web.prose import Prose

router = APIRouter()


class Box(NamedTuple):
    text: str = ""
    keep_nothing: bool = False
    source: Literal["typed", "file", "image"] = "typed"


async def _box(request: Request) -> Box:
    """A file takes the place of whatever was in the box."""
    fields, file = await read_form(request)
    keep_nothing = "keep_nothing" in fields
    if recognised := await recognised_in(file, request):
        return Box(recognised, keep_nothing, "image")
    text = await run_in_threadpool(decode_paste, file) if file else fields.get("text", "")
    return Box(text.replace("\r\n", "\n"), keep_nothing, "file" if file else "typed")


BoxDep = Annotated[Box, Depends(_box)]


@router.get("/")
def home(request: Request, library: LibraryDep, audience: AudienceDep) -> Response:
    return _home(request, library, audience, Box())


@router.post("/")
def home_in_another_language(request: Request, library: LibraryDep, audience: AudienceDep, box: BoxDep) -> Response:
    """The language switch posts here, so that what is in the box survives it."""
    if not box.text:
        return RedirectResponse(Links.of(audience).to("/", lang=audience.language), 303)
    return _home(request, library, audience, box)


@router.get("/match")
def match_without_a_paste(audience: AudienceDep) -> Response:
    return RedirectResponse(Links.of(audience).to("/"), 303)


@router.post("/match")
def match(request: Request, library: LibraryDep, audience: AudienceDep, box: BoxDep, record: bool = True) -> Response:
    """The example and the language switch send `record=false`: neither is a new report."""
    words = box.text.strip()
    if not words:
        return _home(
            request, library, audience, box, audience.gettext("Paste an error or type a few words first."), 400
        )
    try:
        is_one_typed_line = box.source == "typed" and "\n" not in words and len(words) <= QUERY_CHARACTERS
        if is_one_typed_line and not library.is_log(words):
            return RedirectResponse(Links.of(audience).to("/search", q=words, record=box.keep_nothing and "false"), 303)
        return _answer(request, library, audience, box, record=record and not box.keep_nothing)
    except TooLargeError:
        raise  # sending it all back would not be a quick refusal
    except InvalidInputError as error:
        return _home(request, library, audience, box, str(error), 400)
    except UnavailableError:
        problem = audience.gettext("Matching is unavailable for now. Your text is still here: try again in a moment.")
        return _home(request, library, audience, box, problem, 503)


def _answer(request: Request, library: Library, audience: Audience, box: Box, *, record: bool) -> Response:
    result = library.match(box.text, audience, record=record)
    may_keep = library.settings.record and not box.keep_nothing
    best = result.matches[0] if result.matches and result.verdict in {"match", "possible"} else None
    return page(
        request,
        "match.html",
        box=box,
        asked=sighting_of(result.cause).id if result.cause and may_keep else "",
        result=result,
        best=best,
        others=result.matches[1:] if best else result.matches,
        prose=Prose.of(library.article(best.slug, audience), library, audience) if best else None,
        advice=Prose([result.advice], audience).block(result.advice) if result.advice else None,
        excerpt=excerpt(box.text, result.cause),
    )


def _home(
    request: Request, library: Library, audience: Audience, box: Box, problem: str = "", status: int = 200
) -> Response:
    listing, example, facets = None, None, {}
    # The box is worth showing whatever is down. What needs the index comes last.
    with suppress(UnavailableError):
        listing = library.articles(audience, limit=5)
        example = library.example()
        facets = library.search("", audience, limit=1).facets
    return page(
        request, "home.html", status=status, box=box, problem=problem, listing=listing, example=example, facets=facets
    )
