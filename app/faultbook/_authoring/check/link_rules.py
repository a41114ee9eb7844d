"""Finds links and images that lead to no file, or to no heading."""

from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from urllib.parse import unquote

from faultbook._articles.document import Document, read_document
from faultbook._articles.files import read_text
from faultbook._articles.html.render import RenderedArticle, render_article
from faultbook._articles.link_targets import LinkOrigin, path_in
from faultbook._articles.slugs import is_article
from faultbook._authoring.check.article_file import ArticleFile
from faultbook._authoring.check.problems import Problem, Rule
from faultbook._base.errors import InvalidInputError
from faultbook._logs.framework_files import Knowledge


def broken_links(article: ArticleFile) -> Iterator[Problem]:
    """Finds the dead links of an article in a folder."""
    target, ids_in = cache(partial(_target, article)), cache(_ids_in)
    return dead_links(
        article,
        exists=lambda path: target(path) is not None,
        ids_at=lambda path: ids_in(file, article.knowledge) if (file := target(path)) else None,
    )


def dead_links(
    article: ArticleFile,
    exists: Callable[[str], bool],
    ids_at: Callable[[str], frozenset[str] | None] = lambda path: None,
) -> Iterator[Problem]:
    """Finds dead links, by asking the page's own renderer what is a link and what is an anchor."""
    rendered, _ = _rendered(article.document), article.audience.gettext
    for attribute, address in rendered.addresses:
        path, anchor = path_in(address), unquote(address.partition("#")[2])
        written = unquote(address)
        if path and not exists(path):
            message = (
                _("The link {path} leads to no file, or to one that is hidden or outside the folder.", path=path)
                if attribute == "href"
                else _("The image {path} leads to no file, or to one that is hidden or outside the folder.", path=path)
            )
        elif _is_dead(anchor, ids_at(path) if path else rendered.ids):
            message = _("The link {address} leads to no heading or anchor.", address=written)
        else:
            continue
        spellings = (f"({written}", f"({address}", written, address)
        line = article.line_of(next((each for each in spellings if each in article.text), path))
        yield article.problem(line, Rule.BROKEN_LINK, message)


def _target(article: ArticleFile, path: str) -> Path | None:
    file = article.path.absolute()
    for source in article.sources:
        origin = LinkOrigin(source, file.relative_to(source).as_posix(), article.page.language)
        files = (origin.visible(each) for each in origin.article_paths(path))
        if found := next((each for each in files if each and each.is_file()), None) or origin.on_disk(path):
            return found
    return None


def _is_dead(anchor: str, ids: frozenset[str] | None) -> bool:
    # Browsers know `#top`, and `#fnref-1` is our own way back from a footnote that nothing cites.
    return ids is not None and anchor not in ids and anchor not in ("", "top") and not anchor.startswith("fnref-")


def _ids_in(file: Path, knowledge: Knowledge) -> frozenset[str] | None:
    """Returns the anchors in an article, or None if the file is not a readable article."""
    try:
        return _rendered(read_document(read_text(file), knowledge)).ids if is_article(file.name) else None
    except InvalidInputError:
        return None


def _rendered(document: Document) -> RenderedArticle:
    return render_article(tuple(section.part for section in document.outline.sections), document.outline.layout)
