from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import AfterValidator, Field, HttpUrl, NonNegativeInt
from pydantic_settings import BaseSettings, SettingsConfigDict


def _as_site(address: str) -> str:
    url = HttpUrl(address)
    if url.query or url.fragment or url.username:
        raise ValueError("it must be an address such as https://example.org/faultbook")
    return str(url).rstrip("/")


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

    public_url: _Site | None = None
    rate_limit: NonNegativeInt = 600
    request_log: bool = True

    @property
    def path_prefix(self) -> str:
        return urlsplit(self.public_url or "").path
