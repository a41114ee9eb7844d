"""A text without credentials, or anything else that points to a person or a machine.

Every pattern starts at the edge of a word or has a bounded length, which keeps it linear.
"""

import ipaddress
import re
from collections.abc import Callable

from faultbook._text.secrets import find_secrets, is_random

_FLAGS = re.VERBOSE | re.ASCII | re.IGNORECASE
_LONG_RUN = re.compile(r"(?<![A-Za-z\d+_-])[A-Za-z\d+_-]{20,}={0,2}", re.ASCII)
_BASE64 = re.compile(r"(?<![\w+/])[A-Za-z\d+/]{40,}={0,2}", re.ASCII)
_HEX = re.compile(r"(?i)[\da-f]{32}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}")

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
_NAMED_USER = re.compile(r"""(?:--user(?:name)?(?:['"],)?[ =]|\buser )['"]([\w.@-]{1,80})['"]""")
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
    re.compile(rf"""(?:\bresolve|\bserver\ (?:at|on))\ ["']({_HOST})["']""", _FLAGS),
    re.compile(rf"""\bto\ [\[(]["']?(?=[a-z])({_HOST})(?=\]:\d|["']?,\ ?\d{{2,5}}\))""", _FLAGS),
    re.compile(rf"(?:\bsrun:\ error:|\b(?:JOB|STEP)\ [\d.]{{1,20}}\ ON)\ ({_HOST})(?=:\ task|\ CANCELLED)", _FLAGS),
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
    text = _replace(_NAMED_USER, text, "<user>")
    text = re.sub(r"(?<='@')[\w.-]{1,250}(?=')", "<host>", text)
    text = _replace(_IPV6, text, "<ip>", _is_ipv6)
    text = _replace(_IPV4, text, "<ip>", _is_ipv4)
    text = re.sub(r"(?<=://)[\w.%+-]{1,200}(?=(?::[^\s/@]{1,200})?@)", "<user>", text)
    text = _replace(_EMAIL, text, "<email>")
    text = _LOGIN.sub(lambda login: f"<user>@{login['ip'] or '<host>'}", text)
    for pattern in _HOSTS:
        text = _replace(pattern, text, "<host>", lambda found: found[1] != "None" and not found[1].isdigit())
    text = _replace(_WITH_PORT, text, "<host>", _is_host_and_port)
    text = _replace(_DOTTED, text, "<host>", _is_domain)
    text = _replace(_BASE64, text, "<secret>", lambda found: found[0].count("/") < 4 and is_random(found[0]))
    return _replace(_LONG_RUN, text, "<secret>", lambda found: bool(_HEX.search(found[0])) or is_random(found[0]))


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
