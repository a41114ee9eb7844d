"""Splits a message into the words that identify its failure, without the values that differ from run to run."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import yaml

from faultbook._logs.framework_files import Knowledge, any_word
from faultbook._text.folding import fold_look_alikes, narrow
from faultbook._text.language import HAN
from faultbook._text.words import STOP_WORDS, analyse

_MOST_TOKENS = 80
_WORDS = yaml.safe_load(Path(__file__).with_name("message_words.yaml").read_text(encoding="utf-8"))

# What the system says for countless reasons. Each counts as one word, in whichever language it was printed.
_STOCK_PHRASES = {
    "enoent": "no such file or directory|file not found|没有那个文件或目录|没有这样的文件或目录",
    "dlopen": "cannot open shared object ?file|无法打开共享对象文件",
    "eacces": "permission denied|权限不够",
    "eaddrinuse": "address already in use|地址已在使用",
    "econnrefused": "connection refused|拒绝连接",
    "etimedout": "connection timed out|连接超时",
    "nomodule": "no module named",
    "nocommand": "command not found|未找到命令",
}
_STOCK_PHRASE = "|".join(f"(?P<{key}>{phrases})" for key, phrases in _STOCK_PHRASES.items())

_TOKEN = re.compile(
    rf"""
      (?i-x:{_STOCK_PHRASE})
    | (?P<placeholder>
          (?<![\w>=])<(?!class\ )[A-Za-z{HAN}][\w{HAN} -]{{0,30}}> | \{{[A-Za-z_]{{1,30}}\}}
        | (?<![A-Za-z])[xX]{{3,}} | \bXYZ\b | \.\.\. | … | \*
      )
    | (?P<value>
          https?://\S+
        | (?:[A-Za-z]:\\|(?<![\w\]])[.~]{{0,2}}/)[^\s'":,;()]*[\\/](?=lib[\w+.-]{{1,80}}\.so)
        | (?:[A-Za-z]:\\|(?<![\w\]])[.~]{{0,2}}/|(?<![\w.-])[\w.-]{{1,60}}/(?=[\w.-]{{1,60}}[/.]\w))[^\s'":,;()]+
        | (?<![\w.-])[\w.+-]{{1,120}}\.(?:{any_word(_WORDS["file_extensions"] + _WORDS["parameter_endings"])})\b
        | _Z[A-Z\d]\w+ | 0x[\da-fA-F]+ | [\da-f]{{8,}}\b(?<=\d) | \d+\ ?[KMGT]i?B\b | \d\w*
      )
    | (?P<word>[A-Za-z][A-Za-z\d]{{0,59}}(?:n't|'s\b)?|[{HAN}]{{1,2}})
    | (?P<stop>[.!?](?=\s+[A-Z]|\s*$)|\n)
    """,
    re.VERBOSE,
)
_QUOTED = re.compile(r"""(?<!\w)(['"`])[\w./-]{1,80}\1""")
_NUMBERED = re.compile(r"(?<=op)\d+$|(?<=[a-z]{2})\d{3,}$")
_DATA_TYPE = re.compile(r"(?:b?float|u?int|complex)\d+$")
_NAME = re.compile(r".[A-Z\d]")
_PLACEHOLDER_NAME = re.compile(r"(?i)x{3,}|\.\.\.|^<")

_GLUE = STOP_WORDS | {"must", "only", "need", "needs", "try", "s", "so", "may", "might", "all"}
_BLAND_WORDS = """
    error errors failed fail fails failure exception invalid unexpected occurred occurs execute execution call run ret
    result reason msg message info code id check refer details more detail following current value name get found
"""
_BLAND = frozenset(_BLAND_WORDS.split())
_NEGATIONS = {"cannot": "not", "can't": "not", "isn't": "not", "doesn't": "not", "don't": "not", "unable": "not"}


class TokenKind(Enum):
    PLACEHOLDER = auto()
    """Stands for whatever the other message has there."""
    GLUE = auto()
    BLAND = auto()
    """A word that most errors have, such as "failed"."""
    CHOSEN = auto()
    """A quoted name or a data type: often the user's own choice."""
    WORD = auto()
    NAME = auto()


class Token(NamedTuple):
    key: str
    kind: TokenKind
    start: int
    end: int
    sentence: int
    letters: str


@dataclass(frozen=True)
class MessageTokens:
    text: str
    tokens: tuple[Token, ...]

    @cached_property
    def content(self) -> list[Token]:
        return [token for token in self.tokens if token.kind is not TokenKind.GLUE]

    @property
    def keys(self) -> list[str]:
        """Returns the words under which the message is indexed."""
        return [token.key for token in self.content if token.kind is not TokenKind.PLACEHOLDER]

    @cached_property
    def key_set(self) -> frozenset[str]:
        return frozenset(self.keys)


@lru_cache(maxsize=4096)
def tokenise_message(message: str) -> MessageTokens:
    text = narrow(message)
    quoted = {position for quote in _QUOTED.finditer(text) for position in range(*quote.span())}
    tokens: list[Token] = []
    sentence = 0
    for found in _TOKEN.finditer(text):
        if found.lastgroup == "stop":
            sentence += 1
        elif found.lastgroup == "placeholder":
            tokens.append(Token("", TokenKind.PLACEHOLDER, *found.span(), sentence, ""))
        elif found.lastgroup in _STOCK_PHRASES:
            tokens.append(Token(found.lastgroup, TokenKind.NAME, *found.span(), sentence, found.lastgroup))
        elif found.lastgroup == "word":
            key, kind, letters = _classify(found[0])
            kind = TokenKind.CHOSEN if kind is not TokenKind.GLUE and found.start() in quoted else kind
            tokens.append(Token(key, kind, *found.span(), sentence, letters))
        if len(tokens) == _MOST_TOKENS:
            break
    return MessageTokens(message, tuple(tokens))


@lru_cache(maxsize=50_000)
def _classify(word: str) -> tuple[str, TokenKind, str]:
    lower = _NUMBERED.sub("", word.lower().removeprefix(_WORDS["data_type_prefix"]) or word)
    key = fold_look_alikes(analyse(_NEGATIONS.get(lower, lower)).term)
    if lower in _GLUE or (len(lower) == 1 and lower.isascii()):
        kind = TokenKind.GLUE
    elif lower in _BLAND:
        kind = TokenKind.BLAND
    elif _DATA_TYPE.match(lower):
        kind = TokenKind.CHOSEN
    else:
        kind = TokenKind.NAME if _NAME.search(word) else TokenKind.WORD
    return key, kind, fold_look_alikes(lower)


def subjects_of(message: str, knowledge: Knowledge) -> dict[str, list[str]]:
    """Returns the operators, modules and other subjects that a message names, by kind."""
    text = narrow(message)
    found = {
        kind: [name for name in patterns.values(text) if not _PLACEHOLDER_NAME.search(name)]
        for kind, patterns in knowledge.subjects.items()
    }
    return {kind: names for kind, names in found.items() if names}
