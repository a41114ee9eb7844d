"""Defines the database's tables. They are plain SQLAlchemy Core, since the ORM is slow to import."""

from typing import Any

from sqlalchemy import JSON, BigInteger, Boolean, Column, Date, Index, Integer, LargeBinary, MetaData, Table, Text

METADATA = MetaData()

_NUMBER = BigInteger().with_variant(Integer, "sqlite")
# Sorted by bytes in both databases.
_BINARY_TEXT = Text().with_variant(Text(collation="C"), "postgresql")


def _required(kind: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


STATE = Table(
    "state",
    METADATA,
    Column("library_id", Text, primary_key=True),
    *_required(_NUMBER, "generation", "purged_through"),
    *_required(Text, "reader_version"),
)
"""The library's state, in a single row. An ingest takes effect in the instant that it raises `generation`."""

PAGES = Table(
    "pages",
    METADATA,
    Column("id", _NUMBER, primary_key=True),
    *_required(_NUMBER, "added_in"),
    Column("retired_in", _NUMBER),
    Column("retired_at", _NUMBER),
    *_required(_BINARY_TEXT, "slug"),
    *_required(Text, "source", "path", "stamp", "digest", "language", "parsed", "terms", "text"),
    Column("verification", Text),
    Column("case_of", _NUMBER),
    Column("changed_at", _NUMBER),
    Column("slug_prefix", Text, nullable=False, server_default=""),
    Index("pages_by_case_of", "case_of"),
    Index("pages_by_slug", "slug", "retired_in", "added_in"),
    Index("pages_by_file", "source", "path"),
    Index("pages_by_addition", "added_in"),
    Index("pages_by_retirement", "retired_at"),
    sqlite_autoincrement=True,
)
"""Each version of each file. A row is never edited, only retired, so a request that holds its id still finds it.

Each case of a page that holds several has a row too, which comes and goes with the row `case_of`. Its `slug` is the
page's, a slash and the case's id, so the index and the vectors take it for an article.
"""

IMAGES = Table(
    "images",
    METADATA,
    *(Column(name, Text, primary_key=True) for name in ("digest", "name")),
    *_required(LargeBinary, "data"),
)
"""The images that were embedded in a file. They are kept while some page has their `digest`."""

REDIRECTS = Table(
    "redirects",
    METADATA,
    Column("slug", _BINARY_TEXT, primary_key=True),
    Column("target", Text, nullable=False, index=True),
)
"""The former slugs of articles. None is a live article's, and no target is itself a former slug."""

SOURCES = Table(
    "sources",
    METADATA,
    Column("name", Text, primary_key=True),
    *(Column(name, Text) for name in ("web_url", "branch", "revision", "problem")),
    *(Column(name, _NUMBER) for name in ("synced_at", "rewritten_at", "refused", "skipped")),
)
"""How each source's last sync went."""

SPELLINGS = Table("spellings", METADATA, Column("word", _BINARY_TEXT, primary_key=True))
"""The words that typos are corrected to and typing is completed to."""

GROUPS = Table(
    "unanswered",
    METADATA,
    Column("id", Text, primary_key=True),
    *_required(Text, "kind", "state", "message"),
    Column("type", Text),
    Column("verdict", Text),
    *_required(JSON, "environments"),
    *_required(_NUMBER, "count", "first_seen", "last_seen", "asked_in"),
    Column("answered_by", Text),
    Column("chosen", Text),
)
"""Each failure or search that got no answer, redacted. `asked_in` is the last generation that it was tried on.

`chosen` is the article that a maintainer gave as its answer. `count` is 0 where only a question has reported it.
"""

QUESTIONS = Table(
    "questions",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("group_id", Text, nullable=False, index=True),
    *_required(Text, "text", "note"),
    *_required(JSON, "environment"),
    *_required(Boolean, "was_altered", "is_dismissed"),
    *_required(_NUMBER, "asked_at", "asked_in"),
    *(Column(name, Text) for name in ("rejected", "answered_by")),
)
"""Readers' questions, redacted. `answered_by` counts only while that article is published; `rejected` did not help."""

COMMENTS = Table(
    "comments",
    METADATA,
    Column("id", Text, primary_key=True),
    *_required(Text, "slug", "kind", "text"),
    Column("error", Text),
    Column("left_at", _NUMBER, nullable=False, index=True),
)
"""What readers wrote about articles, redacted."""

OUTBOX = Table(
    "outbox",
    METADATA,
    *(Column(name, Text, primary_key=True) for name in ("key", "receiver")),
    *_required(Text, "title", "body"),
    *_required(_NUMBER, "queued_at", "attempts"),
    Column("due_at", _NUMBER, index=True),
    *(Column(name, _NUMBER) for name in ("failed_at", "sent_at")),
)
"""Each notification for each receiver. `due_at` is null once it is sent or given up, and its body is then emptied."""

VOTES = Table(
    "votes",
    METADATA,
    *(Column(name, Text, primary_key=True) for name in ("slug", "error_id", "reader")),
    *_required(Boolean, "helpful"),
    Column("error", Text),
    *_required(_NUMBER, "cast_at"),
    Column("salt", Text),
    Index("votes_by_time", "cast_at"),
)
"""Readers' votes. They are keyed by slug, not by page, so that they outlive every version of the article.

`salt` is the slug with which `reader` was hashed, where the article has moved since.
"""

DAILY_COUNTS = Table(
    "tallies",
    METADATA,
    Column("day", Date, primary_key=True),
    Column("verdict", Text, primary_key=True),
    *_required(_NUMBER, "count"),
)

DELIVERIES = Table(
    "deliveries",
    METADATA,
    Column("key", Text, primary_key=True),
    Column("taken_at", _NUMBER, nullable=False, index=True),
)

SESSIONS = Table(
    "sessions",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("expires_at", _NUMBER, nullable=False, index=True),
    *(Column(name, Text) for name in ("name", "name_key", "role", "token_hash")),
)
"""The signed-in browsers. Neither a cookie nor a token can be derived from a row.

A session of a shared token has no `name`. One with a `token_hash` is open only while a person has that token.
"""

PEOPLE = Table(
    "people",
    METADATA,
    Column("key", _BINARY_TEXT, primary_key=True),
    *_required(Text, "name", "role"),
    Column("token_hash", Text, nullable=False, index=True, unique=True),
)

PENDING_SIGN_INS = Table(
    "pending_sign_ins",
    METADATA,
    Column("id", Text, primary_key=True),
    Column("expires_at", _NUMBER, nullable=False, index=True),
    *_required(Text, "onward"),
)
"""The browsers that were sent to the OpenID Connect provider and have not come back."""

WRITTEN_ARTICLES = Table(
    "written_articles",
    METADATA,
    Column("id", _NUMBER, primary_key=True),
    Column("slug", Text, nullable=False, unique=True),
    *_required(Text, "title", "state"),
    *_required(_NUMBER, "revision", "published", "synced"),
    *(Column(name, Text) for name in ("group_id", "question_id")),
)
"""The editor's articles. Readers should get the revision `published`, 0 for none, and the pages are of `synced`."""

REVISIONS = Table(
    "revisions",
    METADATA,
    *(Column(name, _NUMBER, primary_key=True, autoincrement=False) for name in ("article_id", "number")),
    *_required(Text, "action", "author"),
    *_required(_NUMBER, "saved_at"),
    *_required(JSON, "digests"),
)
"""Each save of an editor's article, with the digest of its text in each language. A row is never changed."""

WRITTEN_TEXTS = Table("written_texts", METADATA, Column("digest", Text, primary_key=True), *_required(Text, "markdown"))

WRITTEN_IMAGES = Table(
    "written_images",
    METADATA,
    Column("name", Text, primary_key=True),
    Column("unused_since", _NUMBER),
    *_required(LargeBinary, "data"),
)

TEAM_NOTES = Table(
    "team_notes",
    METADATA,
    *(Column(name, Text, primary_key=True) for name in ("slug", "case_id")),
    *_required(Text, "case_title", "markdown", "author"),
    *_required(_NUMBER, "saved_at", "revision"),
)
"""Writers' notes on other sources' articles. Like votes, they are keyed by slug."""

VECTORS = Table(
    "vectors",
    METADATA,
    Column("key", LargeBinary, primary_key=True),
    Column("unused_since", _NUMBER),
    *_required(LargeBinary, "vector"),
)
"""The vector of each piece of the articles, under a digest of the model and the piece. All can be computed again."""
