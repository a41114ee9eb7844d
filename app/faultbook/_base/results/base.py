"""What the other results are built from."""

from pydantic import BaseModel, ConfigDict, Field

Span = tuple[int, int]
"""Start and end of a part of a text, counted in characters (code points)."""


class Result(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, json_schema_serialization_defaults_required=True)


class Environment(Result):
    """Where a failure happened. A field is null or empty where that is unknown."""

    framework: str | None = Field(default=None, examples=["MindSpore"])
    framework_version: str | None = Field(default=None, examples=["1.8.0"])
    hardware: tuple[str, ...] = Field(default=(), examples=[["CPU"]])
    python: str | None = Field(default=None, examples=["3.9"])
    os: str | None = Field(default=None, examples=["Linux"])
    mode: str | None = Field(default=None, examples=["graph"])

    def version_of(self, framework: str | None) -> str | None:
        return self.framework_version if framework == self.framework else None
