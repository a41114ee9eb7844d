"""Connections, migrations and the writer's lock."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from faultbook._errors import InvalidInputError, UnavailableError
from faultbook._resources import MIGRATIONS

_BUSY_SECONDS = 30


class Database:
    def __init__(self, url: str | None, data_dir: Path) -> None:
        self._engine = _connect(url or URL.create("sqlite", database=str(data_dir / "faultbook.db")))
        self._lock_path = f"{self._engine.url.database}.lock"
        self._migrate()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """For single statements, each of which sees one state."""
        with _explained(), self._engine.connect() as connection:
            yield connection

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.reading() as connection:
            # Left alone, the driver would run DDL outside the transaction and take the write lock too late to wait.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def writer_lock(self) -> Iterator[None]:
        """Held by whoever changes the articles or the index. A killed process lets go of it."""
        with FileLock(self._lock_path):
            yield

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.reading() as connection:
            current = MigrationContext.configure(connection).get_current_revision()
        if current is not None and current not in known:
            raise InvalidInputError(
                f"The database was written by a newer Faultbook (schema {current}). Upgrade, or restore a backup."
            )
        if current != known[0]:
            with self.writer_lock(), self.transaction() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).strip().partition("\n")[0]
        raise UnavailableError(f"The database is unavailable: {cause}") from error


def _connect(address: str | URL) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError) as error:
        raise InvalidInputError("FAULTBOOK_DATABASE_URL is not a database URL.") from error
    engine = create_engine(url, connect_args={"timeout": _BUSY_SECONDS}, hide_parameters=True, max_overflow=-1)
    event.listen(engine, "connect", _let_readers_pass_the_writer)
    return engine


def _let_readers_pass_the_writer(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA journal_mode=WAL")
