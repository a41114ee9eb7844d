"""Writes the draft of an article from a settled thread."""

from collections.abc import Callable
from typing import NamedTuple

from faultbook._articles.drafts import as_yaml, fenced, known_fields, title_from
from faultbook._authoring.threads import wordings
from faultbook._authoring.threads.names import Names
from faultbook._authoring.threads.passages import Passage, as_markdown, passages_of
from faultbook._authoring.threads.settling import Settlement, settlement_of
from faultbook._authoring.threads.statements import SENTENCE_END, is_aside, is_question, only_gives_cause
from faultbook._authoring.threads.thread import Thread
from faultbook._base.languages import translations
from faultbook._base.results.base import Environment
from faultbook._logs.environment import environment_in
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.reader import read_log
from faultbook._text.language import language_of
from faultbook._text.redaction.instructions import redact_instructions
from faultbook._text.redaction.redact import redact

_PROBLEM_CHARACTERS = 3000
_MOST_DETAILS = 5
_SHORTEST_TITLE = 30


class Draft(NamedTuple):
    title: str
    markdown: str
    """The whole article, with its front matter."""


def draft_of(
    thread: Thread, knowledge: Knowledge, *, source: str | None = None, credit: str | None = None
) -> Draft | None:
    """Returns the draft of a thread, or None if it is unsettled. An issue's own link and authors come first."""
    settlement = settlement_of(thread)
    if settlement is None:
        return None
    issue = thread.issue
    anonymous: Callable[[str], str] = str if issue else Names(thread).removed_from

    def passages(text: str, redacted: Callable[[str], str] = redact_instructions) -> list[Passage]:
        return list(passages_of(anonymous(redacted(text)), knowledge))

    reported = [settlement.report, *settlement.details[:_MOST_DETAILS]]
    # Redacted before it is read: an error that was cut short could end in half a secret.
    logs = [anonymous(redact(text)) for text in [*(post.text for post in reported), issue.title if issue else ""]]
    error, environment = _error_in(logs, knowledge)
    problem = _problem(passages(settlement.report.text, redact_instructions if issue else redact), error)
    cause, fix = _cause_and_fix([passage for post in settlement.fix for passage in passages(post.text)])
    if not cause and settlement.diagnosis:
        cause = _cause_and_fix(passages(settlement.diagnosis.text))[0]
    if not as_markdown(fix).strip():
        return None

    prose = [text for text, language in problem + fix if not language]
    stated_title = " ".join(redact_instructions(issue.title).split()) if issue else ""
    language = language_of(" ".join([stated_title, *prose]))
    _ = translations(language).gettext
    title = stated_title or _title(error or "\n".join(prose)) or _("Name the fault")
    fields = {
        "title": title,
        "draft": True,
        "language": language,
        "environment": known_fields(environment),
        "source": (issue and issue.url) or source,
        "credit": (issue and _authors(settlement)) or credit,
    }
    sections = {
        _("Problem"): as_markdown(problem),
        _("Error"): error and fenced(error, "text"),
        _("Root cause"): as_markdown(cause),
        _("Fix"): as_markdown(fix),
    }
    front_matter = as_yaml({key: value for key, value in fields.items() if value})
    body = "\n\n".join(f"## {heading}\n\n{text}" for heading, text in sections.items() if text)
    return Draft(title, f"---\n{front_matter}---\n\n{body}\n")


def _title(text: str) -> str:
    opening = SENTENCE_END.split(text[:1000])[0]
    return title_from(opening.removesuffix(".") if len(opening) >= _SHORTEST_TITLE else text)


def _error_in(logs: list[str], knowledge: Knowledge) -> tuple[str, Environment]:
    """Returns the first error that the texts hold, if any, and the environment that they tell of."""
    environment = environment_in("\n".join(logs), knowledge)
    for log in logs:
        reading = read_log(log, knowledge, with_environment=False)
        if reading.cause and reading.is_log:
            return ": ".join(filter(None, [reading.cause.type, reading.cause.message])).strip(), environment
    return "", environment


def _problem(report: list[Passage], error: str) -> list[Passage]:
    """Returns the start of the report, without the log that the error came from."""
    opening = error.partition("\n")[0][:25]
    kept, room = [], _PROBLEM_CHARACTERS
    for passage in report:
        is_the_log = opening and (opening in passage.text if passage.language else passage.text.startswith(opening))
        if not is_the_log and len(passage.text) <= room:
            kept.append(passage)
            room -= len(passage.text)
    return kept


def _cause_and_fix(answer: list[Passage]) -> tuple[list[Passage], list[Passage]]:
    """Takes the sentences that give the cause out of an answer. One that also says what to do is in both."""
    cause, fix = [], []
    for passage in answer:
        sentences = [] if passage.language else SENTENCE_END.split(passage.text)
        reasons = [each for each in sentences if wordings.CAUSE.search(each) and not is_question(each)]
        moved = {each for each in sentences if only_gives_cause(each) or is_aside(each)}
        cause += [Passage(" ".join(reasons))] if reasons else []
        rest = " ".join(each for each in sentences if each not in moved).strip() if moved else passage.text
        fix += [passage._replace(text=rest)] if rest else []
    return cause, fix or answer


def _authors(settlement: Settlement) -> str:
    logins = dict.fromkeys(post.speaker.partition(" ")[0] for post in [settlement.report, *settlement.fix])
    return ", ".join(f"@{login}" for login in logins if login)
