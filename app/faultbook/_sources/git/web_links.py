"""Knows where the common git hosts show a repository's files."""

from urllib.parse import quote

from faultbook._sources.git.addresses import GitAddress

_FILES_BELOW = {
    "github": "blob",
    "gitlab": "-/blob",
    "gitee": "blob",
    "gitcode": "blob",
    "gitea": "src/branch",
    "forgejo": "src/branch",
    "codeberg": "src/branch",
    "bitbucket.org": "src",
}
"""By a word in the host's name, the part of an address between the repository and the branch."""


def web_url_of(address: GitAddress, branch: str) -> str | None:
    """Returns the address to which a document's path is added, or None if the kind of host is unknown."""
    below = next((below for word, below in _FILES_BELOW.items() if word in address.host), None)
    if below is None:
        return None
    if address.url.startswith(("http://", "https://")):
        site = f"{address.url.partition(':')[0]}://{address.host}"
    else:
        site = f"https://{address.host.partition(':')[0].removeprefix('ssh.')}"
    return f"{site}/{quote(address.path, safe='/%')}/{below}/{quote(f'{branch}/{address.prefix}')}"
