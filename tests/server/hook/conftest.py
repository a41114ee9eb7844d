import os
import shutil
import socket
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx2
import pytest
import uvicorn

from backends import require
from faultbook._base.paths import ARTICLES
from faultbook._library import Library
from faultbook._server.app import create_app
from libraries import settings_for
from relays import running
from waiting import eventually

SLUGS = ["no-module-named", "torch-linear-input-features-mismatch", "hf-no-padding-token", "dense-in-channels-mismatch"]


@pytest.fixture(scope="session")
def private_site(empty_data, tmp_path_factory):
    """A running server with four verified articles. Gives its address and a reader's token."""
    folder = tmp_path_factory.mktemp("articles")
    for path in (path for slug in SLUGS for path in ARTICLES.rglob(f"{slug}.*")):
        shutil.copy(path, folder)
    data = shutil.copytree(empty_data, tmp_path_factory.mktemp("hook") / "data")
    with Library(settings_for(data, private=True)) as library, socket.create_server(("127.0.0.1", 0)) as listener:
        assert library.ingest([folder]).refused == []
        server = uvicorn.Server(uvicorn.Config(create_app(library), log_config=None, ws="none"))
        thread = threading.Thread(target=server.run, args=[[listener]], daemon=True)
        thread.start()
        eventually(lambda: server.started)
        yield f"http://127.0.0.1:{listener.getsockname()[1]}", library.people.add("ana", "reader")
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="session")
def reader(private_site):
    site, token = private_site
    with httpx2.Client(base_url=site, headers={"Authorization": f"Bearer {token}"}, trust_env=False) as client:
        yield client


@pytest.fixture(scope="session")
def hooked(private_site, reader, tmp_path_factory):
    """The environment of a user who has downloaded the hook."""
    folder = tmp_path_factory.mktemp("downloaded")
    (folder / "faultbook_hook.py").write_bytes(reader.get("/faultbook_hook.py").raise_for_status().content)
    for language in ("en", "zh"):
        # A first match loads much, and on a busy machine might outlast the hook's patience.
        reader.post(f"/api/v1/match?lang={language}", content="ModuleNotFoundError: No module named 'a'")
    ours = ("FAULTBOOK_", "LC_", "PYTHON")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return inherited | {
        "PYTHONPATH": str(folder),
        "FAULTBOOK_TOKEN": private_site[1],
        "LANG": "C.UTF-8",
        "no_proxy": "*",
    }


@pytest.fixture(scope="session")
def old_python():
    # A version manager leaves names on the PATH that do not run.
    found = filter(None, (shutil.which("python3.8", path=folder) for folder in os.get_exec_path()))
    working = (path for path in found if subprocess.run([path, "-V"], capture_output=True).returncode == 0)
    return require(next(working, None), "python3.8 is not installed.")


class _Replying(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.bodies.append(self.rfile.read(int(self.headers.get("content-length", 0))))
        try:
            for piece in self.server.pieces:
                self.wfile.write(piece)
        except ConnectionError:
            pass

    do_GET = do_POST  # noqa: N815


@pytest.fixture
def stranger():
    """A server that notes each request's body, and sends the bytes in its `pieces`."""
    with running(ThreadingHTTPServer(("127.0.0.1", 0), _Replying)) as server:
        server.url, server.bodies, server.pieces = f"http://127.0.0.1:{server.server_port}", [], []
        yield server
