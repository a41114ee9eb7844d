"""Checks a webhook's proof that it knows the hook secret, in the forms that git hosts send."""

import base64
import hmac
from collections.abc import Mapping
from urllib.parse import quote

_SIGNATURE_HEADERS = ("x-hub-signature-256", "x-gitea-signature", "x-hub-signature")
_TOKEN_HEADERS = ("x-gitlab-token", "x-gitee-token", "x-gitcode-token")


def is_webhook(headers: Mapping[str, str]) -> bool:
    return any(name in headers for name in (*_SIGNATURE_HEADERS, *_TOKEN_HEADERS))


def knows_secret(headers: Mapping[str, str], body: bytes, secret: str) -> bool:
    signature = hmac.new(secret.encode(), body, "sha256").hexdigest()
    # Gitee sends either the secret, or a signature of the time and the secret.
    signed_time = f"{headers.get('x-gitee-timestamp', '')}\n{secret}".encode()
    gitee_signature = base64.b64encode(hmac.digest(secret.encode(), signed_time, "sha256")).decode()
    right_values = [
        *((name, value) for name in _SIGNATURE_HEADERS for value in (signature, f"sha256={signature}")),
        *((name, secret) for name in _TOKEN_HEADERS),
        *(("x-gitee-token", value) for value in (gitee_signature, quote(gitee_signature, safe=""))),
    ]
    return any(hmac.compare_digest(headers.get(name, "").encode(), value.encode()) for name, value in right_values)
