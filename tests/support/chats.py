"""Holds conversations with a bot on Slack or Feishu, through the stand-in for the platform.

`post` only adds a message to the history. `say` also delivers it, and returns the bot's reply as Markdown, or None.
"""

import html
import json
import re
from itertools import count

from faultbook._base.audience import Audience
from faultbook._chat.feishu.messages import Feishu
from faultbook._chat.responder import Responder
from faultbook._chat.slack.messages import Slack

NAMES = {"U0CD1": "Ana Quist", "U2PIP3": "Borys Wendt", "U4": "Cleo Marsh"}
ANA, BORYS, CLEO = NAMES
BOT, ALERTS = "UBOT", "UALERTS"
_PAGE = 3
_NO_SCOPE = {"ok": False, "error": "missing_scope", "needed": "groups:history", "code": 230027}


class _Chat:
    def __init__(self, library, platform):
        self.library, self.platform, self.audience = library, platform, Audience(base_url="http://testserver")
        self._numbers, self._threads, self._refused = count(1), {}, ()

    def say(self, text="", *, to_bot=True, **fields):
        message = self.post(f"<@{BOT}> {text}" if to_bot else text, **fields)
        answers = self.platform.answers
        answers |= {end: _NO_SCOPE for end in answers if any(part in end for part in self._refused)}
        before, responder = len(self.platform.calls), Responder(self.library)
        received = self._bot.message_in(json.dumps(self._delivery(message)))
        assert len(self.platform.calls) == before
        with responder:
            responder.answer_soon(received, self.audience)
        replies = [call.payload for call in self.platform.calls[before:] if call.path.endswith(self._REPLY)]
        assert len(replies) <= 1
        return self._markdown(replies[0]) if replies else None

    def refuse(self, *parts):
        """Has the platform miss a scope for each address with one of these parts."""
        self._refused = parts

    def thread(self, *messages):
        """Posts (sender, text) pairs as one thread, and returns its first message."""
        root = self.post(messages[0][1], sender=messages[0][0])
        for sender, text in messages[1:]:
            self.post(text, sender=sender, within=root)
        return root


def _escaped(text):
    return re.sub(r"&lt;(@\w+)&gt;", r"<\1>", html.escape(text, quote=False))


class SlackChat(_Chat):
    _REPLY = "/chat.postMessage"

    def __init__(self, library, platform):
        super().__init__(library, platform)
        self._bot = Slack(platform.url, "xoxb-1")
        platform.answers[self._REPLY] = {"ok": True}
        for user, name in NAMES.items():
            platform.answers[f"users.info?user={user}"] = {"ok": True, "user": {"real_name": name}}

    def post(self, text="", *, sender=ANA, within=None, file=None, forwards=None, **fields):
        message = {"type": "message", "ts": f"17.{next(self._numbers)}", "user": sender, "text": _escaped(text)}
        message |= {"bot_id": "B1"} if sender in (BOT, ALERTS) else {}
        message |= {"thread_ts": within["ts"]} if within else {}
        if file:
            path = f"/files-pri/T1-F{message['ts'][3:]}/{file[0]}"
            self.platform.answers[path] = file[1]
            upload = {"name": file[0], "mimetype": "application/octet-stream", "url_private": self.platform.url + path}
            message["files"] = [upload]
        if forwards:
            shared = {"is_share": True, "is_msg_unfurl": True, "from_url": "https://example.slack.com/archives/C2/p1"}
            content = {name: forwards[name] for name in ("text", "files") if name in forwards}
            message["attachments"] = [shared | content | {"author_id": forwards["user"]}]
        self._list(within or message, message := message | fields)
        return message

    def _list(self, root, message):
        first, *replies = self._threads[root["ts"]] = [*self._threads.get(root["ts"], []), message]
        size = _PAGE if len(replies) < 50 else 150
        for at in range(0, len(replies), size):
            end = f"conversations.replies?channel=C1&ts={root['ts']}&limit=200" + (f"&cursor={at}" if at else "")
            cursor = {"next_cursor": str(at + size) if replies[at + size :] else ""}
            page = [first, *replies[at : at + size]]
            self.platform.answers[end] = {"ok": True, "messages": page, "response_metadata": cursor}

    def _delivery(self, message):
        return {"event": message | {"channel": "C1"}, "authorizations": [{"user_id": BOT}]}

    def _markdown(self, reply):
        return html.unescape(reply["text"])


