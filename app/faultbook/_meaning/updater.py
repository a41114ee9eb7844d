"""Works off the backlog: reads the vectors that are stored, and computes and stores the others."""

import random
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

import numpy as np

from faultbook._base.batches import batches
from faultbook._meaning.backlog import Backlog
from faultbook._meaning.model import KEY_BYTES, STORED, Model
from faultbook._meaning.pieces import pieces_of
from faultbook._meaning.space import Embedded, edition_of
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.connection import Database
from faultbook._storage.database.publishing import Generation, Generations
from faultbook._storage.database.types import StoredArticle
from faultbook._storage.database.vectors import Vectors

_ARTICLES_A_READING, _ARTICLES_A_COMPUTATION = 128, 4
_TEXTS_A_STEP = 32


class _Wanted:
    """An article that is to get its vectors."""

    def __init__(self, article: StoredArticle, page_ids: list[int], model: Model) -> None:
        self.slug, self._page_ids, self._edition = article.key, page_ids, edition_of(article)
        pieces = pieces_of(article)
        self._counts = tuple(map(len, pieces))
        self.texts = list(chain(*pieces))
        self.keys = [model.key(text) for text in self.texts]

    def embedded(self, vectors: Mapping[bytes, bytes]) -> Embedded:
        rows = np.frombuffer(b"".join(vectors[key] for key in self.keys), STORED).reshape(len(self.keys), -1)
        return Embedded(self.slug, self._page_ids, self._edition, self._counts, b"".join(self.keys), rows)


class Updater:
    def __init__(self, model: Model, backlog: Backlog, database: Database, cache: Vectors | None = None) -> None:
        self._model = model
        self._backlog = backlog
        self._generations, self._articles, self._vectors = Generations(database), Articles(database), Vectors(database)
        self._cache = cache

    def steps(self) -> Iterator[tuple[int, int]]:
        """Does the work in short steps. After each, yields how many of the articles to be computed are done, of all."""
        for batch in batches(self._backlog.waiting().items(), _ARTICLES_A_READING):
            wanted = self._wanted(dict(batch))
            self._settle(dict(batch), wanted, self._vectors.get({key for each in wanted for key in each.keys}))
            yield 0, 0

        waiting = list(self._backlog.waiting().items())
        # Each server goes its own way through them, and so finds stored what the others have done.
        random.shuffle(waiting)
        for number, batch in enumerate(batches(waiting, _ARTICLES_A_COMPUTATION)):
            wanted = self._wanted(dict(batch))
            texts = {key: text for each in wanted for key, text in zip(each.keys, each.texts, strict=True)}
            vectors = self._vectors.get(texts)
            # Texts of like length are quickest together.
            for keys in batches(sorted(texts.keys() - vectors, key=lambda key: len(texts[key])), _TEXTS_A_STEP):
                yield number * _ARTICLES_A_COMPUTATION, len(waiting)
                vectors |= self._computed({key: texts[key] for key in keys})
            self._settle(dict(batch), wanted, vectors)
        if waiting and not self._backlog.waiting():
            self._vectors.sweep({key for article in self._backlog.space() for key in _split(article.keys)})

    def _wanted(self, slugs: Mapping[str, Generation]) -> list[_Wanted]:
        page_ids = self._generations.page_ids(list(slugs))
        articles = self._articles.by_page_ids(list(page_ids.values()))
        return [_Wanted(article, page_ids[article.key], self._model) for article in articles]

    def _computed(self, texts: Mapping[bytes, str]) -> dict[bytes, bytes]:
        vectors = self._cache.get(texts) if self._cache else {}
        if keys := [key for key in texts if key not in vectors]:
            vectors |= zip(keys, self._model.embed_pieces([texts[key] for key in keys]), strict=True)
            if self._cache:
                self._cache.add(vectors)
        self._vectors.add(vectors)
        return vectors

    def _settle(self, slugs: dict[str, Generation], wanted: Sequence[_Wanted], vectors: Mapping[bytes, bytes]) -> None:
        """Settles the articles that have all their vectors, and those that are gone."""
        lacking = {each.slug for each in wanted if any(key not in vectors for key in each.keys)}
        self._backlog.settle(
            {slug: noticed for slug, noticed in slugs.items() if slug not in lacking},
            [each.embedded(vectors) for each in wanted if each.slug not in lacking],
        )


def _split(keys: bytes) -> list[bytes]:
    return [keys[at : at + KEY_BYTES] for at in range(0, len(keys), KEY_BYTES)]
