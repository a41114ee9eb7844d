"""The routes that answer a log or a chat message."""

from dataclasses import replace
from typing import Annotated, NamedTuple

from fastapi import APIRouter, Depends, Query, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import PlainTextResponse

from faultbook._base.accept_headers import preferred_language, ranked
from faultbook._base.audience import Audience
from faultbook._base.limits import REPLY_CHARACTERS, SHORTEST_REPLY
from faultbook._base.results.answer import Answer
from faultbook._base.results.match import MatchResult
from faultbook._chat.ask import ask, language_of_asker
from faultbook._library import Library
from faultbook._logs.reader import read_log
from faultbook._server.api.match_request import EXAMPLE_LOG, MatchRequest, read_match_request
from faultbook._server.api.parameters import Record
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.http.uploads import read_form, text_in_image
from faultbook._text.plain_answers import match_text

_BODY = {
    "required": True,
    "content": {
        "application/json": {"schema": MatchRequest.model_json_schema()},
        "text/plain": {"schema": {"type": "string", "examples": [EXAMPLE_LOG]}},
    },
}
_WORTH_A_THREAD = 100_000

router = APIRouter(prefix="/api/v1")


class _Asked(NamedTuple):
    fields: MatchRequest
    audience: Audience
    record: bool
    is_recognised: bool


async def _asked(
    request: Request,
    audience: AudienceDep,
    record: Record = True,
    reply_limit: Annotated[
        int, Query(ge=SHORTEST_REPLY, description="The most characters in `reply`.")
    ] = REPLY_CHARACTERS,
) -> _Asked:
    content_type = request.headers.get("content-type", "")
    if content_type.lower().startswith("multipart/form-data"):
        form, file = await read_form(request)
        body = file or form.get("text", "").encode(errors="replace")
    else:
        body = await request.body()
    if recognised := await text_in_image(body, request):
        fields = MatchRequest(text=recognised)
    elif len(body) > _WORTH_A_THREAD:
        fields = await run_in_threadpool(read_match_request, body, content_type)
    else:
        fields = read_match_request(body, content_type)
    language = preferred_language(fields.lang, audience.language)
    audience = replace(audience, language=language, reply_limit=fields.reply_limit or reply_limit)
    return _Asked(fields, audience, record and fields.record, recognised is not None)


Asked = Annotated[_Asked, Depends(_asked)]


@router.post(
    "/match",
    summary="Match a log",
    response_model=MatchResult,
    response_description="The cause, a verdict, and the articles with their evidence.",
    responses={200: {"content": {"text/plain": {"schema": {"type": "string"}}}}},
    openapi_extra={"requestBody": _BODY},
)
async def match(request: Request, library: LibraryDep, asked: Asked) -> MatchResult | PlainTextResponse:
    """Send JSON, or the raw log or a screenshot under any other content type. `Accept: text/plain` suits a terminal.

    - `match`: the first article describes this very failure.
    - `possible`: the articles are worth a look.
    - `incomplete`: the paste shows only a wrapper error; `advice` says what to send.
    - `none`: nothing here describes it.
    """
    result = await run_in_threadpool(_match, library, asked)
    if _prefers_text(request.headers.get("accept", "")):
        text = match_text(result, asked.audience, with_line=asked.fields.line_numbers)
        return PlainTextResponse(text, headers={"X-Faultbook-Verdict": result.verdict})
    return result


@router.post(
    "/ask",
    summary="Answer a chat message",
    response_description="A reply to post, and the match or the search behind it.",
    openapi_extra={"requestBody": _BODY},
)
def answer(request: Request, library: LibraryDep, asked: Asked) -> Answer:
    """Takes a question, a log, or prose around a fenced log. Without `lang`, a message in Chinese gets Chinese."""
    fields, audience, record, is_recognised = asked
    if not (fields.lang or request.query_params.get("lang")):
        audience = replace(audience, language=language_of_asker(fields.text, audience.language))
    result = ask(library, fields.text, audience, record=record)
    if is_recognised and result.match:
        return result.model_copy(update={"match": result.match.read_from_image(fields.text)})
    return result


def _match(library: Library, asked: _Asked) -> MatchResult:
    fields, audience, record, is_recognised = asked
    reading = read_log(fields.text, library.knowledge, packages=fields.packages) if fields.packages else None
    return library.match(
        fields.text, audience, limit=fields.limit, record=record, is_recognised=is_recognised, reading=reading
    )


def _prefers_text(accept: str) -> bool:
    offered = (kind for kind in ranked(accept) if kind in ("application/json", "text/plain"))
    return next(offered, None) == "text/plain"
