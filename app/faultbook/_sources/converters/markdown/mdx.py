"""Rewrites MDX's components, and drops its imports, exports and comments. No JavaScript is run."""

import re
from dataclasses import dataclass, field
from html import unescape
from textwrap import indent

from faultbook._sources.converters import markup
from faultbook._sources.converters.directives import ADMONITIONS, Directive, directive_markdown

_DEEPEST = 20
_LONGEST_ITEM = 2000
_LIST_ITEM = re.compile(r"\s*(?:[-*+]|\d+[.)]) ")
_FINISHED = "\0"
"""Starts a line that a component gave. It has its final indentation, whatever that of the text around it."""
_DIRECTIVES = {
    **{name.title(): name for name in ADMONITIONS - {"error"}},
    **dict.fromkeys(["Admonition", "Alert", "Aside", "Callout", "Check"], "note"),
    **dict.fromkeys(["Accordion", "Collapse", "Collapsible", "Details", "Expandable"], "dropdown"),
    **dict.fromkeys(["Card", "Step", "Tab", "TabItem", "Tabs.Tab", "hfoption"], "tab"),
    **dict.fromkeys(["AccordionGroup", "Accordions", "CardGroup", "CodeGroup", "Steps", "Tabs", "hfoptions"], "tabs"),
    "CodeBlock": "code",
}
_TITLES = ("title", "label", "summary", "header", "question", "caption")
_BRACES = r"\{(?:[^{}]++|\{(?:[^{}]++|\{[^{}]*+\})*+\})*+\}"
_ATTRIBUTE = rf"""([\w:-]++)(?:=("[^"]*+"|'[^']*+'|{_BRACES}))?"""
_FENCE = r"^[ \t]*+(?:(?:[-*]|\d+\.) +)?(?P<fence>`{3,}+(?!.*`)|~{3,}+)(?s:.*?)(?:^[ \t]*+(?P=fence)[`~]*+[ \t]*+$|\Z)"
_TOKEN = re.compile(
    rf"""(?P<code>{_FENCE}|(?<!`)(?P<ticks>`{{1,3}}+)[^\n]{{1,1000}}?(?P=ticks)|\\<)
    | (?P<script>^(?:import[ ](?:[\w{{*][^\n]*+(?:\n[ }}][^\n]*+){{0,50}}|["'][^\n]*+)
        | export[ ](?:const|default|function|let|var|\{{)[^\n]*+(?:\n++[ \t}})\]][^\n]*+)*+)$)
    | (?P<comment>\{{/\*(?:(?!\{{/\*)(?s:.))*?\*/\}})
    | ^(?P<heading>\#{{1,6}})[ ]
    | </(?P<closed>[A-Z][\w.]*+|hfoptions?)>
    | <(?P<opened>[A-Z][\w.]*+|hfoptions?)(?P<attributes>(?:\s++{_ATTRIBUTE}){{0,30}}+)\s*+(?P<empty>/)?>""",
    re.MULTILINE | re.VERBOSE,
)
_IMPORT = re.compile(r"""import\b[^'"]*+['"]([^'"\n]+)['"];?""")
_FENCE_OR_LINE = re.compile(f"{_FENCE}|^.+", re.MULTILINE)
_FENCE_OR_GAP = re.compile(rf"{_FENCE}|\n(?:[ \t]*+\n)++", re.MULTILINE)
_TEMPLATE_STRING = re.compile(r"\{`(.*)`\}", re.DOTALL)


@dataclass
class _Component:
    name: str = ""
    tag: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    margin: str | None = None
    """The indentation of its opening tag, or None if that follows other text."""
    is_in_list: bool = False
    level: int = 0
    parts: list[str] = field(default_factory=list)


def mdx_markdown(text: str, *, is_mdx: bool) -> str:
    """Returns the text with its components rewritten. Unless it is known to be MDX, only well-known ones are."""
    text = _FENCE_OR_LINE.sub(_unwrapped, text) if "mdx-code-block" in text else text
    is_mdx = is_mdx or any(map(_shows_mdx, _TOKEN.finditer(text)))
    stack, done, level = [_Component()], 0, 0
    for token in _TOKEN.finditer(text):
        stack[-1].parts.append(text[done : token.start()])
        done = token.end()
        level = len(token["heading"]) if token["heading"] else level
        if token["opened"] and len(stack) <= _DEEPEST and (is_mdx or _is_well_known(token, len(stack) > 1)):
            stack.append(_component(token, level))
            if token["empty"]:
                _close(stack, stack[-1].name)
        elif token["closed"] and any(each.name == token["closed"] for each in stack):
            level = _close(stack, token["closed"])
        elif not (is_mdx and _is_script(token)):
            stack[-1].parts.append(token[0])
    markdown = "".join([*(each.tag + "".join(each.parts) for each in stack), text[done:]])
    return text if markdown == text else _finished(markdown)


