"""Parses the YAML block at the top of an article, however its keys and lists are spelled."""

import re
from textwrap import indent
from typing import Annotated, Any, cast

import yaml
from packaging.requirements import InvalidRequirement, Requirement
from packaging.specifiers import InvalidSpecifier, SpecifierSet
from pydantic import AfterValidator, AliasChoices, BaseModel, BeforeValidator, Field, ValidationError

from faultbook._articles.yaml_reading import as_texts, compose, refuse_alias_growth
from faultbook._base.errors import InvalidInputError

_OPENING = re.compile(r"\A\s*---[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n){0,20}[ \t]*[\"']?[\w -]{1,40}[\"']?[ \t]*[:：])")
_CLOSING = re.compile(r"^(?:---|\.\.\.)[ \t]*$", re.MULTILINE)
_LONGEST = 64 * 1024
_DEEPEST = 20
_LONGEST_OWNER = 200
_SYNONYMS = {"lang": "language", "tag": "tags", "env": "environment", "device": "hardware", "python_version": "python"}


def _as_list(value: object) -> object:
    return (
        [item.strip() for item in re.split(r"[,，;；、]", value) if item.strip()] if isinstance(value, str) else value
    )


def _as_texts(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _as_requirement(value: str) -> str:
    try:
        return str(Requirement(value))
    except InvalidRequirement:
        raise ValueError(f'"{value}" is not a requirement such as "numpy>=2"') from None


def _as_version_range(value: str) -> str:
    clauses = [clause.strip() for clause in value.split(",")]
    spelled = ",".join(f"=={clause.rstrip('.*x')}.*" if clause[:1].isdigit() else clause for clause in clauses)
    try:
        SpecifierSet(spelled)
    except InvalidSpecifier:
        raise ValueError(f'"{value}" is not a version range such as ">=1.8,<2.0"') from None
    return spelled


def _as_owner(value: object) -> str | None:
    """Other tools use this key too, so no shape of it is an error."""
    match value:
        case str():
            return " ".join(value.split())[:_LONGEST_OWNER] or None
        case list():
            return _as_owner(", ".join(each for each in value if isinstance(each, str)))
        case {"name": name}:
            return _as_owner(name)
    return None


def _is_yes(value: object) -> bool:
    return isinstance(value, str) and value.strip().lower() in ("true", "yes", "on", "1", "是")


_Names = Annotated[list[str], BeforeValidator(_as_list)]
_Texts = Annotated[list[str], BeforeValidator(_as_texts)]


class StatedEnvironment(BaseModel):
    framework: str | None = None
    framework_version: str | None = None
    hardware: _Names = Field([], validation_alias=AliasChoices("hardware", "device"))
    python: str | None = Field(None, validation_alias=AliasChoices("python", "python_version"))
    os: str | None = None
    mode: str | None = None


class FrontMatter(BaseModel):
    title: str | None = None
    slug: str | None = None
    language: str | None = Field(None, validation_alias=AliasChoices("language", "lang"))
    tags: _Names = Field([], validation_alias=AliasChoices("tags", "tag", "keywords", "categories"))
    environment: StatedEnvironment = StatedEnvironment()
    affects: Annotated[str, AfterValidator(_as_version_range)] | None = None
    wordings: _Texts = []
    any_subject: bool = False
    requires: Annotated[list[Annotated[str, AfterValidator(_as_requirement)]], BeforeValidator(_as_texts)] = []
    source: str | None = None
    credit: str | None = None
    skip_checks: _Names = []
    owner: Annotated[str | None, BeforeValidator(_as_owner)] = Field(
        None, validation_alias=AliasChoices("owner", "owners")
    )
    draft: Annotated[bool, BeforeValidator(_is_yes)] = False
    unreviewed_code: Annotated[bool, BeforeValidator(_is_yes)] = False


def split_front_matter(text: str, *, strict: bool = True) -> tuple[FrontMatter, str]:
    """Returns an article's front matter and its body.

    Blank lines replace the front matter in the body, so that it keeps its line numbers.
    """
    opening = _OPENING.match(text)
    if opening is None:
        return FrontMatter(), text
    closing = _CLOSING.search(text, opening.end())
    if closing is None:
        raise InvalidInputError("The front matter has no closing `---` line.")
    fields = _load("\n" * opening[0].count("\n") + text[opening.end() : closing.start()], strict)
    return _validate(fields), "\n" * text.count("\n", 0, closing.end()) + text[closing.end() :]


def with_field(text: str, key: str, lines: str) -> str:
    """Returns a readable article with these lines of YAML in place of a key. All else stays as it was written."""
    opening = _OPENING.match(text)
    closing = opening and _CLOSING.search(text, opening.end())
    if not (opening and closing):
        return f"---\n{lines}---\n\n{text}" if lines else text
    block = text[opening.end() : closing.start()]
    pairs = cast(yaml.MappingNode, compose(block)).value
    starts = [*(block.rfind("\n", 0, name.start_mark.index) + 1 for name, _ in pairs), len(block)]
    at = next((at for at, (name, _) in enumerate(pairs) if _normalise_key(str(name.value)) == key), None)
    start, end = (len(block), len(block)) if at is None else starts[at : at + 2]
    block = block[:start] + indent(lines, " " * pairs[0][0].start_mark.column) + block[end:]
    return text[: opening.end()] + block + text[closing.start() :] if block else text[closing.end() :].lstrip("\n")


def _load(block: str, strict: bool) -> dict[str, Any]:
    if len(block) > _LONGEST or block.count("[") + block.count("{") - block.count("]") - block.count("}") > _DEEPEST:
        raise InvalidInputError("The front matter is over 64 KiB long or nested too deeply.")
    try:
        node = compose(block)
        if strict:
            refuse_alias_growth(block, "The front matter")
            _refuse_repeated_keys(node, {})
        loaded = as_texts(node)
    except yaml.MarkedYAMLError as error:
        raise InvalidInputError(
            "The front matter is broken at line {line}: {problem}. "
            "Put quotes around a value that holds a colon or starts with a symbol.",
            line=error.problem_mark.line + 1 if error.problem_mark else 1,
            problem=error.problem,
        ) from error
    except (yaml.YAMLError, RecursionError) as error:
        raise InvalidInputError("The front matter is not YAML.") from error
    if not isinstance(loaded, dict):
        raise InvalidInputError("The front matter must be `key: value` lines, with a space after each colon.")
    return _normalise_keys(loaded)


def _refuse_repeated_keys(node: yaml.Node | None, lines: dict[str, int]) -> None:
    """Raises if a key is stated twice in any spelling, at the top level or within `environment`."""
    if not isinstance(node, yaml.MappingNode):
        return
    for key, value in node.value:
        name, line = _normalise_key(str(key.value)), key.start_mark.line + 1
        name = _SYNONYMS.get(name, name)
        if name in lines:
            message = "The front matter states `{name}` at line {first}, and again at line {line}. Keep one of them."
            raise InvalidInputError(message, name=name, first=lines[name], line=line)
        lines[name] = line
        if name == "environment":
            shared = {each: lines[each] for each in StatedEnvironment.model_fields if each in lines}
            _refuse_repeated_keys(value, shared)
            lines |= {each: shared[each] for each in StatedEnvironment.model_fields if each in shared}


def _normalise_key(key: str) -> str:
    return re.sub(r"[ -]", "_", key.strip().lower())


def _normalise_keys(mapping: dict[str, Any]) -> dict[str, Any]:
    stated = {key: value for key, value in mapping.items() if value not in ("", "null", "~")}
    return {_normalise_key(key): value for key, value in stated.items()}


def _validate(fields: dict[str, Any]) -> FrontMatter:
    nested = fields.get("environment", fields.get("env"))
    # Environment keys count at the top level too. Other tools use `environment` for a plain word, which is ignored.
    environment = fields | _normalise_keys(nested) if isinstance(nested, dict) else fields
    # Site generators keep several lists of labels side by side, and none cancels another.
    labels = [_as_list(fields[key]) for key in ("tags", "tag", "keywords", "categories") if key in fields]
    if len(labels) > 1 and isinstance(labels[0], list):
        more = [label for each in labels[1:] if isinstance(each, list) for label in each if isinstance(label, str)]
        fields = fields | {"tags": labels[0] + more}
    try:
        return FrontMatter.model_validate(fields | {"environment": environment})
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(str(step) for step in first["loc"])
        cause = first["msg"].removeprefix("Value error, ")
        hint = " Put quotes around it." if first["type"] == "string_type" else ""
        raise InvalidInputError(f"The front matter's `{key}` is wrong: {cause}.{hint}") from error
