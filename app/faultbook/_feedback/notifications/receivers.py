"""Sends a message to one of the URLs in FAULTBOOK_NOTIFY. They hold secrets, so none is ever logged or stored."""

import hashlib
import logging
from functools import cached_property
from typing import TYPE_CHECKING

from faultbook._base.errors import InvalidInputError

if TYPE_CHECKING:
    from apprise import Apprise


class Receiver:
    def __init__(self, number: int, url: str) -> None:
        self._number = number
        self._url = url
        self.id = hashlib.sha256(url.encode(errors="replace")).hexdigest()[:8]
        """It is the same on every replica, and too short to confirm a guess at the URL."""

    @property
    def name(self) -> str:
        """Its place in the setting, and its service."""
        return f"{self._number} ({self._apprise[0].service_name})"

    def check(self) -> None:
        if not len(self._apprise):
            raise InvalidInputError(
                f"FAULTBOOK_NOTIFY: Apprise cannot use URL number {self._number}. "
                "Write each as its service wants, such as json://example.org/hook, with spaces between."
            )

    def send(self, title: str, body: str) -> bool:
        return bool(self._apprise.notify(body, title, body_format="text"))

    @cached_property
    def _apprise(self) -> "Apprise":
        from apprise import Apprise, AppriseAsset

        # Their warnings quote the URL.
        for name in ("apprise", "urllib3.connection"):
            logging.getLogger(name).disabled = True
        # With a timeout of its own, Apprise would send from a pool of threads that the process waits for at exit.
        asset = AppriseAsset(app_id="Faultbook", app_desc="Faultbook", async_mode=False, service_timeout=0)
        apprise = Apprise(asset=asset)
        apprise.add([self._url])
        return apprise
