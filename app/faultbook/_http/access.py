"""Who is asking: a token in the Authorization header, or a cookie that signing in with one has set."""

import hashlib
import hmac
import secrets
from contextlib import suppress
from typing import Literal, NamedTuple

from fastapi import Request
from itsdangerous import BadData, TimestampSigner

from faultbook._errors import NotFoundError, NotSignedInError
from faultbook._http.scopes import client_of
from faultbook._http.throttle import Throttle
from faultbook._settings import Settings

Role = Literal["admin", "reader"]

COOKIE = "faultbook_session"
SESSION_SECONDS: dict[Role, int] = {"admin": 12 * 3600, "reader": 30 * 24 * 3600}

_WRONG_TOKENS_A_MINUTE = 10


class Session(NamedTuple):
    role: Role
    csrf: str


class Access:
    def __init__(self, settings: Settings) -> None:
        given = zip(SESSION_SECONDS, (settings.admin_token, settings.read_token), strict=True)
        self._tokens = {role: token.get_secret_value() for role, token in given if token}
        self._attempts = Throttle("tokens", _WRONG_TOKENS_A_MINUTE)

    def has_role(self, role: Role) -> bool:
        return role in self._tokens

    def role_of_token(self, token: str, request: Request) -> Role:
        """Past the limit even the right token is refused, or guessing could go on."""
        self._attempts.check(client_of(request.scope))
        for role, known in self._tokens.items():
            if hmac.compare_digest(_digest(token.strip()), _digest(known)):
                return role
        self._attempts.count(client_of(request.scope))
        raise NotSignedInError("That token is not right.")

    def new_cookie(self, role: Role) -> str:
        """Signed with the token, so that changing the token signs everyone out."""
        return self._signer(role).sign(secrets.token_hex(16)).decode()

    def session_of(self, request: Request) -> Session | None:
        for role in self._tokens if COOKIE in request.cookies else ():
            with suppress(BadData):
                return Session(role, self._signer(role).unsign(request.cookies[COOKIE], SESSION_SECONDS[role]).decode())
        return None

    def require_reader(self, request: Request) -> None:
        if self.has_role("reader") and not (self.session_of(request) or self._role_of_bearer(request)):
            raise NotSignedInError("This site is private. Send its read token as `Authorization: Bearer`.")

    def require_admin_token(self, request: Request) -> None:
        self._require_administration()
        if self._role_of_bearer(request) != "admin":
            raise NotSignedInError("Send the admin token as `Authorization: Bearer`.")

    def require_admin_session(self, request: Request) -> Session:
        self._require_administration()
        session = self.session_of(request)
        if session is None or session.role != "admin":
            raise NotSignedInError("Sign in with the admin token.")
        return session

    def _require_administration(self) -> None:
        if not self.has_role("admin"):
            raise NotFoundError("The maintainers' pages are off. Set FAULTBOOK_ADMIN_TOKEN to turn them on.")

    def _role_of_bearer(self, request: Request) -> Role | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return self.role_of_token(token, request) if scheme.lower() == "bearer" else None

    def _signer(self, role: Role) -> TimestampSigner:
        return TimestampSigner(self._tokens[role], salt=role, digest_method=hashlib.sha256)


def access_of(request: Request) -> Access:
    access: Access = request.app.state.access
    return access


def _digest(token: str) -> bytes:
    """Digests are all one length, so comparing them does not even tell a token's."""
    return hashlib.sha256(token.encode(errors="replace")).digest()
