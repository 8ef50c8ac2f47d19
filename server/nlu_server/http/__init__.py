"""The HTTP door: the JSON API, Rasa's endpoint and the live page, on one port."""

import asyncio
import os
import ssl
from contextlib import suppress
from dataclasses import replace

from aiohttp import web

from nlu_server.core import Core
from nlu_server.http import errors, openapi, page
from nlu_server.http.api import ROUTES, Api
from nlu_server.http.origins import Origins
from nlu_server.http.routing import MAX_BODY_BYTES
from nlu_server.settings import Settings, StartupError

BACKLOG = 4096  # For a burst of reconnects. The kernel may allow fewer.


class HttpDoor:
    def __init__(self, core: Core, settings: Settings) -> None:
        self._settings = replace(settings, port=settings.http_port or 0)
        self._api = Api(core)
        app = web.Application(
            middlewares=[Origins(settings).guard, errors.as_json], client_max_size=MAX_BODY_BYTES
        )
        app.add_routes(route.bind(self._api) for route in ROUTES)
        app.add_routes([openapi.route(ROUTES), *page.routes()])
        self._runner = web.AppRunner(
            app,
            access_log=None,  # Paths hold session ids.
            auto_decompress=False,
            shutdown_timeout=settings.drain_seconds,
        )

    async def open(self) -> str:
        settings, tls = self._settings, _tls(self._settings)
        await self._runner.setup()
        site = web.TCPSite(
            self._runner,
            settings.host,
            settings.port,
            ssl_context=tls,
            backlog=BACKLOG,
            reuse_port=settings.workers > 1,
        )
        try:
            await site.start()
        except OSError as error:
            cause = os.strerror(error.errno) if error.errno else error
            raise StartupError(f"Cannot listen on {settings.address}: {cause}.") from None
        address = replace(settings, port=self._runner.addresses[0][1]).address
        return f"{'https' if tls else 'http'}://{address}"

    async def report_health(self, serving: bool) -> None:
        self._api.serving = serving

    async def drain(self) -> None:
        self._api.serving = False
        with suppress(TimeoutError):  # aiohttp alone would wait out its timeout twice.
            await asyncio.wait_for(self._runner.cleanup(), self._settings.drain_seconds)


def _tls(settings: Settings) -> ssl.SSLContext | None:
    if settings.tls_cert is None:
        return None
    try:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH, cafile=settings.client_ca)
        context.load_cert_chain(settings.tls_cert, settings.tls_key)
    except ssl.SSLError:
        raise StartupError("The TLS files are not a PEM pair and a PEM authority.") from None
    if settings.client_ca:
        context.verify_mode = ssl.CERT_REQUIRED
    return context
