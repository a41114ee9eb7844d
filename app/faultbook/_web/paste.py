"""The one box, and the answer to what was put in it."""

from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from fastapi.responses import RedirectResponse

from faultbook._audience import Audience
from faultbook._errors import InvalidInputError, TooLargeError, UnavailableError
from faultbook._http.dependencies import AudienceDep, LibraryDep
from faultbook._library import Library
from faultbook._limits import PASTE_BYTES, QUERY_CHARACTERS
from faultbook._web.excerpt import excerpt
from faultbook._web.links import Links
from faultbook._web.pages import page
from faultbook._web.prose import Prose

router = APIRouter()

# A browser sends each line break as two bytes, and URL-encoding turns each byte into three.
_FIELD_BYTES = 6 * PASTE_BYTES


async def _pasted(request: Request) -> str:
    async with request.form(max_files=0, max_fields=8, max_part_size=_FIELD_BYTES) as form:
        return str(form.get("text", "")).replace("\r\n", "\n")


Paste = Annotated[str, Depends(_pasted)]


@router.get("/")
def home(request: Request, library: LibraryDep, audience: AudienceDep) -> Response:
    return _home(request, library, audience)


@router.post("/")
def home_in_another_language(request: Request, library: LibraryDep, audience: AudienceDep, text: Paste) -> Response:
    """The language switch posts here, so that what is in the box survives it."""
    if not text:
        return RedirectResponse(Links.of(audience).to("/", lang=audience.language), 303)
    return _home(request, library, audience, text)


@router.get("/match")
def match_without_a_paste(audience: AudienceDep) -> Response:
    return RedirectResponse(Links.of(audience).to("/"), 303)


@router.post("/match")
def match(request: Request, library: LibraryDep, audience: AudienceDep, text: Paste) -> Response:
    words = text.strip()
    if not words:
        return _home(request, library, audience, "", audience.gettext("Paste an error or type a few words first."), 400)
    try:
        if "\n" not in words and len(words) <= QUERY_CHARACTERS and not library.is_log(words):
            return RedirectResponse(Links.of(audience).to("/search", q=words), 303)
        return _answer(request, library, audience, text)
    except TooLargeError:
        raise  # sending it all back would not be a quick refusal
    except InvalidInputError as error:
        return _home(request, library, audience, text, str(error), 400)
    except UnavailableError:
        problem = audience.gettext("Matching is unavailable for now. Your text is still here: try again in a moment.")
        return _home(request, library, audience, text, problem, 503)


def _answer(request: Request, library: Library, audience: Audience, text: str) -> Response:
    result = library.match(text, audience)
    best = result.matches[0] if result.matches and result.verdict in {"match", "possible"} else None
    return page(
        request,
        "match.html",
        text=text,
        result=result,
        best=best,
        others=result.matches[1:] if best else result.matches,
        prose=Prose.of(library.article(best.slug, audience), library, audience) if best else None,
        advice=Prose([result.advice], audience).block(result.advice) if result.advice else None,
        excerpt=excerpt(text, result.cause),
    )


def _home(
    request: Request, library: Library, audience: Audience, text: str = "", problem: str = "", status: int = 200
) -> Response:
    listing, example, facets = None, None, {}
    # The box is worth showing whatever is down. What needs the index comes last.
    with suppress(UnavailableError):
        listing = library.articles(audience, limit=5)
        example = library.example()
        facets = library.search("", audience, limit=1).facets
    return page(
        request, "home.html", status=status, text=text, problem=problem, listing=listing, example=example, facets=facets
    )
