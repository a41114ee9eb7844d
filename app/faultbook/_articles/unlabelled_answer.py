"""Finds the answer in an article or a case that labels none: the text around its error."""

import re

from faultbook._articles.blocks import says_something
from faultbook._articles.outline import Section

_LONGEST = 6000
_ANSWER_MARK = re.compile(r"(?im)^(?:\*\*|<b>)?(?:A\d*|答)(?:\*\*)?\s*[:：](?:\*\*|</b>)?[ \t]*")
_LEAD_IN = re.compile(r"[:：]\s*\Z")


def unlabelled_answer(sections: list[Section], logs: set[int]) -> str | None:
    """Returns the text from the section with the first error on, or None if a heading or a label marks a fix.

    `logs` are the lines at which the article's error logs begin. They are left out, since the reader has theirs.
    """
    kinds = {
        section.part.kind for section in sections if section.part.heading and says_something(section.part.markdown)
    }
    if "fix" in kinds:
        return None
    left_out = ("environment", "references", "repro", "root_cause")
    usable = [section for section in sections if section.part.kind not in left_out]
    if "root_cause" in kinds:
        usable = [section for section in usable if section.part.kind is None and section.part.heading]
    first = next((at for at, each in enumerate(usable) if any(block.start in logs for block in each.blocks)), 0)
    return _joined(usable[first:], logs) or _joined(usable, logs) or _joined(usable, set()) or None


def _joined(sections: list[Section], logs: set[int]) -> str:
    texts: list[str] = []
    size = 0
    for section in sections:
        if size < _LONGEST and says_something(text := _without_logs(section, logs)):
            texts.append(f"### {section.part.heading}\n\n{text}" if texts and section.part.heading else text)
            size += len(text)
    return "\n\n".join(texts)


def _without_logs(section: Section, logs: set[int]) -> str:
    lines = section.part.markdown.split("\n")
    pieces, done = [], 0
    for block in section.blocks:
        start = block.start - section.first_line
        if block.start in logs and start >= done:
            pieces.append(_LEAD_IN.sub(" …", "\n".join(lines[done:start]).rstrip()))
            done = block.end - section.first_line
    pieces.append("\n".join(lines[done:]))
    text = "\n\n".join(piece.strip("\n") for piece in pieces if piece.strip())
    mark = _ANSWER_MARK.search(text)
    return text[mark.end() :] if mark and text.count("```", 0, mark.start()) % 2 == 0 else text
