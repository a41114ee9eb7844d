"""Runs the `git` program so that it asks nothing, runs nothing from a repository, and ends in time."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryFile
from urllib.parse import quote

from faultbook._base.errors import FaultbookError
from faultbook._sources.git.addresses import PROTOCOLS, GitAddress
from faultbook._text.decoding import decode
from faultbook._text.terminal import printable

_CONFIG = {
    "core.hooksPath": os.devnull,
    "core.fsmonitor": "false",
    "core.autocrlf": "false",
    "core.sparseCheckout": "false",
    "core.logAllRefUpdates": "false",
    "core.longpaths": "true",
    "submodule.recurse": "false",
    # Git clears out old commits now and then. It must do so while the copy is locked.
    "gc.autoDetach": "false",
    "maintenance.autoDetach": "false",
    "gc.pruneExpire": "now",
}
_VARIABLES = {
    "GIT_ALLOW_PROTOCOL": ":".join(PROTOCOLS),
    "GIT_LITERAL_PATHSPECS": "1",
    "GIT_TERMINAL_PROMPT": "0",
    "GCM_INTERACTIVE": "never",
    "SSH_ASKPASS_REQUIRE": "never",
    "LC_ALL": "C",
}
# Git's other variables would point it at the repository whose hook runs us, or make it log its requests.
_INHERITED_GIT_VARIABLE = re.compile(r"GIT_(?:SSH|SSL|HTTP|PROXY|CONFIG_|ASKPASS|EXEC_PATH)")
# The login reaches git through its environment, so it is in no file and on no command line.
_LOGIN_HELPER = """!f() { printf 'username=%s\\npassword=%s\\n' "$LOGIN_USER" "$LOGIN_PASSWORD"; }; f"""
_LOGIN_IN_URL = re.compile(r"(?<=://)[^/\s]+@")
_ADVICE = ("hint:", "Please make sure you have", "and the repository exists")
_LONGEST_MESSAGE = 400
_TICK_SECONDS = 0.05


class GitError(FaultbookError):
    """Git failed. The message holds no secret."""


class GitTimeoutError(GitError):
    pass


class StoppedError(FaultbookError):
    """The program is shutting down."""


@dataclass(frozen=True)
class Git:
    address: GitAddress
    seconds: int
    stop: threading.Event = field(default_factory=threading.Event)

    def run(self, *arguments: str, git_dir: Path | None = None, work_tree: Path | None = None) -> str:
        """Returns what the command printed."""
        config, variables = dict(_CONFIG), self._variables(git_dir, work_tree)
        # This ends a stalled transfer even if we were killed meanwhile.
        config |= {"http.lowSpeedLimit": "1", "http.lowSpeedTime": str(2 * self.seconds)}
        if login := self.address.login:
            site = f"{self.address.url.partition(':')[0]}://{self.address.host}"
            # The empty helper turns off the user's own, which would store the login.
            config |= {"credential.helper": "", f"credential.{site}.helper": _LOGIN_HELPER}
            variables |= {"LOGIN_USER": login.user, "LOGIN_PASSWORD": login.password}
        command = ["git", *(word for name, value in config.items() for word in ("-c", f"{name}={value}")), *arguments]
        # Pipes would be held open by an SSH connection that outlives the command.
        with TemporaryFile() as output, TemporaryFile() as errors:
            try:
                # In a session of its own, SSH has no terminal at which to ask.
                process = subprocess.Popen(
                    command,
                    stdin=subprocess.DEVNULL,
                    stdout=output,
                    stderr=errors,
                    cwd=work_tree,
                    env=variables,
                    start_new_session=True,
                )
            except OSError as error:
                raise GitError(f"The git program cannot be run: {error.strerror}. Install git.") from None
            has_failed = self._wait(process) != 0
            output.seek(0)
            errors.seek(0)
            if has_failed:
                raise GitError(self._message_from(decode(errors.read(64 * 1024))))
            return os.fsdecode(output.read())

    def _variables(self, git_dir: Path | None, work_tree: Path | None) -> dict[str, str]:
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("GIT_") or _INHERITED_GIT_VARIABLE.match(name)
        }
        # Without GIT_DIR, git would use a repository that it finds around the working directory.
        places = {"GIT_DIR": str(git_dir or os.devnull)} | ({"GIT_WORK_TREE": str(work_tree)} if work_tree else {})
        return inherited | _VARIABLES | places

    def _wait(self, process: subprocess.Popen[bytes]) -> int:
        deadline = time.monotonic() + self.seconds
        try:
            while time.monotonic() < deadline:
                if self.stop.is_set():
                    raise StoppedError("The sync was stopped.")
                with suppress(subprocess.TimeoutExpired):
                    return process.wait(_TICK_SECONDS)
            raise GitTimeoutError(f"Git did not finish within {self.seconds} s (FAULTBOOK_GIT_TIMEOUT).")
        finally:
            if process.poll() is None:
                _kill_with_children(process)

    def _message_from(self, errors: str) -> str:
        lines = (
            line.removeprefix("fatal:").strip(" .") for line in errors.splitlines() if not line.startswith(_ADVICE)
        )
        message = _LOGIN_IN_URL.sub("", printable(". ".join(filter(None, lines))))
        if login := self.address.login:
            secrets = {spelled for secret in login if secret for spelled in (secret, quote(secret, safe=""))}
            for secret in sorted(secrets, key=len, reverse=True):
                # A short name, such as `git`, also occurs inside other words.
                message = re.sub(rf"(?<!\w){re.escape(secret)}(?!\w)", "***", message)
        return f"Git says: {' '.join(message.split())[:_LONGEST_MESSAGE] or 'nothing, but failed'}."


def _kill_with_children(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True, check=False)
    else:
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
