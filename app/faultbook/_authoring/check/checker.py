from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from pathlib import Path

from faultbook._articles.files import files_at
from faultbook._authoring.check import link_rules, script_rules, text_rules
from faultbook._authoring.check.article_file import ArticleFile
from faultbook._authoring.check.duplicate_errors import Overlaps
from faultbook._authoring.check.problems import Problem, Rule
from faultbook._base.errors import InvalidInputError
from faultbook._logs.framework_files import Knowledge

Check = Callable[[ArticleFile], Iterable[Problem]]

TEXT_CHECKS = (
    text_rules.missing_sections,
    text_rules.nothing_to_match,
    text_rules.contradicted_hardware,
    text_rules.secrets,
    script_rules.unparsable_scripts,
    script_rules.unchanged_fixes,
)
"""The checks that need no other file."""


def check(paths: Sequence[Path], knowledge: Knowledge, skipped: Collection[str] = ()) -> Iterator[list[Problem]]:
    """Yields the problems of each file, in the order of its lines."""
    overlaps = Overlaps(knowledge)
    for path, name in files_at(paths).items():
        try:
            article = ArticleFile.read(path, name, knowledge, is_alone=path in paths)
        except InvalidInputError as error:
            yield [Problem(path, 1, Rule.UNREADABLE, str(error))]
            continue
        yield problems_in(article, [*TEXT_CHECKS, link_rules.broken_links, overlaps.add], skipped)


def problems_in(article: ArticleFile, checks: Iterable[Check], skipped: Collection[str] = ()) -> list[Problem]:
    problems = {problem for find in checks for problem in find(article)}
    ignored = {*skipped, *(rule.lower() for rule in article.document.stated.skip_checks)}
    return sorted(problem for problem in problems if problem.rule not in ignored)
