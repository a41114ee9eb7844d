"""The program that holds one long connection with Feishu's SDK, for `long_connection.py`.

It reads the client's options, and then for each event whether to acknowledge it. It writes `connected`, each `event`,
and the `problem` that ends it. It uses private parts of the SDK, whose version is therefore pinned.
"""

import asyncio
import json
import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec, module_from_spec
from queue import SimpleQueue
from types import ModuleType
from typing import Any

from faultbook._chat.causes import cause_of

_CLOSING_SECONDS = 1


class _Server:
    """The server's end of the pipes, which the SDK takes for its event dispatcher."""

    def __init__(self, on_hang_up: Callable[[], object]) -> None:
        self._answers: SimpleQueue[bool] = SimpleQueue()
        threading.Thread(target=self._read, args=[on_hang_up], daemon=True).start()

    def _do_without_validation(self, payload: bytes) -> None:
        """If this raises, the SDK answers 500, and Feishu sends the event again."""
        _report(event=payload.decode())
        if not self._answers.get():
            raise RuntimeError

    def _read(self, on_hang_up: Callable[[], object]) -> None:
        for line in sys.stdin:
            self._answers.put(json.loads(line))
        self._answers.put(False)
        on_hang_up()
        # The SDK may be stuck in a call that blocks the loop.
        time.sleep(_CLOSING_SECONDS)
        os._exit(1)


def _report(**report: object) -> None:
    print(json.dumps(report), flush=True)


def _import_sdk_client() -> Any:
    """Imports the SDK's WebSocket client without the 10,000 modules of its API, which take 5 s and 140 MB."""
    package = find_spec("lark_oapi")
    assert package
    dispatcher: Any = ModuleType("lark_oapi.event.dispatcher_handler")
    dispatcher.EventDispatcherHandler = _Server
    sys.modules.update({package.name: module_from_spec(package), dispatcher.__name__: dispatcher})
    return import_module("lark_oapi.ws.client")


async def _listen(options: dict[str, str]) -> None:
    loop, hung_up = asyncio.get_running_loop(), asyncio.Event()
    server = _Server(lambda: loop.call_soon_threadsafe(hung_up.set))
    # The SDK keeps the loop that is running when it is imported.
    sdk = _import_sdk_client()
    # It would tell `websockets` to ignore the environment's proxy.
    sdk._ws_connect_kwargs = lambda _: {}
    client = sdk.Client(**options, event_handler=server, auto_reconnect=False)
    try:
        await client._connect()
    except (sdk.ClientException, sdk.ServerException) as refusal:
        raise ConnectionError(f"Feishu refused to connect: {refusal}") from None
    _report(connected=True)
    socket = client._conn
    work = (socket.wait_closed(), hung_up.wait(), client._ping_loop())
    await asyncio.wait(map(asyncio.create_task, work), return_when=asyncio.FIRST_COMPLETED)
    await socket.close()
    raise ConnectionError(f"The connection was closed ({socket.close_code}).")


def _main() -> None:
    # The SDK's log would hold messages and the ticket.
    logging.disable()
    try:
        asyncio.new_event_loop().run_until_complete(_listen(json.loads(sys.stdin.readline())))
    except Exception as error:
        with suppress(OSError):
            _report(problem=cause_of(error))
    os._exit(0)


if __name__ == "__main__":
    _main()
