"""Shows Faultbook's answer below an uncaught exception, and below a failing cell in IPython and Jupyter.

    import faultbook_hook

It needs Python 3.8 or later and nothing else. After an error it sends the traceback, and the versions of Python and of
the frameworks in use, to the site named below. It waits two seconds at most.

    FAULTBOOK_TOKEN      your token, if the site is private
    FAULTBOOK_URL        another address for the site
    FAULTBOOK_HOOK=off   sends and shows nothing
"""

# Every program pays for these imports, so the others wait for an error.
from __future__ import annotations

import io
import os
import sys
import threading
import time
from contextlib import suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import TracebackType
    from typing import Any, TextIO

# The site fills in these two: its address, and for each framework the packages that install it.
SITE = ""
FRAMEWORKS: list[list[str]] = []

_SECONDS = 2.0
_LONGEST_MESSAGE = 20_000
_LONGEST_TRACEBACK = 200_000
_LONGEST_ANSWER = 200_000
_MOST_ANSWERS_FOR_THREADS = 3
_HEADING = "--- Faultbook ---"
_CONTROL = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ufeff]"
_APOLOGIES = {
    "late": {"en": "No answer within two seconds.", "zh": "两秒内没有收到回答。"},
    "away": {"en": "Cannot reach the site ({}).", "zh": "无法连接站点（{}）。"},
    "private": {
        "en": "The site needs a valid token in FAULTBOOK_TOKEN.",
        "zh": "请在 FAULTBOOK_TOKEN 中设置有效的令牌。",
    },
    "strange": {"en": "The site gave no answer (HTTP {}).", "zh": "站点没有给出回答（HTTP {}）。"},
}


class _Question:
    """Asks about one error. A thread does the work, since no socket's timeout bounds DNS or a slow drip of bytes."""

    def __init__(self, error: BaseException, encoding: str) -> None:
        self._language = _language(encoding)
        self._deadline = time.monotonic() + _SECONDS
        self._answer = self._apology("late")
        self._thread = threading.Thread(target=self._work, args=[error], name="faultbook_hook", daemon=True)
        self._thread.start()

    def wait(self) -> str:
        """Returns the answer under its heading, or one line on why there is none."""
        self._thread.join(max(0, self._deadline - time.monotonic()))
        return self._answer

    def _work(self, error: BaseException) -> None:
        try:
            fields = {"text": _traceback_of(error), "packages": _versions_in_use(error), "lang": self._language}
            self._answer = self._ask({**fields, "limit": 3, "line_numbers": False})
        except BaseException as failure:
            # Its message could quote the token, or the server.
            reason = getattr(failure, "reason", None)
            self._answer = self._apology("away", type(reason if isinstance(reason, OSError) else failure).__name__)

    def _ask(self, fields: dict[str, object]) -> str:
        import json
        import re
        from urllib import request

        headers = {"Content-Type": "application/json", "Accept": "text/plain", "User-Agent": "faultbook_hook"}
        if token := _variable("FAULTBOOK_TOKEN") or _variable("FAULTBOOK_READ_TOKEN"):
            headers["Authorization"] = f"Bearer {token}"
        # Without the other handlers no redirect is followed, so the token and the traceback go nowhere else.
        opener = request.OpenerDirector()
        for name in ("ProxyHandler", "HTTPHandler", "HTTPSHandler", "UnknownHandler"):
            if handler := getattr(request, name, None):
                opener.add_handler(handler())
        sent = request.Request(f"{_site()}/api/v1/match", json.dumps(fields).encode(), headers)
        with opener.open(sent, timeout=2 * _SECONDS) as response:
            if response.status == 401:
                return self._apology("private")
            is_answer = response.status == 200 and "X-Faultbook-Verdict" in response.headers
            body = response.read(_LONGEST_ANSWER + 1) if is_answer else b""
        if not 0 < len(body) <= _LONGEST_ANSWER:
            return self._apology("strange", response.status)
        return f"{_HEADING}\n{re.sub(_CONTROL, '', body.decode(errors='replace')).rstrip()}"

    def _apology(self, kind: str, detail: object = "") -> str:
        return f"faultbook: {_APOLOGIES[kind][self._language].format(detail)}"


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def _site() -> str:
    return (_variable("FAULTBOOK_URL") or SITE).rstrip("/").partition("/api/v1/match")[0]


def _language(encoding: str) -> str:
    locale = _variable("LC_ALL") or _variable("LC_MESSAGES") or _variable("LANG")
    return "zh" if locale.lower().startswith("zh") and _encodable("中", encoding) == "中" else "en"


