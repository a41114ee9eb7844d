"""Credentials in a text, and a text without them or anything else that points to a person or a machine.

Every pattern starts at the edge of a word or has a bounded length, which keeps it linear.
"""

import ipaddress
import re
from collections.abc import Callable, Iterator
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
_NAME = r"""(?:pass(?:word|wd|phrase)|secret(?:[_-]?(?:access[_-]?)?key)?|token|credentials?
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
]
_ASSIGNMENTS = [
    re.compile(rf"""(?P<name>{_NAME})\\?["']?\]?[ \t]{{0,20}}(?:=>|:=|[=:：](?![=:]))[ \t]{{0,20}}{_VALUE}""", _FLAGS),
    re.compile(rf"(?<![\w-])--[\w-]{{0,40}}?(?P<name>{_NAME})[ \t]{{1,20}}(?![-=]){_VALUE}", _FLAGS),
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
    return _PLACEHOLDER.search(value[:200]) is not None and not (len(set(value)) > 20 and _is_random(value))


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


_LONG_RUN = re.compile(r"(?<![A-Za-z\d+_-])[A-Za-z\d+_-]{20,}={0,2}", re.ASCII)
_BASE64 = re.compile(r"(?<![\w+/])[A-Za-z\d+/]{40,}={0,2}", re.ASCII)
_HEX = re.compile(r"(?i)[\da-f]{32}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")
_WORD_OF_A_NAME = re.compile(r"[A-Z]?[a-z]{3,}|(?<![A-Za-z\d])[A-Z]{2,}(?![A-Za-z\d])")

_EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]+@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w-])", _FLAGS)
_LOGIN = re.compile(r"(?<![\w.-])[a-z_][\w.-]*@(?:(?P<ip><ip>)|(?!sha256:)[a-z\d][\w-]*[a-z\d](?:\.[\w-]+)*)", _FLAGS)
_IPV4 = re.compile(r"(?<![A-Za-z\d])(?<![A-Za-z\d]\.)(?:\d{1,3}\.){3}\d{1,3}(?![A-Za-z\d]|\.\d)", re.ASCII)
_BEFORE_A_VERSION = re.compile(
    r"(?i)(?:version|版本|\bcann|\bcudnn|\bdriver|\bfirmware|tensorrt|toolkit)\W{0,4}$|(?:[=~!]=|[<>]=|cu\d\d[- ])$"
)
_IPV6 = re.compile(r"(?<![\w:])(?:[\da-f]{0,4}:){2,7}(?:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]{0,4})(?:%\w+)?(?!\w)", _FLAGS)
_HOME = re.compile(
    r"""(?:/(?:home\d{0,2}|homes|Users|users?|scratch)/|\\(?:Users|home)\\{1,2}|/tmp/pytest-of-)
        (?!(?:home|users)/)((?:[\w.-]{1,30}\ ){1,2}[\w.-]{1,30}(?=\\)|[\w.@$-]*[\w$])""",
    re.VERBOSE,
)
_HOST = r"[a-z\d](?:[\w.-]{0,250}[a-z\d])?"
_HOSTS = [
    re.compile(rf"(?<!file)://(?:[^\s/@]{{1,500}}@)?({_HOST})", _FLAGS),
    re.compile(
        rf"""(?:(?<![a-z])(?:host|server|endpoint)(?:[_ ]?name)?|node_?name|master[_-]addr)
             \\?["']?\ ?(?:=\ ?\\?["']?|:\ ?\\?["']|:\ ?(?=[a-z]{{1,60}}[\d.-]\w))({_HOST})""",
        _FLAGS,
    ),
    re.compile(rf"(?:(?:hostname|resolve\ host)\ ?:\ ?|--(?:host|master[_-]addr)\ )({_HOST})", _FLAGS),
    re.compile(
        rf"""(?:\b(?:on|to|from)\ (?:node|host|machine|server)|\bhost(?:name)?)
             \ (?:["']|(?=[a-z]{{1,60}}(?:\d|[.-]\w)))({_HOST})""",
        _FLAGS,
    ),
    re.compile(
        rf"""\bon\ (?:node|host|machine)\ (?!(?:is|and|or|with|to|for|in|of|the|side|memory|has|was|failed|rank)\b)
             (?=[a-z])({_HOST})""",
        _FLAGS,
    ),
    # NCCL starts its lines with host:process:thread.
    re.compile(rf"(?<![\w.-])({_HOST}):\d+:\d+\ \[\d", _FLAGS),
]
_WITH_PORT = re.compile(rf"(?<![\w./\\-])(?=[a-z])({_HOST}):\d{{2,5}}(?![\w]|\.\d)", _FLAGS)
_NO_HOST_BEFORE_A_NUMBER = re.compile(
    r"""(?:\.(?:py[xi]?|cc?|cpp|cu|cuh|h|hpp|go|rs|js|ts|java|sh|so|txt|log|ya?ml|json|md|inc)
        |(?<![a-z])(?:cuda|[cgnx]pu|line|code|ret|rank|size|id|[pt]id|port|errno|error|status|step|epoch|index|dim))$""",
    _FLAGS,
)
_SERVICE_PORT = re.compile(r":(?:22|80|443|\d{4,5})$")
_DOTTED = re.compile(
    r"""(?<![\w.-])(?:[a-z\d][a-z\d-]{0,62}\.){1,10}
        (?:com|org|net|edu|gov|mil|info|biz|io|ai|co|dev|app|cloud|tech|xyz|site|cn|hk|tw|jp|kr|sg|uk|de|fr|ru|eu|us|ca
          |au|nl|ch|se|it|br|internal|local|localdomain|lan|corp|intra|intranet|svc|cluster|home|private|example|test)
        (?![\w(-]|\.\w)""",
    _FLAGS,
)
_MODULE = re.compile(
    r"""(?:self|cls|args|cfg|config|model|src|os|threading|logger|logging|log|np|numpy|scipy|sklearn|skimage|pandas|tf
         |tensorflow|torch\w*|mind[a-z]+|ms|paddle|jax|vllm|google|java|ray)\.(?!(?:com|org|cn|ai)$)""",
    re.VERBOSE,
)
_BEFORE_A_MODULE = re.compile(r"(?:module(?: named)?|import) ['\"]?$")
_MOST_PASSES = 5


