"""Serves the JSON API and its reference page."""

from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query

from faultbook._server.api import articles, docs, feedback, hook, match, questions, search, sync, writing
from faultbook._server.http.problems import PROBLEM_JSON, Problem

_PROBLEM = {PROBLEM_JSON: {"schema": Problem.model_json_schema()}}


async def _declare_lang(
    lang: Annotated[
        str | None, Query(description="The answer's language, `en` or `zh`. Without it, `Accept-Language` decides.")
    ] = None,
) -> None:
    """Puts the parameter that `audience_of` reads into the OpenAPI document."""


def install(app: FastAPI) -> None:
    v1 = APIRouter(
        dependencies=[Depends(_declare_lang)],
        generate_unique_id_function=lambda route: route.name,
        responses={
            "4XX": {"description": "The request was refused; `detail` says why.", "content": _PROBLEM},
            503: {"description": "Try again after `Retry-After` seconds.", "content": _PROBLEM},
        },
    )
    for module in (match, search, articles, feedback, questions, sync, writing):
        v1.include_router(module.router)
    app.include_router(v1)
    app.include_router(docs.router)
    app.include_router(hook.router)
