"""Credentials in a text.

Every pattern starts at the edge of a word or has a bounded length, which keeps it linear.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple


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
    "Slack token": r"xox[a-z]-[\w-]{10,}",
    "package registry token": r"npm_[A-Za-z\d]{30,}|pypi-Ag[\w-]{30,}",
    "JSON web token": r"eyJ[\w-]{8,}\.[\w-]{8,}(?:\.[\w-]*)?",
}
_VALUE = r"""(?:\\?"(?P<double>[^"\n]{1,4096}?)\\?"|\\?'(?P<single>[^'\n]{1,4096}?)\\?'
             |\\?["'`“‘]?(?P<bare>[^\s"'`\\\x80-\U0010ffff]+))"""
_NAME = r"""(?:pass(?:word|wd|phrase)|secret(?:[_-]?(?:access[_-]?)?key)?|token|credentials?|sessionid
            |(?:api|access|private|account|app|auth)[_ -]?key(?:[_-]?id)?
            |(?<![a-z\d])(?:ak|sk|pwd|pass)|密码|口令|密钥)"""
_FLAGS = re.VERBOSE | re.ASCII | re.IGNORECASE
# In each pattern the last group to match holds the secret.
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
    ("authorization header", re.compile(r"(?i)authorization\W{1,6}(?:bearer|basic|token) +([\w.~+/=-]{6,})", re.ASCII)),
    (
        "authorization header",
        re.compile(r"\b(?:[Bb]earer|Basic) +(?=[A-Za-z.-]{0,60}[\d=])([\w.~+/=-]{12,})", re.ASCII),
    ),
    ("password", re.compile(r"""(?:\bcurl\b[^\n]{0,200}? (?:-u|--user)[ =]["']?[^\s:]{1,80}:)([^\s"']+)""")),
    ("password", re.compile(r"""\bmysql\w{0,8}\b[^\n]{0,200}?[ '"]-p([^\s"']+)""")),
    ("password", re.compile(r"""[Aa]uth ?=? ?\(['"][^'"\n]{1,80}['"], ?['"]([^'"\n]{1,200})['"]""")),
    ("password", re.compile(r"""(?i)(?:password is |密码[是为])['"]?(?=[a-z]{0,60}[\d@#$%])([!#-&(-~]{4,200})""")),
    ("cookie", re.compile(r"""(?i)cookie['"]?: ?['"]?([\w.-]{1,60}=[^'"\n]{6,4096})""")),
]
_ASSIGNMENTS = [
    re.compile(rf"""(?P<name>{_NAME})\\?["']?\]?[ \t]{{0,20}}(?:=>|:=|[=:：](?![=:]))[ \t]{{0,20}}{_VALUE}""", _FLAGS),
    # Python prints a failed command as a list.
    re.compile(rf"""(?<![\w-])--[\w-]{{0,40}}?(?P<name>{_NAME})(?:['"],)?[ \t]{{1,20}}(?!['"]?[-=]){_VALUE}""", _FLAGS),
]
_PLACEHOLDER = re.compile(
    r"""^(?:[<\[{($%]|(?:none|null|nil|true|false|str|string|required|optional)$|(?:my|the)[_-][a-z_-]+$)
      | x{3} | \*{3} | \.{3} | ^\W+$ | your | example | placeholder | redacted | change_?me
      | ^(?:[a-z]+[_ -]){0,3}(?:pass(?:word|wd)?|pwd|secret|token|key|ak|sk)$""",
    _FLAGS,
)
_TOKENIZER_TALK = re.compile(r"(?i)(?:pad|eos|bos|unk|sep|cls|mask|special|start|end|stop|next|last|image|per)[_ -]?$")
_CODE = re.compile(r"[A-Za-z_][\w.]*[(\[]|(?:self|args|os|cfg|config|settings)\.|~?\.{0,2}/[a-z_.-]+(?:/|$)")
_WORDS = re.compile(r"[A-Za-z]?[a-z]*(?:[_.-][a-z]+)*|[A-Z]+(?:_[A-Z]+)+")
_WORD_OF_A_NAME = re.compile(r"[A-Z]?[a-z]{3,}|(?<![A-Za-z\d])[A-Z]{2,}(?![A-Za-z\d])")
_END_OF_BARE_VALUE = re.compile(r"[&;,][\w-]{1,40}=|[,;.)\]}]{1,8}$")


def find_secrets(text: str) -> list[Secret]:
    """In the order of the text, without overlaps. A span holds the value and not its name."""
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
            if not _is_placeholder(found[1]):
                yield Secret(kind, *found.span(1))
    for pattern in _ASSIGNMENTS:
        yield from _assigned(pattern, text)


def _is_placeholder(value: str) -> bool:
    """A long random value holds `xxx` by chance now and then."""
    return _PLACEHOLDER.search(value[:200]) is not None and not (len(set(value)) > 20 and is_random(value))


def _assigned(pattern: re.Pattern[str], text: str) -> Iterator[Secret]:
    position = 0
    while found := pattern.search(text, position):
        group = found.lastgroup or "bare"
        value, start = found[group], found.start(group)
        if group == "bare" and (ending := _END_OF_BARE_VALUE.search(value)):
            value = value[: ending.start()]
        # What follows a short value may be the next assignment, as in a URL's query.
        position = start + len(value) if len(found[group]) < 4096 else found.end()
        name = found["name"].lower()
        is_password = name.startswith(("passw", "passp", "密码", "口令"))
        before = text[max(0, found.start("name") - 10) : found.start("name")]
        if not value or _is_placeholder(value) or (name == "token" and _TOKENIZER_TALK.search(before)):
            continue
        is_prose = group == "bare" and text[start - 1] in " \t" and not found[0].startswith("--")
        if (group == "bare" and _CODE.match(value)) or (_WORDS.fullmatch(value) and is_prose):
            continue
        if is_password or (len(value) >= 6 and " " not in value and not (name == "token" and _is_vocabulary(value))):
            yield Secret("password" if is_password else "key or token", start, start + len(value))


def _is_vocabulary(value: str) -> bool:
    return value.isdigit() or not value.isascii() or (len(value) < 12 and _WORDS.fullmatch(value) is not None)


def is_random(text: str) -> bool:
    """A name is mostly words. A random string keeps changing between capitals, small letters and digits."""
    if text.startswith(("_Z", "0x")):
        return False
    for piece in re.findall(r"[A-Za-z\d+/]{16,}", text) or ([text] if text.lower() != text != text.upper() else []):
        sorts = [(character.isdigit(), character.isupper()) for character in piece if character.isalnum()]
        changes = sum(one != other for one, other in pairwise(sorts))
        in_words = sum(map(len, _WORD_OF_A_NAME.findall(piece)))
        has_one_case = piece.islower() or piece.isupper()
        if changes > len(piece) / 4 and (in_words < len(piece) * 0.5 or (has_one_case and "/" not in piece)):
            return True
    return False
