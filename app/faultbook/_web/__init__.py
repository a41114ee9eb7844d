"""The pages. Each works without JavaScript."""

from fastapi import FastAPI

from faultbook._web import articles, assets, paste, search
from faultbook._web.pages import error_page

__all__ = ["error_page", "install"]


def install(app: FastAPI) -> None:
    for module in (paste, search, articles, assets):
        app.include_router(module.router, include_in_schema=False)
