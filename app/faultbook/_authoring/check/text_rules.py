"""Checks what an article says."""

import re
from collections.abc import Iterator

from faultbook._articles.environment import hardware_in
from faultbook._articles.page import Standing
from faultbook._authoring.check.article_file import ArticleFile
from faultbook._authoring.check.problems import Problem, Rule
from faultbook._base.results.article import SectionKind
from faultbook._text.redaction.known_secrets import find_secrets

_PROMPT = re.compile(r"<!--.{0,500}?-->", re.DOTALL)


def missing_sections(article: ArticleFile) -> Iterator[Problem]:
    _ = article.audience.gettext
    needed: list[tuple[SectionKind, Rule, str]] = [
        (
            "root_cause",
            Rule.NO_ROOT_CAUSE,
            _('No section holds the root cause. Put it under "Root cause" or "根因分析".'),
        ),
        ("fix", Rule.NO_FIX, _('No section holds the fix. Put it under "Fix" or "解决方法".')),
    ]
    for kind, rule, message in () if article.page.cases else needed:
        if not any(_PROMPT.sub("", block.text).strip() for block in article.blocks(kind)):
            yield article.problem(article.line_of_section(kind), rule, message)


def nothing_to_match(article: ArticleFile) -> Iterator[Problem]:
    page, _ = article.page, article.audience.gettext
    is_silent_by_design = any(re.search(r"\bassert", repro) for repro in page.scripts.repros)
    if page.main_errors or Standing.MAIN in page.codes.values() or is_silent_by_design:
        return
    if wrapper := next((error for error in page.errors if error.standing is Standing.WRAPPER), None):
        message = _("This error only says that something else failed. Quote the error that came before it too.")
        yield article.problem(article.line_of(wrapper.message), Rule.ONLY_WRAPPER, message)
    else:
        message = _('It quotes no error that a paste could match. Put the log under "Error" or "报错信息".')
        yield article.problem(article.line_of_section("error"), Rule.NO_ERROR, message)


def contradicted_hardware(article: ArticleFile) -> Iterator[Problem]:
    named, stated = hardware_in(article.page.title, article.knowledge), article.page.environment.hardware
    if named and stated and set(named).isdisjoint(stated):
        message = article.audience.gettext(
            "The title names {named}, but the environment says {stated}.",
            named=", ".join(named),
            stated=", ".join(stated),
        )
        yield article.problem(article.line_of(article.page.title), Rule.HARDWARE, message)


def secrets(article: ArticleFile) -> Iterator[Problem]:
    """Reports each secret without repeating it, since CI logs are often public."""
    _ = article.audience.gettext
    line, position = 1, 0
    for secret in find_secrets(article.text):
        line, position = line + article.text.count("\n", position, secret.start), secret.start
        message = _(
            "This looks like a secret ({kind}). Revoke it, and write a placeholder such as <token>.",
            kind=_(secret.kind),
        )
        yield article.problem(line, Rule.SECRET, message)
