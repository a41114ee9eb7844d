"""Undo what terminals, log shippers and web forms do to lines, keeping each one's number in the paste."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from faultbook._text.terminal import printable

_SHORT_LOG = 400
_MOST_ROWS = 4000
_MOST_REPEATS = 8
_ROWS_BEFORE_TROUBLE, _ROWS_AFTER_TROUBLE = 2, 12
_LONGEST_ROW = 2000
_USUAL_WIDTHS = (72, 80, 100, 120)

# A colour code whose escape character was lost or spelled out.
_COLOUR_REMAINS = re.compile(r"(?:\\x1b|\\u001b|\\033|\^\[|[\ufffd␛])?\[\d{1,3}(?:;\d{1,3}){0,8}m(?!\])")
_TROUBLE = re.compile(
    r"err[o0]r|exception|traceback|fail|fatal|panic|abort|kill|fault|cannot|unable|warn|invalid|no such|not |[ex]\d{4}"
    r'|file "|denied|refused|memory|timed? ?out|undefined|critical|version'
)
_DIGITS = str.maketrans("", "", "0123456789")
_ESCAPED_TRACEBACK = re.compile(r'\\n\s{1,8}File \\{0,8}"')
_ESCAPE = re.compile(r"\\{1,8}([nt\"'])")
_FLATTENED = re.compile(r'call last\):\s{1,8}\S|", line \d+, in \S{1,80}\s{1,12}\S|---------- {1,3}- \w')
_LOST_LINE_END = re.compile(
    r"""(?<=\s)(?=
          File\ "|Trace[bB]ack\ \(|During\ handling\ of|The\ above\ exception|-{20}|\[rank\d+\]:
        | \[(?:ERROR|WARNING|INFO|CRITICAL)\]\ [A-Z_]+\(|(?:\w+\.){0,6}\w{1,60}(?:Error|Exception):(?:\s|$)
        | E[A-Z\d]\d{4}:
        )|(?<=-{20})\s|(?<=call\ last\):)""",
    re.VERBOSE,
)
_OPENS_A_LINE = re.compile(r'\s*(?:File "|Traceback \(|[\w.]+(?:Error|Exception): |\[[A-Z]{4,8}\]|\[?\d{4}-\d\d-\d\d)')
_JSON_LEVELS = ("level", "levelname", "severity", "log.level")
_JSON_MESSAGES = ("message", "msg", "log", "event", "error", "err", "exception", "exc_info", "stack", "traceback")


class Row(NamedTuple):
    number: int
    last_number: int
    text: str
    level: str | None = None


def rows_of(paste: str) -> list[Row]:
    rows = _thin(_split(paste))
    rows = [row._replace(text=_COLOUR_REMAINS.sub("", printable(row.text))) for row in rows]
    return _thin(piece for row in _unwrap(rows) for line in _unpack(row) for piece in _unflatten(line))


def _split(paste: str) -> Iterator[Row]:
    for number, line in enumerate(paste.split("\n"), 1):
        # A progress bar redraws itself after each carriage return.
        for text in line.rstrip("\r").split("\r"):
            yield Row(number, number, text)


def _thin(all_rows: Iterable[Row]) -> list[Row]:
    """Of a long log keep what is near trouble, less its endless repeats; at worst, both ends of that."""
    rows = list(all_rows)
    if len(rows) <= _SHORT_LOG:
        return rows
    repeats: Counter[str] = Counter()
    kept: set[int] = set()
    for position, row in enumerate(rows):
        if _TROUBLE.search(row.text.lower()):
            shape = row.text.translate(_DIGITS)
            repeats[shape] += 1
            if repeats[shape] <= _MOST_REPEATS:
                kept.update(range(max(0, position - _ROWS_BEFORE_TROUBLE), position + _ROWS_AFTER_TROUBLE))
    rows = [rows[position] for position in sorted(kept) if position < len(rows)]
    return rows if len(rows) <= _MOST_ROWS else rows[: _MOST_ROWS // 2] + rows[-_MOST_ROWS // 2 :]


def _unwrap(rows: list[Row]) -> list[Row]:
    """Rejoin lines that a terminal broke at its width."""
    width = max((len(row.text) for row in rows), default=0)
    full = {row.text for row in rows if len(row.text) == width and not _is_drawn(row.text)}
    openings = {text.translate(_DIGITS)[:20] for text in full}
    if not 40 <= width <= 250 or len(openings) < (1 if width in _USUAL_WIDTHS else 3):
        return rows
    lines: list[list[Row]] = []
    for row in rows:
        if lines and lines[-1][-1].text in full and not _OPENS_A_LINE.match(row.text):
            lines[-1].append(row)
        else:
            lines.append([row])
    return [Row(line[0].number, line[-1].number, "".join(row.text for row in line)) for line in lines]


def _is_drawn(text: str) -> bool:
    return text.endswith(("==", "---", "___", "%]", "│", "╮", "╯"))


def _unpack(row: Row) -> list[Row]:
    """The lines inside a JSON log record, or inside any string whose line ends are spelled `\\n`."""
    text, level = row.text, None
    if record := _json_record(text):
        level = next((str(record[key]) for key in _JSON_LEVELS if key in record), None)
        messages = [value for key, value in _strings(record) if key in _JSON_MESSAGES or "\n" in value]
        text = printable("\n".join(messages)).removesuffix("\n") or text
    if _ESCAPED_TRACEBACK.search(text):
        text = _ESCAPE.sub(lambda escape: {"n": "\n", "t": "\t"}.get(escape[1], escape[1]), text)
    return [row._replace(text=line, level=level) for line in text.split("\n")]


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


def _unflatten(row: Row) -> Iterator[Row]:
    """Split a log that was pasted as one line, and bound what later patterns have to look at."""
    is_flattened = len(row.text) > _LONGEST_ROW or _FLATTENED.search(row.text)
    for text in _LOST_LINE_END.split(row.text) if is_flattened else [row.text]:
        for start in range(0, len(text) or 1, _LONGEST_ROW):
            yield row._replace(text=text[start : start + _LONGEST_ROW])
