"""Tells what one post says: that a fix worked or failed, or what to do."""

import re
from dataclasses import replace
from functools import cached_property
from typing import Literal

from faultbook._articles.blocks import without_code, without_comments
from faultbook._authoring.threads import wordings
from faultbook._authoring.threads.thread import Post

Outcome = Literal["worked", "failed"]

SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\d\.)(?<!e\.g\.)(?<!i\.e\.) +|(?<=[。！？])")
_CLAUSE_END = re.compile(r"[,;，；]| [-–—] |(?=\b(?:but|so)\b|但是|不过|所以)")
_QUOTED = re.compile(r"^ {0,3}>(?!>>).*", re.MULTILINE)
_PRINTED = re.compile(r"""\s*(?:[\w.]{0,80}(?:Error|Exception|Warning):|Traceback \(|File "|\[?(?:ERROR|WARN|INFO))""")
_COMMAND = re.compile(r"```|`[^`\n]+`|(?<!\S)--[a-z]|\b[A-Za-z_]{3,40}=\S|^(?:\$|sudo|pip3?|conda|apt|docker) ", re.M)
_LINK = re.compile(r"https?://\S+")
_TERM = re.compile(r"[a-z][a-z\d]{2,}|\d+(?:\.\d+)+|[^\W\da-z_]{2}")
_QUESTION_MARKS = ("?", "？", "吗")
_LONGEST_SENTENCE = 600
_MOST_SENTENCES = 200


class Statement:
    def __init__(self, post: Post) -> None:
        self.post = post
        self.quoted = " ".join(_QUOTED.findall(post.text))
        self._own_text = _QUOTED.sub("", without_comments(post.text))
        lines = [line for line in without_code(self._own_text).split("\n") if not _PRINTED.match(line)]
        sentences = [each.strip()[:_LONGEST_SENTENCE] for line in lines for each in SENTENCE_END.split(line)]
        self.sentences = [each.replace("’", "'") for each in sentences if each][:_MOST_SENTENCES]

    def says(self, wording: re.Pattern[str]) -> bool:
        return any(map(wording.search, self.sentences))

    @cached_property
    def outcomes(self) -> list[Outcome]:
        """What the post says of attempts, in its order."""
        stated = (each for each in self.sentences if not each.endswith(_QUESTION_MARKS))
        clauses = [clause for sentence in stated for clause in _CLAUSE_END.split(sentence)]
        # "Still failing, any ideas?" is no less a failure for ending in a question.
        asked = [each for each in self.sentences if each.endswith(_QUESTION_MARKS) and wordings.FAILED.search(each)]
        return [outcome for clause in clauses + asked if (outcome := _outcome_of(clause))]

    @property
    def outcome(self) -> Outcome | None:
        return self.outcomes[-1] if self.outcomes else None

    @property
    def success(self) -> "Statement":
        return self._clauses_about("worked")

    @property
    def failure(self) -> "Statement":
        return self._clauses_about("failed")

    def _clauses_about(self, outcome: Outcome) -> "Statement":
        clauses = (clause for sentence in self.sentences for clause in _CLAUSE_END.split(sentence))
        return Statement(replace(self.post, text="\n".join(each for each in clauses if _outcome_of(each) == outcome)))

    @cached_property
    def tells_how(self) -> bool:
        """Whether it tells what was done or what was wrong, as a reporter's own solution does."""
        has_action = any(wordings.ACTION.search(each) or _COMMAND.search(each) for each in self._telling)
        return has_action or self.gives_cause or self._has_code

    @cached_property
    def is_answer(self) -> bool:
        """Whether it says what to do, and does not only ask, or report the same fault."""
        if self.says(wordings.ME_TOO) and self.outcome != "worked":
            return False
        return any(map(is_advice, self._telling)) or (self._has_code and not self.says(wordings.ASKING))

    @property
    def is_suggestion(self) -> bool:
        """Whether it could be what a confirmation means. That is also "have you tried …?", a cause or a link."""
        is_lead = self.says(wordings.PROPOSING) or self.gives_cause or any(map(_LINK.search, self._telling))
        return self.is_answer or (is_lead and not self.says(wordings.ME_TOO))

    @property
    def is_remark(self) -> bool:
        """Whether it states anything at all, in words that may be advice of a kind that is not listed."""
        return any(len(terms_of(each)) > 1 and not is_aside(each) for each in self._telling) and not self.says(
            wordings.ME_TOO
        )

    @property
    def gives_cause(self) -> bool:
        return any(map(wordings.CAUSE.search, self._telling))

    @cached_property
    def terms(self) -> set[str]:
        return terms_of(self._own_text)

    @property
    def _has_code(self) -> bool:
        return "```" in self._own_text and not any(map(_PRINTED.match, self._own_text.split("\n")))

    @cached_property
    def _telling(self) -> list[str]:
        """The sentences that neither ask nor are mere courtesy."""
        stated = (each for each in self.sentences if not is_question(each))
        clauses = ([part for part in _CLAUSE_END.split(each) if not wordings.FILLER.search(part)] for each in stated)
        return [",".join(parts) for parts in clauses if parts]


def is_advice(sentence: str) -> bool:
    is_one_word = re.fullmatch(r"[A-Za-z]+\W*", sentence) is not None
    return not is_one_word and any(each.search(sentence) for each in (wordings.ADVICE, wordings.ACTION, _COMMAND))


def only_gives_cause(sentence: str) -> bool:
    """Tells "that is because the job was killed" from "restart it, because the job was killed"."""
    cause = wordings.CAUSE.search(sentence)
    if cause is None or sentence.endswith((":", "：")):
        return False
    return not any(map(is_advice, [sentence[: cause.start()], *_CLAUSE_END.split(sentence[cause.end() :])[1:]]))


def is_aside(sentence: str) -> bool:
    """Tells whether a sentence of an answer is mere courtesy, or a question that suggests nothing."""
    is_idle_question = sentence.endswith(_QUESTION_MARKS) and not (
        wordings.PROPOSING.search(sentence) or is_advice(sentence)
    )
    return is_idle_question or wordings.COURTESY.fullmatch(sentence.strip(" ,.!:)，。！~")) is not None


def is_question(sentence: str) -> bool:
    return sentence.rstrip().endswith(_QUESTION_MARKS) or wordings.ASKING.search(sentence) is not None


def terms_of(text: str) -> set[str]:
    """Returns the starts of a text's words, so that "upgrading" meets "upgrade"."""
    words = _TERM.findall(wordings.WORKED.sub(" ", text[:5000].lower()))
    return {word[:6] for word in words if not wordings.COMMON_WORD.fullmatch(word)}


def _outcome_of(clause: str) -> Outcome | None:
    if wordings.FAILED.search(clause):
        return None if wordings.CONDITION.match(clause.strip()) else "failed"
    return "worked" if wordings.WORKED.search(clause) and not wordings.SUPPOSING.search(clause) else None
