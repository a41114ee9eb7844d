"""The `faultbook show` command."""

from typing import Annotated

import typer

from faultbook._base.errors import NotFoundError
from faultbook._cli.options import AsJson, Lang, audience_for
from faultbook._cli.output import print_json


def show(
    slug: Annotated[str, typer.Argument(help="The article's name, as match and search print it.")],
    as_json: AsJson = False,
    lang: Lang = None,
) -> None:
    """Print an article, or one of its cases, as Markdown."""
    from faultbook._cli.local_library import ready_library
    from faultbook._text.plain_answers import article_text

    with ready_library(with_vectors=False) as library:
        try:
            article, case = library.article(slug, audience_for(lang)), ""
        except NotFoundError:
            slug, _, case = slug.rpartition("#")
            article = library.article(slug, audience_for(lang))
    if case and case not in (each.anchor for each in article.cases):
        raise NotFoundError("The article has no such case.")

    if as_json:
        print_json(article)
    else:
        typer.echo(article_text(article, audience_for(lang), case), nl=False)
