"""The live page: the files of this folder, which may load and call nothing but this server."""

from importlib.resources import files
from pathlib import PurePath

from aiohttp import web

TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'"  # No string can then be written as markup.
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def routes() -> list[web.RouteDef]:
    return [
        _route("/" if file.name == "index.html" else f"/page/{file.name}", file.read_bytes(), kind)
        for file in files(__name__).iterdir()
        if (kind := TYPES.get(PurePath(file.name).suffix))
    ]


def _route(path: str, body: bytes, kind: str) -> web.RouteDef:
    async def respond(_: web.Request) -> web.Response:
        return web.Response(body=body, content_type=kind, charset="utf-8", headers=HEADERS)

    return web.get(path, respond)
