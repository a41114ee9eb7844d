"""Converts a Jupyter notebook, with what its cells printed and the errors that they raised."""

import json
import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import groupby
from typing import Any

import nbformat

from faultbook._articles.drafts import fenced
from faultbook._articles.posts.types import Removal
from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters import markup
from faultbook._sources.converters.embedded_images import keep_image
from faultbook._sources.converters.markdown.dialects import ordinary_markdown
from faultbook._sources.converters.types import Converted, Original
from faultbook._text.terminal import printable

_FIRST_LINES, _LAST_LINES = 20, 80
_LONGEST_LINE = 2000
_IMAGE_TYPES = ("image/png", "image/jpeg", "image/gif")
_EMBEDDED = re.compile(r"attachment:([^\s()\"'<>]+)|data:image/[\w+.-]+;base64,([\w+/=]+)")

_Node = dict[str, Any]


def convert(original: Original) -> Converted:
    text, writer = original.text(), _Writer()
    try:
        notebook = _notebook(text)
        language = _language(notebook["metadata"])
        markdown = markup.joined(block for cell in notebook["cells"] for block in writer.cell(cell, language))
    except json.JSONDecodeError as error:
        raise InvalidInputError(f"It is not a notebook: its JSON is broken at line {error.lineno}.") from error
    except (nbformat.ValidationError, ValueError, LookupError, TypeError, AttributeError, AssertionError) as error:
        raise InvalidInputError("It is not a notebook that Jupyter can open.") from error
    return Converted(
        printable(markdown) + "\n", original.source, None, writer.images, writer.removed, keeps_lines=False
    )


def _notebook(text: str) -> Any:
    """Returns a notebook in format 4. It is not validated, since scripts often break the schema harmlessly."""
    stored = {"nbformat": 4, "metadata": {}} | json.loads(text)
    for cell in stored.get("cells", []):
        cell.setdefault("metadata", {})
    notebook = nbformat.versions[stored["nbformat"]].to_notebook_json(stored)
    return nbformat.convert(notebook, 4)  # type: ignore[no-untyped-call]


def _language(metadata: _Node) -> str:
    stated = metadata.get("language_info", {}).get("name") or metadata.get("kernelspec", {}).get("language")
    return re.sub(r"[^\w+#-]", "", stated or "python").lower()


class _Writer:
    def __init__(self) -> None:
        self.images: dict[str, bytes] = {}
        self.removed: list[Removal] = []

    def cell(self, cell: _Node, language: str) -> Iterator[str]:
        source = cell.get("source", "").replace("\r\n", "\n")
        if cell["cell_type"] == "markdown":
            yield ordinary_markdown(self._with_images(source, cell.get("attachments") or {}))
        elif cell["cell_type"] == "raw" and source.startswith("---\n"):
            # Quarto and nbdev keep front matter in a raw cell.
            yield source
        elif source.strip():
            yield fenced(source.strip("\n"), language if cell["cell_type"] == "code" else "text")
        for kind, outputs in groupby(cell.get("outputs", []), lambda output: output["output_type"]):
            if kind == "stream":
                yield self._printed("".join("".join(output["text"]) for output in outputs))
            else:
                yield from map(self._error if kind == "error" else self._shown, outputs)

    def _with_images(self, source: str, attachments: _Node) -> str:
        def name(found: re.Match[str]) -> str:
            return self._image({"image/png": found[2]} if found[2] else attachments.get(found[1], {})) or ""

        return _EMBEDDED.sub(name, source)

    def _error(self, output: _Node) -> str:
        traceback = printable("\n".join(output.get("traceback", []))).strip("\n")
        name, message = output.get("ename", ""), printable(output.get("evalue", ""))
        is_stated = name in traceback or (message and message in traceback)
        return fenced(traceback if is_stated else f"{traceback}\n{name}: {message}".lstrip("\n"), "text")

    def _shown(self, output: _Node) -> str:
        data = output.get("data", {})
        if image := self._image(data):
            return f"![]({image})"
        if "application/vnd.jupyter.widget-view+json" in data:
            return ""
        text = data.get("text/plain", "")
        return "" if text.startswith("<IPython.") else self._printed(text)

    def _image(self, data: _Node) -> str | None:
        encoded = next((data[kind] for kind in _IMAGE_TYPES if kind in data), "")
        try:
            return keep_image(b64decode(encoded), self.images)
        except ValueError:
            return None

    def _printed(self, text: str) -> str:
        """Returns the start and the end of an output, with each progress bar as it was last drawn."""
        drawn = (line.rstrip("\r").rpartition("\r")[2] for line in text.strip("\n").split("\n"))
        lines = [printable(line)[:_LONGEST_LINE].rstrip() for line in drawn]
        if middle := lines[_FIRST_LINES:-_LAST_LINES]:
            self.removed.append(Removal(0, "the middle of a long output", "\n".join(middle)))
            lines[_FIRST_LINES:-_LAST_LINES] = ["..."]
        return fenced("\n".join(lines), "text") if any(lines) else ""