class FeishuChat(_Chat):
    _REPLY = "/reply"
    _CARDS = "card_msg_content_type=user_card_content"

    def __init__(self, library, platform):
        super().__init__(library, platform)
        self._bot = Feishu(platform.url, BOT, "secret")
        platform.answers |= {
            "/internal": {"code": 0, "tenant_access_token": "t-1", "expire": 7200},
            "/bot/v3/info": {"code": 0, "bot": {"open_id": BOT}},
            self._REPLY: {"code": 0},
            **{f"/users/{user}": {"code": 0, "data": {"user": {"name": name}}} for user, name in NAMES.items()},
        }

    def post(self, text="", *, sender=ANA, within=None, quoting=None, file=None, forwards=None, card=None):
        """A file or a forward is a message of its own there, to which any text then replies."""
        if text and (file or forwards):
            alone = self.post(sender=sender, within=within, file=file, forwards=forwards)
            return self.post(text, sender=sender, within=within, quoting=None if within else alone)
        mentions = [{"key": f"@_user_{at}", "id": user} for at, user in enumerate([BOT, *NAMES]) if user in text]
        for mention in mentions:
            text = text.replace(f"<@{mention['id']}>", mention["key"])
        own_id = f"om_{next(self._numbers)}"
        kind, content, held = "text", json.dumps({"text": text}), []
        if file:
            kind, content = "file", json.dumps({"file_key": f"f_{own_id}", "file_name": file[0]})
            self.platform.answers[f"/resources/f_{own_id}?type=file"] = file[1]
        elif forwards:
            kind, content, held = "merge_forward", "Merged and Forwarded Message", [forwards]
        elif card:
            kind, content = "interactive", json.dumps(card)
        message = {"message_id": own_id, "msg_type": kind, "body": {"content": content}, "mentions": mentions}
        message["sender"] = {"id": sender, "sender_type": "app" if sender in (BOT, ALERTS) else "user"}
        if parent := within or quoting:
            message |= {"parent_id": parent["message_id"], "root_id": parent.get("root_id", parent["message_id"])}
        if within:
            self._list(message.setdefault("thread_id", f"omt_{within['message_id']}"), message)
        self.platform.answers[f"/messages/{own_id}?{self._CARDS}"] = {"code": 0, "data": {"items": [message, *held]}}
        return message

    def _list(self, thread_id, message):
        messages = self._threads[thread_id] = [message, *self._threads.get(thread_id, [])]
        size = _PAGE if len(messages) < 50 else 50
        for at in range(0, len(messages), size):
            end = f"/messages?container_id_type=thread&container_id={thread_id}&sort_type=ByCreateTimeDesc"
            end += f"&page_token={at}" if at else ""
            page = {"items": messages[at : at + size], "has_more": at + size < len(messages), "page_token": at + size}
            self.platform.answers[f"{end}&page_size=50&{self._CARDS}"] = {"code": 0, "data": page}

    def _delivery(self, message):
        fields = {name: value for name, value in message.items() if name.endswith("_id")}
        fields |= {"message_type": message["msg_type"], "content": message["body"]["content"], "chat_type": "group"}
        fields["mentions"] = [each | {"id": {"open_id": each["id"]}} for each in message["mentions"]]
        sender = {"sender_type": "user", "sender_id": {"open_id": message["sender"]["id"]}}
        return {"header": {"event_type": "im.message.receive_v1"}, "event": {"sender": sender, "message": fields}}

    def _markdown(self, reply):
        def written(node):
            text = f"**{node['text']}**" if node.get("style") else node["text"]
            return f"[{text}]({node['href']})" if "href" in node else text

        return "\n\n".join("".join(map(written, row)) for row in json.loads(reply["content"])["zh_cn"]["content"])
