"""Checks who is asking, by a token in the Authorization header or by the cookie that signing in has set."""

import hashlib
import hmac
import secrets
from typing import Literal, NamedTuple

from fastapi import Request

from faultbook._base.errors import NotFoundError, NotSignedInError
from faultbook._base.settings import Settings
from faultbook._server.http.clients import client_of
from faultbook._server.http.rate_limit import RateLimiter
from faultbook._server.http.webhooks import is_webhook, knows_secret
from faultbook._storage.database.sessions import Sessions

UserRole = Literal["admin", "reader"]

COOKIE = "faultbook_session"
SESSION_SECONDS: dict[UserRole, int] = {"admin": 12 * 3600, "reader": 30 * 24 * 3600}

_WRONG_TOKENS_A_MINUTE = 10


class Session(NamedTuple):
    id: str
    role: UserRole
    csrf: str


class Access:
    def __init__(self, settings: Settings, sessions: Sessions) -> None:
        self._sessions = sessions
        given = zip(SESSION_SECONDS, (settings.admin_token, settings.read_token), strict=True)
        self._tokens = {role: token.get_secret_value() for role, token in given if token}
        self._hook_secret = settings.hook_secret.get_secret_value() if settings.hook_secret else None
        self._attempts = RateLimiter("tokens", _WRONG_TOKENS_A_MINUTE)

    def has_role(self, role: UserRole) -> bool:
        return role in self._tokens

    def role_of_token(self, token: str, request: Request) -> UserRole:
        """Returns the role that a token grants, or raises if the token is wrong.

        After too many wrong tokens even the right one is refused, or guessing could go on.
        """
        self._attempts.check(client_of(request.scope))
        for role, known in self._tokens.items():
            if hmac.compare_digest(_hash_token(token.strip()), _hash_token(known)):
                return role
        self._attempts.count(client_of(request.scope))
        raise NotSignedInError("That token is not right.")

    def sign_in(self, role: UserRole) -> str:
        """Opens a session and returns its cookie."""
        cookie = secrets.token_urlsafe()
        self._sessions.open(self._session(role, cookie).id, SESSION_SECONDS[role])
        return cookie

    def sign_out(self, request: Request) -> None:
        if session := self.session_of(request):
            self._sessions.close(session.id)

    def session_of(self, request: Request) -> Session | None:
        if COOKIE not in request.cookies:
            return None
        if not hasattr(request.state, "session"):
            possible = (self._session(role, request.cookies[COOKIE]) for role in self._tokens)
            request.state.session = next((each for each in possible if self._sessions.is_open(each.id)), None)
        session: Session | None = request.state.session
        return session

    def require_reader(self, request: Request) -> None:
        if self.has_role("reader") and not (self.session_of(request) or self._role_of_bearer(request)):
            raise NotSignedInError("This site is private. Send its read token as `Authorization: Bearer`.")

    def require_admin_token(self, request: Request) -> None:
        self._require_admin_enabled()
        if self._role_of_bearer(request) != "admin":
            raise NotSignedInError("Send the admin token as `Authorization: Bearer`.")

    def require_hook(self, request: Request, body: bytes) -> None:
        """Lets in a git host's webhook that knows the hook secret, or whoever has the admin token."""
        if not self._hook_secret and not self.has_role("admin"):
            raise NotFoundError("The hook is off. Set FAULTBOOK_HOOK_SECRET or FAULTBOOK_ADMIN_TOKEN to turn it on.")
        if self._hook_secret and is_webhook(request.headers):
            self._attempts.check(client_of(request.scope))
            if knows_secret(request.headers, body, self._hook_secret):
                return
            self._attempts.count(client_of(request.scope))
        if self._role_of_bearer(request) != "admin":
            raise NotSignedInError("Send the admin token as `Authorization: Bearer`, or prove FAULTBOOK_HOOK_SECRET.")

    def require_admin_session(self, request: Request) -> Session:
        self._require_admin_enabled()
        session = self.session_of(request)
        if session is None or session.role != "admin":
            raise NotSignedInError("Sign in with the admin token.")
        return session

    def _require_admin_enabled(self) -> None:
        if not self.has_role("admin"):
            raise NotFoundError("The maintainers' pages are off. Set FAULTBOOK_ADMIN_TOKEN to turn them on.")

    def _role_of_bearer(self, request: Request) -> UserRole | None:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return self.role_of_token(token, request) if scheme.lower() == "bearer" else None

    def _session(self, role: UserRole, cookie: str) -> Session:
        """Derives a session's id and CSRF token from its cookie.

        They depend on the role's token too, so that changing the token signs everyone out.
        """
        keys = hmac.new(cookie.encode(errors="replace"), f"{role} {self._tokens[role]}".encode(), "sha256").hexdigest()
        return Session(id=keys[:32], role=role, csrf=keys[32:])


def access_of(request: Request) -> Access:
    access: Access = request.app.state.access
    return access


def _hash_token(token: str) -> bytes:
    """Hashes a token to a fixed length, so that comparing two tokens does not reveal their lengths."""
    return hashlib.sha256(token.encode(errors="replace")).digest()
