"""Finds the messages among a log's lines, and skips frames, source code and footers."""

import builtins
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntEnum

from faultbook._logs.continuations import goes_on
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.prefixes import Level, LogLine
from faultbook._logs.trouble import sounds_like_trouble
from faultbook._text.folding import fold_look_alikes

_MOST_LINES = 12

_CLASS = r"(?:\w{1,40}\.){0,8}(?:[A-Z_]\w{0,60}?)?(?:Err[o0]r|Ex[ce][ce]pt[il1][o0]n|ExceptionGroup|Warning)"
_EXCEPTION = re.compile(rf"(?P<type>{_CLASS}|StopIteration|KeyboardInterrupt|SystemExit)(?: \[\w+\]|\*\*)?(?: ?: ?|$)")
_EXCEPTION_WITHIN = re.compile(rf"(?<![\w.'\"\[(])(?=\w)(?P<type>{_CLASS})(?<=\w{{7}}): (?=\S)", re.ASCII)
_SIGN_OF_A_CLASS = re.compile(r"Err[o0]r|Ex[ce][ce]pt|Warning")
_STRING_OR_COMMENT = re.compile(r"[\"'#]")
_NAMED_EXCEPTION = re.compile(
    r"(?P<type>(?:[a-z_]\w*\.){1,8}(?:[A-Z][a-z]\w*|[A-Z]{2,8}[a-z]\w*|\w{0,20}error|timeout)"
    r"|(?=[A-Z][a-z]+[A-Z])[A-Za-z]{0,40}"
    r"(?:Not[A-Z]|Invalid|Unavailable|Unsupported|Timeout|Missing|Exceeded|Denied|Conflict|Bad|Failed|Enabled)[A-Za-z]*)"
    r"(?:: |:$)"
)
_UNUSUAL_EXCEPTION = re.compile(r"(?P<type>(?:[a-z_]\w*\.){1,8}\w+|(?:[A-Z][a-z]+){2,8})(?:: |$)")
_TRACEBACK = re.compile(r"Tra[ce][ce][bB]a[ce]k ?\(m[o0]st r")
_FRAME = re.compile(r"""F[il1I]{2}[ec] ?["'].*[l1I]in[ec] ?\w+|File \S+:\d+|Cell In ?\[|Input In \[|\S+:\d+: in \w""")
_CHAIN = re.compile(r"During handling of the above|The above exception was the direct")
_IGNORED = re.compile(r"Exception ignored (?:in|on|while)")
_STACK_DUMP = re.compile(r"\(most recent call first\)")
_RULE = re.compile(r"-{10}|={10,}$|\+?-?\+-{5}")
_PYTEST_HEADING = re.compile(r"_{3,} \S.* _{3,}$")
_PYTEST_END = re.compile(r"[-=]{3,} \w.* [-=]{3,}$")
_PYTEST_OUTCOME = re.compile(r"(?P<type>Failed): ")
_LISTING = re.compile(r"[│╭╰└❱]|[\^~]+$|(?:-*> *)?\d+(?: +\||$)|-+> *\d+ |at [\w$.<>/ ]+\(.*\)$|at \S+:\d+|In file |#")
_MARKED_ASSERTION = re.compile(r"-+> *\d+ +(?=assert\b)")
_NUMBERED_SOURCE = re.compile(r"\d+ ")
_CODE = re.compile(
    r"(?:raise|return|except|import|def|class|assert|print|elif|with|yield|self|logg\w+)\b[ .(]|from \S+ import "
    r"|if .*:$|[\w.\[\]]{1,80}(?:, ?[\w.\[\]]{1,80}){0,8} = |f?[\"'].*[\"',)\\]$|>>> |\$ |\S+@\S+[#$] "
)
_BUILTIN_TYPES = {fold_look_alikes(name): name for name in dir(builtins) if name.endswith(("Error", "Exception"))}


