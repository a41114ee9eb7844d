"""Converts between the editor's simple form and an article's Markdown."""

import re
from contextlib import suppress
from itertools import product
from typing import Any, NamedTuple, Self

import yaml

from faultbook._articles.blocks import blocks_of
from faultbook._articles.drafts import as_yaml, fenced, title_from
from faultbook._articles.page import Page
from faultbook._articles.yaml_reading import as_texts, compose, refuse_alias_growth
from faultbook._base.errors import InvalidInputError
from faultbook._base.languages import LANGUAGES, Language, translations
from faultbook._base.results.base import Environment
from faultbook._base.results.match import with_type

ENVIRONMENT_FIELDS = tuple(Environment.model_fields)
_FRONT_MATTER = re.compile(r"---\n(.{0,65536}?\n)---\n", re.DOTALL)
_SECTION_LEVEL, _DEEPEST_LEVEL = 2, 6


class ArticleForm(NamedTuple):
    """The fields as they were typed."""

    title: str = ""
    problem: str = ""
    error: str = ""
    cause: str = ""
    fix: str = ""
    tags: str = ""
    framework: str = ""
    framework_version: str = ""
    hardware: str = ""
    python: str = ""
    os: str = ""
    mode: str = ""
    other: str = ""
    """The rest of the front matter, as YAML."""

    @classmethod
    def about(cls, error: str, environment: Environment) -> Self:
        """Returns the form with which an article about this error begins."""
        known = {name: _as_line(value) for name, value in environment.model_dump(mode="json").items() if value}
        return cls(title=title_from(error), error=error, **known)

    @classmethod
    def translating(cls, page: Page) -> Self:
        """Returns the form with what is the same in every language: the error, the environment and the tags."""
        logs = [block.text for block in blocks_of(page.section("error") or "") if block.kind == "code"]
        error = "".join(logs).rstrip() or "\n".join(with_type(each.type, each.message) for each in page.main_errors)
        return cls.about(error, page.environment)._replace(title="", tags=_as_line(page.tags))

    @classmethod
    def holding(cls, markdown: str) -> Self | None:
        """Returns the form that gives exactly this Markdown again, or None if it would lose anything."""
        markdown = markdown.rstrip() + "\n"
        if found := _FRONT_MATTER.match(markdown):
            with suppress(InvalidInputError):
                for language, is_stated in product(LANGUAGES, (True, False)):
                    form = cls(**_fields_in(found[1]), **_sections_in(markdown[found.end() :], language))
                    written = form.markdown(language)
                    if markdown == (written if is_stated else written.replace(f"language: {language}\n", "", 1)):
                        return form
        return None

    def markdown(self, language: Language) -> str:
        return self._front_matter(language) + "".join(self._sections(language).values())

    def field_at(self, line: int, language: Language) -> str:
        """Returns the name of the field that a line of the Markdown, counted from 1, came from."""
        head = self._front_matter(language).splitlines()
        if line <= len(head):
            key = head[line - 1].strip().partition(":")[0]
            return key if key in ("title", "tags", *ENVIRONMENT_FIELDS) else "other"
        line -= len(head)
        for name, text in self._sections(language).items():
            if (line := line - text.count("\n")) <= 0:
                return name
        return "fix"

    def _front_matter(self, language: Language) -> str:
        environment: dict[str, object] = {name: getattr(self, name).strip() for name in ENVIRONMENT_FIELDS}
        environment["hardware"] = _as_list(self.hardware)
        fields = {
            "title": " ".join(self.title.split()),
            "language": language,
            "tags": _as_list(self.tags),
            "environment": {name: value for name, value in environment.items() if value},
        }
        other = f"{self.other.strip()}\n" if self.other.strip() else ""
        return f"---\n{as_yaml({name: value for name, value in fields.items() if value})}{other}---\n"

    def _sections(self, language: Language) -> dict[str, str]:
        texts = {name: _below_its_heading(_trimmed(getattr(self, name))) for name in ("problem", "cause", "fix")}
        texts["error"] = self.error.strip() and fenced(_trimmed(self.error), "text")
        return {name: f"{heading}{texts[name]}\n" for name, heading in _headings(language).items() if texts[name]}


def _headings(language: Language) -> dict[str, str]:
    _ = translations(language).gettext
    names = {"problem": _("Problem"), "error": _("Error"), "cause": _("Root cause"), "fix": _("Fix")}
    return {field: f"\n## {name}\n\n" for field, name in names.items()}


def _below_its_heading(markdown: str) -> str:
    """Lowers the headings in a field until none would end its section, and so cut the answer short."""
    headings = [block for block in blocks_of(markdown) if block.kind == "heading" and not block.is_nested]
    by = max((_SECTION_LEVEL + 1 - heading.level for heading in headings), default=0)
    lines = markdown.split("\n")
    for heading in headings if by > 0 else ():
        lines[heading.start : heading.end] = [""] * (heading.end - heading.start)
        lines[heading.start] = f"{'#' * min(heading.level + by, _DEEPEST_LEVEL)} {' '.join(heading.text.split())}"
    return "\n".join(lines)


def _sections_in(body: str, language: Language) -> dict[str, str]:
    sections = {}
    for name, heading in reversed(_headings(language).items()):
        if heading in body:
            body, _, text = body.rpartition(heading)
            sections[name] = _trimmed(text)
    return sections | {"error": "\n".join(sections.get("error", "").split("\n")[1:-1])}


def _fields_in(front_matter: str) -> dict[str, str]:
    try:
        refuse_alias_growth(front_matter, "The front matter")
        node = compose(front_matter)
        stated = as_texts(node)
    except (yaml.YAMLError, RecursionError):
        return {}
    if not isinstance(node, yaml.MappingNode):
        return {}
    environment = stated["environment"] if isinstance(stated.get("environment"), dict) else {}
    others = [key for key, _ in node.value if key.value not in ("title", "language", "tags", "environment")]
    return {
        **{name: _as_line(stated.get(name, "")) for name in ("title", "tags")},
        **{name: _as_line(environment.get(name, "")) for name in ENVIRONMENT_FIELDS},
        "other": "\n".join(front_matter.split("\n")[others[0].start_mark.line :]).strip() if others else "",
    }


def _as_line(value: Any) -> str:
    return ", ".join(map(str, value)) if isinstance(value, list) else str(value)


def _as_list(line: str) -> list[str]:
    return [item.strip() for item in re.split("[,，;；、]", line) if item.strip()]


def _trimmed(text: str) -> str:
    """Drops the empty lines around a text, but keeps its first line's indentation."""
    text = text.rstrip()
    return text[text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1 :]
