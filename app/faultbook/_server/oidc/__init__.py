"""Signs people in through an OpenID Connect provider. Authlib is an extra, imported only where one is set up."""

from typing import TYPE_CHECKING

from faultbook._base.errors import InvalidInputError
from faultbook._base.extras import requires_extra
from faultbook._base.settings import Settings

if TYPE_CHECKING:
    from faultbook._server.oidc.provider import Provider


def provider_for(settings: Settings) -> "Provider | None":
    """Returns the provider that the settings name, without calling it, or refuses a partial set of them."""
    if not (settings.oidc_issuer or settings.oidc_client_id or settings.oidc_client_secret or settings.oidc_roles):
        return None
    if not (settings.oidc_issuer and settings.oidc_client_id):
        raise InvalidInputError("OpenID Connect needs both FAULTBOOK_OIDC_ISSUER and FAULTBOOK_OIDC_CLIENT_ID.")
    with requires_extra("oidc", "FAULTBOOK_OIDC_ISSUER"):
        from faultbook._server.oidc.provider import Provider
    return Provider(settings)
