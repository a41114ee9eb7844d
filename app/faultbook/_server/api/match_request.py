"""Reads the body of a match request, which is either our JSON or the log itself."""

import json
from contextlib import suppress
from typing import Annotated

from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError, field_validator

from faultbook._base.errors import InvalidInputError
from faultbook._base.limits import MATCHES, MIB, PASTE_BYTES, SHORTEST_REPLY
from faultbook._server.http.json_size import has_few_values, is_longer_than_a_paste
from faultbook._text.decoding import check_paste_bytes, decode, decode_paste
from faultbook._text.gzipped import is_gzip
from faultbook._text.notebooks import is_notebook

EXAMPLE_LOG = "ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."

_Short = Annotated[str, Field(max_length=100)]


class MatchRequest(BaseModel):
    text: str = Field(description=f"The log, at most {PASTE_BYTES // MIB} MiB.", examples=[EXAMPLE_LOG])
    limit: int = Field(default=5, ge=1, le=MATCHES, description="The most articles to return.", examples=[5])
    lang: str | None = Field(default=None, description="`en` or `zh`; overrides the parameter.", examples=["en"])
    reply_limit: int | None = Field(default=None, ge=SHORTEST_REPLY, description="The most characters in `reply`.")
    record: bool = Field(default=True, description="False keeps nothing of this request, even if it gets no answer.")
    packages: dict[_Short, _Short] = Field(
        default={},
        max_length=1000,
        description="For `match`: the versions of `python` and of the packages that the program had in use.",
    )
    line_numbers: bool = Field(default=True, description="False leaves them out of an answer in plain text.")

    @field_validator("text", mode="before")
    @classmethod
    def _replace_lone_surrogates(cls, text: object) -> object:
        """Replaces half characters, which UTF-8 cannot encode.

        JSON can hold one, as it does when a client cuts a log short.
        """
        return text.encode(errors="replace").decode() if isinstance(text, str) else text


def read_match_request(body: bytes, content_type: str) -> MatchRequest:
    fields = _request_fields(body, declares_json=content_type.partition(";")[0].strip().lower() == "application/json")
    if fields is None:
        return MatchRequest(text=decode_paste(body))
    try:
        request = MatchRequest.model_validate(fields)
    except ValidationError as error:
        raise RequestValidationError(error.errors(include_input=False)) from None
    if len(body) > PASTE_BYTES:
        check_paste_bytes(request.text.encode())
    return request


def _request_fields(body: bytes, *, declares_json: bool) -> dict[str, object] | None:
    """Returns the fields of our JSON, or None for a file. What is too big to be our JSON is never parsed."""
    if is_gzip(body) or is_longer_than_a_paste(body):
        return None
    text = decode(body)
    if is_notebook(text) or not has_few_values(text.encode()):
        return None
    return _declared_fields(text) if declares_json else _undeclared_fields(text)


def _declared_fields(body: str) -> dict[str, object] | None:
    """Parses a body sent as JSON. Returns None for several JSON values in a row, which are the lines of a log."""
    try:
        fields = json.loads(body, strict=False)
    except json.JSONDecodeError as error:
        if error.msg == "Extra data":
            return None
        raise _not_a_request(f"is not valid JSON (line {error.lineno}, column {error.colno})") from None
    except (ValueError, RecursionError):
        raise _not_a_request("cannot be read as JSON") from None
    if not isinstance(fields, dict):
        raise _not_a_request("is not a JSON object")
    return fields


def _undeclared_fields(body: str) -> dict[str, object] | None:
    """Returns the fields of a match request that came without the JSON content type, or None for a log.

    `curl -d` does not send that type. Any other JSON counts as a log.
    """
    with suppress(ValueError, RecursionError):
        fields = json.loads(body, strict=False)
        if isinstance(fields, dict) and {"text"} <= fields.keys() <= MatchRequest.model_fields.keys():
            return fields
    return None


def _not_a_request(reason: str) -> InvalidInputError:
    return InvalidInputError(f'The body {reason}. Send {{"text": "..."}}, or the raw log as text/plain.')
