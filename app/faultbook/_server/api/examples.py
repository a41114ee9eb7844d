"""Writes the reference page's example commands, with values from this library so that they work as printed."""

import json
import shlex
from contextlib import suppress
from typing import Any
from urllib.parse import quote, urlencode

from faultbook._base.audience import Audience
from faultbook._base.errors import UnavailableError
from faultbook._library import Library

Schema = dict[str, Any]


class Examples:
    def __init__(self, library: Library, audience: Audience) -> None:
        self._settings = library.settings
        self._site = audience.base_url
        # These take the place of the OpenAPI document's own examples, by the name of the field or parameter.
        self._values: dict[str, str | None] = {"slug": None}
        self._has_named_admin = False
        with suppress(UnavailableError):
            self._has_named_admin = library.people.anyone_has("admin")
            for article in library.catalogue.articles(audience, 1, 0).items:
                self._values |= {"slug": article.slug, "q": article.title}
            if error := library.catalogue.example():
                self._values["text"] = error

    def value(self, name: str, schema: Schema) -> object:
        """Returns the example for a field or a parameter, or None."""
        return self._values.get(name, schema.get("examples", [None])[0])

    def command(self, operation: Schema, body: Schema) -> str:
        """Returns a `curl` command for the operation, or a shell comment that says what this site lacks for it."""
        fields = {name: self.value(name, body["properties"][name]) for name in body.get("required", ())}
        in_path = {each["name"]: self._in_path(each) for each in operation["parameters"] if each["in"] == "path"}
        if "id" in in_path:
            return "# This needs the `id` that you got on asking a question."
        if None in (fields | in_path).values():
            return "# This needs an article, and the library has none to show."
        words = ["curl"]
        if variable := self._token_variable(operation):
            words.append(f'-H "Authorization: Bearer ${variable}"')
        elif "security" in operation:
            return "# This is off until there is an admin, by `faultbook user add` or FAULTBOOK_ADMIN_TOKEN."
        if operation["method"].upper() != ("POST" if fields else "GET"):
            words.append(f"-X {operation['method'].upper()}")
        if "image/*" in operation.get("requestBody", {}).get("content", ()):
            words.append("--data-binary @screenshot.png")
        if fields:
            words += ["-H 'Content-Type: application/json' -d", shlex.quote(json.dumps(fields, ensure_ascii=False))]
        return " ".join([*words, shlex.quote(self._url(operation, in_path))])

    def _in_path(self, parameter: Schema) -> object:
        """A route that changes an article has an example of its own, so that it never names one of the team's."""
        return parameter["schema"].get("examples", [self._values.get(parameter["name"])])[0]

    def _token_variable(self, operation: Schema) -> str | None:
        if {"WriterToken": []} in operation.get("security", ()):
            return "FAULTBOOK_TOKEN"
        if "security" in operation:
            own = "FAULTBOOK_TOKEN" if self._has_named_admin else None
            return "FAULTBOOK_ADMIN_TOKEN" if self._settings.admin_token else own
        own = "FAULTBOOK_TOKEN" if self._settings.private else None
        return "FAULTBOOK_READ_TOKEN" if self._settings.read_token else own

    def _url(self, operation: Schema, in_path: dict[str, object]) -> str:
        path = operation["path"].format_map({name: quote(str(value), safe="") for name, value in in_path.items()})
        in_query = (each for each in operation["parameters"] if each["in"] == "query")
        query = {each["name"]: value for each in in_query if (value := self.value(each["name"], each["schema"]))}
        return f"{self._site}{path}?{urlencode(query)}".removesuffix("?")
