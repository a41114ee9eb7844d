"""Converts a file to the articles that it holds, without writing anything."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from faultbook._articles.blocks import plain_text
from faultbook._articles.document import read_document
from faultbook._articles.files import read_text
from faultbook._articles.parser import parse_page
from faultbook._articles.posts.types import Removal
from faultbook._articles.slugs import read_name
from faultbook._authoring.importing.articles import ImportedArticle, Inherited, as_article
from faultbook._authoring.importing.front_matter import front_matter_of, without
from faultbook._authoring.importing.splitting import Split, split_cases
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._logs.framework_files import Knowledge
from faultbook._sources import converters
from faultbook._sources.local_images import with_images

_HTML_EXTENSIONS = (".html", ".htm", ".xhtml")
_HTML_START = re.compile(r"\s*<(?:!doctype html|html\b|!-- saved from url)", re.IGNORECASE)
_VIEW_SOURCE = re.compile(
    r"(?i)\[!\[(?:view source|查看源文件)[^\]\n]{0,40}\]\([^()\s]{1,500}\)\]\((https?://[^()\s]+)\)"
)
_KEYS_OF_ONE_CASE = ("title", "slug", "wordings")
_NAME_BYTES = 80


@dataclass
class Conversion:
    articles: dict[str, str] = field(default_factory=dict)
    """The text of each article, by file name."""
    images: dict[str, dict[str, bytes]] = field(default_factory=dict)
    """The images of each article, by the article's file name."""
    missing_images: list[str] = field(default_factory=list)
    removed: list[Removal] = field(default_factory=list)
    """What was left out. The line is 0 where the file has no line to point at."""


def convert(path: Path, given: Inherited, knowledge: Knowledge, *, split: bool) -> Conversion:
    conversion = Conversion()
    text, inherited, has_lines = _read(path, given, conversion.removed)
    document = read_document(text, knowledge)
    removed = list(document.body.removed)
    if split and (cases := split_cases(document)):
        removed += [each._replace(line=document.body.file_line(each.line)) for each in cases.removed]
        shared, dropped = without(front_matter_of(text), _KEYS_OF_ONE_CASE)
        removed += [Removal(1, "a key of the page's front matter", key) for key in dropped]
        inherited = Inherited(document.body.source or inherited.source, document.body.credit or inherited.credit)
        articles = _case_articles(cases, f"---\n{shared}---\n" if shared else "", path, inherited, knowledge)
    else:
        articles = {f"{path.stem.lstrip('.~#') or 'article'}.md": as_article(text, path.name, inherited, knowledge)}
    conversion.removed += [each if has_lines else each._replace(line=0) for each in sorted(removed)]
    for name, article in articles.items():
        body, conversion.images[name], missing = with_images(article.body, path.parent)
        conversion.missing_images += missing
        conversion.articles[name] = article._replace(body=body).text
        if len(conversion.articles[name].encode()) > ARTICLE_BYTES:
            raise TooLargeError("The article", f"{ARTICLE_BYTES // MIB} MiB")
    return conversion


def _read(path: Path, given: Inherited, removed: list[Removal]) -> tuple[str, Inherited, bool]:
    """Returns the file's text, its origin, and whether the text's line numbers are those of the file."""
    if path.suffix.lower() in (".mht", ".mhtml", ".webarchive", ".pdf", ".doc", ".docx"):
        raise InvalidInputError("This format is not read. Save it as HTML, Markdown or text.")
    if not (path.suffix.lower() in _HTML_EXTENSIONS and path.is_file()):
        text = read_text(path)
        if not _HTML_START.match(text):
            badge = _VIEW_SOURCE.search(text)
            return text, given._replace(source=badge[1]) if badge else given, True
    page = converters.convert(path.read_bytes(), path.name, path.parent, given.source)
    removed += page.removed
    return page.markdown, Inherited(page.source, page.credit or given.credit), False


def _case_articles(
    split: Split, front_matter: str, path: Path, inherited: Inherited, knowledge: Knowledge
) -> dict[str, ImportedArticle]:
    if split.surroundings.strip():
        around = parse_page(f"# Page\n\n{split.surroundings}", path.name, knowledge)
        inherited = inherited._replace(environment=around.environment)
    page = read_name(path.name)
    suffix = f".{page.language}.md" if page.language else ".md"
    articles: dict[str, ImportedArticle] = {}
    for case in split.cases:
        article = as_article(front_matter + case, path.name, inherited, knowledge)
        stem = f"{_as_name(page.stem)}-{_as_name(plain_text(article.title))}"
        name, count = stem + suffix, 1
        while name in articles:
            count += 1
            name = f"{stem}-{count}{suffix}"
        articles[name] = article
    return articles


def _as_name(words: str) -> str:
    name = re.sub(r"[\W_]+", "-", words.lower()).strip("-")
    short = name.encode()[:_NAME_BYTES].decode(errors="ignore")
    cuts_a_word = short != name and short[-1].isascii() and "-" in short
    return (short.rpartition("-")[0] if cuts_a_word else short) or "case"
