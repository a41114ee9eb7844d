"""Finds the answer in an article or a case that labels none: the text around its error."""

import re

from faultbook._articles.blocks import says_something
from faultbook._articles.outline import Section

_LONGEST, _LONGEST_ERROR = 6000, 160
_BEFORE_A_FENCE = re.compile(r"([^`~]*)(?:```|~~~)")
_ANSWER_MARK = re.compile(r"(?im)^(?:\*\*|<b>)?(?:A\d*|答)(?:\*\*)?\s*[:：](?:\*\*|</b>)?[ \t]*")


def unlabelled_answer(sections: list[Section], logs: dict[int, str]) -> str | None:
    """Returns the text from the section with the first error on, or None if a heading or a label marks a fix.

    `logs` has the error of each log by its first line. That error stands in for the log, as the reader has their own.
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
    answer = _joined(usable[first:], logs)
    if len(logs) == 1:
        error = _as_code(*logs.values())
        rest = answer.removeprefix(f"{error}\n\n")
        # An answer need not begin with its only error, unless a sentence goes on from it.
        answer = _joined(usable, logs) if rest == error else answer if rest[:1].islower() else rest
    return answer or None


def _joined(sections: list[Section], logs: dict[int, str]) -> str:
    texts: list[str] = []
    size = 0
    for section in sections:
        if size < _LONGEST and says_something(text := _with_short_logs(section, logs)):
            texts.append(f"### {section.part.heading}\n\n{text}" if texts and section.part.heading else text)
            size += len(text)
    return "\n\n".join(texts)


def _with_short_logs(section: Section, logs: dict[int, str]) -> str:
    lines = section.part.markdown.split("\n")
    for block in reversed(section.blocks):
        if block.start in logs:
            start, end = block.start - section.first_line, block.end - section.first_line
            lead = _BEFORE_A_FENCE.match(lines[start]) if 0 <= start < len(lines) else None
            lines[start:end] = ["", (lead[1] if lead else "") + _as_code(logs[block.start]), ""]
    text = re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip("\n")
    mark = _ANSWER_MARK.search(text)
    return text[mark.end() :] if mark and text.count("```", 0, mark.start()) % 2 == 0 else text


def _as_code(error: str) -> str:
    line = error.partition("\n")[0].replace("`", "'").strip()
    return f"`{line}`" if len(line) <= _LONGEST_ERROR else f"`{line[:_LONGEST_ERROR]}…`"
