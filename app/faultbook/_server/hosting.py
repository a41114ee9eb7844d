"""Runs the application in uvicorn, in one process or several."""

import os
import socket
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn

from faultbook._library import Library
from faultbook._server.app import OWN_ADDRESS, create_app
from faultbook._server.http.rate_limit import SHARED_FOLDER

_LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"faultbook": {"level": "INFO"}},
}


def run_server(library: Library, host: str, port: int, workers: int) -> None:
    # Uvicorn's own access log would hold query strings, and people search for parts of their logs.
    options: dict[str, Any] = {"host": host, "port": port, "ws": "none", "log_config": _LOGGING, "access_log": False}
    # The app is built even with several workers, so that a wrong setting is reported once, not by each of them.
    app = create_app(library, _address_of(host, port))
    if workers == 1:
        uvicorn.run(app, **options)
        return
    with TemporaryDirectory(prefix="faultbook-") as counts, TemporaryDirectory(prefix="faultbook-") as metrics:
        os.environ.update({OWN_ADDRESS: app.state.address, SHARED_FOLDER: counts, "PROMETHEUS_MULTIPROC_DIR": metrics})
        uvicorn.run("faultbook._server.app:create_worker_app", factory=True, workers=workers, **options)


def _address_of(host: str, port: int) -> str:
    name = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
    return f"http://[{name}]:{port}" if ":" in name else f"http://{name}:{port}"
