"""Fixtures that run a test once for each database or engine. Servers are named by the environment."""

import os
import uuid

import psycopg
import pytest
from opensearchpy import OpenSearch


def _server(variable):
    if not os.environ.get(variable):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{variable} names no server; see .ci/services")
    return os.environ[variable]


@pytest.fixture
def postgres_url():
    server, name = _server("TEST_POSTGRES"), f"test_{uuid.uuid4().hex}"
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield f"{server}/{name}"
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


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
    if backend in ("postgres", "opensearch"):
        return request.getfixturevalue(f"{backend}_url")
    return None if backend == "sqlite" else backend


on_each_database = pytest.mark.parametrize("database", ["sqlite", "postgres"])
on_each_engine = pytest.mark.parametrize("engine", ["whoosh", "tantivy", "opensearch"])
on_each_stack = pytest.mark.parametrize(
    ("database", "engine"), [("sqlite", "whoosh"), ("sqlite", "tantivy"), ("postgres", "opensearch")]
)
