"""Reads what a writer saves, and decides whether it can be published."""

import re
from typing import NamedTuple

from faultbook._articles.document import read_document, split_document
from faultbook._articles.page import Page
from faultbook._articles.slugs import language_named
from faultbook._articles.titles import plain_title
from faultbook._base.errors import InvalidInputError
from faultbook._base.languages import Language
from faultbook._logs.reader_config import ReaderConfig
from faultbook._sources.editor import file_name
from faultbook._sources.locations import EDITOR
from faultbook._sources.parse_files import NewVersion, NoPage, parse_version
from faultbook._sources.protocol import Document
from faultbook._text.language import language_of

_GLANCED_CHARACTERS = 16_000


class Glance(NamedTuple):
    """What can be told of a text, however unfinished it is."""

    title: str
    language: Language
    is_language_stated: bool = False
    slug: str | None = None


def glance_at(text: str, reader_config: ReaderConfig) -> Glance:
    """Reads only the front matter and the start, which give the title and the language, so that saving is quick."""
    try:
        body_start = len(text) - len(split_document(text, strict=False)[1].lstrip())
        stated, _, outline, _ = read_document(
            text[: body_start + _GLANCED_CHARACTERS], reader_config.knowledge, strict=False
        )
    except InvalidInputError:
        return Glance("", language_of(re.sub(r"```[^`]*```", "", text)))
    title = plain_title(stated.title or outline.title or "")
    prose = " ".join(block.text for section in outline.sections for block in section.blocks if block.kind != "code")
    named = language_named(stated.language or "")
    return Glance(title, named or language_of(f"{title} {prose}"), named is not None, stated.slug)


def check_publishable(text: str, slug: str, language: Language, reader_config: ReaderConfig) -> None:
    """Raises unless a sync would serve the text under this slug and language, with a title and a fix."""
    version = NewVersion(EDITOR, file_name(slug, language), "", Document(text.encode(), 0), None)
    parsed = parse_version(version, reader_config)
    if isinstance(parsed, NoPage):
        raise InvalidInputError("It is empty, or its front matter says `draft: true`.")
    file = parsed.page.file
    if file.slug != slug:
        raise InvalidInputError("Its front matter states another slug than {slug}. Remove that line.", slug=slug)
    if file.language != language:
        raise InvalidInputError("Its front matter states another language than {language}.", language=language)
    if not glance_at(parsed.page.text, reader_config).title:
        raise InvalidInputError("It needs a title: a first line such as `# The loader hangs`.")
    pages = [parsed.page.parsed, *(case.parsed for case in parsed.page.cases)]
    if not any(Page.model_validate_json(page).fix for page in pages):
        raise InvalidInputError("It needs a fix: some text below a heading `## Fix`.")
