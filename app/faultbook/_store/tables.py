from sqlalchemy import BigInteger, Index, Integer, Text
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

# Sorted by bytes in both databases.
_BINARY_TEXT = Text().with_variant(Text(collation="C"), "postgresql")


class Base(DeclarativeBase):
    type_annotation_map = {str: Text, int: BigInteger().with_variant(Integer, "sqlite")}  # noqa: RUF012


class State(Base):
    """One row. An ingest takes effect in the instant that it raises `generation`."""

    __tablename__ = "state"

    library_id: Mapped[str] = mapped_column(primary_key=True)
    generation: Mapped[int]
    purged_through: Mapped[int]
    reader_version: Mapped[str]


class PageRow(Base):
    """One version of one file. It is never edited, only retired, so a request that holds its id still finds it."""

    __tablename__ = "pages"
    __table_args__ = (
        Index("pages_by_slug", "slug", "retired_in", "added_in"),
        Index("pages_by_file", "source", "path"),
        Index("pages_by_addition", "added_in"),
        Index("pages_by_retirement", "retired_at"),
        {"sqlite_autoincrement": True},
    )

    id: Mapped[int] = mapped_column(primary_key=True)
    added_in: Mapped[int]
    retired_in: Mapped[int | None]
    retired_at: Mapped[int | None]
    source: Mapped[str]
    path: Mapped[str]
    stamp: Mapped[str]
    digest: Mapped[str]
    slug: Mapped[str] = mapped_column(_BINARY_TEXT)
    language: Mapped[str]
    parsed: Mapped[str]
    terms: Mapped[str]
    text: Mapped[str]
    verification: Mapped[str | None]


class Spelling(Base):
    """The words that typos are corrected to and typing is completed to."""

    __tablename__ = "spellings"

    word: Mapped[str] = mapped_column(_BINARY_TEXT, primary_key=True)
