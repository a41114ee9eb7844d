"""Asks a running Faultbook to match a log."""

import json
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from pydantic import ValidationError

from faultbook._errors import FaultbookError, InvalidInputError, UnavailableError
from faultbook._i18n import Language
from faultbook._results.match import MatchResult

_ROUTE = "/api/v1/match"
_TIMEOUT_SECONDS = 60


def match_remotely(url: str, text: str, language: Language) -> MatchResult:
    if not url.lower().startswith(("http://", "https://")):
        raise InvalidInputError("--url must start with http:// or https://.")
    endpoint = url.rstrip("/").removesuffix(_ROUTE) + _ROUTE
    body = json.dumps({"text": text, "lang": language}).encode()
    try:
        request = Request(endpoint, body, {"Content-Type": "application/json"})
        with urlopen(request, timeout=_TIMEOUT_SECONDS) as response:
            return MatchResult.model_validate_json(response.read())
    except HTTPError as error:
        raise FaultbookError(f"{endpoint} answered {error.code}: {_detail(error)}") from None
    except ValidationError:
        raise FaultbookError(f"{endpoint} did not answer as Faultbook does.") from None
    except (OSError, HTTPException, ValueError) as error:
        raise UnavailableError(f"Cannot reach {url}: {getattr(error, 'reason', error)}") from None


def _detail(error: HTTPError) -> str:
    """A proxy in front of the server answers with a page, not with a problem document."""
    if error.headers.get_content_type() == "application/problem+json":
        return str(json.load(error).get("detail", error.reason))
    return error.reason
