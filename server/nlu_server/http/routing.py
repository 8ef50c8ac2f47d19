"""A route: typed JSON in, typed JSON out. The router and the OpenAPI document both read these."""

import asyncio
import codecs
import time
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from aiohttp import web
from aiohttp.http import HttpProcessingError

from nlu_server.http.errors import HttpError
from nlu_server.refusals import invalid

MAX_BODY_BYTES = 4 << 20  # As for a gRPC message.
READ_TIMEOUT_S = 30
Shape = TypeVar("Shape")
_HEADERS = {
    "Content-Type": "application/json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
}


class Route(NamedTuple):
    method: str
    path: str
    handler: Callable[[Any, web.Request], Awaitable[object]]  # Its docstring is published.
    takes: type | None = None
    gives: type | None = None
    public: bool = False

    def bind(self, api: object) -> web.RouteDef:
        async def respond(request: web.Request) -> web.Response:
            started = time.perf_counter()
            result = await self.handler(api, request)
            if result is None:
                return web.Response(status=204)
            body = msgspec.json.encode(result)
            timing = {"Server-Timing": f"total;dur={1000 * (time.perf_counter() - started):.2f}"}
            return web.Response(body=body, headers=_HEADERS | timing)

        # By default aiohttp's variables do not match a brace, which an id may have.
        return web.route(self.method, self.path.replace("{id}", "{id:[^/]+}"), respond)


async def read_json(request: web.Request, shape: type[Shape]) -> Shape:
    """Whatever the Content-Type, so that a bare `curl -d` works."""
    body = (await _read_body(request)).removeprefix(codecs.BOM_UTF8)
    try:
        return msgspec.json.decode(body, type=shape)
    except msgspec.DecodeError as error:
        raise invalid(f"{error!s:.300}.") from None
    except (UnicodeDecodeError, RecursionError):
        raise invalid("The body is not UTF-8, or is nested too deeply.") from None


async def _read_body(request: web.Request) -> bytes:
    try:
        if (request.content_length or 0) > MAX_BODY_BYTES:
            raise web.HTTPRequestEntityTooLarge(MAX_BODY_BYTES)
        async with asyncio.timeout(READ_TIMEOUT_S):
            return await request.read()
    except web.HTTPRequestEntityTooLarge:
        raise HttpError("TOO_LARGE", f"The limit for a body is {MAX_BODY_BYTES:,} bytes.") from None
    except TimeoutError:
        raise HttpError("TIMEOUT", f"The body did not arrive in {READ_TIMEOUT_S} s.") from None
    except (web.RequestPayloadError, HttpProcessingError, OSError):
        raise invalid("The body is cut short or malformed.") from None
