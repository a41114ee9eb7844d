"""A parsed file, which is one article in one language, or one of the cases that it holds."""

from enum import StrEnum

from packaging.specifiers import SpecifierSet
from packaging.version import InvalidVersion, Version
from pydantic import BaseModel, Field

from faultbook._articles.blocks import says_something
from faultbook._articles.outline import Layout
from faultbook._articles.scripts import Scripts
from faultbook._articles.section_names import is_one_of_several
from faultbook._base.audience import Audience
from faultbook._base.languages import Language
from faultbook._base.results.article import CaseEntry, Part, SectionKind
from faultbook._base.results.base import Environment
from faultbook._base.results.verification import Run, Verification


class Standing(StrEnum):
    """How surely a quoted error is the one that its article is about."""

    MAIN = "main"
    MENTIONED = "mentioned"
    WRAPPER = "wrapper"


class QuotedError(BaseModel, frozen=True):
    type: str | None
    message: str
    standing: Standing
    subjects: dict[str, list[str]]
    anchor: str | None
    is_main_wrapper: bool = False
    """A wrapper that the article quotes as an error of its own, and not around one."""


class CasePlace(BaseModel, frozen=True):
    """Where a case stands."""

    id: str
    """Unique within the page. Two translations of a case share it if they quote the same error."""
    anchor: str
    page_title: str


class Page(BaseModel, frozen=True):
    slug: str
    language: Language
    title: str
    tags: list[str]
    environment: Environment
    affects: str | None
    source: str | None
    credit: str | None
    parts: list[Part]
    layout: Layout = Layout()
    errors: list[QuotedError]
    codes: dict[str, Standing]
    requires: list[str]
    scripts: Scripts
    verifications: list[Verification]
    any_subject: bool = False
    """It covers its errors whichever module, library or name they are about."""
    pack: str | None = None
    answer: str | None = None
    """The text around the error, where no heading or label marks a fix."""
    owner: str | None = None
    is_draft: bool = False
    contents: list[CaseEntry] = []
    """Empty unless the page holds several cases. They then answer errors, and the page itself answers none."""
    introduction: str = ""
    """The Markdown that stands outside those cases."""
    cases: list["Page"] = Field(default=[], exclude=True)
    """Those cases, which are stored apart from the page."""
    place: CasePlace | None = None
    """Set in a case."""

    @property
    def key(self) -> str:
        """What the index knows it by. No slug has a slash."""
        return f"{self.slug}/{self.place.id}" if self.place else self.slug

    def case_url(self, audience: Audience) -> str:
        """Returns a case's address. Its anchor may be in only one of the article's languages."""
        anchor = self.place.anchor if self.place else None
        return audience.article_url(self.slug, anchor, language=audience.language_to_name(self.language))

    def with_values(self, **values: object) -> "Page":
        """Returns the page with these fields changed, in its cases too."""
        return self.model_copy(update=values | {"cases": [case.model_copy(update=values) for case in self.cases]})

    def section(self, kind: SectionKind) -> str | None:
        """Joins every part of that kind. The first loses its heading if that only names the section."""
        parts = [part for part in self.parts if part.kind == kind and says_something(part.markdown)]
        texts = [f"### {part.heading}\n\n{part.markdown}" if part.heading else part.markdown for part in parts]
        if parts and not is_one_of_several(parts[0].heading or ""):
            texts[0] = parts[0].markdown
        return "\n\n".join(texts) or None

    @property
    def fix(self) -> str | None:
        return self.answer or self.section("fix")

    @property
    def is_unfilled_draft(self) -> bool:
        """Tells whether the root cause and the fix are still the template's comments and empty fences."""
        answers = [part for part in self.parts if part.kind in ("root_cause", "fix")]
        is_template = {part.kind for part in answers} == {"root_cause", "fix"} and any(p.markdown for p in answers)
        return is_template and not any(says_something(part.markdown) for part in answers)

    @property
    def markdown(self) -> str:
        """The text by which it is found, which leaves out that of its cases."""
        if self.contents:
            return self.introduction
        return "\n\n".join(f"{part.heading or ''}\n\n{part.markdown}" for part in self.parts)

    @property
    def main_errors(self) -> list[QuotedError]:
        return [error for error in self.errors if error.standing is Standing.MAIN]

    @property
    def fresh_runs(self) -> list[Verification]:
        return [run for run in self.verifications if not run.stale]

    @property
    def verified(self) -> list[str]:
        """Its values for the filter of that name."""
        outcomes = {run.outcome for run in self.fresh_runs}
        is_failing = any(self.is_contradicted_by(run) for run in self.fresh_runs)
        states = {
            "true": "reproduces" in outcomes and not is_failing,
            "failing": is_failing,
            "stale": any(run.stale for run in self.verifications),
        }
        return [state for state, holds in states.items() if holds]

    def is_affected(self, version: str | None) -> bool:
        """Returns True unless `affects` rules the version out."""
        try:
            return not (self.affects and version) or SpecifierSet(self.affects).contains(Version(version), True)
        except InvalidVersion:
            return True

    def is_contradicted_by(self, run: Run) -> bool:
        return run.outcome not in (
            "reproduces" if self.is_affected(run.version) else "no_longer_reproduces",
            "could_not_run",
        )
