"""Talks to the provider: discovery, then the authorization code flow with PKCE."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

import httpx2
from authlib.common.errors import AuthlibBaseError
from authlib.integrations.starlette_client import StarletteIntegration, StarletteOAuth2App
from joserfc.errors import JoseError

from faultbook._base.errors import InvalidInputError, UnavailableError
from faultbook._base.settings import Settings
from faultbook._server.oidc.attempts import Attempt
from faultbook._server.oidc.claims import Claims, claim_named

_TIMEOUT_SECONDS = 10
_CLOCK_SKEW_SECONDS = 60

_log = logging.getLogger("faultbook")


class Provider:
    """Its calls are asynchronous, so a provider that hangs holds none of the server's threads."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        # Making one takes 50 ms, and Authlib would do so for every call.
        self._tls = httpx2.create_ssl_context()

    async def sign_in_url(self, attempt: Attempt) -> str:
        with _explained():
            authorization = await self._client().create_authorization_url(
                attempt.redirect_uri, state=attempt.state, nonce=attempt.nonce, code_verifier=attempt.code_verifier
            )
        return str(authorization["url"])

    async def claims_for(self, code: str, attempt: Attempt) -> Claims:
        """Redeems a code, and returns what the provider says of the person."""
        client = self._client()
        with _explained():
            methods = (await client.load_server_metadata()).get("token_endpoint_auth_methods_supported", ())
            if client.client_secret and "client_secret_post" in methods and "client_secret_basic" not in methods:
                client.client_kwargs["token_endpoint_auth_method"] = "client_secret_post"
            token = await client.fetch_access_token(
                attempt.redirect_uri, code=code, code_verifier=attempt.code_verifier, grant_type="authorization_code"
            )
            claims: Claims = await client.parse_id_token(token, attempt.nonce, leeway=_CLOCK_SKEW_SECONDS) or {}
            if not claims:
                raise AuthlibBaseError("missing_id_token")
            # Some providers put little more than `sub` in the ID token.
            is_complete = "email_verified" in claims and claim_named(claims, self._settings.oidc_role_claim)
            if is_complete or "userinfo_endpoint" not in client.server_metadata:
                return claims
            return _merged(claims, await client.userinfo(token={**token, "userinfo": claims}))

    def _client(self) -> StarletteOAuth2App:
        """Returns a new client. It discovers the provider afresh, so its endpoints and keys are never stale."""
        settings = self._settings
        return StarletteOAuth2App(
            StarletteIntegration("provider"),
            client_id=settings.oidc_client_id,
            client_secret=settings.oidc_client_secret and settings.oidc_client_secret.get_secret_value(),
            server_metadata_url=f"{settings.oidc_issuer}/.well-known/openid-configuration",
            client_kwargs={
                "scope": " ".join(dict.fromkeys(["openid", *settings.oidc_scopes.replace(",", " ").split()])),
                "code_challenge_method": "S256",
                "verify": self._tls,
                "timeout": _TIMEOUT_SECONDS,
            },
        )


def _merged(in_token: Claims, user_info: Claims) -> Claims:
    """Joins the two, but never one's address to the other's word that an address is verified."""
    source = in_token if "email_verified" in in_token or "email" not in user_info else user_info
    return {**user_info, **in_token, "email": source.get("email"), "email_verified": source.get("email_verified")}


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except (AuthlibBaseError, JoseError) as error:
        _log.warning("A sign-in through the provider was refused: %r", str(error))
        raise InvalidInputError(
            "The provider's answer was not accepted ({reason}). Sign in again.", reason=error.error
        ) from None
    # Authlib raises the last three for an answer that is not the JSON that it expects.
    except (httpx2.HTTPError, httpx2.InvalidURL, ValueError, RuntimeError, AttributeError) as error:
        _log.warning("The provider at FAULTBOOK_OIDC_ISSUER gave no usable answer: %r", error)
        raise UnavailableError("The sign-in provider cannot be reached. Try again later, or use a token.") from None
