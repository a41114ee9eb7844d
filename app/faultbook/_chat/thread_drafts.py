"""Drafts an article from the posts of a chat's thread."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from faultbook._articles.drafts import fenced
from faultbook._authoring.threads.drafting import Draft, draft_of
from faultbook._authoring.threads.statements import Statement
from faultbook._authoring.threads.thread import Thread, chat_of
from faultbook._base.errors import FaultbookError, TooLargeError
from faultbook._chat.ask import error_in
from faultbook._chat.posts import MENTION, Post
from faultbook._chat.subject import SubjectReader
from faultbook._logs.framework_files import Knowledge
from faultbook._logs.reading import Reading

_THREAD_CHARACTERS = 500_000
_LOG_CHARACTERS = 200_000
_LINES_AROUND = 100
_MOST_NAMES = 20
_LONGEST_NAME = 50


def draft_of_posts(
    posts: list[Post], name_of: Callable[[str], str], reader: SubjectReader, knowledge: Knowledge
) -> tuple[Draft, bool] | None:
    """Returns the draft, and whether the reporter confirmed its fix. The posts are the oldest first."""
    posts = [post for post in posts if post.author != "this bot"]
    # An alert may open a thread, but only people solve it.
    posts = posts[:1] + [post for post in posts[1:] if post.author == "person"]
    if len(posts) < 2:
        return None
    speakers = _speakers(posts, name_of, reader)
    texts = [_report(posts, reader, knowledge), *(_reply(post, reader) for post in posts[1:])]
    if sum(map(len, texts)) > _THREAD_CHARACTERS:
        raise TooLargeError("The number of characters in this thread", f"{_THREAD_CHARACTERS:,}")
    # A mention tells whose suggestion worked. The draft drops it.
    texts = [MENTION.sub(lambda found: f"<@{speakers.get(found[1], '#')}>", text) for text in texts]
    thread = chat_of((speakers[post.sender], text) for post, text in zip(posts, texts, strict=True))
    if draft := draft_of(thread, knowledge):
        return draft, True
    draft = draft_of(_taken_as_solved(thread), knowledge)
    return (draft, False) if draft else None


def _speakers(posts: list[Post], name_of: Callable[[str], str], reader: SubjectReader) -> dict[str, str]:
    """Returns a label for each sender. The draft is cleared of a label's words, so it is a name and never an id."""
    people = list(dict.fromkeys(post.sender for post in posts if post.author == "person"))
    names = {}
    for person in people[:_MOST_NAMES]:
        try:
            names[person] = " ".join(re.findall(r"\w+", name_of(person)))[:_LONGEST_NAME]
        except FaultbookError as fault:
            reader.note(fault)
    senders = dict.fromkeys(post.sender for post in posts)
    return {sender: f"{names.get(sender, '')} #{number}".strip() for number, sender in enumerate(senders, 1)}


def _report(posts: list[Post], reader: SubjectReader, knowledge: Knowledge) -> str:
    """Returns the first post with what it forwards, and the first of its author's logs that holds an error."""
    opening = [posts[0], *reader.quotes_of(posts[0])]
    later = [post for post in posts[1:] if post.sender == posts[0].sender]
    logs = (log for post in opening + later for log in reader.logs_of(post))
    return "\n\n".join(filter(None, [*(post.text for post in opening), _first_error_log(logs, knowledge)]))


def _first_error_log(logs: Iterable[str], knowledge: Knowledge) -> str:
    for log in logs:
        if error := error_in(log, knowledge):
            text, reading = error
            return fenced(text if len(text) <= _LOG_CHARACTERS else _around_the_cause(text, reading), "text")
    return ""


def _around_the_cause(log: str, reading: Reading) -> str:
    """Returns whole lines only, since half a secret would not be recognised."""
    lines = log.split("\n")
    at = reading.cause.line if reading.cause else len(lines)
    return "\n".join(lines[max(0, at - _LINES_AROUND) : at + _LINES_AROUND])


def _reply(post: Post, reader: SubjectReader) -> str:
    quoted = (f"> {line}" for quote in reader.quotes_of(post) for line in quote.text.split("\n"))
    return "\n".join([*quoted, post.text])


def _taken_as_solved(thread: Thread) -> Thread:
    """Returns the thread as a writer's command vouches for it.

    Anyone's word on what worked or failed counts as the reporter's, and so does silence after the last suggestion.
    """
    report, *replies = thread.posts
    posts, end, is_open = [report], 1, False
    for reply in map(Statement, replies):
        posts.append(replace(reply.post, speaker=report.speaker) if reply.outcome else reply.post)
        if reply.outcome or (reply.is_suggestion and reply.post.speaker != report.speaker):
            end, is_open = len(posts), not reply.outcome
    confirmation = [replace(report, text="It works now.")] if is_open else []
    # Those who now speak as the reporter stay on as silent speakers, so that their names are still removed.
    silent = [replace(post, text="") for post in replies]
    return Thread((*posts[:end], *confirmation, *silent))
