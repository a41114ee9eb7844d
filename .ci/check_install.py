"""Checks that an installed program serves its shipped library far from any checkout: check_install.py PROGRAM DATA"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from urllib.parse import urljoin
from urllib.request import ProxyHandler, build_opener

SLUG = "mirrorpad-paddings-none"
LOG = b"ValueError: For 'MirrorPad', paddings must be a Tensor with type of int64, but got None."


def fetch(url: str, body: bytes | None = None) -> str:
    with build_opener(ProxyHandler({})).open(url, body, timeout=30) as response:
        return str(response.read().decode())


def wait_until_ready(server: "subprocess.Popen[str]") -> str:
    assert server.stdout
    site = next((address[0] for line in server.stdout if (address := re.search(r"http://\S+", line))), None)
    assert site, "the server stopped before it announced its address"
    for _ in range(100):
        with suppress(OSError):
            fetch(f"{site}/healthz")
            return site
        time.sleep(0.2)
    raise AssertionError("the server never became ready")


def check(site: str) -> None:
    stylesheet = re.search(r'href="([^"]*/static/[^"]*\.css[^"]*)"', fetch(site))
    assert stylesheet, "the home page links no stylesheet"
    assert "{" in fetch(urljoin(site, stylesheet[1]))
    assert "MirrorPad" in fetch(f"{site}/articles/{SLUG}")
    assert "/api/v1/match" in fetch(f"{site}/api/docs")
    assert site in fetch(f"{site}/faultbook_hook.py")
    answer = json.loads(fetch(f"{site}/api/v1/match?lang=zh", LOG))
    assert (answer["verdict"], answer["matches"][0]["slug"]) == ("match", SLUG), answer
    assert re.search("[\u4e00-\u9fff]", answer["matches"][0]["summary"]), "the translations are missing"


def main(faultbook: str, data_dir: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("FAULTBOOK_")}
        environment["FAULTBOOK_DATA_DIR"] = data_dir
        command = [faultbook, "serve", "--port", "0"]
        with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE, text=True) as server:
            try:
                check(wait_until_ready(server))
            finally:
                server.terminate()
    print("It serves a page, a static file, an article, the API's reference, the hook and a match.")


if __name__ == "__main__":
    main(*sys.argv[1:])
