"""Finds the errors that an article quotes, with the same reader that reads pastes."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from faultbook._articles.blocks import Block
from faultbook._articles.outline import Section
from faultbook._articles.page import QuotedError, Standing
from faultbook._articles.unmarked_errors import (
    errors_hidden_in_title,
    errors_in_paragraph,
    errors_in_title,
    is_an_error,
    spans_in,
    title_as_error,
    unmarked_errors,
)
from faultbook._base.results.article import Part
from faultbook._base.results.match import with_type
from faultbook._base.results.verification import Run
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.message_tokens import subjects_of, tokenise_message
from faultbook._logs.reader import read_log
from faultbook._logs.reading import Finding, FindingRole
from faultbook._logs.statuses_and_names import own_names_in, statuses_in
from faultbook._logs.trouble import states_a_failure
from faultbook._text.language import has_chinese

_MOST_ERRORS = 40
_MOST_SOURCES = 200
_MOST_PER_LOG = 8
_SHORT_LOG = 3

_SOUNDS_LIKE_A_LOG = re.compile(r"Error\b|ERROR|Exception\b|Traceback|WARNING|error:")
_TYPE = re.compile(r"([A-Z]\w+): ")
_NEXT_EXCEPTION = re.compile(r"\n(?=\w+(?:Error|Exception): )")
_ONLY_A_PLACEHOLDER = re.compile(r"'?<[a-z ]+>'?")
_RUNNABLE = re.compile(r"\b(?:repro|fix)\b")


class Quoted(NamedTuple):
    errors: list[QuotedError]
    logs: dict[int, str]
    """The main error of each code block that holds one, by the block's first line."""


def quoted_errors(
    title: str, wordings: list[str], sections: list[Section], knowledge: Knowledge, *, is_a_case: bool = False
) -> Quoted:
    """Returns the errors in an article's title (given as Markdown), front matter, code blocks and prose."""
    collector = _ErrorCollector(knowledge)
    blocks = [(block, section) for section in sections for block in section.blocks]
    for block, section in blocks:
        if block.kind == "code":
            collector.read_block(block, section)
    for quote in errors_in_title(title):
        collector.read_title(quote)
    error_anchor = next((section.part.anchor for section in sections if section.part.kind == "error"), None)
    for wording in wordings:
        collector.read_quote(wording, Standing.MAIN, error_anchor)
    for block, section in blocks:
        if block.kind == "paragraph" and section.part.kind != "references":
            collector.read_prose(block.text, section)
    lacks_a_log = not collector.has_main_error()
    if is_a_case or not collector.errors():
        _read_unmarked_errors(collector, title, sections)
    if is_a_case and lacks_a_log:
        _read_title_freely(collector, title)
    return Quoted(collector.errors(), collector.logs)


def _read_unmarked_errors(collector: "_ErrorCollector", title: str, sections: list[Section]) -> None:
    """Reads more freely, for a case, which is short and about one thing, or for an article that has no error yet."""
    reads_prose = not collector.has_main_error()
    for section in sections:
        if section.part.heading is None or section.part.kind not in ("root_cause", "fix", "references"):
            for block, quote in unmarked_errors(section, title, collector.logs, reads_prose=reads_prose):
                collector.read_quote(quote, Standing.MAIN, section.part.anchor)
                if block.kind == "code":
                    collector.logs.setdefault(block.start, quote)


def _read_title_freely(collector: "_ErrorCollector", title: str) -> None:
    for quote in errors_hidden_in_title(title) or ([] if collector.errors() else title_as_error(title)):
        collector.read_title(quote)


def identities_in(block: Block, knowledge: Knowledge) -> frozenset[tuple[str, ...]]:
    """Returns the identity of the first error that one block plainly quotes, if it does."""
    collector = _ErrorCollector(knowledge)
    if block.kind == "code":
        collector.read_block(block, Section(Part(heading=None, level=2, anchor="", kind=None, markdown=""), 0, []))
        if not (collector.logs or states_a_failure(block.text)):
            return frozenset()
    else:
        for quote in errors_in_title(block.text[:1000]) if block.kind == "heading" else errors_in_paragraph(block):
            collector.read_quote(quote, Standing.MAIN, None)
    return frozenset(identity_of(error.message) for error in collector.errors()[:1])


def confirmed_errors(runs: Iterable[Run], anchor: str | None, knowledge: Knowledge) -> list[QuotedError]:
    """Returns the errors that the article's repro script printed when it was verified."""
    confirmed = []
    for printed in dict.fromkeys(each for run in runs if run.error for each in _NEXT_EXCEPTION.split(run.error)):
        typed = _TYPE.match(printed)
        kind, message = (typed[1], printed[typed.end() :]) if typed else (None, printed)
        subjects = subjects_of(message, knowledge)
        confirmed.append(
            QuotedError(type=kind, message=message, standing=Standing.MAIN, subjects=subjects, anchor=anchor)
        )
    return confirmed


def quoted_codes(title: str, text: str, errors: Iterable[QuotedError], knowledge: Knowledge) -> dict[str, Standing]:
    """Returns the article's error codes. One in the title is a main code; a generic one counts only there."""
    in_title = knowledge.codes.values(_ascii_only(title))
    main = [error.type for error in errors if error.standing is Standing.MAIN]
    codes = {
        code: Standing.MAIN if code in main else Standing.MENTIONED
        for code in knowledge.codes.values(_ascii_only(text))
        if not knowledge.is_generic(code)
    }
    return codes | dict.fromkeys(in_title, Standing.MAIN)


