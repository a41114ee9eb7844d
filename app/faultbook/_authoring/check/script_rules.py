"""Checks an article's scripts."""

import ast
import warnings
from collections.abc import Iterator
from itertools import filterfalse

from faultbook._articles.blocks import Block
from faultbook._articles.scripts import ScriptRole, is_runnable_as, is_shell
from faultbook._authoring.check.article_file import ArticleFile
from faultbook._authoring.check.problems import Problem, Rule

_PARSING_ERRORS = {"SyntaxError", "IndentationError", "TabError"}
_SHORTEST_SCRIPT = 3


def unparsable_scripts(article: ArticleFile) -> Iterator[Problem]:
    is_the_point = any(error.type in _PARSING_ERRORS for error in article.page.main_errors)
    for block in filterfalse(is_shell, article.blocks()):
        if is_runnable_as("fix", block) or (is_runnable_as("repro", block) and not is_the_point):
            try:
                _parse(block.text)
            except SyntaxError as error:
                message = article.audience.gettext("This runnable block is not Python: {reason}.", reason=error.msg)
                yield article.problem(article.line_in(block, error.lineno or 0), Rule.SYNTAX, message)


def unchanged_fixes(article: ArticleFile) -> Iterator[Problem]:
    repros = {_meaning(block.text): block for block in _scripts(article, "repro")}
    for block in _scripts(article, "fix"):
        if repro := repros.get(_meaning(block.text)):
            message = article.audience.gettext(
                "This fix is the same code as the repro at line {line}.", line=article.line_in(repro)
            )
            yield article.problem(article.line_in(block), Rule.FIX_IS_REPRO, message)


def _scripts(article: ArticleFile, role: ScriptRole) -> list[Block]:
    """Returns the marked scripts, or else those listings of the section that are long enough to be scripts."""
    marked = [block for block in article.blocks() if is_runnable_as(role, block) and block.text.strip()]
    listings = (block for block in article.blocks(role) if block.kind == "code")
    return marked or [block for block in listings if block.text.count("\n") >= _SHORTEST_SCRIPT]


def _meaning(code: str) -> str:
    """Returns a form that is equal for scripts that differ only in comments and layout."""
    try:
        return ast.dump(_parse(code))
    except (SyntaxError, RecursionError):
        return "".join(code.split())


def _parse(code: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):
        try:
            return ast.parse(code)
        except (MemoryError, RecursionError):
            raise SyntaxError("it is nested too deeply") from None