class Severity(IntEnum):
    """How plainly the log itself marks a message as an error."""

    HINT = 1
    WARNING = 2
    ERROR = 3
    EXCEPTION = 4


@dataclass(slots=True)
class LogMessage:
    severity: Severity
    type: str | None
    start: int
    """Where the message begins in its first line."""
    lines: list[LogLine]
    is_explained_below: bool = False
    is_detail: bool = False
    """It tells more of the cause, wherever that stands."""
    is_deliberate: bool = False
    """A `raise` statement made it, rather than a slip."""
    raised_while_handling: "LogMessage | None" = None


@dataclass
class Scan:
    messages: list[LogMessage] = field(default_factory=list)
    last_open_frame: int | None = None
    """The line of the last frame, if its traceback never reaches an exception."""


def scan(lines: list[LogLine], knowledge: Knowledge) -> Scan:
    return _Scanner(list(_without_pytest_listings(lines)), knowledge).run()


def _without_pytest_listings(lines: list[LogLine]) -> Iterator[LogLine]:
    """Drops pytest's listings of source code, whose docstrings may name exceptions that were never raised."""
    has_errors = any(line.is_pytest_error for line in lines)
    in_listing = False
    for line in lines:
        if has_errors and (_PYTEST_HEADING.match(line.text) or _PYTEST_END.match(line.text)):
            in_listing = line.text.startswith("_")
        elif line.is_pytest_error or not in_listing:
            yield line


def _exception_within(text: str, *, is_source: bool) -> re.Match[str] | None:
    """Finds an exception that other text precedes. After source code, only if no string or comment may hold it."""
    found = _EXCEPTION_WITHIN.search(text) if _SIGN_OF_A_CLASS.search(text) else None
    return None if found and is_source and _STRING_OR_COMMENT.search(text, 0, found.start()) else found


