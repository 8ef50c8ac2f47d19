"""Keeps other sites' pages out, since a browser would lend them its reach to this server."""

import ipaddress

from aiohttp import web
from aiohttp.typedefs import Handler
from yarl import URL

from nlu_server import metrics
from nlu_server.http import errors, shapes
from nlu_server.settings import Settings, StartupError

PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": "Authorization, Content-Type",
    "Access-Control-Max-Age": "600",
}


class Origins:
    def __init__(self, settings: Settings) -> None:
        allowed = [_parse_origin(each) for each in settings.allow_origin]
        self._allowed = {str(origin) for origin in allowed}
        self._names = {"localhost", settings.host.lower(), *(each.raw_host for each in allowed)}
        self._has_tls = settings.tls_cert is not None
        self._has_tokens = settings.token_file is not None

    @web.middleware
    async def guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        origin = request.headers.get("Origin")
        if origin in self._allowed:
            return await _share(origin, request, handler)
        if objection := self._objection(origin, request):
            metrics.errors.labels("FORBIDDEN").inc()
            return errors.response(shapes.Error("FORBIDDEN", objection))
        return await handler(request)

    def _objection(self, origin: str | None, request: web.Request) -> str:
        host = request.headers.get("Host", "").lower()
        if _is_from_another_site(origin, host, request):
            return "Another site's page may not call this server. Name it in --allow-origin."
        # A site can point its own name at this server (DNS rebinding), and then looks like one
        # of its pages. It cannot have the certificate, and its reads would lack the token.
        if self._has_tls or (self._has_tokens and origin is None) or self._is_own(host):
            return ""
        return "The server does not know itself by this name. Give its URL in --allow-origin."

    def _is_own(self, host: str) -> bool:
        name = host[1:].partition("]")[0] if host.startswith("[") else host.partition(":")[0]
        return not host or name in self._names or _is_address(name)


def _is_from_another_site(origin: str | None, host: str, request: web.Request) -> bool:
    if origin is not None:
        return origin.partition("://")[2] != host
    # An image or a script tag sends no Origin. Neither does a link, which may open the page.
    elsewhere = request.headers.get("Sec-Fetch-Site") in ("cross-site", "same-site")
    return elsewhere and request.path != "/"


async def _share(origin: str, request: web.Request, handler: Handler) -> web.StreamResponse:
    is_preflight = request.method == "OPTIONS"
    reply = web.Response(status=204, headers=PREFLIGHT) if is_preflight else await handler(request)
    reply.headers.update({"Access-Control-Allow-Origin": origin, "Vary": "Origin"})
    return reply


def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _parse_origin(text: str) -> URL:
    """Its `str` is the origin as a browser writes it."""
    try:
        url = URL(text)
        if url.scheme and url.raw_host and "*" not in text and url.path == "/":
            return url.origin()
    except ValueError:
        pass
    raise StartupError(
        f"--allow-origin {text!r} is not one site's origin. Write it as https://app.example.com "
        "or http://localhost:3000, with no path or wildcard."
    )
