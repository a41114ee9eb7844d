"""Real git repositories, and a git host on loopback that asks for a password."""

import base64
import os
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from faultbook._sources.git.addresses import GitAddress

COMMIT_DATE = "2024-03-05T10:00:00Z"


class Repository:
    def __init__(self, folder):
        self.folder = folder
        self.url = folder.as_uri()
        folder.mkdir(parents=True)
        self.git("init", "--quiet", "--initial-branch=main", "--template=")

    def git(self, *arguments, date=COMMIT_DATE):
        author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
        dated = os.environ | {"GIT_COMMITTER_DATE": date, "GIT_CONFIG_GLOBAL": os.devnull}
        subprocess.run(["git", *author, *arguments], cwd=self.folder, env=dated, check=True, capture_output=True)

    def commit(self, files, *options, date=COMMIT_DATE):
        """Takes {path: text}. None deletes a file."""
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            if text is None:
                (self.folder / name).unlink()
            else:
                (self.folder / name).write_text(text, encoding="utf-8")
        self.git("add", "--all")
        self.git("commit", "--quiet", "--allow-empty", "--message=Change", *options, date=date)
        return self

    def at(self, subfolder="", branch=""):
        return GitAddress.parse(self.url).at(branch, subfolder)


@pytest.fixture
def git_config(tmp_path, monkeypatch):
    """The file that stands in for the user's own git configuration."""
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", str(tmp_path / "gitconfig"))
    monkeypatch.setenv("GIT_CONFIG_NOSYSTEM", "1")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.delenv("GIT_ASKPASS", raising=False)
    return tmp_path / "gitconfig"


@pytest.fixture
def remote(tmp_path, git_config):
    return Repository(tmp_path / "remotes" / "handbook")


@contextmanager
def hosted(repository, login):
    """Yields the repository's address, less its scheme. A wrong login is quoted in the refusal."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            given = base64.b64decode(self.headers.get("Authorization", "").removeprefix("Basic ")).decode()
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if given == login:
                self.wfile.write(b"HTTP/1.0 200 OK\r\n" + self.run_backend(body))
            elif given:
                self.wfile.write(f"HTTP/1.0 403 No\r\nContent-Type: text/plain\r\n\r\nWho is {given}?".encode())
            else:
                self.wfile.write(b"HTTP/1.0 401 Who\r\nWWW-Authenticate: Basic\r\n\r\n")

        do_POST = do_GET  # noqa: N815

        def run_backend(self, body):
            path, _, query = self.path.partition("?")
            request = {"PATH_INFO": path, "QUERY_STRING": query, "REQUEST_METHOD": self.command}
            request |= {"CONTENT_TYPE": self.headers.get("Content-Type", ""), "GIT_PROTOCOL": "version=2"}
            served = {"GIT_PROJECT_ROOT": str(repository.folder.parent), "GIT_HTTP_EXPORT_ALL": "1"}
            variables = os.environ | request | served
            return subprocess.run(["git", "http-backend"], input=body, env=variables, capture_output=True).stdout

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"127.0.0.1:{server.server_port}/{repository.folder.name}"
        server.shutdown()