class _Scanner:
    def __init__(self, lines: list[LogLine], knowledge: Knowledge) -> None:
        self._lines = lines
        self._knowledge = knowledge
        self._position = 0
        self._scan = Scan()
        self._exception: LogMessage | None = None
        self._handled: LogMessage | None = None
        self._in_traceback = False
        self._after_frame = False
        self._in_details = False
        self._in_footer = False
        self._is_ignored = False
        self._is_stack_dump = False
        self._in_inner_trace = False
        self._is_deliberate = True
        self._lead_in: re.Match[str] | None = None
        self._assertion: LogLine | None = None

    def run(self) -> Scan:
        while self._position < len(self._lines):
            line = self._lines[self._position]
            self._position += 1
            if line.text and not line.is_prose and not self._read_structure(line):
                if message := self._message_at(line):
                    self._record(message)
                self._after_frame, self._lead_in = False, None
        if not self._in_traceback or self._is_ignored or self._is_stack_dump:
            self._scan.last_open_frame = None
        return self._scan

    def _read_structure(self, line: LogLine) -> bool:
        text = line.text
        if _TRACEBACK.search(text):
            self._in_inner_trace = "TraceBack" in text
            self._in_traceback, self._is_stack_dump = not self._in_inner_trace, False
            self._scan.last_open_frame = line.number
            self._in_footer, self._lead_in = False, None
        elif _FRAME.match(text):
            self._in_traceback = self._after_frame = self._is_deliberate = True
            self._scan.last_open_frame = line.number
            self._in_footer, self._lead_in, self._assertion = False, None, None
        elif _CHAIN.match(text):
            self._handled = self._exception
            self._in_details = self._in_footer = False
        elif _STACK_DUMP.search(text):
            self._is_stack_dump = True
        elif _IGNORED.match(text):
            self._is_ignored = True
        elif self._knowledge.detail_sections.match(text):
            self._enter_details()
        elif self._knowledge.other_sections.match(text):
            self._in_details, self._in_footer, self._in_traceback = False, True, False
        elif lead_in := self._knowledge.lead_ins.match(text):
            self._lead_in = lead_in
        else:
            if _MARKED_ASSERTION.match(text):
                self._assertion = line
            return bool(_RULE.match(text) or _LISTING.match(text) or self._knowledge.boilerplate.match(text))
        return True

    def _enter_details(self) -> None:
        """Notes that the last exception, or else an error line that ends in a colon, leaves its reason to a section."""
        heading = next((last for last in self._scan.messages[-1:] if last.lines[-1].text.endswith(":")), None)
        if not self._in_details and (explained := self._exception or heading):
            explained.is_explained_below = True
        self._in_details, self._in_footer, self._in_traceback = True, False, False

    def _message_at(self, line: LogLine) -> LogMessage | None:
        text = line.text
        if raised := self._exception_at(line):
            raised.is_detail = self._knowledge.details.search(text) is not None
            return raised
        if self._lead_in:
            kind = self._lead_in.groupdict().get("type")
            return LogMessage(Severity.EXCEPTION if kind else Severity.ERROR, kind, 0, [line])
        is_source = self._after_frame or (self._in_traceback and (line.indent >= 4 or _NUMBERED_SOURCE.match(text)))
        if self._after_frame:
            self._is_deliberate = text.startswith("raise")
            self._assertion = line if text.startswith("assert") else None
        if (is_source or _CODE.match(text)) and not line.is_record:
            return None
        self._in_inner_trace &= line.indent > 1 or (line.is_record and line.level is Level.ERROR)
        if line.is_cause or self._knowledge.details.search(text) or (self._in_inner_trace and line.indent > 1):
            return LogMessage(Severity.ERROR, None, 0, [line], is_detail=True)
        stated = self._knowledge.errors.search(text)
        if stated and (kind := stated.groupdict().get("type")):
            return LogMessage(Severity.EXCEPTION, kind, 0, [line])
        if self._in_details and not line.is_record:
            return LogMessage(Severity.EXCEPTION, self._exception.type if self._exception else None, 0, [line])
        if stated:
            return LogMessage(Severity.ERROR, None, 0, [line])
        severity = Severity.WARNING if self._knowledge.warnings.search(text) else self._severity_of(line)
        return LogMessage(severity, None, 0, [line]) if severity else None

    def _severity_of(self, line: LogLine) -> Severity | None:
        is_quoted_code = self._in_footer or self._in_traceback or line.indent > 1
        if line.level is Level.ERROR:
            return Severity.ERROR if line.is_record or not is_quoted_code else None
        if line.level is Level.INFO:
            return None
        if line.level is Level.WARNING:
            return Severity.WARNING if sounds_like_trouble(line.text) else Severity.HINT
        if self._knowledge.advice_for(line.text):
            return Severity.ERROR
        if line.is_announced:
            return Severity.WARNING if sounds_like_trouble(line.text) else Severity.HINT
        return Severity.HINT if not self._in_footer and sounds_like_trouble(line.text) else None

    def _exception_at(self, line: LogLine) -> LogMessage | None:
        text = line.text
        if line.is_pytest_error and text.startswith("assert ") and not self._after_frame:
            # pytest leaves out the class of a plain assertion.
            return LogMessage(Severity.EXCEPTION, "AssertionError", 0, [line])
        found = _EXCEPTION.match(text) or (_NAMED_EXCEPTION.match(text) if line.indent < 2 else None)
        if not found and line.is_pytest_error:
            found = _PYTEST_OUTCOME.match(text)
        if not found and self._in_traceback and not self._after_frame and line.indent < 2:
            found = _UNUSUAL_EXCEPTION.match(text)
        if not found and ": " in text and not (_CODE.match(text) or _NUMBERED_SOURCE.match(text)):
            found = _exception_within(text, is_source=self._after_frame)
        if not found:
            return None
        name = found["type"].rpartition(".")[2]
        if name == "Error":
            return LogMessage(Severity.ERROR, None, found.end(), [line])
        is_only_mentioned = line.level is Level.INFO and found.start() > 0
        is_warning = name.endswith("Warning") or line.level is Level.WARNING or is_only_mentioned or self._is_ignored
        name = _BUILTIN_TYPES.get(fold_look_alikes(name), name)
        return LogMessage(Severity.WARNING if is_warning else Severity.EXCEPTION, name, found.end(), [line])

    def _record(self, message: LogMessage) -> None:
        if message.severity >= Severity.WARNING:
            self._take_following_lines(message)
        if message.start and message.type and not message.type.endswith("Warning"):
            self._in_traceback = self._is_ignored = False
        if message.severity is Severity.EXCEPTION and message.start:
            if message.lines[0].is_cause and self._exception:
                self._exception.is_explained_below = True
            message.raised_while_handling, self._handled = self._handled, None
            message.is_deliberate = self._is_deliberate
            self._exception = message
            self._in_footer = False
        self._scan.messages.append(message)
        if self._assertion and message.type == "AssertionError" and message.start >= len(message.lines[0].text):
            # With no message, only the condition says what went wrong.
            start = self._assertion.text.index("assert")
            self._scan.messages.append(LogMessage(Severity.ERROR, None, start, [self._assertion], is_detail=True))

    def _take_following_lines(self, message: LogMessage) -> None:
        """Adds the lines that clearly continue a message. Any other line may be another program's output."""
        head = message.lines[0]
        ahead = self._lines[self._position : self._position + 2 * _MOST_LINES]
        is_bounded = message.severity is Severity.EXCEPTION and self._section_follows(ahead)
        for offset, line in enumerate(ahead, self._position + 1):
            last = message.lines[-1]
            is_empty_so_far = last is head and message.start >= len(head.text)
            is_awaited = is_empty_so_far or is_bounded or last.text.endswith(":")
            if self._knowledge.boilerplate.match(line.text) or (not line.text and is_awaited):
                continue
            if not line.text or self._opens_something(line) or len(message.lines) == _MOST_LINES:
                return
            if line.number > last.last_number + 1 and line.indent < last.indent and not is_bounded:
                return
            if not is_awaited and (line.level not in (None, head.level) or self._knowledge.advice_for(line.text)):
                return
            is_unfinished = goes_on(last, line) or (is_empty_so_far and ":" in head.text)
            # A message that starts below its class is a block of text, wrapped by its author.
            is_unfinished |= message.start >= len(head.text) and last is not head and last.text[-1].isalpha()
            is_indented_detail = line.indent > head.indent + 1 and not self._is_foreign(line)
            if not (is_bounded or is_unfinished or is_indented_detail):
                return
            message.lines.append(line)
            self._position = offset

    def _is_foreign(self, line: LogLine) -> bool:
        """Says whether an indented line is another error, or a source line of another rank's traceback."""
        return bool(line.is_cause or line.text.startswith("self.") or self._knowledge.errors.match(line.text))

    def _section_follows(self, ahead: list[LogLine]) -> bool:
        opener = next((line for line in ahead if self._opens_something(line) and not _RULE.match(line.text)), None)
        return opener is not None and self._is_section(opener.text)

    def _is_section(self, text: str) -> bool:
        return bool(self._knowledge.detail_sections.match(text) or self._knowledge.other_sections.match(text))

    def _opens_something(self, line: LogLine) -> bool:
        text = line.text
        if line.is_record or line.is_prose or line.is_progress or line.level is Level.INFO:
            return True
        if self._is_section(text) or _TRACEBACK.search(text):
            return True
        knowledge = self._knowledge
        if knowledge.follow_ons.match(text) or knowledge.new_runs.match(text) or knowledge.new_tests.match(text):
            return True
        stated = knowledge.errors.search(text)
        is_structure = any(pattern.match(text) for pattern in (_EXCEPTION, _FRAME, _CHAIN, _RULE, _PYTEST_END))
        return is_structure or bool(stated and stated.groupdict().get("type"))


def starts_a_traceback(text: str) -> bool:
    return _TRACEBACK.search(text) is not None or _CHAIN.match(text) is not None
