import sys
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from faultbook._base.errors import MissingExtraError, TooLargeError
from faultbook._sources import converters
from faultbook._sources.converters import convert

NAMESPACES = """xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    xmlns:v="urn:schemas-microsoft-com:vml"
    xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" """
CONSOLAS = '<w:rPr><w:rFonts w:ascii="Consolas"/></w:rPr>'
STYLES = {"Title": "", "Heading 1": "", "Source Code": "", "Log": CONSOLAS}
PICTURE = b"\x89PNG picture"


def document(*blocks, **files):
    styles = "".join(
        f'<w:style w:type="paragraph" w:styleId="{name}"><w:name w:val="{name}"/>{font}</w:style>'
        for name, font in STYLES.items()
    )
    parts = {
        "document.xml": f"<w:document {NAMESPACES}><w:body>{''.join(blocks)}</w:body></w:document>",
        "styles.xml": f"<w:styles {NAMESPACES}>{styles}</w:styles>",
        "numbering.xml": f"""<w:numbering {NAMESPACES}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0">
            <w:numFmt w:val="decimal"/></w:lvl></w:abstractNum>
            <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>""",
        "_rels/document.xml.rels": """<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
            <Relationship Id="shot" Type="image" Target="media/shot.png"/></Relationships>""",
        "media/shot.png": PICTURE,
    }
    with ZipFile(packed := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, content in (parts | files).items():
            archive.writestr(f"word/{name}", content)
    return packed.getvalue()


def run(text, font=""):
    return f'<w:r>{font}<w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(*runs, style=None, is_step=False):
    properties = f'<w:pStyle w:val="{style}"/>' if style else ""
    properties += '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>' if is_step else ""
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def table(*rows):
    cells = ("".join(f"<w:tc>{cell}</w:tc>" for cell in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def test_headings_lists_tables_and_images_are_kept():
    data = document(
        paragraph(run("No label"), style="Title"),
        paragraph(run("Fix"), style="Heading 1"),
        paragraph(run("Run "), run("ls", CONSOLAS), is_step=True),
        table([paragraph(run("Key"))], [paragraph(run("a"))]),
        paragraph('<w:r><w:pict><v:shape><v:imagedata r:id="shot"/></v:shape></w:pict></w:r>'),
    )
    converted = convert(data, "a.docx")
    [(name, image)] = converted.images.items()
    assert converted.markdown == f"# No label\n\n## Fix\n\n1. Run `ls`\n\n| Key |\n| --- |\n| a |\n\n![]({name})\n"
    assert image == PICTURE


@pytest.mark.parametrize(("style", "font"), [("Source Code", ""), ("Log", ""), (None, CONSOLAS)])
def test_code_is_known_by_its_style_or_its_font(style, font):
    lines = [paragraph(run(line, font), style=style) for line in ("if a &lt; b:", "    f(*a)")]
    for blocks in (lines, [table(["".join(lines)])]):
        assert convert(document(*blocks), "a.docx").markdown == "```text\nif a < b:\n    f(*a)\n```\n"


def test_a_document_that_unpacks_hugely_is_refused():
    with pytest.raises(TooLargeError, match="unpacked"):
        convert(document(padding=b" " * 40_000_000), "a.docx")


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "mammoth", None)
    monkeypatch.delitem(sys.modules, f"{converters.__name__}.word", raising=False)
    with pytest.raises(MissingExtraError, match="`word` extra"):
        convert(document(), "a.docx")