def _unwrapped(block: re.Match[str]) -> str:
    """Takes off the fence in which Docusaurus hides MDX from other tools."""
    first, _, rest = block[0].partition("\n")
    return rest.rpartition("\n")[0] if block["fence"] and first.endswith("`mdx-code-block") else block[0]


def _shows_mdx(token: re.Match[str]) -> bool:
    imported = _IMPORT.match(token["script"] or "")
    return bool(imported and imported[1].startswith(("@theme/", "@site/")))


def _is_script(token: re.Match[str]) -> bool:
    script = token["script"] or ""
    return bool(token["comment"] or script.startswith("export") or _IMPORT.match(script))


def _is_well_known(token: re.Match[str], is_nested: bool) -> bool:
    """Tells whether a tag in Markdown opens a well-known component, and is not shown as indented code."""
    margin = _margin(token)
    if token["opened"] not in _DIRECTIVES or token["empty"] or margin is None:
        return False
    return is_nested or len(margin.expandtabs(4)) < 4 or _is_in_list(token)


def _margin(token: re.Match[str]) -> str | None:
    before = token.string[max(token.start() - 100, 0) : token.start()].rpartition("\n")[2]
    return None if before.strip() else before


def _is_in_list(token: re.Match[str]) -> bool:
    """Tells whether the nearest line above a tag that is indented less is a list item."""
    width = len(_margin(token) or "")
    above = token.string[max(token.start() - _LONGEST_ITEM, 0) : token.start()].split("\n") if width else []
    outer = next((line for line in reversed(above) if line.strip() and _indentation(line) < width), "")
    return bool(_LIST_ITEM.match(outer))


def _component(token: re.Match[str], level: int) -> _Component:
    written = re.findall(_ATTRIBUTE, token["attributes"])
    attributes = {name: _attribute_text(value) for name, value in written}
    return _Component(token["opened"], token[0], attributes, _margin(token), _is_in_list(token), level)


def _attribute_text(value: str) -> str:
    if not value.startswith("{"):
        return unescape(value[1:-1])
    expression = value[1:-1].strip()
    return expression[1:-1] if expression.startswith(("'", '"', "`")) else re.sub(r"</?\w*>", "", expression)


def _close(stack: list[_Component], name: str) -> int:
    """Replaces the innermost component of this name with its Markdown, and returns the heading level around it."""
    while (component := stack.pop()).name != name:
        # Nothing closed it, so it is a placeholder in a sentence, such as <PID>.
        stack[-1].parts += [component.tag, *component.parts]
    content = "".join(component.parts)
    if component.margin is None and component.name not in _DIRECTIVES:
        stack[-1].parts.append(content)
    else:
        markdown = _markdown(component, content)
        is_block = "\n" in content + markdown or component.name in _DIRECTIVES
        margin = component.margin if component.is_in_list and component.margin else _FINISHED
        stack[-1].parts.append(f"\n\n{indent(markdown, margin)}\n\n" if is_block else markdown)
    return component.level


def _markdown(component: _Component, content: str) -> str:
    stated = component.attributes
    name, body = _DIRECTIVES.get(component.name, "tab"), _dedented(content)
    fallback = stated.get("value") or stated.get("id", "") if component.name in ("TabItem", "Tab", "hfoption") else ""
    title = next((stated[key] for key in _TITLES if stated.get(key)), fallback)
    if name in ADMONITIONS:
        kinds = (stated.get("type"), stated.get("variant"), "warning" if stated.get("warning") == "true" else None)
        name = next((kind for kind in kinds if kind in ADMONITIONS), name)
    elif name == "code":
        template = _TEMPLATE_STRING.fullmatch(body.strip())
        title, body = stated.get("language", ""), template[1].strip("\n") if template else body
    elif "href" in stated:
        title, body = (markup.link(title, stated["href"]), body) if title else ("", markup.link(body, stated["href"]))
    elif component.name in ("Image", "Img") and stated.get("src"):
        return "!" + markup.link(stated.get("alt", ""), stated["src"])
    return directive_markdown(Directive(name, title, {"title": title}, body), body, _title, component.level)


def _title(text: str) -> str:
    return text if "`" in text or "](" in text else markup.escaped(text)


def _dedented(content: str) -> str:
    """Takes off the indentation of a component's content, which means nothing in MDX. A listing moves as a whole."""
    first, _, rest = content.partition("\n")
    width = next((_indentation(line) for line in rest.split("\n") if line.strip() and line[0] != _FINISHED), 0)

    def moved(block: re.Match[str]) -> str:
        most = min(width, _indentation(block[0]))
        return "\n".join(line[min(most, _indentation(line)) :] for line in block[0].split("\n"))

    return _finished(f"{first.strip()}\n{_FENCE_OR_LINE.sub(moved, rest)}").strip("\n").rstrip()


def _finished(markdown: str) -> str:
    """Leaves one blank line between blocks."""
    return _FENCE_OR_GAP.sub(lambda found: found[0] if found["fence"] else "\n\n", markdown.replace(_FINISHED, ""))


def _indentation(line: str) -> int:
    return len(line) - len(line.lstrip(" \t"))
