"""Recognises a pasted thread of any kind."""

from faultbook._authoring.threads.github_page import issue_in
from faultbook._authoring.threads.pasted_chat import chat_in
from faultbook._authoring.threads.thread import Thread, cleaned


def thread_in(text: str) -> Thread | None:
    """Returns the chat or the GitHub issue that a text is, or None for a post, an article or a log."""
    text = cleaned(text).lstrip()
    return issue_in(text) or chat_in(text)
