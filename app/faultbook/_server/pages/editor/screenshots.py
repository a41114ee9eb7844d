"""Takes a writer's screenshots, and serves them to the preview."""

import mimetypes

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from faultbook._base.audience import Audience
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._library import Library
from faultbook._server.http.dependencies import AudienceDep, LibraryDep
from faultbook._server.pages.editor.posted import PostedDep

router = APIRouter()


def stored_image(data: bytes, library: Library, audience: Audience) -> str:
    """Stores an image, and returns the Markdown that shows it."""
    return f"![{audience.gettext('Screenshot')}]({library.writing.add_image(data)})"


@router.post("/write/-/image")
def add(library: LibraryDep, audience: AudienceDep, posted: PostedDep) -> Response:
    try:
        return JSONResponse({"markdown": stored_image(posted.file, library, audience)}, 201)
    except InvalidInputError as error:
        status = 413 if isinstance(error, TooLargeError) else 400
        return JSONResponse({"refusal": error.written_in(audience.language)}, status)


@router.get("/write/-/image")
def show(library: LibraryDep, path: str) -> Response:
    return Response(library.writing.image(path), media_type=mimetypes.guess_type(path)[0])
