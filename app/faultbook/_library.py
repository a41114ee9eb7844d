"""Puts the database, the index and the jobs together. Every page, route, command and bot talks to a Library."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from faultbook._base.audience import Audience
from faultbook._base.background import in_background
from faultbook._base.errors import NotFoundError
from faultbook._base.extras import requires_extra
from faultbook._base.results.article import Article, ArticleList
from faultbook._base.results.feedback import Day, GroupKind, GroupList, GroupState
from faultbook._base.results.ingest import IngestReport, Progress, SourceList
from faultbook._base.results.match import MatchResult, Verdict
from faultbook._base.results.search import Completion, Facet, SearchResult
from faultbook._base.settings import Settings
from faultbook._feedback.comments import Comments
from faultbook._feedback.maintenance import Maintenance
from faultbook._feedback.notifications.notifier import Notifier
from faultbook._feedback.questions import Questions
from faultbook._feedback.recorder import Recorder
from faultbook._feedback.unanswered import UnansweredGroups
from faultbook._feedback.voting import Voting
from faultbook._logs.reader import read_log
from faultbook._logs.reader_config import load_reader_config
from faultbook._logs.reading import Reading
from faultbook._logs.screenshots.reader import ScreenshotReader
from faultbook._matching.matcher import Matcher
from faultbook._search.browse import Catalogue
from faultbook._search.search import Search
from faultbook._sources.git.addresses import GitAddress
from faultbook._sources.git.background_sync import BackgroundSync, OnReport
from faultbook._sources.ingester import Ingester
from faultbook._sources.locations import Location
from faultbook._storage.database.articles import Articles
from faultbook._storage.database.comments import StoredComments
from faultbook._storage.database.connection import Database
from faultbook._storage.database.daily_counts import DailyCounts
from faultbook._storage.database.deliveries import Deliveries
from faultbook._storage.database.outbox import Outbox
from faultbook._storage.database.people import People
from faultbook._storage.database.questions import StoredQuestions
from faultbook._storage.database.sessions import Sessions
from faultbook._storage.database.unanswered import Groups
from faultbook._storage.database.votes import Votes
from faultbook._storage.database.written_articles import Head
from faultbook._storage.index.engines import open_index

if TYPE_CHECKING:
    from faultbook._authoring.editing.export import FileKind
    from faultbook._authoring.editing.review import Reviewer
    from faultbook._authoring.editing.writing import Writing
    from faultbook._meaning.meaning import Meaning


class Library:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self._reader_config = reader_config = load_reader_config(settings.knowledge_dir, settings.glossary)
        self.knowledge = reader_config.knowledge
        self._index = open_index(settings)
        settings.data_dir.mkdir(parents=True, exist_ok=True)
        self._database = Database(settings.database_url, settings.data_dir)
        self._articles = Articles(self._database)
        self._ingester = Ingester(self._database, self._index, settings, reader_config)
        self._syncs_on_request = BackgroundSync(self._ingester)
        self.meaning = _meaning_for(settings.embedding_model, self._database)
        self._matcher = Matcher(self._index, self._articles, reader_config, self.meaning)
        self._search = Search(self._index, self._articles, reader_config.glossary, self.meaning)
        self.catalogue = Catalogue(self._index, self._database, self._ingester.repositories, settings.edit_url)
        self.on_verdict: Callable[[Verdict], None] = lambda verdict: None
        self.screenshots = ScreenshotReader()
        self.people = People(self._database)
        self.sessions = Sessions(self._database)
        self.deliveries = Deliveries(self._database)

        groups, votes, self._daily_counts = Groups(self._database), Votes(self._database), DailyCounts(self._database)
        self.unanswered_groups = UnansweredGroups(groups, self._articles, self._matcher, self._search)
        self.voting = Voting(votes, self._articles, self._matcher, keeps_errors=settings.record)
        self._recorder = Recorder(groups, self._daily_counts, self.deliveries, is_on=settings.record)
        questions, comments, outbox = (
            StoredQuestions(self._database),
            StoredComments(self._database),
            Outbox(self._database),
        )
        expiries = [
            questions.expire,
            groups.expire,
            votes.expire,
            comments.expire,
            outbox.expire,
            self._daily_counts.expire,
        ]
        self._maintenance = Maintenance(
            self._recorder, self.unanswered_groups, self._index, expiries, settings.retention_days
        )
        self.comments = Comments(comments, self._articles, self._matcher, keeps_errors=settings.record)
        self.notifier = Notifier(outbox, groups, settings)
        self.questions = Questions(
            questions,
            self.unanswered_groups,
            self._articles,
            self._matcher,
            self.knowledge,
            self._maintenance,
            self.notifier,
        )
        self._ingester.on_published = self._answer_with

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._maintenance.finish()
        self.screenshots.close()
        self._index.close()
        self._database.close()

    @cached_property
    def writing(self) -> "Writing":
        # It brings the article parser, which is slow to import.
        from faultbook._authoring.editing.writing import Writing

        return Writing(self._database, self._ingester, self._reader_config)

    def export(self, folder: Path) -> Counter["FileKind"]:
        from faultbook._authoring.editing.export import Export

        return Export(self._database, self.knowledge).to(folder)

    @cached_property
    def reviewer(self) -> "Reviewer":
        from faultbook._authoring.editing.review import Reviewer

        return Reviewer(self._matcher, self._reader_config)

    def ingest(
        self, locations: Sequence[Location], progress: Progress = lambda done, total: None, packs: Collection[str] = ()
    ) -> IngestReport:
        return self._ingester.ingest(locations, progress, packs)

    def forget(self, *locations: Location) -> int:
        return self._ingester.forget(locations)

    def sources(self) -> list[Location]:
        return self._ingester.sources()

    def is_new(self) -> bool:
        return self._ingester.is_new()

    def source_states(self) -> SourceList:
        return self._ingester.states()

    def sync_soon(self) -> None:
        """Has every repository synced in the background. It needs `keep_current`."""
        self._syncs_on_request.request()

    def polling(self, on_report: OnReport, only: Sequence[GitAddress] = ()) -> AbstractContextManager[None]:
        """Syncs some repositories at intervals, or else all that the library holds, beginning at once."""
        syncs = BackgroundSync(self._ingester, on_report, self.settings.git_interval, only)
        if not only:
            syncs.request()
        return in_background(syncs.run_until)

    def holds_shipped_articles(self) -> bool:
        return self._ingester.holds_shipped_articles()

    def is_from_another_release(self) -> bool:
        return self._ingester.has_stale_readings()

    def prepare(self) -> None:
        """Brings the stored readings and the index up to date, without looking at any folder."""
        self._ingester.prepare()

    @contextmanager
    def keep_current(self) -> Iterator[None]:
        """In the background: repairs the index, syncs on request, computes vectors, stores records and notifies."""
        with (
            self._ingester.keep_current(),
            in_background(self._syncs_on_request.run_until),
            self.meaning.keep_current() if self.meaning else nullcontext(),
            self._maintenance.in_the_background(),
            self.notifier.in_the_background(),
            closing(self.screenshots),
        ):
            yield

    def check_health(self) -> None:
        self._articles.get("")
        self._index.frequencies(())

    def match(
        self,
        text: str,
        audience: Audience,
        *,
        limit: int = 5,
        record: bool = True,
        is_recognised: bool = False,
        reading: Reading | None = None,
    ) -> MatchResult:
        """Answers a paste, which is read unless its reading is given. A screenshot's text is returned too."""
        result = self._matcher.match(text, audience, limit, reading)
        self.on_verdict(result.verdict)
        if record:
            self._recorder.note_match(text, result, audience.browser)
        return result.read_from_image(text) if is_recognised else result

    def is_log(self, text: str) -> bool:
        return read_log(text, self.knowledge, with_environment=False).is_log

    def search(
        self,
        typed: str,
        audience: Audience,
        *,
        filters: Mapping[Facet, Sequence[str]] | None = None,
        limit: int = 10,
        offset: int = 0,
        record: bool = True,
    ) -> SearchResult:
        result = self._search.search(typed, audience, filters or {}, limit, offset)
        if record and not result.total and not filters and any(map(str.isalnum, typed)):
            self._recorder.note_fruitless_search(typed, audience.browser)
        return result

    def complete(self, typed: str, audience: Audience) -> list[Completion]:
        return self._search.complete(typed, audience)

    def article(self, slug: str, audience: Audience) -> Article:
        return self.catalogue.article(slug, audience)

    def articles(self, audience: Audience, *, limit: int = 20, offset: int = 0) -> ArticleList:
        return self.catalogue.articles(audience, limit, offset)

    def unanswered(
        self, kind: GroupKind = "error", state: GroupState = "open", *, limit: int = 20, offset: int = 0
    ) -> GroupList:
        self._maintenance.catch_up()
        return self.unanswered_groups.listing(kind, state, limit, offset)

    def days(self) -> list[Day]:
        """Returns the counts of each day on which something was pasted."""
        return self._daily_counts.days()

    def _answer_with(self, published: Head) -> None:
        """Answers what an article was written for. Either may have expired while it was a draft."""
        with suppress(NotFoundError):
            self.questions.answer(published.slug, group_id=published.group_id)
        with suppress(NotFoundError):
            self.questions.answer(published.slug, question_id=published.question_id)


def _meaning_for(model: str | None, database: Database) -> "Meaning | None":
    if not model:
        return None
    with requires_extra("semantic", "FAULTBOOK_EMBEDDING_MODEL"):
        from faultbook._meaning.meaning import Meaning

    return Meaning(model, database)
