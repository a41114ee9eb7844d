"""Fixtures that run a test once for each database or engine. Servers are named by the environment."""

import os
import shutil
import socket
import subprocess
import time
import uuid
from contextlib import contextmanager
from urllib.parse import urlsplit

import psycopg
import pytest
from opensearchpy import OpenSearch

from faultbook._storage.database.connection import Database


def require(thing, complaint):
    if not thing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(complaint)
    return thing


def _server(variable):
    return require(os.environ.get(variable), f"{variable} names no server; see .ci/services")


@contextmanager
def _new_database(options=""):
    server, name = _server("TEST_POSTGRES"), f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} {options}")
        yield f"{server}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def migrated_template(tmp_path_factory):
    with _new_database() as url:
        Database(url, tmp_path_factory.mktemp("template")).close()
        yield url.rpartition("/")[2]


@pytest.fixture
def postgres_url(request):
    """A new database: already migrated for a test that takes a ready `library`, and otherwise blank."""
    template = request.getfixturevalue("migrated_template") if "library" in request.fixturenames else "template1"
    with _new_database(f"TEMPLATE {template}") as url:
        yield url


@pytest.fixture
def sql_ascii_url():
    with _new_database("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0") as url:
        yield url


@pytest.fixture
def pgbouncer_url(postgres_url, tmp_path):
    """A pooler in transaction mode, with the fewest connections that the manual allows."""
    program = require(shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer"), "pgbouncer is not installed")
    server = urlsplit(postgres_url)
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    password = f"password={server.password}" if server.password else ""
    (tmp_path / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={server.hostname} port={server.port or 5432} user={server.username} {password}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n"
        "pool_mode = transaction\ndefault_pool_size = 2\nquery_wait_timeout = 20\n"
    )
    unprivileged = ["--user", "nobody"] if os.geteuid() == 0 else []
    with subprocess.Popen([program, "--quiet", *unprivileged, tmp_path / "pgbouncer.ini"]) as pooler:
        try:
            while not _is_listening(port):
                assert pooler.poll() is None
                time.sleep(0.02)
            yield f"postgresql://{server.username}@127.0.0.1:{port}{server.path}"
        finally:
            pooler.terminate()


def _is_listening(port):
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


@pytest.fixture
def opensearch():
    return OpenSearch(_server("TEST_OPENSEARCH"))


@pytest.fixture
def opensearch_url(opensearch):
    name = f"test-{uuid.uuid4().hex}"
    yield f"{_server('TEST_OPENSEARCH')}/{name}"
    opensearch.indices.delete(index=f"{name}*")


def address_of(request, backend):
    """The setting's value for a database or an engine."""
    if backend in ("postgres", "pgbouncer", "sql_ascii", "opensearch"):
        return request.getfixturevalue(f"{backend}_url")
    return None if backend == "sqlite" else backend


ENGINES = ["whoosh", "tantivy", "opensearch"]
on_each_database = pytest.mark.parametrize("database", ["sqlite", "postgres"])
on_each_engine = pytest.mark.parametrize("engine", ENGINES)
on_each_stack = pytest.mark.parametrize(
    ("database", "engine"), [("sqlite", "whoosh"), ("sqlite", "tantivy"), ("postgres", "opensearch")]
)
