"""Unfolds the tables that Markdown cannot hold, since its cells are one line each."""

from bs4 import Tag

_BLOCKS = "pre, h1, h2, h3, table, td[id^=postmessage]"
_LONGEST_LABEL = 100


def unfold_tables(body: Tag) -> None:
    """Turns each table that holds a listing, a heading or a whole post into `<div>` elements.

    Where it has a header, each cell gets its column's name above it, and rules part the rows.
    """
    for table in body.select(f"table:has({_BLOCKS})"):
        sections = table.find_all(["thead", "tbody", "tfoot"], recursive=False)
        rows = [row for part in sections or [table] for row in part.find_all("tr", recursive=False)]
        cells = [list(row.find_all(["td", "th"], recursive=False)) for row in rows]
        if len(rows) > 1 and cells[0] and all(map(_is_label, cells[0])):
            _label_cells(cells[0], cells[1:])
            rows[0].extract()
            for row in rows[2:]:
                row.insert(0, Tag(name="hr"))
        for part in [table, *sections, *rows, *(cell for row in cells for cell in row)]:
            part.name = "div"


def _is_label(cell: Tag) -> bool:
    return cell.name == "th" and len(cell.get_text(strip=True)) <= _LONGEST_LABEL and not cell.select_one(_BLOCKS)


def _label_cells(header: list[Tag], rows: list[list[Tag]]) -> None:
    names = [name.get_text(" ", strip=True) for name in header]
    for row in rows:
        for name, cell in zip(names, row, strict=False):
            label = Tag(name="dt")
            label.string = name
            cell.insert(0, label)
