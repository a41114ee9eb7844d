"""Stores the images of the editor's articles."""

import time
from collections.abc import Collection

from sqlalchemy import delete, func, select, update

from faultbook._storage.database.connection import Database
from faultbook._storage.database.tables import WRITTEN_IMAGES

_UNUSED_IMAGES_LIVE_SECONDS = 30 * 24 * 3600

_IMAGE = WRITTEN_IMAGES.c


class WrittenImages:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, name: str, data: bytes, most_unused: int) -> bool:
        """Stores an image, unless that many already wait for a revision that shows them. Drops those long unused."""
        now = int(time.time())
        others_unused = select(func.count(_IMAGE.unused_since)).where(_IMAGE.name != name)
        first = self._database.insert(WRITTEN_IMAGES).values(name=name, data=data, unused_since=now)
        statement = first.on_conflict_do_update(
            index_elements=[_IMAGE.name], set_={"unused_since": now}, where=_IMAGE.unused_since.is_not(None)
        )
        with self._database.transaction() as connection:
            connection.execute(delete(WRITTEN_IMAGES).where(_IMAGE.unused_since < now - _UNUSED_IMAGES_LIVE_SECONDS))
            if connection.execute(others_unused).scalar_one() >= most_unused:
                return False
            connection.execute(statement)
        return True

    def keep(self, names: Collection[str]) -> None:
        """Keeps images for good, since a revision shows them."""
        if names:
            is_unused = _IMAGE.name.in_(names) & _IMAGE.unused_since.is_not(None)
            with self._database.transaction() as connection:
                connection.execute(update(WRITTEN_IMAGES).where(is_unused).values(unused_since=None))

    def get(self, name: str) -> bytes | None:
        if not name.isprintable():
            return None
        with self._database.reading() as connection:
            return connection.scalars(select(_IMAGE.data).where(_IMAGE.name == name)).first()
