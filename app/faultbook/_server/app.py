"""Builds the FastAPI application from its routes and middleware."""

import os
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI, Response
from fastapi.middleware.cors import CORSMiddleware
from prometheus_client import CONTENT_TYPE_LATEST
from starlette.routing import Route

from faultbook import __version__
from faultbook._base import metrics
from faultbook._base.background import when_parent_ends
from faultbook._base.settings import Settings
from faultbook._chat.responder import Responder
from faultbook._library import Library
from faultbook._server import api, bots, errors, mcp, oidc, pages
from faultbook._server.body_limit import BodyLimit
from faultbook._server.forgery import RefuseForgery
from faultbook._server.http import messages
from faultbook._server.http.access import Access
from faultbook._server.http.dependencies import LibraryDep
from faultbook._server.middleware import PathPrefix, RateLimit, ReadersOnly, SecurityHeaders
from faultbook._server.request_log import RequestLog

OWN_ADDRESS = "_FAULTBOOK_OWN_ADDRESS"
"""The environment variable in which `serve` tells its workers where they listen."""


def create_app(library: Library, address: str = "http://127.0.0.1:8000") -> FastAPI:
    """`address` is where the server listens, for links that have neither a request nor a public URL to go by."""
    responder = Responder(library)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with library.keep_current(), responder, bots.connected(app):
            yield

    app = FastAPI(
        title="Faultbook API",
        description="Send a log and get its cause and its fix, or search and read the articles.",
        version=__version__,
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        # These would hand exceptions' messages, and so pastes, to any OpenTelemetry exporter in the process.
        telemetry={"tracing": False, "logs": False},
    )
    app.state.library = library
    app.state.address = address
    library.on_verdict = lambda verdict: metrics.VERDICTS.labels(verdict).inc()
    app.state.access = Access(library.settings, library.people, library.sessions)
    app.state.provider = oidc.provider_for(library.settings)
    app.add_api_route("/healthz", _health, methods=["GET", "HEAD"], include_in_schema=False)
    app.add_api_route("/metrics", _report_metrics, include_in_schema=False)
    app.routes.append(Route("/mcp", mcp.Endpoint(library), methods=["POST"]))
    messages.install(app)
    api.install(app)
    bots.install(app, responder)
    pages.install(app)
    _add_middleware(app, library.settings)
    return app


def _add_middleware(app: FastAPI, settings: Settings) -> None:
    """Adds the middleware and the error handlers, from the innermost to the outermost."""
    if settings.is_private:
        app.add_middleware(ReadersOnly, app.state.access)
    if settings.rate_limit:
        app.add_middleware(RateLimit, settings.rate_limit)
    app.add_middleware(RefuseForgery, settings)
    errors.install(app)
    app.add_middleware(BodyLimit)
    if settings.cors_origins:
        app.add_middleware(
            CORSMiddleware,
            settings.cors_origins,
            ["GET", "POST", "PUT", "DELETE"],
            ["*"],
            expose_headers=["Retry-After"],
        )
    app.add_middleware(SecurityHeaders)
    app.add_middleware(RequestLog, logs=settings.request_log)
    if settings.path_prefix:
        app.add_middleware(PathPrefix, settings.path_prefix)


def create_worker_app() -> FastAPI:
    """Builds the application for one process of `serve --workers`. Its library lasts as long as the process."""
    # Uvicorn's workers would outlive a killed server, and go on answering chats.
    when_parent_ends(lambda: signal.raise_signal(signal.SIGTERM))
    return create_app(Library(Settings()), os.environ[OWN_ADDRESS])


def _health(library: LibraryDep) -> dict[str, str]:
    library.check_health()
    return {"status": "ok"}


def _report_metrics() -> Response:
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)
