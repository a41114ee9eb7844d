"""Makes the link with which a bot's asker opens the question form, and fills in the form from it.

The link holds no text. It names the error's group, and signs the asker's redacted cause with the bots' secrets. The
form shows the group's error only if that is the signed text, so it never shows anyone what they did not send or read.
"""

import hmac
import re
from urllib.parse import quote, unquote, urlsplit

from faultbook._articles.chat_excerpts import link
from faultbook._base.audience import Audience
from faultbook._base.results.answer import Answer
from faultbook._base.results.match import with_type
from faultbook._base.settings import Settings
from faultbook._feedback.question_text import QuestionDraft, draft_from_answer
from faultbook._library import Library

_ABOUT = re.compile(r"(?P<group>[0-9a-f]{16})-(?P<signature>[0-9a-f]{32})")


def offers_to_ask(answer: Answer, settings: Settings, audience: Audience) -> list[str]:
    """Returns the line that offers to ask the team, then a shorter one for where that does not fit."""
    _ = audience.gettext
    url = audience.question_form_url
    if answer.match and (draft := draft_from_answer(answer.match)).text and settings.record:
        url += f"?about={draft.group_id}-{_signature(draft.text, settings)}"
    form = link(_("Ask the team"), url)
    return [f"{form} · {_contact(settings.contact_url, audience)}", form] if settings.contact_url else [form]


def draft_about(about: str, library: Library) -> QuestionDraft:
    """Returns the form's content for a link's `about`. Any other value gets the blank form."""
    if (found := _ABOUT.fullmatch(about)) and (group := library.unanswered_groups.find(found["group"])):
        error = with_type(group.type, group.message)
        if hmac.compare_digest(found["signature"], _signature(error, library.settings)):
            return QuestionDraft(error, group_id=group.id, is_error=True)
    return QuestionDraft()


def _signature(error: str, settings: Settings) -> str:
    """Where no bot is set up there is no secret, and so no signature."""
    secrets = filter(None, (settings.slack_bot_token, settings.feishu_app_secret))
    key = " ".join(secret.get_secret_value() for secret in secrets)
    return (
        hmac.new(key.encode(), f"question {error}".encode(errors="replace"), "sha256").hexdigest()[:32] if key else ""
    )


def _contact(url: str, audience: Audience) -> str:
    label = audience.gettext("Contact the team directly")
    if (parts := urlsplit(url)).scheme == "mailto":
        # Feishu refuses a whole message for a link that it takes to be invalid.
        return f"{label} `{unquote(parts.path).replace('`', '')}`"
    return link(label, quote(url, safe=":/?#@!$&'*+,;=%"))
