"""Gives one shape to the notes, folded blocks and tabs of Sphinx, MkDocs, Docusaurus and Confluence."""

import re

from bs4 import Tag

from faultbook._sources.converters.directives import ADMONITIONS

_NOTE_CLASSES = {"admonition", "theme-admonition", "markdown-alert", "confluence-information-macro"}
_NOTE_TITLE = re.compile(r"^(?:admonition-title|admonitionHeading.*|markdown-alert-title|title)$")
_FOLD_TITLE_CLASSES = {"expand-control"}
_LABEL_CLASSES = {"rubric", "sd-tab-label", "codeHeader", "panelHeader", "code-block-caption"}
_TAB_LABELS = ".tabbed-labels > label, [role=tab]"
_TAB_PANELS = ".tabbed-block, [role=tabpanel]"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def label_tabs(body: Tag) -> None:
    """Puts each tab's label above its content. Labels stand in a row of their own, and are often buttons."""
    labels, panels = body.select(_TAB_LABELS), body.select(_TAB_PANELS)
    if len(labels) == len(panels):
        for label, panel in zip(labels, panels, strict=True):
            if not any(parent is label for parent in (panel, *panel.parents)):
                label.name, label.attrs = "dt", {}
                panel.insert(0, label.extract())


def mark_boxes(content: Tag) -> None:
    """Makes `<admonition>` of a note, `<dt>` of a label, and a heading of a folded block's title."""
    level = 1
    for element in content.find_all(True):
        classes = set(element.get_attribute_list("class"))
        if element.name in _HEADINGS:
            level = int(element.name[1])
        elif classes & _NOTE_CLASSES and element.name != "details":
            _mark_note(element, classes)
        elif element.name == "summary" or classes & _FOLD_TITLE_CLASSES:
            element.name = _HEADINGS[min(level, 5)]
        elif classes & _LABEL_CLASSES:
            element.name = "dt"


def _mark_note(note: Tag, classes: set[str]) -> None:
    kinds = sorted({name.rpartition("-")[2] for name in classes} & ADMONITIONS - {"seealso"})
    kind = kinds[0] if kinds else "note"
    title = note.find(class_=_NOTE_TITLE, recursive=False)
    words = title.extract().get_text().strip() if title else ""
    note.name, note.attrs = "admonition", {"kind": kind, "title": "" if words.lower() == kind else words}
