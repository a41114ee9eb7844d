from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from fastapi.responses import PlainTextResponse

from faultbook._api.match_request import EXAMPLE_LOG, MatchRequest, read_match_request
from faultbook._api.parameters import Record
from faultbook._http.dependencies import AudienceDep, LibraryDep
from faultbook._http.negotiation import preferred_language, ranked
from faultbook._plaintext import match_text
from faultbook._results.match import MatchResult

_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": MatchRequest.model_json_schema()},
        "text/plain": {"schema": {"type": "string", "examples": [EXAMPLE_LOG]}},
    },
}

router = APIRouter(prefix="/api/v1")


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post(
    "/match",
    summary="Match a log",
    response_model=MatchResult,
    response_description="The cause, a verdict, and the articles with their evidence.",
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
    openapi_extra={"requestBody": _BODY},
)
def match(
    request: Request,
    body: Annotated[bytes, Depends(_body)],
    library: LibraryDep,
    audience: AudienceDep,
    record: Record = True,
) -> MatchResult | PlainTextResponse:
    """Send JSON, or the raw log under any other content type. `Accept: text/plain` gives an answer for a terminal.

    - `match`: the first article describes this very failure.
    - `possible`: the articles are worth a look.
    - `incomplete`: the paste shows only a wrapper error; `advice` says what to send.
    - `none`: nothing here describes it.
    """
    asked = read_match_request(body, request.headers.get("content-type", ""))
    audience = replace(audience, language=preferred_language(asked.lang, audience.language))
    result = library.match(asked.text, audience, limit=asked.limit, record=record and asked.record)
    if _prefers_text(request.headers.get("accept", "")):
        return PlainTextResponse(match_text(result, audience))
    return result


def _prefers_text(accept: str) -> bool:
    offered = (kind for kind in ranked(accept) if kind in ("application/json", "text/plain"))
    return next(offered, None) == "text/plain"