def _is_worth_asking(error: BaseException | None) -> bool:
    is_failure = error is not None and not isinstance(error, (KeyboardInterrupt, SystemExit, BrokenPipeError))
    return is_failure and _variable("FAULTBOOK_HOOK").lower() not in ("off", "0", "false", "no")


# What is sent


def _traceback_of(error: BaseException) -> str:
    import traceback

    steps = _steps(error)
    first = next((step for step in steps if _package_of(step) != "IPython"), None)
    parts = traceback.format_exception(type(error), error, first)
    return _shortened("".join(_shortened(part, _LONGEST_MESSAGE) for part in parts), _LONGEST_TRACEBACK)


def _shortened(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[: longest // 2]} ... {text[-longest // 2 :]}"


def _versions_in_use(error: BaseException) -> dict[str, str]:
    # A package whose import failed is in the traceback, but not among the modules.
    in_use = {*sys.modules.copy(), *map(_package_of, _steps(error))}
    versions = {"python": "{}.{}.{}".format(*sys.version_info)}
    for packages in FRAMEWORKS:
        if not in_use.isdisjoint(map(_module_of, packages)):
            versions.update((name, version[:100]) for name in packages if (version := _version_of(name)))
    return versions


def _version_of(package: str) -> str | None:
    with suppress(Exception):
        # `getattr` could make a lazy module import more.
        return str(vars(sys.modules[_module_of(package)])["__version__"])
    with suppress(Exception):
        from importlib.metadata import version

        return version(package)
    return None


def _module_of(package: str) -> str:
    return package.replace("-", "_")


def _steps(error: BaseException) -> list[TracebackType]:
    steps, step = [], error.__traceback__
    while step:
        steps.append(step)
        step = step.tb_next
    return steps


def _package_of(step: TracebackType) -> str:
    return str(step.tb_frame.f_globals.get("__name__")).partition(".")[0]


def _origin_of(error: BaseException) -> str:
    """Names the error's class and the line that raised it. Messages differ between ranks, and these do not."""
    places = [f"{step.tb_frame.f_code.co_filename}:{step.tb_lineno}" for step in _steps(error)[-1:]]
    return " ".join([type(error).__name__, *places])


# Programs


class _ProgramHooks:
    """Answers after Python's own hooks, or whichever had replaced them, have printed the traceback."""

    def __init__(self) -> None:
        self._earlier_hook, self._earlier_thread_hook = sys.excepthook, threading.excepthook
        self._threads_origins: set[str] = set()
        self._claimed: set[str] = set()
        self._lock = threading.Lock()

    def after_program(self, kind: type[BaseException], error: BaseException, steps: TracebackType | None) -> None:
        self._earlier_hook(kind, error, steps)
        with suppress(BaseException):
            if not _is_worth_asking(error):
                return
            sys.stderr.flush()
            question = _Question(error, _encoding_of(sys.stderr))
            if isinstance(sys.stderr, io.StringIO) and sys.excepthook != self.after_program:
                # A later hook holds the traceback back, to put a rank before each line. A launcher may kill us while
                # we wait, so the traceback must get out first.
                import atexit

                atexit.register(self._print_once, question, _origin_of(error))
            else:
                self._print_once(question, _origin_of(error))

    def after_thread(self, failure: threading.ExceptHookArgs) -> None:
        self._earlier_thread_hook(failure)
        with suppress(BaseException):
            error = failure.exc_value
            if error is not None and _is_worth_asking(error) and self._is_new_among_threads(_origin_of(error)):
                sys.stderr.flush()
                _print(_Question(error, _encoding_of(sys.stderr)).wait())

    def _is_new_among_threads(self, origin: str) -> bool:
        with self._lock:
            if origin in self._threads_origins or len(self._threads_origins) >= _MOST_ANSWERS_FOR_THREADS:
                return False
            self._threads_origins.add(origin)
            return True

    def _print_once(self, question: _Question, origin: str) -> None:
        with suppress(BaseException):
            # Every rank waits: if one left early, its launcher would kill the one that is to print.
            answer = question.wait()
            if origin in self._claimed or _is_first_among_ranks(origin):
                self._claimed.add(origin)
                _print(answer)


def _is_first_among_ranks(origin: str) -> bool:
    """Says whether no living process with our parent and our stderr has answered this error.

    The claim is a name among Linux's abstract sockets, which leaves no file and ends with the process. Nothing listens.
    """
    import errno

    if sys.platform != "linux" or hasattr(sys, "ps1"):
        return True
    try:
        import socket
        from binascii import crc32

        with socket.socket(socket.AF_UNIX) as claim:
            claim.bind(f"\0faultbook {os.getppid()} {os.fstat(2).st_ino} {crc32(ascii(origin).encode())}")
            claim.detach()
    except OSError as error:
        return error.errno != errno.EADDRINUSE
    return True


def _print(answer: str) -> None:
    stream, encoding = sys.stderr, _encoding_of(sys.stderr)
    text = _encodable(f"\n{answer}\n" if answer.startswith(_HEADING) else f"{answer}\n", encoding)
    if sys.stderr is sys.__stderr__:
        # Text that a closed pipe left in the stream's own buffer would change the exit code to 120.
        with open(stream.fileno(), "w", encoding=encoding, closefd=False) as twin:
            twin.write(text)
    else:
        stream.write(text)
        stream.flush()


def _encoding_of(stream: TextIO) -> str:
    return getattr(stream, "encoding", None) or "utf-8"


def _encodable(text: str, encoding: str) -> str:
    return text.encode(encoding, "replace").decode(encoding)


# IPython and Jupyter


class _CellHook:
    """Answers once a cell has ended, so IPython's own handling of the error stays as it is."""

    def __init__(self) -> None:
        self._shell: Any = None
        self._seen: list[BaseException | None] = []

    def attach(self) -> bool:
        """Says whether there is a shell yet."""
        if self._shell is None and (module := sys.modules.get("IPython.core.interactiveshell")):
            with suppress(Exception):
                if module.InteractiveShell.initialized():
                    self._shell, self._seen = module.InteractiveShell.instance(), [getattr(sys, "last_value", None)]
                    self._shell.events.register("post_run_cell", self._after_cell)
        return self._shell is not None

    def find_spec(self, *_: object, **__: object) -> None:
        """Finds no module. IPython imports its extensions once its shell exists, and so tells us of it."""
        self.attach()

    def _after_cell(self, result: object = None) -> None:
        with suppress(BaseException):
            # `%run` shows a script's error and lets the cell succeed, so only `last_value` has that one.
            places = (result, "error_before_exec"), (result, "error_in_exec"), (sys, "last_value")
            earlier, self._seen = self._seen, [getattr(owner, name, None) for owner, name in places]
            error = next((each for each in self._seen if all(each is not old for old in (None, *earlier))), None)
            if error is not None and _is_worth_asking(error):
                self._show(error)

    def _show(self, error: BaseException) -> None:
        encoding = _encoding_of(sys.stdout)
        answer = _Question(error, encoding).wait()
        forms = {"text/plain": _encodable(answer, encoding)}
        if answer.startswith(_HEADING):
            forms["text/html"] = _as_html(answer)
        self._shell.display_pub.publish(data=forms, metadata={})


def _as_html(answer: str) -> str:
    """Marks headings, code and links to the site's articles. Inside `pre`, Jupyter takes no `$` for mathematics."""
    from html import escape

    articles = f"{_site()}/articles/", f"{SITE}/articles/"
    lines, is_code = [], False
    for line in answer.split("\n")[1:]:
        words = line.strip()
        if words.startswith("```"):
            is_code = not is_code
        elif words and line == words:
            is_code = False
            lines.append(f"<b>{escape(line)}</b>")
        elif is_code:
            lines.append(f'<span style="background-color: rgba(128, 128, 128, 0.15)">{escape(line)}</span>')
        elif words.startswith(articles) and " " not in words:
            link = f'<a href="{escape(words)}" target="_blank" rel="noopener">{escape(words)}</a>'
            lines.append(line.replace(words, link))
        else:
            # A paragraph keeps its indentation where it wraps.
            margin = f"display: inline-block; margin-left: {0.6 * line.find(words):.1f}em"
            lines.append(f'<span style="{margin}">{escape(words)}</span>')
    style = "white-space: pre-wrap; word-break: normal; margin: 0.5em 0; padding: 0 1em; border-left: 3px solid gray"
    return "\n".join([f'<pre style="{style}"><b>Faultbook</b>\n', *lines]) + "</pre>"


def _install() -> None:
    # The mark is on `sys`, so that a reload or a second copy of this file finds it.
    if hasattr(sys, "_faultbook_hook"):
        return
    program = vars(sys)["_faultbook_hook"] = _ProgramHooks()
    sys.excepthook, threading.excepthook = program.after_program, program.after_thread
    cells = _CellHook()
    if not cells.attach():
        sys.meta_path.insert(0, cells)


_install()
