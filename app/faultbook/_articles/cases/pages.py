"""Makes a Page of each case, which is then matched and searched like an article."""

import hashlib
import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

from faultbook._articles.blocks import plain_text, without_comments
from faultbook._articles.cases.reading import Case
from faultbook._articles.document import Document
from faultbook._articles.environment import environment_of
from faultbook._articles.outline import outline_of
from faultbook._articles.page import CasePlace, Page
from faultbook._articles.quoted_errors import identity_of, quoted_codes, quoted_errors
from faultbook._articles.scripts import Scripts
from faultbook._articles.titles import LONGEST_TITLE, plain_title, title_from_errors, title_from_text
from faultbook._articles.unlabelled_answer import unlabelled_answer
from faultbook._base.results.article import CaseEntry
from faultbook._logs.framework_files import Knowledge

_MOST_LISTED_ERRORS = 200


def with_cases(page: Page, document: Document, knowledge: Knowledge) -> Page:
    wordings = _wordings_by_case(document)
    read = [_case_page(page, case, wordings.get(case, []), document, knowledge) for case in document.cases]
    anchors = [_anchor_of(case, document) for case in document.cases]
    cases = [
        case.model_copy(update={"place": CasePlace(id=case_id, anchor=anchor, page_title=page.title)})
        for case, case_id, anchor in zip(read, _ids(read), anchors, strict=True)
    ]
    errors = [
        error.model_copy(update={"anchor": anchor})
        for case, anchor in zip(cases, anchors, strict=True)
        for error in case.main_errors
    ]
    contents = [CaseEntry(anchor=anchor, title=case.title) for case, anchor in zip(cases, anchors, strict=True)]
    return page.model_copy(
        update={
            "cases": cases,
            "contents": contents,
            "introduction": _outside_the_cases(document),
            "errors": errors[:_MOST_LISTED_ERRORS],
        }
    )


def _case_page(page: Page, case: Case, wordings: list[str], document: Document, knowledge: Knowledge) -> Page:
    # A heading is needed even where there is none, or the first one in the case would be taken for its title.
    heading = (case.title or "-")[:LONGEST_TITLE]
    sections = outline_of(f"# {heading}\n\n{case.body}", has_title=False).sections
    errors, logs = quoted_errors(case.title or "", wordings, sections, knowledge, is_a_case=True)
    title = plain_title(case.title or "") or title_from_errors(errors) or title_from_text(sections) or page.title
    stated = "\n".join(section.part.markdown for section in sections if section.part.kind == "environment")
    own = environment_of(document.stated.environment, stated, title + case.body, knowledge)
    return page.model_copy(
        update={
            "title": title,
            "environment": page.environment.model_copy(update={name: value for name, value in own if value}),
            "parts": [section.part for section in sections],
            "layout": Page.model_fields["layout"].default,
            "errors": errors,
            "codes": quoted_codes(title, case.body, errors, knowledge),
            "answer": unlabelled_answer(sections, logs),
            "scripts": Scripts(repros=[], fixes=[]),
            "verifications": [],
        }
    )


def _anchor_of(case: Case, document: Document) -> str:
    sections = document.outline.sections
    return sections[max(bisect_right(sections, case.start, key=lambda section: section.line) - 1, 0)].part.anchor


def _ids(cases: list[Page]) -> Iterator[str]:
    """A case is known by its error, so that its translation is known by the same id, or else by its title."""
    errors = [" ".join(identity_of(case.main_errors[0].message)) if case.main_errors else "" for case in cases]
    quoted, seen = Counter(errors), Counter[str]()
    for case, error in zip(cases, errors, strict=True):
        name = error if error and quoted[error] == 1 else f"{case.language} {case.title}"
        seen[name] += 1
        yield hashlib.sha256(f"{seen[name]} {name}".encode(errors="replace")).hexdigest()[:12]


def _wordings_by_case(document: Document) -> dict[Case, list[str]]:
    """Gives each of the front matter's wordings to the case that has the most of its words."""
    by_case: dict[Case, list[str]] = {}
    words = {case: _words(case.markdown) for case in document.cases} if document.stated.wordings else {}
    for wording in document.stated.wordings:
        shared = {case: len(own & _words(wording)) for case, own in words.items()}
        by_case.setdefault(max(shared, key=shared.__getitem__), []).append(wording)
    return by_case


def _words(text: str) -> set[str]:
    return set(re.findall(r"\w+", plain_text(text).lower()))


def _outside_the_cases(document: Document) -> str:
    lines = document.body.markdown.split("\n")
    for case in document.cases:
        lines[case.start : case.end] = [""] * (case.end - case.start)
    # A table of contents would have the page found for each of its cases' words.
    kept = (line for line in lines if line.strip() and "](#" not in line)
    return without_comments("\n".join(kept))
