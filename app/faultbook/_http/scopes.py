"""What middleware needs to know of a request before it is routed."""

from starlette.types import Scope


def area_of(scope: Scope) -> str:
    """The first step of the path below any prefix, such as `api` or `static`."""
    path: str = scope["path"].removeprefix(scope.get("root_path", ""))
    return path.lstrip("/").partition("/")[0]


def client_of(scope: Scope) -> str:
    """Behind a trusted proxy, uvicorn has put the forwarded address here."""
    return str((scope.get("client") or ["unknown"])[0])
