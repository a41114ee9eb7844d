"""The `faultbook search` command."""

from typing import Annotated

import typer

from faultbook._base.limits import PAGE_SIZE, SEARCH_DEPTH
from faultbook._cli.options import AsJson, Lang, Url, audience_for
from faultbook._cli.output import print_json

Filter = Annotated[list[str] | None, typer.Option(help="Only articles with this value.", rich_help_panel="Filters")]


def search(
    words: Annotated[list[str] | None, typer.Argument(help="What to look for. Without it, everything.")] = None,
    pack: Filter = None,
    hardware: Filter = None,
    framework: Filter = None,
    error_type: Filter = None,
    tag: Filter = None,
    language: Filter = None,
    verified: Annotated[
        bool,
        typer.Option("--verified", help="Only articles whose scripts were run and held.", rich_help_panel="Filters"),
    ] = False,
    limit: Annotated[int, typer.Option(min=1, max=PAGE_SIZE, help="The most hits to print.")] = 10,
    offset: Annotated[int, typer.Option(min=0, max=SEARCH_DEPTH, help="How many hits to skip.")] = 0,
    as_json: AsJson = False,
    lang: Lang = None,
    url: Url = None,
) -> None:
    """Search the articles, in Chinese or English."""
    from faultbook._base.results.search import Facet
    from faultbook._text.plain_answers import search_text

    given: dict[Facet, list[str] | None] = {
        "pack": pack,
        "hardware": hardware,
        "framework": framework,
        "error_type": error_type,
        "tag": tag,
        "language": language,
        "verified": ["true"] if verified else None,
    }
    filters = {facet: values for facet, values in given.items() if values}
    query, audience = " ".join(words or ()), audience_for(lang)
    if url is not None:
        from faultbook._cli.remote_library import Remote

        result = Remote(url).search(query, audience.language, filters=filters, limit=limit, offset=offset)
    else:
        from faultbook._cli.local_library import ready_library

        with ready_library() as library:
            result = library.search(query, audience, filters=filters, limit=limit, offset=offset)

    if as_json:
        print_json(result)
    else:
        typer.echo(search_text(result, audience), nl=False)
