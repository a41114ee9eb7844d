"""A real OpenID Connect provider on loopback: oidc-provider-mock."""

import threading
import time
from contextlib import contextmanager
from datetime import timedelta
from operator import attrgetter

import httpx2
import pytest
from pydantic import SecretStr


class Provider:
    def __init__(self, url, token_requests):
        self.url, self.token_requests = url, token_requests
        self._http = httpx2.Client(trust_env=False)
        self.settings = {"oidc_issuer": url, "oidc_client_id": "faultbook", "oidc_client_secret": SecretStr("hush")}

    def knows(self, subject, **claims):
        self._http.put(f"{self.url}/users/{subject}", json=claims).raise_for_status()

    def authorize(self, address, **form):
        """Fills in the provider's form, and returns the address that it sends the browser back to."""
        assert address.startswith(self.url)
        return self._http.post(address, data=form).headers["location"]


def _adapt_to_authlib(patch):
    """Gives version 0.3.4 of the provider four names that Authlib 1.10 changed. Faultbook's side uses none of them."""
    from authlib.integrations.flask_oauth2.requests import FlaskOAuth2Request
    from oidc_provider_mock._app import OpenIDCode

    def claims(grant, client):
        config = grant.get_jwt_config(grant)
        return {"iss": config["iss"], "exp": int(time.time()) + config["exp"]}

    for name in ("data", "redirect_uri"):
        patch.setattr(FlaskOAuth2Request, name, property(attrgetter(f"payload.{name}")), raising=False)
    patch.setattr(OpenIDCode, "get_client_claims", claims)
    patch.setattr(OpenIDCode, "resolve_client_private_key", lambda grant, client: grant.get_jwt_config(grant)["key"])


@contextmanager
def running_provider(token_lifetime=timedelta(hours=1)):
    import flask
    import oidc_provider_mock
    from werkzeug.serving import make_server

    app, token_requests = oidc_provider_mock.app(require_nonce=True, access_token_max_age=token_lifetime), []

    @app.before_request
    def note_token_request():
        if flask.request.path == "/oauth2/token":
            token_requests.append(flask.request.form.to_dict())

    server = make_server("127.0.0.1", 0, app, threaded=True)
    thread = threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True)
    thread.start()
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("no_proxy", "localhost,127.0.0.1")
            _adapt_to_authlib(patch)
            # By this name it is another site than Faultbook at 127.0.0.1, as a real provider is.
            yield Provider(f"http://localhost:{server.server_port}", token_requests)
    finally:
        server.shutdown()
        thread.join()


@pytest.fixture(scope="module")
def provider():
    with running_provider() as provider:
        yield provider
