"""Serves the HTML pages, each of which works without JavaScript."""

from fastapi import FastAPI

from faultbook._server.pages import (
    admin,
    answering,
    articles,
    editor,
    paste,
    people,
    provider_sign_in,
    questions,
    search,
    sign_in,
    static_files,
    voting,
)
from faultbook._server.pages.editor.posted import page_to_send_again
from faultbook._server.pages.rendering import error_page
from faultbook._server.pages.sign_in import sign_in_page

__all__ = ["error_page", "install", "page_to_send_again", "sign_in_page"]


def install(app: FastAPI) -> None:
    for module in (
        paste,
        search,
        articles,
        voting,
        questions,
        answering,
        sign_in,
        provider_sign_in,
        admin,
        people,
        editor,
        static_files,
    ):
        app.include_router(module.router, include_in_schema=False)
