"""Every failure as JSON, with the status that tells a caller what to do next."""

import logging

import msgspec
from aiohttp import web
from aiohttp.typedefs import Handler

from nlu_api.v1.nlu_pb2 import Error
from nlu_server.http import shapes
from nlu_server.refusals import Refusal

log = logging.getLogger(__name__)

STATUS = {
    "INVALID_TURN": 400,
    "UNAUTHENTICATED": 401,
    "FORBIDDEN": 403,
    "NOT_FOUND": 404,
    "METHOD_NOT_ALLOWED": 405,
    "TIMEOUT": 408,
    "TURN_CONFLICT": 409,
    "HISTORY_LOST": 409,
    "SESSION_DELETED": 410,
    "TOO_LARGE": 413,
    "OVERLOADED": 429,
    "INTERNAL": 500,
    "UNAVAILABLE": 503,
}
_HEADERS = {
    "UNAUTHENTICATED": {"WWW-Authenticate": "Bearer"},
    "OVERLOADED": {"Retry-After": "1"},
    "UNAVAILABLE": {"Retry-After": "1"},
}


class HttpError(Exception):
    """A failure that only HTTP has. The rest are the core's `Refusal`."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


def response(error: shapes.Error) -> web.Response:
    return web.Response(
        body=msgspec.json.encode(shapes.Failure(error)),
        status=STATUS[error.code],
        headers=_HEADERS.get(error.code),
        content_type="application/json",
    )


@web.middleware
async def as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except Refusal as refusal:
        return response(_from_wire(refusal.error))
    except HttpError as error:
        return response(shapes.Error(error.code, str(error)))
    except web.HTTPNotFound:
        return response(shapes.Error("NOT_FOUND", "There is no such path. See /openapi.json."))
    except web.HTTPMethodNotAllowed as error:
        allowed = error.headers["Allow"]
        refused = response(shapes.Error("METHOD_NOT_ALLOWED", f"This path takes {allowed}."))
        refused.headers["Allow"] = allowed
        return refused
    except Exception:
        log.exception("A request failed.")
        return response(shapes.Error("INTERNAL", "The request failed. See the server's log."))


def _from_wire(error: Error) -> shapes.Error:
    return shapes.Error(
        Error.Code.Name(error.code).removeprefix("CODE_"),
        error.message,
        error.stored_turns if error.HasField("stored_turns") else None,
        error.replay_within_seconds,
    )
