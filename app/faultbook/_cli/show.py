"""The `faultbook show` command."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from faultbook._base.audience import Audience
from faultbook._base.errors import NotFoundError
from faultbook._cli.options import AsJson, Lang, Url, audience_for
from faultbook._cli.output import print_json

if TYPE_CHECKING:
    from faultbook._base.results.article import Article


def show(
    slug: Annotated[str, typer.Argument(help="The article's name, as match and search print it.")],
    as_json: AsJson = False,
    lang: Lang = None,
    url: Url = None,
) -> None:
    """Print an article, or one of its cases, as Markdown."""
    from faultbook._text.plain_answers import article_text

    audience = audience_for(lang)
    with _articles(url, audience) as article_named:
        try:
            article, case = article_named(slug), ""
        except NotFoundError:
            slug, _, case = slug.rpartition("#")
            if not slug:
                raise
            article = article_named(slug)
    if case and case not in (each.anchor for each in article.cases):
        raise NotFoundError("The article has no such case.")

    if as_json:
        print_json(article)
    else:
        typer.echo(article_text(article, audience, case), nl=False)


@contextmanager
def _articles(url: str | None, audience: Audience) -> Iterator[Callable[[str], "Article"]]:
    if url is not None:
        from faultbook._cli.remote_library import Remote

        yield partial(Remote(url).article, language=audience.language)
    else:
        from faultbook._cli.local_library import ready_library

        with ready_library(with_vectors=False) as library:
            yield partial(library.article, audience=audience)
