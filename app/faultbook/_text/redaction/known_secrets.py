"""Finds what is almost surely a credential, for `check`, where a false alarm fails a build."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from faultbook._text.redaction.labelled_values import labelled_values
from faultbook._text.redaction.unknown_tokens import is_unknown


class Secret(NamedTuple):
    kind: str
    start: int
    end: int


_PREFIXED = {
    "Hugging Face token": r"hf_[A-Za-z0-9]{20,}",
    "GitHub token": r"gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,}",
    "GitLab token": r"gl(?:pat|rt|dt)-[\w-]{16,}",
    "API key": r"sk-(?=[a-z_-]{0,40}[A-Z\d])[\w-]{16,}|[sr]k_(?:live|test)_\w{16,}|AIza[\w-]{30,}|nvapi-[\w-]{20,}",
    "cloud access key": r"(?:AKIA|ASIA)[A-Z\d]{16,}|(?:LTAI|AKID)[A-Za-z\d]{12,}",
    "Slack token": r"(?:xox[a-z]|xapp)-[\w-]{10,}",
    "package registry token": r"npm_[A-Za-z\d]{30,}|pypi-Ag[\w-]{30,}",
    "JSON web token": r"eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?",
}
# In each pattern the first group holds the secret.
_SURE = [
    (
        "private key",
        re.compile(
            r"(-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----(?:\s|\\[rn]|(?:Proc-Type|DEK-Info):.{0,80})*+"
            r"[A-Za-z\d+/=]{16,}(?:[A-Za-z\d+/=\s\\]*+-----END [A-Z ]{0,40}-----|(?:(?:\s|\\n)++[A-Za-z\d+/=]{16,})*))"
        ),
    ),
    *((kind, re.compile(rf"(?<![\w-])({pattern})", re.ASCII)) for kind, pattern in _PREFIXED.items()),
    ("password in a URL", re.compile(r"://[^\s/:@]{0,200}:([^\s/]{1,500})@")),
    ("URL signature", re.compile(r"(?i)[?&;](?:[\w-]{0,20}(?:signature|credential)|sig|auth_key)=([^\s&\"'<>)]+)")),
    ("authorization header", re.compile(r"(?ai)authorization\W{1,6}(?:bearer|basic|token) +([\w.~+/=-]{6,})")),
    ("password", re.compile(r"""\b(?:curl\b.{0,200}? (?:-u|--user) \S{1,80}?:|mysql.{0,200}? -p)([^\s"']+)""")),
    ("password", re.compile(r"""(?i)passw(?:or)?d(?:=|["']? ?[=:] ?["'])(\w[\w ]{0,80}?)(?=["'&;]|$|\s+\w+=)""", re.M)),
    ("password", re.compile(r"""[Aa]uth ?=? ?\(['"][^'"\n]{1,80}['"], ?['"]([^'"\n]{1,200})['"]""")),
    ("cookie", re.compile(r"""(?i)cookie['"]?: ?['"]?([\w.-]{1,60}=[^'"\n]{6,4096})""")),
]
_PLACEHOLDER = re.compile(
    r"""^(?:[<\[{($%]|(?:none|null|nil|true|false|str|string|required|optional)$|(?:my|the)[_-][a-z_-]+$)
      | (?<![a-z\d])x{3} | \*{3} | \.{3} | ^\W+$ | your | example | placeholder | redacted | change_?me
      | ^(?:[a-z]+[_ -]){0,3}(?:pass(?:word|wd)?|pwd|secret|token|key|ak|sk)$""",
    re.VERBOSE | re.ASCII | re.IGNORECASE,
)
# Not code, a path or a phrase.
_LITERAL = re.compile(r"(?![~./]|\w+\.[a-z_])[^\s(\[]{6,}", re.ASCII)


def find_secrets(text: str) -> list[Secret]:
    """Returns the secrets in the order of the text, without overlaps. A span holds the value and not its label."""
    found: list[Secret] = []
    for secret in sorted(_candidates(text), key=lambda secret: secret.start):
        if found and secret.start < found[-1].end:
            found[-1] = found[-1]._replace(end=max(found[-1].end, secret.end))
        else:
            found.append(secret)
    return found


def _candidates(text: str) -> Iterator[Secret]:
    for kind, pattern in _SURE:
        for found in pattern.finditer(text):
            if not _PLACEHOLDER.search(found[1][:200]):
                yield Secret(kind, *found.span(1))
    for start, end, placeholder in labelled_values(text):
        value = text[start:end].partition("&")[0]
        is_literal = _LITERAL.fullmatch(value) and not _PLACEHOLDER.search(value)
        if placeholder == "<secret>" and is_literal and is_unknown(value):
            yield Secret("password, key or token", start, start + len(value))
