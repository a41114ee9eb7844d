"""Removes credentials and private addresses from instructions, which must still work afterwards.

`redact` blanks every flag's value and every host, and would leave nothing of `pip install --index-url https://…`.
"""

import re
from collections.abc import Iterator

from faultbook._text.redaction.addresses import without_private_addresses
from faultbook._text.redaction.argument_values import command_arguments, url_values
from faultbook._text.redaction.known_secrets import find_secrets
from faultbook._text.redaction.labelled_values import labelled_values
from faultbook._text.redaction.redact import blanked
from faultbook._text.redaction.spans import FLAGS, Place
from faultbook._text.redaction.unknown_tokens import is_unknown

_NAMES_A_CREDENTIAL = re.compile(
    r"""(?: (?:pass(?:word|wd|phrase)|pwd|secret|token|(?:api|access|secret|private)[ _-]?key|密码|口令|[密秘]钥|令牌)
            (?:["']?\ ?[=:：]\ ?|\ is\ |\ ?[是为]\ ?)
          | --[\w-]{0,20}(?:password|token|secret|key)\ | (?:password\ for\ \S{1,30}\ is\ |密码\ ?)
          | (?:login|sshpass|mysql|redis-cli)\b.{0,80}\ -[pa]\ ?
        ) ["'`]?$""",
    FLAGS,
)
_IS_NO_VALUE = re.compile(r"(?i)[$<{%~/.]|[\w.]+[(\[]|[\w]+\.\w+_|(?:true|false|none|\d{1,3})$|your|\w*(?:token|key)$")
# In `export TOKEN=$TOKEN CHIP=a1b2`, the second setting follows a label and is not its value.
_SETTING = re.compile(r"(?<=[A-Z] )[A-Z_]{2,40}=\w")
_LONG_TOKEN = re.compile(r"(?<![A-Za-z\d])[A-Za-z\d]{16,}")
_BEFORE_A_REVISION = re.compile(
    r"(?i)(?:commits?|checkout|revision|cherry-pick|blob|tree|sha256|--hard|\.git|assets|gist\.github\.com/[\w-]+)\W{1,3}$"
)


def redact_instructions(text: str) -> str:
    """Returns the text without what is likely a secret. Flags, versions, paths, commits and public links stay."""
    places = [Place(each.start, each.end) for each in find_secrets(text) if not _SETTING.match(text, each.start)]
    places += [place for place in (*labelled_values(text), *command_arguments(text)) if _is_credential(text, place)]
    places += [place for place in url_values(text) if _is_login_or_key(text, place)]
    return without_private_addresses(blanked(text, [*places, *_random_tokens(text)]))


def _is_credential(text: str, place: Place) -> bool:
    is_named = _NAMES_A_CREDENTIAL.search(text[max(0, place.start - 100) : place.start])
    return bool(is_named) and not _IS_NO_VALUE.match(text[place.start : place.end])


def _is_login_or_key(text: str, place: Place) -> bool:
    value = text[place.start : place.end]
    if text[place.start - 1] != "=":
        return value != "git" and not value.startswith(("$", "<"))
    return _is_credential(text, place) or (len(value) > 11 and is_unknown(value))


def _random_tokens(text: str) -> Iterator[Place]:
    for token in _LONG_TOKEN.finditer(text):
        before = text[max(0, token.start() - 60) : token.start()]
        is_symbol = token[0].startswith("Z") and before.endswith("_")
        is_random = is_unknown(token[0]) and (len(re.findall(r"\d+", token[0])) > 1 or token[0].isalpha())
        if is_random and not is_symbol and not _BEFORE_A_REVISION.search(before):
            yield Place(*token.span())
