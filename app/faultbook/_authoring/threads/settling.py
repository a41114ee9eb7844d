"""Finds the reply that settled a thread. In doubt there is none, since a wrong fix is worse than a skipped thread."""

import re
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from faultbook._authoring.threads import wordings
from faultbook._authoring.threads.statements import Statement, terms_of
from faultbook._authoring.threads.thread import Issue, Post, Thread

_WELL_UPVOTED = 3
_MOST_CANDIDATES = 20


class Settlement(NamedTuple):
    report: Post
    details: list[Post]
    """What the reporter added before the fix, such as a log that was asked for."""
    fix: list[Post]
    diagnosis: Post | None
    """An earlier reply that gives the cause."""


def settlement_of(thread: Thread) -> Settlement | None:
    turns = _turns(thread)
    if len(turns) < 2:
        return None
    report, replies = turns[0], [Statement(post) for post in turns[1:]]
    fix, untried = _confirmed(replies, report.speaker)
    if not fix and thread.issue and _was_completed(thread.issue, thread.posts):
        fix = _accepted(untried, replies, report.speaker)
    if not fix:
        return None
    earlier = replies[: replies.index(fix[0])]
    details = [each.post for each in earlier if each.post.speaker == report.speaker]
    return Settlement(report, details, [each.post for each in fix], _diagnosis(earlier, fix[0].post.speaker))


def _diagnosis(earlier: list[Statement], solver: str) -> Post | None:
    """Returns the solver's last word on the cause. One from before a failed attempt was probably a wrong guess."""
    for reply in reversed(earlier):
        if reply.post.speaker == solver and reply.gives_cause:
            return reply.post
        if reply.outcome == "failed":
            break
    return None


def _turns(thread: Thread) -> list[Post]:
    """Returns the people's posts. In a chat, one person's messages in a row are one, until they tell an outcome."""
    if thread.issue:
        return [*thread.posts[:1], *(post for post in thread.posts[1:] if not post.is_by_bot)]
    turns: list[Post] = []
    for _, group in groupby((post for post in thread.posts if not post.is_by_bot), lambda post: post.speaker):
        posts = list(group)
        parts = [posts]
        if not turns:
            solved = (at for at, post in enumerate(posts) if at and _settles_alone(Statement(post)))
            end = next(solved, len(posts))
            parts = [posts[:end], posts[end:]]
        turns += [replace(part[0], text="\n".join(post.text for post in part)) for part in parts if part]
    return turns


def _settles_alone(statement: Statement) -> bool:
    return statement.outcome == "worked" or statement.says(wordings.ON_MY_OWN)


def _confirmed(replies: list[Statement], reporter: str) -> tuple[list[Statement], list[Statement]]:
    """Returns the fix that the reporter stands by at the end, and the suggestions that they never turned down."""
    fix: list[Statement] = []
    untried: list[Statement] = []
    latest: list[Statement] = []
    is_reporters_turn = False
    for previous, reply in zip([None, *replies], replies, strict=False):
        if reply.post.speaker != reporter:
            if reply.is_suggestion:
                untried.append(reply)
                latest = [reply] if is_reporters_turn else [*latest[-_MOST_CANDIDATES:], reply]
                is_reporters_turn = False
            continue
        is_reporters_turn = True
        if reply.outcome == "failed" or (reply.says(wordings.BY_ITSELF) and not reply.tells_how):
            fix, untried, latest = [], [], []
        elif reply.outcome == "worked":
            meant = _what_worked(reply, untried[-_MOST_CANDIDATES:], latest)
            if not (meant or untried) and previous and previous.post.speaker != reporter:
                meant = [previous] if previous.is_remark and _is_grateful(reply) else []
            # A second "it works" is thanks, or concerns a later question.
            fix = fix or meant
            if meant or reply.says(wordings.ON_MY_OWN):
                untried, latest = [], []
    return fix, untried


def _what_worked(confirmation: Statement, untried: list[Statement], latest: list[Statement]) -> list[Statement]:
    """Returns the suggestion that a confirmation means, or itself where it tells what was done, or both.

    `latest` are the suggestions that came together, after the reporter had last answered any.
    """
    own = [confirmation] if confirmation.tells_how else []
    credits_a_reply = confirmation.says(wordings.CREDITING)
    if "failed" in confirmation.outcomes:
        # Only the part that tells of success says what worked.
        success = confirmation.success
        pointed_at = [each for each in untried if _is_pointed_at(each, success)]
        meant = pointed_at if len(pointed_at) == 1 else _most_echoed(untried, success)
        return [each for each in meant if each not in _most_echoed(untried, confirmation.failure)] or own
    if confirmation.says(wordings.ON_MY_OWN) and not credits_a_reply:
        return own
    named = [each for each in untried if _is_pointed_at(each, confirmation)]
    meant = _most_echoed(named or untried, confirmation) or named
    if not meant and (credits_a_reply or not own):
        meant = [each for each in latest if each.is_answer] or latest
    return meant[-2:] + own if len({each.post.speaker for each in meant}) == 1 else own


def _is_grateful(confirmation: Statement) -> bool:
    is_for_help = confirmation.says(wordings.CREDITING) or confirmation.says(wordings.THANKING)
    return is_for_help and not confirmation.says(wordings.ON_MY_OWN) and "failed" not in confirmation.outcomes


def _is_pointed_at(suggestion: Statement, confirmation: Statement) -> bool:
    quoted = terms_of(confirmation.quoted)
    if quoted and quoted <= suggestion.terms:
        return True
    name = suggestion.post.speaker.partition(" ")[0]
    return bool(name) and confirmation.says(re.compile(rf"(?i)(?<![a-z\d]){re.escape(name)}(?![a-z\d])"))


def _most_echoed(suggestions: list[Statement], confirmation: Statement) -> list[Statement]:
    """Returns the one suggestion whose words the confirmation repeats most, if there is one."""
    shared = {each: len(each.terms & confirmation.terms) for each in suggestions}
    best = [each for each, count in shared.items() if count and count == max(shared.values())]
    return best if len(best) == 1 else []


def _was_completed(issue: Issue, posts: tuple[Post, ...]) -> bool:
    """Tells whether an issue was closed as solved. A bot that closes stale issues often marks them as completed."""
    last_words = [post.text[:1000] for post in posts[1:][-1:]]
    is_abandoned = any(map(wordings.ABANDONED.search, [*issue.labels, *last_words]))
    return issue.state == "completed" and not is_abandoned and not any(map(wordings.WISH.search, issue.labels))


def _accepted(suggestions: list[Statement], replies: list[Statement], reporter: str) -> list[Statement]:
    """Returns the best-upvoted answer, or else a maintainer's last one, if it is sure and nobody disputes it."""
    answers = [each for each in suggestions if each.is_answer]
    if upvoted := [each for each in answers if each.post.votes >= _WELL_UPVOTED]:
        return [max(upvoted, key=lambda each: each.post.votes)]
    official = [each for each in answers if each.post.is_by_maintainer and each.post.votes >= 0]
    if not official or official[-1].says(wordings.HEDGING) or official[-1].says(wordings.ASKING):
        return []
    later = replies[replies.index(official[-1]) + 1 :]
    # A reporter who goes on without a word of thanks is not done.
    last_words = [each for each in later if each.post.speaker == reporter][-1:]
    is_unfinished = any(not each.says(wordings.THANKING) for each in last_words)
    return [] if is_unfinished or any(each.outcome == "failed" for each in later) else official[-1:]
