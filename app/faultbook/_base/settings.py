"""Reads the settings from environment variables."""

import re
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, BeforeValidator, Field, HttpUrl, NonNegativeInt, SecretStr, ValidationError
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from faultbook._base.errors import InvalidInputError
from faultbook._base.languages import Language
from faultbook._base.people import Role, checked_name


def _as_site(address: str) -> str:
    url = HttpUrl(address)
    if url.query or url.fragment or url.username:
        raise ValueError("it must be an address such as https://example.org/faultbook")
    return str(url).rstrip("/")


def _as_edit_address(address: str) -> str:
    if not address.startswith(("http://", "https://")):
        raise ValueError("it must be an address such as https://git.example.org/kb/edit/main/{path}")
    return address if "{path}" in address else f"{address.rstrip('/')}/{{path}}"


def _as_contact(address: str) -> str:
    if not re.fullmatch(r"https?://[^\s/]\S*|mailto:\S+", address := address.strip(), re.IGNORECASE):
        raise ValueError("it must be an address that starts with http://, https:// or mailto:")
    return address


def _as_origins(listed: object) -> object:
    return (
        [origin.rstrip("/").lower() for origin in listed.replace(",", " ").split()]
        if isinstance(listed, str)
        else listed
    )


def _as_values(listed: object) -> object:
    """Splits at commas only, since a group's name may hold a space."""
    return [value.strip() for value in listed.split(",") if value.strip()] if isinstance(listed, str) else listed


def _as_pair(pair: object) -> object:
    if not isinstance(pair, str):
        return pair
    if not (found := re.fullmatch(r"([\w-]+)\s*=(.+)", pair)):
        raise ValueError("it must be pairs such as U024BE7LH=ana, with commas between")
    try:
        return found[1], checked_name(found[2])
    except InvalidInputError as error:
        raise ValueError(str(error).removesuffix(".")) from None


def _as_token(token: SecretStr) -> SecretStr:
    """Refuses a blank token, which would let in whoever sends none, and one that a header cannot carry."""
    if not re.fullmatch(r"[!-~][ -~]*", value := token.get_secret_value().strip()):
        raise ValueError("it must be printable ASCII, and not blank")
    return SecretStr(value)


_Token = Annotated[SecretStr, AfterValidator(_as_token)]
_Values = Annotated[tuple[str, ...], NoDecode, BeforeValidator(_as_values)]
_Pair = Annotated[tuple[str, str], BeforeValidator(_as_pair)]
_Site = Annotated[str, AfterValidator(_as_site)]


class Settings(BaseSettings):
    """Each field is read from the environment variable `FAULTBOOK_<NAME>`."""

    model_config = SettingsConfigDict(env_prefix="FAULTBOOK_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("faultbook", appauthor=False))
    database_url: str | None = None
    index: str = "whoosh"
    opensearch_ca: Path | None = None
    knowledge_dir: Path | None = None
    glossary: Path | None = None
    embedding_model: str | None = None

    git_interval: int = Field(default=60, ge=1, le=7 * 24 * 3600)
    git_timeout: int = Field(default=300, ge=1, le=24 * 3600)
    hook_secret: _Token | None = None

    public_url: _Site | None = None
    cors_origins: Annotated[tuple[str, ...], NoDecode, BeforeValidator(_as_origins)] = ()
    rate_limit: NonNegativeInt = 600
    request_log: bool = True

    admin_token: _Token | None = None
    read_token: _Token | None = None
    private: bool = False
    token: _Token | None = None
    record: bool = True
    retention_days: int = Field(default=90, ge=1, le=3650)
    edit_url: Annotated[str, AfterValidator(_as_edit_address)] | None = None
    contact_url: Annotated[str, AfterValidator(_as_contact)] | None = None
    notify: SecretStr | None = None

    oidc_issuer: _Site | None = None
    oidc_client_id: str | None = None
    oidc_client_secret: _Token | None = None
    oidc_scopes: str = "openid email profile"
    oidc_role_claim: str = "groups"
    oidc_reader_values: _Values = ()
    oidc_writer_values: _Values = ()
    oidc_admin_values: _Values = ()
    oidc_default_role: Role | None = None

    bot_language: Language = "en"
    bot_writers: Annotated[tuple[_Pair, ...], NoDecode, BeforeValidator(_as_values)] = ()
    slack_app_token: _Token | None = None
    slack_signing_secret: _Token | None = None
    slack_bot_token: _Token | None = None
    slack_url: _Site = "https://slack.com"
    feishu_app_id: str | None = None
    feishu_app_secret: _Token | None = None
    feishu_verification_token: _Token | None = None
    feishu_encrypt_key: _Token | None = None
    feishu_url: _Site = "https://open.feishu.cn"

    @property
    def path_prefix(self) -> str:
        return urlsplit(self.public_url or "").path

    @property
    def is_private(self) -> bool:
        return self.private or self.read_token is not None

    @property
    def oidc_values(self) -> dict[Role, tuple[str, ...]]:
        return {"reader": self.oidc_reader_values, "writer": self.oidc_writer_values, "admin": self.oidc_admin_values}

    @property
    def oidc_roles(self) -> set[Role]:
        """The roles that someone who is not on the list can get through the provider."""
        return {role for role, values in self.oidc_values.items() if values or role == self.oidc_default_role}


def read_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        faults = (f"FAULTBOOK_{str(each['loc'][0]).upper()}: {each['msg']}." for each in error.errors())
        raise InvalidInputError(" ".join(faults)) from None


def all_or_none(settings: Settings, *names: str) -> list[str]:
    """Returns the values of settings that only work together, and refuses a partial set."""
    values = [getattr(settings, name) for name in names]
    missing = [f"FAULTBOOK_{name.upper()}" for name, value in zip(names, values, strict=True) if not value]
    if missing and any(values):
        raise InvalidInputError(f"A bot is only partly set up. It also needs {' and '.join(missing)}.")
    return [value.get_secret_value() if isinstance(value, SecretStr) else value for value in values if value]
