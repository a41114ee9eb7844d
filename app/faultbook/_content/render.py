"""Markdown to sanitised HTML. Everything an author wrote reaches a page through here."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any

import nh3
from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block
from markdown_it.rules_core import StateCore
from markdown_it.token import Token
from mdit_py_plugins.admon import admon_plugin
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name
from pygments.token import STANDARD_TYPES
from pygments.util import ClassNotFound

Resolver = Callable[[str], str | None]
"""From an address as the author wrote it to one that works on this site, or None if there is none."""

_VOID_TAGS = {"br", "hr", "img"}
_TAGS = _VOID_TAGS | {
    *("a", "b", "code", "del", "em", "i", "ins", "kbd", "mark", "s", "small", "span", "strong", "sub", "sup", "u"),
    *("blockquote", "details", "div", "figcaption", "figure", "p", "pre", "summary"),
    *("h1", "h2", "h3", "h4", "h5", "h6", "dd", "dl", "dt", "li", "ol", "ul"),
    *("caption", "table", "tbody", "td", "tfoot", "th", "thead", "tr"),
}
_CELL = {"align", "colspan", "rowspan"}
_ATTRIBUTES = {
    "a": {"href", "title"},
    "details": {"open"},
    "img": {"src", "alt", "title", "width"},
    "ol": {"start"},
    "td": _CELL,
    "th": _CELL,
}
_ADMONITION = {"admonition", "tip", "success", "warning", "caution", "important", "danger", "error", "failure", "bug"}
_CLASSES = {
    "details": {"fold", *_ADMONITION},
    "div": {"code", "log", *_ADMONITION},
    "p": {"admonition-title"},
    "span": set(STANDARD_TYPES.values()) - {""},
}

_TAG_START = re.compile(r"<(?!!--)/?([a-zA-Z][^\s/<>]*)?")
_CLOSING_TAG = re.compile(r"</([a-zA-Z0-9]+)\s*>")
_EXTERNAL = re.compile(r"[a-zA-Z][a-zA-Z0-9+.-]*:|//")
_LOG_LINE = re.compile(r"^(Traceback \(most recent call last\)|\[(ERROR|WARNING|CRITICAL)\] )", re.MULTILINE)

_HIGHLIGHTED_CHARACTERS = 50_000
_FOLD_ABOVE, _FOLD_HEAD, _FOLD_TAIL = 28, 6, 12


class Renderer:
    """Renders pieces of one `document`, which share its link definitions."""

    def __init__(
        self, document: Iterable[str], *, link: Resolver, image: Resolver, fold_label: Callable[[int], str]
    ) -> None:
        pieces = list(document)
        self._resolvers = {"href": link, "src": image}
        # `<table>` that nothing closes is a placeholder in a sentence, as `<path>` is.
        closed = {name.lower() for piece in pieces for name in _CLOSING_TAG.findall(piece)}
        self._env: dict[str, Any] = {"tags": _VOID_TAGS | (closed & _TAGS), "fold_label": fold_label}
        for piece in pieces:
            if "]:" in piece:
                _MARKDOWN.parse(piece, self._env)

    def block(self, markdown: str) -> str:
        return self._sanitise(_MARKDOWN.render(markdown, self._env))

    def inline(self, markdown: str) -> str:
        return self._sanitise(_MARKDOWN.renderInline(markdown, self._env))

    def _sanitise(self, html: str) -> str:
        return nh3.clean(
            html,
            tags=_TAGS,
            attributes=_ATTRIBUTES,
            allowed_classes=_CLASSES,
            attribute_filter=self._resolve,
            url_schemes={"http", "https", "mailto"},
        )

    def _resolve(self, _tag: str, attribute: str, value: str) -> str | None:
        if attribute not in self._resolvers:
            return value
        if _EXTERNAL.match(value):
            return value if attribute == "href" else None
        return self._resolvers[attribute](value)


def _is_markup(tag: re.Match[str], tags: set[str]) -> bool:
    return (tag[1] or "").lower() in tags


def _html_block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """A line that opens with a placeholder is a paragraph, and must not swallow the Markdown below it."""
    tag = _TAG_START.match(state.src, state.bMarks[start] + state.tShift[start])
    return (tag is None or _is_markup(tag, state.env["tags"])) and html_block(state, start, end, silent)


def _render_html(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: dict[str, Any]) -> str:
    return _TAG_START.sub(lambda tag: tag[0] if _is_markup(tag, env["tags"]) else escape(tag[0]), tokens[index].content)


def _render_code(_renderer: object, tokens: Sequence[Token], index: int, _options: object, env: dict[str, Any]) -> str:
    code = tokens[index].content
    language = re.match(r"[\w+#-]*", tokens[index].info.strip().lstrip("{."))
    if highlighted := _highlight(code, language[0] if language else ""):
        return f'<div class="code">{_pre(highlighted)}</div>\n'
    return f'<div class="code log">{_folded(code, env["fold_label"])}</div>\n'


def _highlight(code: str, language: str) -> str | None:
    """None for a log, even one that its author fenced as a program."""
    if language in {"text", "output"} or len(code) > _HIGHLIGHTED_CHARACTERS or _LOG_LINE.search(code):
        return None
    try:
        lexer = get_lexer_by_name(language, stripnl=False)
    except ClassNotFound:
        return None
    return highlight(code, lexer, HtmlFormatter(nowrap=True))


def _folded(log: str, label: Callable[[int], str]) -> str:
    lines = escape(log).splitlines(keepends=True)
    if len(lines) <= _FOLD_ABOVE:
        return _pre(*lines)
    head, middle, tail = lines[:_FOLD_HEAD], lines[_FOLD_HEAD:-_FOLD_TAIL], lines[-_FOLD_TAIL:]
    fold = f'<details class="fold"><summary>{escape(label(len(middle)))}</summary>{_pre(*middle)}</details>'
    return _pre(*head) + fold + _pre(*tail)


def _pre(*html: str) -> str:
    return f"<pre><code>{''.join(html)}</code></pre>"


def _fit_for_the_page(state: StateCore) -> None:
    """The pages allow no inline style, no script and nothing from another host."""
    collapsible = False
    for token in state.tokens:
        if style := token.attrs.pop("style", None):
            token.attrs["align"] = str(style).removeprefix("text-align:")
        elif token.type in {"admonition_open", "admonition_close"}:
            collapsible = token.markup.startswith("???")
            token.tag = "details" if collapsible else "div"
            if token.nesting == 1 and token.markup == "???+":
                token.attrs["open"] = ""
        elif token.type.startswith("admonition_title") and collapsible:
            token.tag = "summary"
        elif token.children:
            token.children = [new for child in token.children for new in _link_if_remote_image(child)]


def _link_if_remote_image(token: Token) -> list[Token]:
    source = str(token.attrs.get("src", ""))
    if not source.lower().startswith(("http://", "https://", "//")):
        return [token]
    return [
        Token("link_open", "a", 1, attrs={"href": source}),
        Token("text", "", 0, content=token.content or source),
        Token("link_close", "a", -1),
    ]


def _parser() -> MarkdownIt:
    parser = MarkdownIt("gfm-like").use(admon_plugin)
    # To a guessing linkifier, train.py is a site in Paraguay.
    parser.linkify.set({"fuzzy_link": False, "fuzzy_email": False})  # type: ignore[union-attr]
    parser.block.ruler.at("html_block", _html_block, {"alt": ["paragraph", "reference", "blockquote"]})
    parser.core.ruler.push("fit_for_the_page", _fit_for_the_page)
    for rule in ("html_block", "html_inline"):
        parser.add_render_rule(rule, _render_html)
    for rule in ("fence", "code_block"):
        parser.add_render_rule(rule, _render_code)
    return parser


_MARKDOWN = _parser()
