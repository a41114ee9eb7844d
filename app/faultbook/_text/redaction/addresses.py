"""Removes what points to a person or a machine: home folders, e-mail and IP addresses, and host names."""

import ipaddress
import re
from collections.abc import Callable

from faultbook._text.redaction.redaction_words import (
    BUILD_TAG,
    DEVICE,
    MODULE,
    PROSE_WORDS,
    RESOURCE_DOMAINS,
    VERSIONED_PRODUCT,
)
from faultbook._text.redaction.spans import FLAGS, text_before

_HOME = re.compile(
    r"""(?:/(?:home\d{0,2}|homes|Users|users?|scratch)/|\\(?:Users|home)\\{1,2}|/tmp/pytest-of-)
        (?!(?:home|users)/)((?:[\w.-]{1,30}\ ){1,2}[\w.-]{1,30}(?=\\)|[\w.@$-]*[\w$])""",
    re.VERBOSE,
)
_EMAIL = re.compile(r"(?<![\w.+%-])[\w.+%-]+@(?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,24}(?![\w-])", FLAGS)
_LOGIN = re.compile(
    r"(?<![\w.-])[a-z_][\w.-]*+(?:/\w{1,60})?@(?:(?P<ip><ip>)|(?!sha256:)[a-z\d][\w-]*[a-z\d](?:[.!#$%^&*][\w-]+)*)",
    FLAGS,
)
_IPV4 = re.compile(r"(?<![A-Za-z\d])(?<![A-Za-z\d]\.)(?:\d{1,3}\.){3}\d{1,3}(?![A-Za-z\d]|\.\d)", re.ASCII)
_IPV6 = re.compile(r"(?<![\w:])(?:[\da-f]{0,4}:){2,7}(?:(?:\d{1,3}\.){3}\d{1,3}|[\da-f]{0,4})(?:%\w+)?(?!\w)", FLAGS)
_BEFORE_A_VERSION = re.compile(
    rf"(?i)(?:version|版本|{VERSIONED_PRODUCT})\W{{0,4}}$|(?:[=~!]=|[<>]=|(?:{BUILD_TAG})[- ])$"
)

_HOST = r"[a-z\d](?:[\w.-]{0,250}[a-z\d])?"
_NOT_A_WORD = r"(?=[a-z]{1,60}(?:\d|[.-]\w))"
_AFTER_A_HOST_LABEL = re.compile(
    rf"""(?: (?<!file):// (?:[^\s/@]{{1,500}}@)? | '@' | >@
           | (?:(?<![a-z])(?:host|server|endpoint)(?:[_ ]?name)?|node_?name|master[_-]addr|resolve|server\ (?:at|on))
             (?: \\?["']?\ ?(?:=\ ?\\?["']?|:\ ?\\?["']) | \ ["'] | :?\ {_NOT_A_WORD} )
           | (?:hostname|resolve\ host)\ ?:\ ?
           | \bon\ (?:node|host|machine)\ (?!side|memory|rank) | \b(?:to|from)\ (?:node|machine)\ {_NOT_A_WORD}
           | \bto\ [\[(]["']? (?=[a-z][\w.-]{{0,250}}(?:\]:\d|["']?,\ ?\d{{2,5}}\)))
           | \bsrun:\ error:\ (?=\S{{1,250}}:\ task) | \b(?:JOB|STEP)\ [\d.]{{1,20}}\ ON\ (?=\w)
           | (?<![\w.-]) (?=[\w.-]{{1,250}}+:\d+:\d+\ \[\d)  # A log line may start with host:process:thread.
         ) ({_HOST})""",
    FLAGS,
)
_WITH_PORT = re.compile(rf"(?<![\w./\\-])(?=[a-z])({_HOST}):\d{{2,5}}(?![\w]|\.\d)", FLAGS)
_NO_HOST_BEFORE_A_NUMBER = re.compile(
    rf"""(?:\.(?:py[xi]?|cc?|cpp|cu|cuh|h|hpp|go|rs|js|ts|java|sh|so[.\d]*|txt|log|ya?ml|json|md|inc)
        |(?-i:[A-Z])\d{{4}}
        |(?<![a-z])(?:{DEVICE}|line|ret|rank|size|[pt]?id|port|errno|error|status|step|epoch|index|dim)|code)$""",
    FLAGS,
)
_SERVICE_PORT = re.compile(r":(?:22|80|443|\d{4,5})$")
_DOTTED = re.compile(
    r"""(?<![\w.-])(?:[a-z\d][a-z\d-]{0,62}\.){1,10}
        (?:com|org|net|edu|gov|mil|info|biz|io|ai|co|dev|app|cloud|tech|xyz|site|cn|hk|tw|jp|kr|sg|uk|de|fr|ru|eu|us|ca
          |au|nl|ch|se|it|br|internal|local|localdomain|lan|corp|intra|intranet|svc|cluster|home|private|example|test)
        (?![\w(-]|\.\w)""",
    FLAGS,
)
_MODULE = re.compile(rf"(?:{MODULE})\.(?!(?:com|org|cn|ai)$)")
_BEFORE_A_MODULE = re.compile(r"(?:module(?: named)?|import) ['\"]?$")
_PRIVATE_DOMAIN = re.compile(r"(?<!docker)\.(?:internal|local|localdomain|lan|corp|intra|intranet|svc)(?:\.|$)")
_ON_EVERY_MACHINE = ("127.", "0.0.0.0", "255.")
_RESOURCE_SUFFIXES = tuple(f".{domain}" for domain in RESOURCE_DOMAINS)