def redact(text: str) -> str:
    """When in doubt, a value goes. One replacement can lay the next bare, hence the passes."""
    for _ in range(_MOST_PASSES):
        before, text = text, _redact_once(text)
        if text == before:
            break
    return text


def _redact_once(text: str) -> str:
    secrets = find_secrets(text)
    starts, ends = [0, *(secret.end for secret in secrets)], [*(secret.start for secret in secrets), len(text)]
    text = "<secret>".join(text[start:end] for start, end in zip(starts, ends, strict=True))
    text = _replace(_HOME, text, "<user>")
    text = _replace(_IPV6, text, "<ip>", _is_ipv6)
    text = _replace(_IPV4, text, "<ip>", _is_ipv4)
    text = re.sub(r"(?<=://)[\w.%+-]{1,200}(?=(?::[^\s/@]{1,200})?@)", "<user>", text)
    text = _replace(_EMAIL, text, "<email>")
    text = _LOGIN.sub(lambda login: f"<user>@{login['ip'] or '<host>'}", text)
    for pattern in _HOSTS:
        text = _replace(pattern, text, "<host>", lambda found: found[1] != "None" and not found[1].isdigit())
    text = _replace(_WITH_PORT, text, "<host>", _is_host_and_port)
    text = _replace(_DOTTED, text, "<host>", _is_domain)
    text = _replace(_BASE64, text, "<secret>", lambda found: found[0].count("/") < 4 and _is_random(found[0]))
    return _replace(_LONG_RUN, text, "<secret>", lambda found: bool(_HEX.search(found[0])) or _is_random(found[0]))


def _replace(
    pattern: re.Pattern[str], text: str, placeholder: str, applies: Callable[[re.Match[str]], bool] = bool
) -> str:
    """The pattern's group, or the whole match where it has none."""

    def replaced(found: re.Match[str]) -> str:
        start, end = found.span(pattern.groups)
        return text[found.start() : start] + placeholder + text[end : found.end()] if applies(found) else found[0]

    return pattern.sub(replaced, text)


def _before(found: re.Match[str]) -> str:
    return found.string[max(0, found.start() - 16) : found.start()]


def _is_ipv4(found: re.Match[str]) -> bool:
    is_in_a_package_name = _before(found).endswith("-") and found.string.startswith(("-py", "-cp"), found.end())
    is_version = is_in_a_package_name or _BEFORE_A_VERSION.search(_before(found))
    return not is_version and all(int(number) < 256 for number in found[0].split("."))


def _is_ipv6(found: re.Match[str]) -> bool:
    try:
        ipaddress.IPv6Address(found[0])
    except ValueError:
        return False
    # `x[::2]` is a slice, and `Add::Face` is C++.
    is_slice = re.fullmatch(r"\d{0,3}::\d{0,3}", found[0]) and not found.string.startswith("]:", found.end())
    return not is_slice and any(map(str.isdigit, found[0]))


def _is_host_and_port(found: re.Match[str]) -> bool:
    name = found[1]
    if _NO_HOST_BEFORE_A_NUMBER.search(name) or "_" in name or re.fullmatch(r"E[A-Z\d]\d{4}", name):
        return False
    return _SERVICE_PORT.search(found[0]) is not None or (name.islower() and not name.isalpha())


def _is_domain(found: re.Match[str]) -> bool:
    is_public = found[0].endswith((".com", ".org", ".cn"))
    return is_public or not (_MODULE.match(found[0]) or _BEFORE_A_MODULE.search(_before(found)))


def _is_random(text: str) -> bool:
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
