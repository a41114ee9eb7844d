"""Asks a running Faultbook."""

from collections.abc import Mapping
from contextlib import suppress
from typing import TypeVar, cast
from urllib.parse import quote

import httpx2
from pydantic import SecretStr, ValidationError

from faultbook._base.errors import FaultbookError, InvalidInputError, NotFoundError, UnavailableError
from faultbook._base.languages import Language
from faultbook._base.results.article import Article
from faultbook._base.results.base import Result
from faultbook._base.results.feedback import GroupList
from faultbook._base.results.match import MatchResult
from faultbook._base.results.search import Facet, SearchResult
from faultbook._base.settings import read_settings

_Answer = TypeVar("_Answer", bound=Result)
_Query = Mapping[str, str | int | list[str]]


class Remote:
    def __init__(self, url: str, seconds: float = 60) -> None:
        if not url.lower().startswith(("http://", "https://")):
            raise InvalidInputError("--url must start with http:// or https://.")
        self._site = url.rstrip("/").removesuffix("/api/v1/match")
        self._seconds = seconds
        self._settings = read_settings()

    def match(self, log: bytes, language: Language, *, record: bool) -> MatchResult:
        return self._ask(MatchResult, "match", {"lang": language, "record": record}, self._settings.read_token, log)

    def search(
        self, words: str, language: Language, *, filters: Mapping[Facet, list[str]], limit: int, offset: int
    ) -> SearchResult:
        query: _Query = {"q": words, "lang": language, "limit": limit, "offset": offset, **cast(_Query, filters)}
        return self._ask(SearchResult, "search", query, self._settings.read_token)

    def article(self, slug: str, language: Language) -> Article:
        return self._ask(Article, f"articles/{quote(slug, safe='')}", {"lang": language}, self._settings.read_token)

    def unanswered(self, **query: str | int) -> GroupList:
        return self._ask(GroupList, "unanswered", query, self._settings.admin_token)

    def _ask(
        self,
        answer: type[_Answer],
        route: str,
        query: _Query,
        shared_token: SecretStr | None,
        body: bytes | None = None,
    ) -> _Answer:
        endpoint = f"{self._site}/api/v1/{route}"
        headers = {"Content-Type": "application/octet-stream"}
        if token := self._settings.token or shared_token:
            headers["Authorization"] = f"Bearer {token.get_secret_value()}"
        try:
            with httpx2.Client(headers=headers, timeout=self._seconds, follow_redirects=True) as client:
                response = client.request("GET" if body is None else "POST", endpoint, params=query, content=body)
        except (httpx2.HTTPError, httpx2.InvalidURL, ValueError) as error:
            raise UnavailableError(f"Cannot reach {self._site}: {error}") from None
        if response.status_code == 401:
            raise FaultbookError(f"{endpoint} answered 401: It needs a valid token in FAULTBOOK_TOKEN.")
        if not response.is_success:
            refusal = NotFoundError if response.status_code == 404 else FaultbookError
            raise refusal(f"{endpoint} answered {response.status_code}: {_detail(response)}")
        try:
            return answer.model_validate_json(response.content)
        except ValidationError:
            raise FaultbookError(f"{endpoint} did not answer as Faultbook does.") from None


def _detail(response: httpx2.Response) -> str:
    """Returns why a request was refused. A proxy in front of the server answers with a page, not with JSON."""
    with suppress(ValueError, LookupError, TypeError):
        return str(response.json()["detail"])
    return response.reason_phrase