def without_addresses(text: str) -> str:
    """Returns the text with `<user>`, `<email>`, `<ip>` and `<host>` in their places."""
    text = _replace(_HOME, text, "<user>")
    text = _replace(_IPV6, text, "<ip>", _is_ipv6)
    text = _replace(_IPV4, text, "<ip>", _is_ipv4)
    text = _replace(_EMAIL, text, "<email>")
    text = _LOGIN.sub(lambda login: f"<user>@{login['ip'] or '<host>'}", text)
    text = _replace(_AFTER_A_HOST_LABEL, text, "<host>", _is_name)
    text = _replace(_WITH_PORT, text, "<host>", _is_host_and_port)
    return _replace(_DOTTED, text, "<host>", _is_domain)


def without_private_addresses(text: str) -> str:
    """Does as `without_addresses`, but keeps public hosts and the addresses that every machine has."""
    text = _replace(_HOME, text, "<user>")
    text = _replace(_IPV6, text, "<ip>", lambda found: _is_ipv6(found) and found[0] != "::1")
    text = _replace(_IPV4, text, "<ip>", lambda found: _is_ipv4(found) and not found[0].startswith(_ON_EVERY_MACHINE))
    text = _replace(_EMAIL, text, "<email>", lambda found: not found[0].startswith("git@"))
    return _replace(_DOTTED, text, "<host>", lambda found: bool(_PRIVATE_DOMAIN.search(found[0])) and _is_domain(found))


def _replace(
    pattern: re.Pattern[str], text: str, placeholder: str, applies: Callable[[re.Match[str]], bool] = bool
) -> str:
    """Replaces the pattern's group, or the whole match where it has none."""

    def replaced(found: re.Match[str]) -> str:
        start, end = found.span(pattern.groups)
        return text[found.start() : start] + placeholder + text[end : found.end()] if applies(found) else found[0]

    return pattern.sub(replaced, text)


def _is_name(found: re.Match[str]) -> bool:
    return not found[1].isdigit() and found[1].lower() not in PROSE_WORDS


def _is_ipv4(found: re.Match[str]) -> bool:
    before = text_before(found.string, found.start())
    is_in_a_package_name = before.endswith("-") and found.string.startswith(("-py", "-cp"), found.end())
    is_version = is_in_a_package_name or _BEFORE_A_VERSION.search(before)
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
    if _NO_HOST_BEFORE_A_NUMBER.search(name) or "_" in name:
        return False
    return _SERVICE_PORT.search(found[0]) is not None or (name.islower() and not name.isalpha())


def _is_domain(found: re.Match[str]) -> bool:
    if f".{found[0]}".endswith(_RESOURCE_SUFFIXES) and found.string.startswith("/", found.end()):
        return False
    is_public = found[0].endswith((".com", ".org", ".cn"))
    return is_public or not (
        _MODULE.match(found[0]) or _BEFORE_A_MODULE.search(text_before(found.string, found.start()))
    )
