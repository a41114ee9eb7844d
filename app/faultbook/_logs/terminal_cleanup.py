"""Undoes what terminals, log shippers and web forms do to lines, and keeps each line's number in the paste."""

import json
import re
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from faultbook._logs.flattened_tracebacks import is_flattened, split_flattened
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.line_selection import LONGEST_ROW, shape_of, worth_reading
from faultbook._text.terminal import printable

_USUAL_WIDTHS = (72, 80, 100, 120)

# A colour code whose escape character was lost or spelled out.
_COLOUR_REMAINS = re.compile(r"(?:\\x1b|\\u001b|\\033|\^\[|[\ufffd␛])?\[\d{1,3}(?:;\d{1,3}){0,8}m(?!\])")
_RETURNS = re.compile(r"\r+")
_ESCAPED_TRACEBACK = re.compile(r'\\n\s{1,8}File \\{0,8}"')
_ESCAPE = re.compile(r"\\{1,8}([nt\"'])")
_PROCESS_TAG = re.compile(r"\([\w. =-]{1,80}pid=\d+\) |\[rank\d+\]:")
_OPENS_A_LINE = re.compile(r'\s*(?:File "|Traceback \(|[\w.]+(?:Error|Exception): |\[[A-Z]{4,8}\]|\[?\d{4}-\d\d-\d\d)')
_CHATTER = re.compile("INFO|WARN|Warning")
_JSON_LEVELS = ("level", "levelname", "severity", "log.level")
_JSON_MESSAGES = (
    "message",
    "msg",
    "log",
    "event",
    "error",
    "err",
    "detail",
    "exception",
    "exc_info",
    "stack",
    "traceback",
)


class Row(NamedTuple):
    number: int
    last_number: int
    text: str
    level: str | None = None


def rows_of(paste: str, knowledge: Knowledge) -> list[Row]:
    records = map(_unpack, _unwrap(_split(paste, knowledge), knowledge))
    pieces = [(row, piece) for row in records for line in row.text.split("\n") for piece in _unflatten(line, knowledge)]
    kept = (pieces[position] for position in worth_reading([text for _, text in pieces], knowledge))
    return [Row(row.number, row.last_number, text, row.level) for row, text in kept]


def _split(paste: str, knowledge: Knowledge) -> list[Row]:
    # A progress bar redraws itself after each carriage return: a new row, but the same line of the paste.
    texts = _RETURNS.sub("\r", paste).replace("\r\n", "\n").replace("\r", "\n\r").split("\n")
    numbers = list(accumulate((text[:1] != "\r" for text in texts), initial=0))
    numbered = ((numbers[position + 1], texts[position]) for position in worth_reading(texts, knowledge))
    return [Row(number, number, _without_colours(text)) for number, text in numbered]


def _without_colours(text: str) -> str:
    text = text if text.isprintable() else printable(text)
    return _COLOUR_REMAINS.sub("", text) if "[" in text else text


def _unwrap(rows: list[Row], knowledge: Knowledge) -> list[Row]:
    """Rejoins lines that a terminal broke at its width."""
    width = max((len(row.text) for row in rows), default=0)
    full = {row.text for row in rows if len(row.text) == width and not _is_drawn(row.text)}
    openings = {shape_of(text)[:20] for text in full}
    # One full row may be chance, and a warning must not swallow the error below it.
    one_is_enough = width in _USUAL_WIDTHS and not all(map(_CHATTER.search, full))
    if not 40 <= width <= 250 or len(openings) < (1 if one_is_enough else 3):
        return rows
    if len(full) == 1 and any(above.text in full and _opens_a_word(above, row) for above, row in pairwise(rows)):
        return rows
    lines: list[list[Row]] = []
    for row in rows:
        if lines and lines[-1][-1].text in full and not _opens_a_line(row.text, lines[-1][0].text, knowledge):
            lines[-1].append(row)
        else:
            lines.append([row])
    return [Row(line[0].number, line[-1].number, "".join(row.text for row in line)) for line in lines]


def _opens_a_word(above: Row, row: Row) -> bool:
    return above.text[-1].islower() and row.text[:2].istitle()


def _opens_a_line(text: str, line_above: str, knowledge: Knowledge) -> bool:
    # A test runner cuts its summary's lines at the terminal's width.
    if line_above.endswith("...") and knowledge.new_tests.match(line_above):
        return True
    return bool(_OPENS_A_LINE.match(text) or (text[:1] == line_above[:1] and knowledge.prefixes.match(text)))


def _is_drawn(text: str) -> bool:
    return text.endswith(("==", "---", "___", "%]", "/s]", "/it]", "│", "╮", "╯", "```"))


def _unpack(row: Row) -> Row:
    """Unpacks the lines inside a JSON log record, or inside any string whose line ends are spelled `\\n`."""
    text, level = row.text, None
    if record := _json_record(text):
        level = next((str(record[key]) for key in _JSON_LEVELS if key in record), None)
        level = level or ("error" if record.get("error") or record.get("object") == "error" else None)
        messages = [value for key, value in _strings(record) if key in _JSON_MESSAGES or "\n" in value]
        text = printable("\n".join(messages)).removesuffix("\n") or text
    if _ESCAPED_TRACEBACK.search(text):
        text = _ESCAPE.sub(lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), text)
    return Row(row.number, row.last_number, text, level)


def _json_record(text: str) -> dict[str, object] | None:
    start = text.find('{"', 0, 200)
    if start < 0 or not text.rstrip().endswith("}") or re.search("Error|Exception", text[:start]):
        return None
    try:
        record: dict[str, object] = json.loads(text[start:], strict=False)
    except (ValueError, RecursionError):
        return None
    return record


def _strings(record: dict[str, object], depth: int = 3) -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, str):
            yield key.lower(), value
        elif isinstance(value, dict) and depth:
            yield from _strings(value, depth - 1)


def _unflatten(line: str, knowledge: Knowledge) -> list[str]:
    """Splits a log that was pasted as one line, and cuts up any line that is too long for later patterns."""
    tag = _PROCESS_TAG.match(line)
    texts = [tag[0] + text for text in line.split(tag[0]) if text.strip()] if tag else []
    if len(texts) <= 2:
        texts = split_flattened(line, knowledge) if len(line) > LONGEST_ROW or is_flattened(line) else [line]
    return [text[start : start + LONGEST_ROW] for text in texts for start in range(0, len(text) or 1, LONGEST_ROW)]
