"""Tells how close in meaning one text is to the articles."""

from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np

from faultbook._meaning.model import Floats
from faultbook._meaning.space import Space, edition_of
from faultbook._storage.database.types import StoredArticle


class Cosines(NamedTuple):
    """The best cosine with each kind of an article's pieces, in any of its languages. It is 0 where there are none."""

    title: float
    errors: float
    prose: float


class Neighbour(NamedTuple):
    slug: str
    page_ids: list[int]
    cosine: float


class Closeness:
    """It knows the articles that were live, and had their vectors, when it was made."""

    def __init__(self, vector: Floats, space: Space) -> None:
        self._vector = vector
        self._space = space

    def nearest(self, limit: int) -> list[list[int]]:
        """Returns the ids of the pages of the nearest articles, nearest first."""
        return [neighbour.page_ids for neighbour in self.neighbours(limit)]

    def neighbours(self, limit: int) -> list[Neighbour]:
        """Returns the nearest articles, each with the cosine of its best piece of any kind."""
        nearest = self._space.nearest(self._vector, limit)
        return [Neighbour(article.slug, article.page_ids, cosine) for article, cosine in nearest]

    def to(self, article: StoredArticle) -> Cosines | None:
        """Returns None while this version of the article has no vectors."""
        embedded = self._space.get(article.key)
        if embedded is None or embedded.edition != edition_of(article):
            return None
        cosines = (embedded.vectors.astype(np.float32) @ self._vector).tolist()
        bounds = pairwise(accumulate(embedded.counts, initial=0))
        return Cosines(*(max(cosines[start:end], default=0.0) for start, end in bounds))
