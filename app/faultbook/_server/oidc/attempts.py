"""Derives the values that tie the provider's answer to one sign-in in one browser."""

from typing import NamedTuple

from faultbook._server.http.access import keyed_hash


class Attempt(NamedTuple):
    """All else comes from the browser's secret and the state, so any replica knows it, and no secret is stored."""

    browser_secret: str
    state: str
    redirect_uri: str

    @property
    def id(self) -> str:
        return self._derived("id")

    @property
    def nonce(self) -> str:
        return self._derived("nonce")

    @property
    def code_verifier(self) -> str:
        return self._derived("code verifier")

    def _derived(self, purpose: str) -> str:
        return keyed_hash(self.browser_secret, f"{purpose} {self.state}")
