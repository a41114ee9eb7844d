"""Finds the texts that an author gives as errors, though they are not a log that the reader knows."""

import re
from collections.abc import Container, Iterator

from faultbook._articles.blocks import Block, plain_text
from faultbook._articles.outline import Section
from faultbook._articles.titles import ITALICS, plain_title
from faultbook._logs.trouble import sounds_like_trouble, states_a_failure
from faultbook._text.language import has_chinese

_MOST_LINES = 4

_SPAN = re.compile(
    r"``(.{6,1000}?)``|`([^`\n]{1,1000})`|“([^”\n]{6,1000})”|\"([^\"`\n]{6,1000})\"|\*\*([^*\n]{6,1000})\*\*"
)
_TYPED_ERROR = re.compile(r"[A-Za-z]{0,60}(?:Error|Exception|error|ERROR) ?: ?[ -~‘’]{8,}")
_ERROR_IN_PROSE = re.compile(r"(?:\b[A-Z][A-Za-z]{1,60}(?:Error|Exception)|^(?i:error|fatal)): ?[ -~‘’]{8,}")
_KIND_OF_ERROR = re.compile(r"(?:[\w+]{1,15} ){1,2}error: (.{8,})")
_ENGLISH_RUN = re.compile(r"[A-Za-z][ -~‘’]{15,}")
_SPEAKS_OF_AN_ERROR = re.compile(
    r"(?i)\b(?:errors?|exception|warnings?|messages?|fail(?:s|ed|ure)?|logs?)\b|报错|错误|异常|告警|警告|提示|失败|日志"
)
_SENTENCE = re.compile(r"(?:\b[A-Za-z]{1,30}[,:]? (?:\d+ )?){3}[A-Za-z]")
_FRAGMENT = re.compile(r"\w \.\.\. \w|_Error_|\([A-Z]{1,3}\d{4,}\)")
_LINK_WITHIN_THE_PAGE = re.compile(r"\[[^\[\]]{0,500}\]\(#[^()]{0,500}\)")
_PROGRAM = re.compile(r"(?i)py|ya?ml|json|toml|ini|docker|cmake|make|java|js|ts|go|rust|sql|xml|diff")
_COMMAND_OR_COMMENT = re.compile(r"\s*(?:[$#%]|>>>|//|(?:sudo|export|echo|pip3?|conda|apt|kubectl|docker|git) )")


def unmarked_errors(
    section: Section, title: str, logs: Container[int], *, reads_prose: bool
) -> Iterator[tuple[Block, str]]:
    """Yields the errors of a section, each with its block. The blocks that begin at `logs` have been read."""
    kind, lead_in = section.part.kind, section.part.heading or title
    states_the_problem = kind in ("problem", "error")
    for block in section.blocks:
        quotes = []
        if block.kind == "code" and block.start not in logs:
            quotes = _errors_in_output(block, "error" if states_the_problem else lead_in)
        elif block.kind == "paragraph":
            if reads_prose or block.is_quoted:
                quotes = errors_in_paragraph(block, lead_in, is_in_error_section=kind == "error")
            quotes += _symptoms_in(block) if states_the_problem else []
        yield from ((block, quote) for quote in quotes)
        if not block.is_quoted:
            lead_in = block.text if block.kind == "paragraph" else ""


def spans_in(markdown: str) -> Iterator[str]:
    """Yields what stands in backticks, in quotation marks or in bold."""
    for span in _SPAN.finditer(markdown):
        text = span[span.lastindex or 0]
        yield text.strip() if span[0].startswith("`") else plain_text(text)


def is_an_error(span: str) -> bool:
    return _TYPED_ERROR.search(span) is not None or sounds_like_trouble(span)


def errors_in_title(title: str) -> list[str]:
    quotes = [span for span in spans_in(title) if len(span.split()) > 2 or (" " in span and sounds_like_trouble(span))]
    if quotes:
        return quotes
    text = plain_text(title)
    if error := _TYPED_ERROR.search(text):
        return [error[0]]
    return [run for run in _ENGLISH_RUN.findall(text) if has_chinese(text) and sounds_like_trouble(run)]


def errors_hidden_in_title(title: str) -> list[str]:
    """Returns the errors that a title has in italics, or in a quotation that has code inside it."""
    return list(filter(is_an_error, map(plain_text, ITALICS.findall(title)))) or errors_in_title(plain_title(title))


def title_as_error(title: str) -> list[str]:
    """Returns the title of a case, or its English part, where that may be all that is quoted of the error."""
    words = plain_title(title)
    if has_chinese(words):
        return [run for run in _ENGLISH_RUN.findall(words) if _SENTENCE.search(run)]
    return [words] if sounds_like_trouble(words) and not words.endswith("?") else []


def errors_in_paragraph(paragraph: Block, lead_in: str = "", *, is_in_error_section: bool = False) -> list[str]:
    """Returns a paragraph's quotations of an error, or the paragraph itself if it is one."""
    markdown = _LINK_WITHIN_THE_PAGE.sub("", paragraph.text)
    text = plain_text(markdown[:1000].partition("\n")[0] if paragraph.is_quoted else markdown[:1000])
    if paragraph.is_quoted and not has_chinese(text):
        is_introduced = _SPEAKS_OF_AN_ERROR.search(lead_in[-100:]) and not text.lower().startswith(("note", "[!"))
        if is_introduced or _TYPED_ERROR.match(text) or states_a_failure(text):
            return [text]
    spans = [span for span in spans_in(markdown) if len(span.split()) > 2 and not has_chinese(span)]
    if quotes := [span for span in spans if _TYPED_ERROR.search(span) or states_a_failure(span)]:
        return quotes
    if _SPEAKS_OF_AN_ERROR.search(markdown) and (quotes := list(filter(_is_a_message, spans))):
        return quotes
    if error := _ERROR_IN_PROSE.search(text):
        return [error[0]]
    if error := _KIND_OF_ERROR.match(text):
        return error[1].split(" / ")
    return [text] if is_in_error_section and text and not has_chinese(text) else []


def _symptoms_in(paragraph: Block) -> list[str]:
    """Returns what a list of symptoms quotes of a log: a message, a line with a gap in it, or an error's name."""
    spans = (span for span in spans_in(paragraph.text) if f"`{span}`" in paragraph.text and not has_chinese(span))
    return [span for span in spans if _is_a_message(span) or _FRAGMENT.search(span)]


def _errors_in_output(code: Block, lead_in: str) -> list[str]:
    """Returns the telling lines of a block that the text above it calls an error, or a failed command's last line."""
    if _PROGRAM.match(code.info):
        return []
    lines = [line.strip() for line in code.text.split("\n") if line.strip() and not _COMMAND_OR_COMMENT.match(line)]
    if not _SPEAKS_OF_AN_ERROR.search(lead_in[-300:]):
        return [line for line in lines[-1:] if code.text.startswith("$ ") and states_a_failure(line)]
    troubled = [line for line in lines if states_a_failure(line) or _TYPED_ERROR.search(line)]
    return troubled[:_MOST_LINES] or [line for line in lines if len(lines) <= _MOST_LINES and _is_a_message(line)]


def _is_a_message(text: str) -> bool:
    return _SENTENCE.search(text) is not None and not _COMMAND_OR_COMMENT.match(text)