def identity_of(message: str) -> tuple[str, ...]:
    """Returns what is equal for two quotes of one error: its words and placeholders, its statuses and its own names."""
    keys = (token.key for token in tokenise_message(message).content)
    return (*keys, *sorted(statuses_in(message)), *sorted(own_names_in(message)))


def _ascii_only(text: str) -> str:
    return re.sub(r"[^ -~]+", " ", text)


class _ErrorCollector:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._errors: dict[tuple[str, ...], QuotedError] = {}
        self._sources_read = 0
        self.logs: dict[int, str] = {}

    def has_main_error(self) -> bool:
        return any(error.standing is Standing.MAIN for error in self._errors.values())

    def errors(self) -> list[QuotedError]:
        order = list(Standing)
        return sorted(self._errors.values(), key=lambda error: order.index(error.standing))[:_MOST_ERRORS]

    def read_block(self, block: Block, section: Section) -> None:
        kind, anchor = section.part.kind, section.part.anchor
        is_short = block.text.strip().count("\n") < _SHORT_LOG
        if _RUNNABLE.search(block.info) or not (is_short or kind == "error" or self._is_log(block.text)):
            return
        failures = self._failures(block.text)
        for findings in failures:
            self._add_failure(findings, block, section, is_short=is_short)
        if not failures and is_short and kind == "error":
            self.read_quote(block.text, Standing.MAIN, anchor)

    def _add_failure(self, findings: tuple[Finding, ...], block: Block, section: Section, *, is_short: bool) -> None:
        kind, anchor = section.part.kind, section.part.anchor
        is_named_a_log = kind in ("error", "problem") or not block.info.startswith(("py", "sh", "bash"))
        weakest = FindingRole.HINT if is_short and is_named_a_log else FindingRole.WARNING
        usable = [
            finding for finding in findings if finding.role >= weakest or (kind == "error" and finding is findings[0])
        ]
        is_aside = kind in ("fix", "root_cause") and section.part.heading is not None
        if usable and usable[0].role > FindingRole.HINT and not is_aside:
            self.logs.setdefault(block.start, with_type(usable[0].type, usable[0].message))
        for position, finding in enumerate(usable[:_MOST_PER_LOG]):
            self._add(finding, Standing.MENTIONED if position or is_aside else Standing.MAIN, anchor)

    def read_prose(self, markdown: str, section: Section) -> None:
        standing = Standing.MAIN if section.part.kind in ("error", "problem") else Standing.MENTIONED
        for span in spans_in(markdown):
            is_stated = standing is Standing.MAIN and section.part.kind == "error"
            if len(span.split()) > 2 and not has_chinese(span) and (is_stated or is_an_error(span)):
                self.read_quote(span, standing, section.part.anchor)

    def read_title(self, text: str) -> None:
        """Adds the title's error, unless the article prints it in full: a shortened error would fit other failures."""
        findings = self._findings(text)
        keys = tokenise_message(findings[0].message if findings else text).keys
        whole = (each for each in self._errors.values() if tokenise_message(each.message).keys[: len(keys)] == keys)
        if not any(error.standing is Standing.MAIN for error in whole):
            self.read_quote(text, Standing.MAIN, None)

    def read_quote(self, text: str, standing: Standing, anchor: str | None) -> None:
        findings = self._findings(text) or (Finding(FindingRole.HINT, None, text.strip(), 1, 1, (), None),)
        self._add(findings[0], standing, anchor)
        if findings[0].role is FindingRole.WRAPPER and " ... " in text:
            # One quote of a wrapper and its cause, with the lines between them left out.
            self.read_quote(text.partition(" ... ")[2], standing, anchor)

    def _is_log(self, text: str) -> bool:
        return bool(_SOUNDS_LIKE_A_LOG.search(text) or re.search(self._knowledge.leading_code, text))

    def _findings(self, text: str) -> tuple[Finding, ...]:
        return next(reversed(self._failures(text)), ())

    def _failures(self, text: str) -> list[tuple[Finding, ...]]:
        """Returns the findings of each failure in the text."""
        self._sources_read += 1
        if self._sources_read > _MOST_SOURCES:
            return []
        reading = read_log(text, self._knowledge, with_environment=False, most_others=_MOST_ERRORS)
        return [failure.findings for failure in (*reading.others, reading) if failure.findings]

    def _add(self, finding: Finding, standing: Standing, anchor: str | None) -> None:
        is_about_a_class = finding.type is not None and _ONLY_A_PLACEHOLDER.fullmatch(finding.message) is not None
        if len(self._errors) >= _MOST_SOURCES or not (tokenise_message(finding.message).keys or is_about_a_class):
            return
        is_main_wrapper = finding.role is FindingRole.WRAPPER and standing is Standing.MAIN
        standing = Standing.WRAPPER if finding.role is FindingRole.WRAPPER else standing
        keys = identity_of(finding.message)
        if known := self._errors.get(keys):
            if is_main_wrapper or (standing is Standing.MAIN and known.standing is Standing.MENTIONED):
                self._errors[keys] = known.model_copy(update={"standing": standing, "is_main_wrapper": is_main_wrapper})
            return
        subjects = subjects_of(finding.message, self._knowledge)
        self._errors[keys] = QuotedError(
            type=finding.type,
            message=finding.message,
            standing=standing,
            subjects=subjects,
            anchor=anchor,
            is_main_wrapper=is_main_wrapper,
        )
