"""What an ingest does with files that need a converter."""

import base64
import json
import re
from html import unescape

from fastapi.testclient import TestClient

from backends import on_each_database
from faultbook._base.audience import Audience
from faultbook._library import Library
from faultbook._server.app import create_app
from faultbook._sources import converters, parse_files
from faultbook._storage.database import publishing
from faultbook._storage.database.tables import IMAGES

READER = Audience()


def html(title, head=""):
    text = "<p>Delete the old checkpoints from the volume, and then start the job again.</p>" * 3
    return f"<html><head>{head}</head><body><article><h1>{title}</h1>{text}</article></body></html>"


def titles(library):
    return {item.slug: item.title for item in library.articles(READER).items}


def test_a_file_that_cannot_be_converted_is_skipped_and_keeps_its_last_version(stock, folder):
    library = stock({"disk.html": html("Disk")})
    (folder / "disk.html").write_bytes(b"\x89PNG\0\0\0\rIHDR")
    report = library.ingest([folder])
    assert (report.refused, [each.path for each in report.unconverted]) == ([], [folder / "disk.html"])
    assert (titles(library), library.source_states().items[0].skipped) == ({"disk": "Disk"}, 1)


def test_markdown_wins_its_slug_whichever_came_first(stock, folder):
    built = {name: html("Built") for name in ("a.html", "b.html", "c-d.html", "_build/e.html")}
    stock(built | {"a.md": "# A", "a.zh.html": html("磁盘已满")})
    library = stock({"x.md": "---\nslug: b\n---\n# B", "c/d.md": "# D"})
    report = library.ingest([folder])
    assert (titles(library), library.article("a", READER).languages) == ({"a": "A", "b": "B", "c-d": "D"}, ["en", "zh"])
    assert {each.path for each in report.unconverted} == {folder / name for name in built}


def test_a_converted_file_never_makes_another_folder_fail(stock, tmp_path):
    library = stock({"disk.html": html("Converted")})
    (tmp_path / "more").mkdir()
    (tmp_path / "more" / "disk.md").write_text("# Written")
    assert library.ingest([tmp_path / "more"]).refused == []
    assert titles(library) == {"disk": "Converted", "more-disk": "Written"}


def test_links_lead_to_articles_in_any_format(stock):
    library = stock({"a.md": "# A\n\n[1](b.html) [2](b.rst) [3](b) [4](a.mdx)", "b.html": html("B")})
    page = TestClient(create_app(library)).get("/articles/a").text
    assert re.findall(r'href="/articles/(\w)"[^>]*>\d', page) == ["b", "b", "b", "a"]


def test_a_new_reader_needs_no_converter_and_a_new_converter_reads_again(
    stock, folder, settings, tmp_path, monkeypatch
):
    stock({"disk.html": html("Disk", '<link rel="canonical" href="https://wiki.example.org/disk">')})
    (tmp_path / "terms.txt").write_text("crucible | 炼丹炉", encoding="utf-8")
    monkeypatch.setattr(parse_files, "convert", None)
    with Library(settings.model_copy(update={"glossary": tmp_path / "terms.txt"})) as library:
        assert library.ingest([folder]).unconverted == []
        assert library.article("disk", READER).source == "https://wiki.example.org/disk"
        monkeypatch.setattr(converters, "VERSION", converters.VERSION + 1)
        assert len(library.ingest([folder]).unconverted) == 1


@on_each_database
def test_an_embedded_image_is_served_for_as_long_as_its_page(stock, folder, monkeypatch):
    monkeypatch.setattr(publishing, "_RETIRED_PAGES_LIVE_SECONDS", -1)
    picture = b"\x89PNG\r\n\x1a\n" + bytes(20)
    attachments = {"use.png": {"image/png": base64.b64encode(picture).decode()}}
    cell = {"cell_type": "markdown", "source": "# Disk\n\n![Use](attachment:use.png)", "attachments": attachments}
    stock({"disk.ipynb": json.dumps({"nbformat": 4, "metadata": {}, "cells": [cell]}), "a.md": "# A"})
    library = stock({"a.md": "# Apple"})
    site = TestClient(create_app(stock({})))
    served = site.get(unescape(re.search(r'src="(/articles/[^"]+)', site.get("/articles/disk").text)[1]))
    assert (served.headers["content-type"], served.content) == ("image/png", picture)

    (folder / "disk.ipynb").unlink()
    for _ in range(2):
        library.ingest([folder])
    with library._database.reading() as connection:
        assert connection.execute(IMAGES.select()).all() == []
