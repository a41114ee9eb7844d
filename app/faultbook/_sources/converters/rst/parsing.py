"""Parses reStructuredText with docutils, but runs none of its directives and roles.

So nothing is included, fetched or executed, and those of Sphinx and its extensions need not be known.
"""

import re
from collections.abc import Iterator
from typing import Any

from docutils import nodes
from docutils.frontend import get_default_settings
from docutils.parsers.rst import Parser, states
from docutils.statemachine import StringList
from docutils.utils import new_document

from faultbook._sources.converters.directives import read_directive

_DEFAULTS = get_default_settings(Parser)
"""Unlike docutils' publisher, this reads no docutils.conf."""
_SILENT = 5
_PIECE_CHARACTERS = 50_000
# Two spaces mark the row of a table, which may hold blank lines.
_BLOCK_START = re.compile(r"(?<!::)\n\n(?=\w|\.\. |[-*] )(?!.*\S  )")
_LONGEST_PARAGRAPH = 20_000
_MOST_MARKS = 500
_LONGEST_WORD = 500
_WORD = re.compile(r"[!-~]+")
_DIRECTIVE = re.compile(r"(\S+?) ?::(?: +(.*))?$")


class Heading(nodes.TextElement):
    """Its `style` is that of its underline. Sections are not nested, so a skipped level is no error."""


class DirectiveNode(nodes.Element):
    """Its `directive` is what was written, and its children are the parsed content."""


class Role(nodes.Inline, nodes.TextElement):
    """Its `name` is empty for text in single backticks."""


def parse(text: str) -> nodes.document:
    settings = _DEFAULTS.copy()
    settings.report_level = settings.halt_level = _SILENT
    settings.file_insertion_enabled = settings.raw_enabled = False
    settings.line_length_limit = 8 * len(text)
    document = new_document("", settings)
    for piece in _pieces(text):
        inliner = states.Inliner()
        inliner.interpreted = _role  # type: ignore[method-assign,assignment]
        parser = Parser(inliner=inliner)
        parser.state_classes = _STATES
        parser.parse(piece, document)
    return document


def _pieces(text: str) -> Iterator[str]:
    """Cuts a long text between blocks, since docutils copies all remaining lines at each list and directive."""
    start = 0
    while cut := _BLOCK_START.search(text, start + _PIECE_CHARACTERS):
        yield text[start : cut.end()]
        start = cut.end()
    yield text[start:]


def _role(rawsource: str, text: str, role: str, _line: int) -> tuple[list[nodes.Node], list[nodes.Node]]:
    return [Role(rawsource, text, name=role)], []


class _Lenient:
    """Overrides methods of each of docutils' parser states, which have no types."""

    nested_sm_cache: list[object] = []  # noqa: RUF012  (shared by design, but not with docutils' own states)

    def __init__(self: Any, state_machine: object, debug: bool = False) -> None:
        super().__init__(state_machine, debug)  # type: ignore[call-arg]
        self.nested_sm_kwargs["state_classes"] = self.indent_sm_kwargs["state_classes"] = _STATES

    def section(self: Any, title: str, _source: str, style: object, line: int, _messages: object) -> None:
        self.parent += Heading(title, "", *self.inline_text(title, line)[0], style=str(style))

    def inline_text(self: Any, text: str, line: int) -> Any:
        """Leaves as text a paragraph whose markup would take quadratic time."""
        marks, longest_word = sum(map(text.count, "*`|_:@")), max(map(len, _WORD.findall(text)), default=0)
        if len(text) > _LONGEST_PARAGRAPH or marks > _MOST_MARKS or longest_word > _LONGEST_WORD:
            return [nodes.Text(text)], []
        return self.inliner.parse(text, line, self.memo, self.parent)

    def run_directive(self: Any, _class: object, _match: object, name: str, _presets: object) -> Any:
        return self.unknown_directive(name)

    def unknown_directive(self: Any, name: str) -> tuple[list[nodes.Node], bool]:
        block, _, offset, blank_finish = self.state_machine.get_first_known_indented(0)
        first, *below = block
        written = _DIRECTIVE.match(first, first.find(name))
        directive = read_directive(name, (written and written[2]) or "", below)
        if directive.name == "replace":
            return self.inline_text(f"{directive.argument} {directive.content}".strip(), offset)[0], blank_finish
        node = DirectiveNode(directive=directive)
        if directive.name == "parsed-literal":
            node += self.inline_text(directive.content, offset)[0]
        elif directive.holds_markup:
            self.nested_parse(StringList(directive.content.split("\n"), ""), offset, node, match_titles=True)
        # A substitution takes only what is inline.
        is_inline = isinstance(self.parent, nodes.substitution_definition)
        return [nodes.inline("", "", node) if is_inline else node], blank_finish


_STATES: Any = tuple(type(state.__name__, (_Lenient, state), {}) for state in states.state_classes)
