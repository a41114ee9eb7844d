"""Asks a running Faultbook."""

import json
from http.client import HTTPException
from typing import TypeVar
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import Request, urlopen

from pydantic import SecretStr, ValidationError

from faultbook._errors import FaultbookError, InvalidInputError, UnavailableError
from faultbook._i18n import Language
from faultbook._results.base import Result
from faultbook._results.feedback import GroupList
from faultbook._results.match import MatchResult
from faultbook._settings import read_settings

_Answer = TypeVar("_Answer", bound=Result)


class Remote:
    def __init__(self, url: str, seconds: float = 60) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise InvalidInputError("--url must start with http:// or https://.")
        self._site = url.rstrip("/").removesuffix("/api/v1/match")
        self._seconds = seconds
        self._settings = read_settings()

    def match(self, log: bytes, language: Language, *, record: bool) -> MatchResult:
        query = urlencode({"lang": language, "record": record})
        return self._ask(MatchResult, "match", query, self._settings.read_token, log)

    def unanswered(self, **query: str | int) -> GroupList:
        return self._ask(GroupList, "unanswered", urlencode(query), self._settings.admin_token)

    def _ask(
        self, answer: type[_Answer], route: str, query: str, token: SecretStr | None, body: bytes | None = None
    ) -> _Answer:
        endpoint = f"{self._site}/api/v1/{route}"
        try:
            request = Request(f"{endpoint}?{query}", body, {"Content-Type": "application/octet-stream"})
            if token:
                request.add_unredirected_header("Authorization", f"Bearer {token.get_secret_value()}")
            with urlopen(request, timeout=self._seconds) as response:
                return answer.model_validate_json(response.read())
        except HTTPError as error:
            raise FaultbookError(f"{endpoint} answered {error.code}: {_detail(error)}") from None
        except ValidationError:
            raise FaultbookError(f"{endpoint} did not answer as Faultbook does.") from None
        except (OSError, HTTPException, ValueError) as error:
            raise UnavailableError(f"Cannot reach {self._site}: {getattr(error, 'reason', error)}") from None


def _detail(error: HTTPError) -> str:
    """A proxy in front of the server answers with a page, not with a problem document."""
    if error.headers.get_content_type() == "application/problem+json":
        return str(json.load(error).get("detail", error.reason))
    return error.reason
