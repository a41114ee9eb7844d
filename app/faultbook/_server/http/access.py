"""Checks who is asking, by a token in the Authorization header or by the cookie that signing in has set.

A route that needs a role takes a `WriterDep` or an `AdminDep`, which gives it the `Person`.
"""

import hmac
import secrets
from contextlib import suppress
from typing import Annotated

from fastapi import Depends, Request
from pydantic import SecretStr

from faultbook._base.errors import NotFoundError, NotSignedInError, RoleTooLowError, TooManyRequestsError
from faultbook._base.people import Person, Role, roles_from
from faultbook._base.settings import Settings
from faultbook._server.http.clients import client_of
from faultbook._server.http.rate_limit import RateLimiter
from faultbook._server.http.webhooks import is_webhook, knows_secret
from faultbook._storage.database.people import Account, People, hash_token
from faultbook._storage.database.sessions import Sessions

COOKIE = "faultbook_session"

_SHORT_SESSION, _LONG_SESSION = 12 * 3600, 30 * 24 * 3600
_WRONG_TOKENS_A_MINUTE = 10
_OWN_TOKEN = "own token"


class Access:
    def __init__(self, settings: Settings, people: People, sessions: Sessions) -> None:
        self._people, self._sessions = people, sessions
        shared: dict[Role, SecretStr | None] = {"admin": settings.admin_token, "reader": settings.read_token}
        self._shared_tokens = {
            Person(role, role, is_shared=True): token.get_secret_value() for role, token in shared.items() if token
        }
        self._provider = settings.oidc_issuer and f"provider {settings.oidc_issuer} {settings.oidc_client_id}"
        self._unlisted_roles = {person.role for person in self._shared_tokens} | settings.oidc_roles
        self._hook_secret = settings.hook_secret.get_secret_value() if settings.hook_secret else None
        self._attempts = RateLimiter("tokens", _WRONG_TOKENS_A_MINUTE)

    def anyone_has(self, role: Role) -> bool:
        """Says whether someone is set up who could sign in with this role or a higher one."""
        return not self._unlisted_roles.isdisjoint(roles_from(role)) or self._people.anyone_has(role)

    def can_sign_in(self) -> bool:
        return bool(self._provider) or self.anyone_has("reader")

    def account_of_token(self, token: str, request: Request) -> Account:
        """Returns whose token it is, or raises if it is wrong.

        After too many wrong tokens even the right shared one is refused, or guessing could go on. A person's cannot be
        guessed, so a program that keeps sending a revoked one locks out nobody at its address.
        """
        if account := self._people.with_token(token.strip()):
            return account
        self._attempts.check(client_of(request.scope))
        for person, known in self._shared_tokens.items():
            # Hashes have one length, so comparing them does not reveal the token's.
            if hmac.compare_digest(hash_token(token.strip()), hash_token(known)):
                return Account(person)
        self._attempts.count(client_of(request.scope))
        raise NotSignedInError("That token is not right.")

    def sign_in(self, account: Account, *, by_provider: bool = False) -> tuple[str, int]:
        """Opens a session. Returns its cookie, and the seconds that it lasts."""
        cookie, person = secrets.token_urlsafe(), account.person
        if person.is_shared:
            session_id = self._shared_session_id(cookie, person)
        else:
            session_id = keyed_hash(cookie, (by_provider and self._provider) or _OWN_TOKEN)
        # A provider does not tell us when someone has left, so it is asked again soon.
        seconds = _SHORT_SESSION if by_provider or person.has_role("writer") else _LONG_SESSION
        self._sessions.open(session_id, seconds, account)
        return cookie, seconds

    def sign_out(self, request: Request) -> None:
        if COOKIE in request.cookies:
            self._sessions.close(self._possible_sessions(request.cookies[COOKIE]))

    def signed_in(self, request: Request) -> Person | None:
        """Returns the person whose session the request's cookie names."""
        if COOKIE not in request.cookies:
            return None
        if not hasattr(request.state, "signed_in"):
            possible = self._possible_sessions(request.cookies[COOKIE])
            session = self._sessions.find(possible)
            request.state.signed_in = session and (session.person or possible[session.id])
        person: Person | None = request.state.signed_in
        return person

    def bearer(self, request: Request) -> Person | None:
        """Returns the person whose token is in the Authorization header, or raises if it is wrong."""
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        return self.account_of_token(token, request).person if scheme.lower() == "bearer" else None

    def require_reader(self, request: Request) -> None:
        if not (self.signed_in(request) or self.bearer(request)):
            raise NotSignedInError("This site is private. Send your token as `Authorization: Bearer`.")

    def require(self, request: Request, role: Role) -> Person:
        person = self.signed_in(request)
        if person and person.has_role(role):
            return person
        if not self.anyone_has(role):
            raise NotFoundError(
                "This is off until someone may use it. "
                "Run `faultbook user add NAME --role admin`, or set FAULTBOOK_ADMIN_TOKEN."
            )
        person = self.bearer(request) or person
        if person is None:
            raise NotSignedInError("Sign in, or send your token as `Authorization: Bearer`.")
        if not person.has_role(role):
            raise RoleTooLowError(is_shared=person.is_shared, needs_admin=role == "admin")
        return person

    def require_hook(self, request: Request, body: bytes) -> None:
        """Lets in a git host's webhook that knows the hook secret, or whoever sends an admin's token."""
        if not self._hook_secret and not self.anyone_has("admin"):
            raise NotFoundError("The hook is off. Set FAULTBOOK_HOOK_SECRET or FAULTBOOK_ADMIN_TOKEN to turn it on.")
        if self._hook_secret and is_webhook(request.headers):
            self._attempts.check(client_of(request.scope))
            if knows_secret(request.headers, body, self._hook_secret):
                return
            self._attempts.count(client_of(request.scope))
        person = self.bearer(request)
        if person is None or person.role != "admin":
            raise NotSignedInError("Send the admin token as `Authorization: Bearer`, or prove FAULTBOOK_HOOK_SECRET.")

    def _possible_sessions(self, cookie: str) -> dict[str, Person | None]:
        """Returns the id that a cookie's session would have for each way of signing in, with any shared person.

        An id depends on the way, so changing a shared token or the provider signs out everyone who used it.
        """
        named = dict.fromkeys(keyed_hash(cookie, way) for way in (_OWN_TOKEN, self._provider) if way)
        return named | {self._shared_session_id(cookie, person): person for person in self._shared_tokens}

    def _shared_session_id(self, cookie: str, person: Person) -> str:
        return keyed_hash(cookie, f"{person.role} {self._shared_tokens[person]}")[:32]


def keyed_hash(cookie: str, text: str) -> str:
    return hmac.new(cookie.encode(errors="replace"), text.encode(errors="replace"), "sha256").hexdigest()


def access_of(request: Request) -> Access:
    access: Access = request.app.state.access
    return access


def person_of(request: Request) -> Person | None:
    """Returns who is asking, or None, also for a wrong token. It may read the database, so it blocks."""
    access = access_of(request)
    with suppress(NotSignedInError, TooManyRequestsError):
        return access.signed_in(request) or access.bearer(request)
    return None


def require_writer(request: Request) -> Person:
    return access_of(request).require(request, "writer")


def require_admin(request: Request) -> Person:
    return access_of(request).require(request, "admin")


def require_maintainer(request: Request) -> Person:
    """Requires a writer, for the unanswered lists. Their released routes answer the read token with 401, not 403."""
    try:
        return require_writer(request)
    except RoleTooLowError as refusal:
        if refusal.is_shared:
            raise NotSignedInError("Send the admin token, or a writer's, as `Authorization: Bearer`.") from None
        raise


WriterDep = Annotated[Person, Depends(require_writer)]
AdminDep = Annotated[Person, Depends(require_admin)]
