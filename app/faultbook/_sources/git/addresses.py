"""Reads the address of a git repository, and parts it from any password or token that was typed into it."""

import posixpath
import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self
from urllib.parse import unquote, urlsplit

from faultbook._base.errors import InvalidInputError
from faultbook._sources.converters import is_readable

PROTOCOLS = ("https", "http", "ssh", "file")

_HAS_SCHEME = re.compile(r"[A-Za-z][\w+.-]+(?:://|::)")
# A colon may be part of a folder's name, so this needs a user, a dotted host or `.git` as well.
_LOOKS_LIKE_SCP = re.compile(r"[^/\\@]+@[^/\\]+:|[\w-]+(?:\.[\w-]+)+:|[\w-]{2,}:[^#]*\.git/?(?:#|$)")
_SCP = re.compile(r"(?:\w[\w.+-]*@)?(?P<host>\w[\w.-]*|\[[\da-fA-F:]+\]):(?P<path>[^-@][^@]*)")
_HOST = re.compile(r"(?:\w[\w.-]*|\[[\da-f:]+\])(?::\d{1,5})?")
_NOT_IN_A_BRANCH = re.compile(r"^[-/.]|[\s~^:?*\[\\]|\.\.|@\{|//|/\.|[/.]$")

# It never quotes the address, which may hold a secret.
_NOT_AN_ADDRESS = (
    "That is not a git address such as https://host/team/docs.git, git@host:team/docs.git, ssh://host/docs.git or "
    "file:///srv/docs.git. In a password, write @ / # ? as %40 %2F %23 %3F."
)


class Login(NamedTuple):
    user: str
    password: str


@dataclass(frozen=True)
class GitAddress:
    """A folder on a branch of a repository. Its name is `URL#BRANCH:SUBFOLDER`, less the parts that are empty."""

    url: str
    host: str
    path: str
    """The repository's path on its host, without `.git`."""
    branch: str = ""
    """This is empty for the repository's default branch."""
    subfolder: str = ""
    login: Login | None = field(default=None, repr=False, compare=False)

    @classmethod
    def parse(cls, typed: str) -> Self:
        url, _, fragment = typed.strip().partition("#")
        try:
            address = cls._from_url(url) if _HAS_SCHEME.match(url) else cls._from_scp(url)
        except ValueError:
            address = None
        if address is None or not address.path or not typed.strip().isprintable():
            raise InvalidInputError(_NOT_AN_ADDRESS)
        branch, _, subfolder = fragment.partition(":")
        return address.at(branch, subfolder)

    @classmethod
    def _from_url(cls, url: str) -> Self | None:
        parts = urlsplit(url)
        host, path = parts.netloc.rpartition("@")[2].lower(), parts.path.rstrip("/")
        user, login = "", None
        if parts.scheme not in PROTOCOLS or "?" in url or not url.lower().startswith(f"{parts.scheme}://"):
            return None
        if parts.scheme == "file":
            return None if parts.netloc else cls(f"file://{path}", "", _repository_path(path))
        if not _HOST.fullmatch(host) or "@" in path or unquote(parts.username or "").startswith("-"):
            return None
        if parts.scheme == "ssh":
            user = f"{parts.username}@" if parts.username else ""
        elif parts.username or parts.password:
            # A token is often given as the user's name, so that is not kept either.
            login = Login(unquote(parts.username or ""), unquote(parts.password or ""))
            if not "".join(login).isprintable():
                return None
        return cls(f"{parts.scheme}://{user}{host}{path}", host, _repository_path(path), login=login)

    @classmethod
    def _from_scp(cls, url: str) -> Self | None:
        found = _SCP.fullmatch(url)
        return cls(url.rstrip("/"), found["host"].lower(), _repository_path(found["path"])) if found else None

    def at(self, branch: str | None = None, subfolder: str | None = None) -> Self:
        """Returns the address with another branch or subfolder, where one is given."""
        branch = self.branch if branch is None else branch
        steps = re.split(r"[/\\]", self.subfolder if subfolder is None else subfolder)
        if _NOT_IN_A_BRANCH.search(branch) or not branch.isprintable():
            raise InvalidInputError("That is not a branch's name.")
        if ".." in steps or not "".join(steps).isprintable():
            raise InvalidInputError("The subfolder must be a path inside the repository, such as docs/faq.")
        return replace(self, branch=branch, subfolder="/".join(step for step in steps if step not in ("", ".")))

    @property
    def repository(self) -> str:
        """Identifies the repository, whether it is reached by HTTPS or SSH, with `.git` or without."""
        return f"{self.host}/{self.path}"

    @property
    def prefix(self) -> str:
        """What comes before its documents' paths. Where `subfolder` names a single file, that is the file's folder."""
        folder = posixpath.dirname(self.subfolder) if is_readable(self.subfolder) else self.subfolder
        return f"{folder}/" if folder else ""

    def covers(self, path: str) -> bool:
        return not self.subfolder or f"{path}/".startswith(f"{self.subfolder}/")

    def __str__(self) -> str:
        fragment = f"{self.branch}:{self.subfolder}" if self.subfolder else self.branch
        return f"{self.url}#{fragment}" if fragment else self.url


def is_git_address(text: str) -> bool:
    """Tells whether a text is meant as an address, right or wrong, and not as the path of a folder."""
    return bool(_HAS_SCHEME.match(text.strip()) or _LOOKS_LIKE_SCP.match(text.strip()))


def _repository_path(path: str) -> str:
    return path.strip("/").removesuffix(".git").rstrip("/")
