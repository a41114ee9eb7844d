"""Reads a table of errors and their fixes as one case for each row."""

import re
from collections.abc import Iterator
from itertools import zip_longest

from faultbook._articles.blocks import Block, blocks_of, plain_text
from faultbook._articles.cases.stretch import Stretch
from faultbook._articles.section_names import kind_of

_DELIMITER_ROW = re.compile(r"[ |:]*-[-:| ]*")
_CELL_END = re.compile(r"(?<!\\)\|")
_LINE_BREAK = re.compile(r"(?i)<br ?/?>")


def rows_of(stretch: Stretch) -> Iterator[Stretch]:
    for block in stretch.blocks:
        lines = block.text.split("\n") if block.kind == "paragraph" and not block.is_nested else []
        if len(lines) > 3 and "|" in lines[1] and _DELIMITER_ROW.fullmatch(lines[1]):
            yield from _rows(block, lines, stretch)


def _rows(table: Block, lines: list[str], stretch: Stretch) -> Iterator[Stretch]:
    names = [plain_text(cell) for cell in _cells(lines[0])]
    kinds = {kind_of(name) for name in names}
    if kinds.isdisjoint({"problem", "error"}) or kinds.isdisjoint({"root_cause", "fix"}):
        return
    rows: list[tuple[int, list[str]]] = []
    for number, line in enumerate(lines[2:], table.start + 2):
        cells = _cells(line)
        if rows and not cells[0]:
            # The row above goes on.
            rows[-1][1][:] = ["\n\n".join(pair).strip() for pair in zip_longest(rows[-1][1], cells, fillvalue="")]
        elif any(cells):
            rows.append((number, cells))
    for number, cells in rows:
        markdown = "\n\n".join(
            f"## {name}\n\n{cell}" for name, cell in zip(names, cells, strict=False) if name and cell
        )
        yield Stretch(None, number, number, number + 1, blocks_of(markdown), stretch.errors_in, markdown=markdown)


def _cells(row: str) -> list[str]:
    cells = _CELL_END.split(row.strip().removeprefix("|").removesuffix("|"))
    return [_LINE_BREAK.sub("\n", cell).replace("\\|", "|").strip() for cell in cells]
