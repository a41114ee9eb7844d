from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    """Each field is read from the environment variable `FAULTBOOK_<NAME>`."""

    model_config = SettingsConfigDict(env_prefix="FAULTBOOK_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("faultbook", appauthor=False))
    database_url: str | None = None
    index: str = "whoosh"
    knowledge_dir: Path | None = None
    glossary: Path | None = None
