"""A real Chromium against a real server on loopback."""

import os
import shutil
import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest
import uvicorn
from playwright.sync_api import sync_playwright

from faultbook._library import Library
from faultbook._server.app import create_app


@contextmanager
def _serving(library, prefix):
    # The socket listens from the start, so a request that comes early waits for the server.
    with socket.create_server(("127.0.0.1", 0)) as listener:
        site = f"http://127.0.0.1:{listener.getsockname()[1]}"
        if prefix:
            library.settings = library.settings.model_copy(update={"public_url": site + prefix})
        server = uvicorn.Server(uvicorn.Config(create_app(library), log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield site
        finally:
            server.should_exit = True
            thread.join()


# Playwright keeps an event loop running in this thread, which other packages' tests must not meet.
@pytest.fixture(scope="module")
def browser():
    executable = shutil.which("chromium")
    if not executable:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("The browser tests need `chromium` on PATH (Debian: apt install chromium).")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=executable,
            args=["--disable-quic", "--host-resolver-rules=MAP plain-http.test 127.0.0.1", "--no-proxy-server"],
            ignore_default_args=["--disable-back-forward-cache"],
        )


@pytest.fixture
def serve():
    """Serves a library until the test ends, and returns its address."""
    with ExitStack() as servers:
        yield lambda library, prefix="": servers.enter_context(_serving(library, prefix))


@pytest.fixture
def replica(settings, tmp_path):
    """Serves the test's database with the data folder, and so the index, of the given name."""

    @contextmanager
    def replica(name):
        with Library(settings.model_copy(update={"data_dir": tmp_path / name})) as library:
            library.prepare()
            with _serving(library, "") as address:
                yield address

    return replica


@pytest.fixture
def open_page(browser, serve, sample):
    """Opens a page on a library (by default the sample), with any options of Playwright's `new_context`.

    The test fails if a script throws or the content security policy blocks something.
    """
    faults = []

    def note_violation(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    with ExitStack() as contexts:

        def open_(path="/", library=sample, **options):
            context = browser.new_context(base_url=serve(library), **{"locale": "en-US", **options})
            page = contexts.enter_context(context).new_page()
            page.on("pageerror", faults.append)
            page.on("console", note_violation)
            page.goto(path)
            return page

        yield open_
    assert faults == []
