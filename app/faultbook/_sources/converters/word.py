"""Converts a Word document (.docx), by way of HTML."""

import re
from functools import partial
from io import BytesIO
from typing import Any
from zipfile import BadZipFile, ZipFile

from bs4 import BeautifulSoup

from faultbook._articles.posts.types import Removal
from faultbook._base.errors import InvalidInputError, TooLargeError
from faultbook._base.extras import requires_extra
from faultbook._base.limits import MIB
from faultbook._sources.converters.embedded_images import keep_image
from faultbook._sources.converters.html.to_markdown import content_markdown, put_title_above
from faultbook._sources.converters.types import Converted, Original

with requires_extra("word", "Reading Word files"):
    import mammoth
    from mammoth import documents, transforms

_UNPACKED_BYTES = 100 * MIB
_MARKUP_BYTES = 16 * MIB
_STYLES = "word/styles.xml"
_OLE_SIGNATURE = b"\xd0\xcf\x11\xe0"
_CODE_STYLE = re.compile(r"\bcode|code\b|preformatted|verbatim|listing|console|terminal|macro text|代码|预设格式", re.I)
_MONOSPACE = re.compile(r"mono(?!type)|courier|consol|menlo|monaco|\bcode\b|cascadia|fixedsys|typewriter", re.I)
_STYLE_MAP = """
p[style-name='Code'] => pre:separator('\\n')
r[style-name='Code'] => code
p[style-name='Title'] => h1.title:fresh
p[style-name='Quote'] => blockquote > p:fresh
p[style-name^='toc '] => !
p[style-name='TOC Heading'] => !
"""


def convert(original: Original) -> Converted:
    images: dict[str, bytes] = {}
    removed: list[Removal] = []
    soup = BeautifulSoup(_html(original.data, images), "lxml")
    for image in soup.select("img[src='']"):
        removed.append(
            Removal(0, "an image in a format that browsers do not show", str(image.extract().get("alt", "")))
        )
    # Few authors tell Word that a table's first row is its header.
    for cell in soup.select("table > tr:first-child > td"):
        cell.name = "th"
    if title := soup.select_one("h1.title"):
        put_title_above(soup.body or soup, title.extract().get_text(), soup)
    return Converted(content_markdown(soup.body or soup), original.source, None, images, removed, keeps_lines=False)


def _html(data: bytes, images: dict[str, bytes]) -> str:
    def attributes(image: Any) -> dict[str, str]:
        with image.open() as file:
            return {"src": keep_image(file.read(), images) or ""}

    _check_archive(data)
    try:
        result = mammoth.convert_to_html(
            BytesIO(data),
            style_map=_STYLE_MAP,
            include_embedded_style_map=False,
            external_file_access=False,
            convert_image=mammoth.images.img_element(attributes),
            transform_document=transforms.paragraph(partial(_with_code_marked, _monospace_styles(data))),
        )
    except Exception as error:  # mammoth passes on whatever its zip and XML readers raise.
        raise InvalidInputError("It is damaged, or is not a Word document.") from error
    return str(result.value)


def _check_archive(data: bytes) -> None:
    if data.startswith(_OLE_SIGNATURE):
        raise InvalidInputError("It has a password, or is in Word's old format. Save it as .docx without a password.")
    try:
        with ZipFile(BytesIO(data)) as archive:
            # No entry is read past the size that it states.
            sizes = [(entry.filename, entry.file_size) for entry in archive.infolist()]
    except (BadZipFile, ValueError, NotImplementedError) as error:
        raise InvalidInputError("It is damaged, or is not a Word document.") from error
    if sum(size for _, size in sizes) > _UNPACKED_BYTES:
        raise TooLargeError("The document, unpacked,", f"{_UNPACKED_BYTES // MIB} MiB")
    if sum(size for name, size in sizes if "/media/" not in name) > _MARKUP_BYTES:
        raise TooLargeError("The document without its images, unpacked,", f"{_MARKUP_BYTES // MIB} MiB")


def _monospace_styles(data: bytes) -> set[str]:
    """Returns the ids of the styles that set a monospace font. mammoth knows only the fonts set on the text itself."""
    with ZipFile(BytesIO(data)) as archive:
        styles = BeautifulSoup(archive.read(_STYLES) if _STYLES in archive.namelist() else b"", "xml")
    return {
        str(style.get("w:styleId"))
        for style in styles.find_all("style")
        if style.find("rFonts", {"w:ascii": _MONOSPACE})
    }


def _with_code_marked(monospace_styles: set[str], paragraph: Any) -> Any:
    """Gives the style `Code` to a paragraph that is all code, or else to its runs that are."""

    def is_code(element: Any) -> bool:
        is_named_so = _CODE_STYLE.search(element.style_name or "")
        has_font = _MONOSPACE.search(getattr(element, "font", None) or "")
        return bool(is_named_so or has_font or element.style_id in monospace_styles)

    runs = [run for run in transforms.get_descendants_of_type(paragraph, documents.Run) if _text(run).strip()]
    is_prose = paragraph.numbering or (paragraph.style_name or "").lower().startswith(("heading", "title"))
    if is_code(paragraph) or (runs and not is_prose and all(map(is_code, runs))):
        return documents.paragraph([documents.run([documents.text(_text(paragraph) or " ")])], style_name="Code")
    return transforms.run(lambda run: run.copy(style_name="Code") if is_code(run) else run)(paragraph)


def _text(element: Any) -> str:
    match element:
        case documents.Text():
            return str(element.value)
        case documents.Tab():
            return "\t"
        case documents.Break():
            return "\n"
    return "".join(map(_text, getattr(element, "children", [])))
