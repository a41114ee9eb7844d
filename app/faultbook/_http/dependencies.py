from typing import Annotated

from fastapi import Depends, Request

from faultbook._audience import Audience
from faultbook._http.negotiation import preferred_language
from faultbook._library import Library


def audience_of(request: Request) -> Audience:
    language = preferred_language(
        request.query_params.get("lang"), request.cookies.get("lang"), request.headers.get("accept-language")
    )
    return Audience(language=language, base_url=str(request.base_url).rstrip("/"))


# FastAPI would run plain functions in a worker thread.
async def _library(request: Request) -> Library:
    library: Library = request.app.state.library
    return library


async def _audience(request: Request) -> Audience:
    return audience_of(request)


LibraryDep = Annotated[Library, Depends(_library)]
AudienceDep = Annotated[Audience, Depends(_audience)]
