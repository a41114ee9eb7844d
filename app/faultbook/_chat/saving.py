"""Carries out a writer's command to save a thread as a draft."""

import hashlib
import re
from urllib.parse import quote

from faultbook._articles.chat_excerpts import join_within_limit, link
from faultbook._authoring.editing.slugs import slugs_for
from faultbook._base.audience import Audience
from faultbook._base.errors import ConflictError
from faultbook._base.results.writing import WrittenSummary
from faultbook._chat.http_client import PlatformError
from faultbook._chat.platform import ChatMessage
from faultbook._chat.posts import Post
from faultbook._chat.subject import SubjectReader
from faultbook._library import Library

_COMMAND = re.compile(
    r"""
      (?:please,?\ |pls\ )? save (?:\ (?:it|this|that|(?:this\ |the\ )?(?:thread|conversation|fix|solution)))?
      (?:\ as\ (?:an?\ )?(?:draft|article))? (?:,?\ (?:please|pls))?
    | (?:请|麻烦)? (?:帮[我忙])? (?:把(?:这个|本|此)?(?:话题|对话|讨论))? (?:保存|存(?=[为成一]))(?:一?下)?
      (?:(?:这个|本|此)?(?:话题|对话|讨论)|这个)? (?:[为成]?(?:草稿|文章))?
    """,
    re.VERBOSE | re.IGNORECASE,
)


def is_the_save_command(post: Post) -> bool:
    return _COMMAND.fullmatch(" ".join(post.words.split()).strip(" .,:!。，：！")) is not None and not post.files


def save_thread(library: Library, message: ChatMessage, audience: Audience) -> str:
    """Returns the reply to the command. A thread gets one draft, whoever asks and however often."""
    # Drafting brings the article parser, which is slow to import.
    from faultbook._chat.thread_drafts import draft_of_posts

    _ = audience.gettext
    if (writer := _writer_with(message.post.sender, library)) is None:
        return _(
            "Only a writer may save a thread. An admin must give you the role writer, "
            "and add `{id}=NAME` to `FAULTBOOK_BOT_WRITERS`, where NAME is your name in Faultbook.",
            id=re.sub(r"[^\w-]", "", message.post.sender),
        )
    if message.earlier is None:
        return _("Tell me that in the thread that you want to save.")
    # The slug ends in this mark, by which the draft is found again after it has been edited or published.
    mark = hashlib.sha256(message.thread_key.encode()).hexdigest()[:8]
    if saved := _article_marked(mark, library):
        return _("This thread is already saved: {link}", link=_editor_link(saved, audience))
    try:
        posts = [post for post in message.earlier() if not is_the_save_command(post)][::-1]
    except PlatformError as fault:
        return fault.written_in(audience.language)

    reader = SubjectReader(library, audience)
    if (drafted := draft_of_posts(posts, message.name_of, reader, library.knowledge)) is None:
        headline = _(
            "**Nothing was saved.** This thread is unsettled: I cannot tell what fixed it. "
            "Reply with “Fixed by …” and tell me again, or {link}.",
            link=link(_("write the article"), f"{audience.base_url}/write"),
        )
        return join_within_limit([headline], [], audience.reply_limit)
    draft, is_confirmed = drafted
    slug = f"{next(slugs_for(draft.title))}-{mark}"
    try:
        saved = library.writing.create(draft.markdown, author=writer, publish=False, slug=slug, once=True)
    except ConflictError:
        # Another writer gave the command in the same moment.
        saved = library.writing.get(slug)
    headline = _("**Saved as a draft:** {link}", link=_editor_link(saved, audience))
    advice = (
        _("This was drafted from the thread. Read it through before you publish it.")
        if is_confirmed
        else _("Whoever had the problem did not confirm a fix, so I took the likeliest. Check it before you publish.")
    )
    return join_within_limit([headline], [advice, *reader.faults], audience.reply_limit)


def _writer_with(chat_id: str, library: Library) -> str | None:
    name = dict(library.settings.bot_writers).get(chat_id)
    account = library.people.named(name) if name else None
    return account.person.name if account and account.person.has_role("writer") else None


def _article_marked(mark: str, library: Library) -> WrittenSummary | None:
    written = library.writing.listing(limit=library.writing.listing(limit=0).total).items
    return next((each for each in written if each.slug.endswith(f"-{mark}")), None)


def _editor_link(article: WrittenSummary, audience: Audience) -> str:
    """Its label is not the title, which is people's text."""
    return link(audience.gettext("open it in the editor"), f"{audience.base_url}/write/{quote(article.slug, safe='')}")
