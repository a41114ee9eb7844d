"""Decrypts and verifies what Feishu posts to us (event subscription 2.0)."""

import base64
import hashlib
import json
from collections.abc import Mapping

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes
from cryptography.hazmat.primitives.padding import PKCS7
from pydantic import BaseModel

from faultbook._chat.feishu.messages import Feishu
from faultbook._chat.platform import ChatMessage, Handshake, forged_request_error, require_equal, require_recent


class _Header(BaseModel):
    token: str = ""


class _Envelope(BaseModel):
    type: str = ""
    token: str = ""
    challenge: str = ""
    header: _Header = _Header()


class FeishuWebhook:
    def __init__(self, feishu: Feishu, verification_token: str, encrypt_key: str) -> None:
        self._feishu = feishu
        self._verification_token = verification_token
        self._encrypt_key = encrypt_key

    def receive(self, headers: Mapping[str, str], body: bytes) -> Handshake | ChatMessage | None:
        try:
            delivery = self._decrypted(body)
            envelope = _Envelope.model_validate_json(delivery)
        except (ValueError, LookupError, TypeError, RecursionError):
            raise forged_request_error() from None
        require_equal(envelope.token or envelope.header.token, self._verification_token)
        if envelope.type == "url_verification":
            # Feishu does not sign this one.
            return Handshake(envelope.challenge)
        timestamp, nonce = (headers.get(f"x-lark-request-{name}", "") for name in ("timestamp", "nonce"))
        require_recent(timestamp)
        signature = hashlib.sha256(f"{timestamp}{nonce}{self._encrypt_key}".encode() + body)
        require_equal(headers.get("x-lark-signature", ""), signature.hexdigest())
        return self._feishu.message_in(delivery)

    def _decrypted(self, body: bytes) -> bytes:
        encrypted = base64.b64decode(json.loads(body)["encrypt"])
        key = algorithms.AES(hashlib.sha256(self._encrypt_key.encode()).digest())
        cipher, padding = Cipher(key, modes.CBC(encrypted[:16])).decryptor(), PKCS7(128).unpadder()
        return padding.update(cipher.update(encrypted[16:]) + cipher.finalize()) + padding.finalize()
