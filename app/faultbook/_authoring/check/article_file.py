"""Reads an article for checking, and finds the lines of its parts in the file."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from faultbook._articles.blocks import Block, says_something
from faultbook._articles.document import Document, read_document
from faultbook._articles.files import read_record, read_text
from faultbook._articles.outline import Section
from faultbook._articles.page import Page
from faultbook._articles.parser import parse_page
from faultbook._authoring.check.problems import Problem, Rule
from faultbook._base.audience import Audience
from faultbook._base.results.article import SectionKind
from faultbook._logs.framework_files import Knowledge

_ENOUGH_TO_FIND = 40


@dataclass(frozen=True)
class ArticleFile:
    path: Path
    text: str
    """The file's text, with every line end as a newline."""
    document: Document
    page: Page
    sources: list[Path]
    """The folders from which it may be ingested, nearest first."""
    knowledge: Knowledge
    audience: Audience = field(default_factory=Audience)
    """Who reads its problems."""

    @classmethod
    def read(cls, path: Path, name: str, knowledge: Knowledge, *, is_alone: bool = False) -> Self:
        """Reads the file that has the path `name` below a checked folder, or that was named alone."""
        text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
        folders = list(path.absolute().parents)
        sources = (folders[:-1] or folders) if is_alone else [folders[name.count("/")]]
        document = read_document(text, knowledge)
        return cls(path, text, document, parse_page(text, name, knowledge, read_record(path)), sources, knowledge)

    def problem(self, line: int, rule: Rule, message: str) -> Problem:
        return Problem(self.path, line, rule, message)

    def sections(self, kind: SectionKind) -> list[Section]:
        return [section for section in self.document.outline.sections if section.part.kind == kind]

    def blocks(self, kind: SectionKind | None = None) -> Iterator[Block]:
        sections = self.sections(kind) if kind else self.document.outline.sections
        return (block for section in sections if says_something(section.part.markdown) for block in section.blocks)

    def line_of_section(self, kind: SectionKind) -> int:
        return next((self.document.body.file_line(section.line) for section in self.sections(kind)), 1)

    def line_in(self, block: Block, offset: int = 0) -> int:
        return self.document.body.file_line(block.start + offset)

    def line_of(self, words: str) -> int:
        start = words.partition("\n")[0][:_ENOUGH_TO_FIND]
        return self.text.count("\n", 0, max(self.text.find(start), 0)) + 1
