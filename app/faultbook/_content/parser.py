import re

from faultbook._content.blocks import plain_text
from faultbook._content.environment import environment_of
from faultbook._content.front_matter import split_front_matter
from faultbook._content.naming import as_slug, language_named, read_name
from faultbook._content.outline import Section, outline_of
from faultbook._content.page import Page
from faultbook._content.quotes import quoted_codes, quoted_errors
from faultbook._errors import InvalidInputError
from faultbook._logs.knowledge import Knowledge
from faultbook._text.language import language_of
from faultbook._text.terminal import printable

_LONGEST_TITLE = 500
_LONGEST_TAG = 80
_QUESTION_NUMBER = re.compile(r"^(?:Q\d*\s*[:：.]|Q\d+ |问题\s*\d+\s*[:：]|\d{1,3}\. )\s*")
_LINE_END = re.compile(r"\r\n?")


def parse_page(text: str, relative_path: str, knowledge: Knowledge) -> Page:
    name = read_name(relative_path)
    stated, body = split_front_matter(clean_text(text))
    outline = outline_of(body, has_title=stated.title is not None)
    if not (outline.sections or outline.title or stated.title):
        raise InvalidInputError("The file is empty.")
    marked_title = (stated.title or outline.title or name.stem)[:_LONGEST_TITLE]
    title = _QUESTION_NUMBER.sub("", plain_text(marked_title)) or name.stem
    errors = quoted_errors(marked_title, stated.wordings, outline.sections, knowledge)
    prose = " ".join(block.text for section in outline.sections for block in section.blocks if block.kind != "code")
    return Page(
        slug=as_slug(stated.slug or name.slug),
        language=language_named(stated.language or "") or name.language or language_of(f"{title} {prose}"),
        title=title,
        tags=list(dict.fromkeys(tag.lower()[:_LONGEST_TAG] for tag in stated.tags)),
        environment=environment_of(stated.environment, _environment_lines(outline.sections), title + body, knowledge),
        affects=stated.affects,
        source=stated.source,
        credit=stated.credit,
        parts=[section.part for section in outline.sections],
        errors=errors,
        codes=quoted_codes(title, body, errors, knowledge),
    )


def clean_text(text: str) -> str:
    return printable(_LINE_END.sub("\n", text))


def _environment_lines(sections: list[Section]) -> str:
    return "\n".join(section.part.markdown for section in sections if section.part.kind == "environment")
