"""Converts a file to the articles that it holds, without writing anything."""

import hashlib
import re
from dataclasses import dataclass, field
from pathlib import Path

from faultbook._articles.blocks import plain_text
from faultbook._articles.document import read_document
from faultbook._articles.parser import parse_page
from faultbook._articles.posts.types import Removal
from faultbook._articles.slugs import read_name
from faultbook._authoring.importing.articles import ImportedArticle, Inherited, as_article
from faultbook._authoring.importing.front_matter import front_matter_of, without
from faultbook._authoring.importing.inputs import Input
from faultbook._authoring.importing.splitting import Split, split_cases
from faultbook._authoring.new_files import unused_name
from faultbook._authoring.threads.drafting import draft_of
from faultbook._authoring.threads.github_export import threads_in_export
from faultbook._authoring.threads.pasted import thread_in
from faultbook._authoring.threads.thread import Thread
from faultbook._base.errors import TooLargeError
from faultbook._base.limits import ARTICLE_BYTES, MIB
from faultbook._logs.framework_files import Knowledge
from faultbook._sources import converters
from faultbook._sources.local_images import with_images
from faultbook._text.decoding import decode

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
    are_drafts: bool = False
    unsettled_threads: int = 0

    def add(self, name: str, text: str, images: dict[str, bytes]) -> None:
        if len(text.encode()) > ARTICLE_BYTES:
            raise TooLargeError("The article", f"{ARTICLE_BYTES // MIB} MiB")
        self.articles[name], self.images[name] = text, images


def convert(original: Input, given: Inherited, knowledge: Knowledge, *, split: bool) -> Conversion:
    if original.is_export:
        return _drafts(threads_in_export(decode(original.data)), given, knowledge)
    converted = converters.convert(original.data, original.name, original.folder, given.source)
    if converted.keeps_lines and (thread := thread_in(converted.markdown)):
        return _drafts([thread], given, knowledge)
    return _articles(converted, original, given, knowledge, split=split)


def _drafts(threads: list[Thread], given: Inherited, knowledge: Knowledge) -> Conversion:
    conversion = Conversion(are_drafts=True)
    for thread in threads:
        if draft := draft_of(thread, knowledge, source=given.source, credit=given.credit):
            # The input's own name is not used, since a chat is often saved under a person's.
            mark = (thread.issue and thread.issue.number) or hashlib.sha256(draft.markdown.encode()).hexdigest()[:6]
            conversion.add(unused_name(f"{_as_name(draft.title)}-{mark}.md", conversion.articles), draft.markdown, {})
        else:
            conversion.unsettled_threads += 1
    return conversion


def _articles(
    converted: converters.Converted, original: Input, given: Inherited, knowledge: Knowledge, *, split: bool
) -> Conversion:
    conversion = Conversion(removed=list(converted.removed))
    text, path = converted.markdown, Path(original.name)
    inherited = Inherited(converted.source or given.source, converted.credit or given.credit)
    document = read_document(text, knowledge)
    removed = list(document.body.removed)
    if split and (cases := split_cases(document)):
        removed += [each._replace(line=document.body.file_line(each.line)) for each in cases.removed]
        shared, dropped = without(front_matter_of(text), _KEYS_OF_ONE_CASE)
        removed += [Removal(1, "a key of the page's front matter", key) for key in dropped]
        inherited = Inherited(document.body.source or inherited.source, document.body.credit or inherited.credit)
        articles = _case_articles(cases, f"---\n{shared}---\n" if shared else "", path, inherited, knowledge)
    else:
        whole = as_article(text, path.name, inherited, knowledge)
        stem = path.stem.lstrip(".~#") if original.folder else _as_name(plain_text(whole.title))
        articles = {f"{stem or 'article'}.md": whole}
    conversion.removed += [each if converted.keeps_lines else each._replace(line=0) for each in sorted(removed)]
    for name, article in articles.items():
        # Standard input has no folder of its own, so its images are looked for in the current one.
        body, images, missing = with_images(article.body, original.folder or Path())
        images |= {address: data for address, data in converted.images.items() if address in body}
        conversion.missing_images += [address for address in missing if address not in images]
        conversion.add(name, article._replace(body=body).text, images)
    return conversion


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
