"""The SDK's exceptions, grouped by what the caller does next."""

import math
from typing import Any

import grpc

from nlu_api.v1.nlu_pb2 import ConverseResponse, Error


class ClientError(Exception):
    """The root of them all."""

    def __init__(self, message: str, details: Error | None = None) -> None:
        super().__init__(message)
        self.details = details or Error()


class InvalidTurnError(ClientError):
    """Change the request. Sending it again will not help."""


class AuthenticationError(ClientError):
    """Fix the token."""


class ServerError(ClientError):
    """A fault in the server, whose log has more."""


class RetryableError(ClientError):
    """Try later. The SDK has already retried for its whole timeout."""


class OverloadedError(RetryableError):
    """The server is shedding load."""


class UnavailableError(RetryableError):
    """The server or its store cannot be reached."""


class SessionError(ClientError):
    """The stored session is not as this handle knew it. The next turn continues what is there."""


class TurnConflictError(SessionError):
    """Someone else has written to the session."""


class HistoryLostError(SessionError):
    """The store has lost turns that this handle cannot send again."""


class SessionDeletedError(SessionError):
    """The session was deleted."""


_BY_CODE: dict[int, type[ClientError]] = {
    Error.CODE_INVALID_TURN: InvalidTurnError,
    Error.CODE_TURN_CONFLICT: TurnConflictError,
    Error.CODE_HISTORY_LOST: HistoryLostError,
    Error.CODE_OVERLOADED: OverloadedError,
    Error.CODE_UNAVAILABLE: UnavailableError,
    Error.CODE_SESSION_DELETED: SessionDeletedError,
}
_BY_STATUS: dict[grpc.StatusCode, type[ClientError]] = {
    grpc.StatusCode.UNAUTHENTICATED: AuthenticationError,
    grpc.StatusCode.PERMISSION_DENIED: AuthenticationError,
    grpc.StatusCode.RESOURCE_EXHAUSTED: OverloadedError,
    grpc.StatusCode.UNIMPLEMENTED: ServerError,
}


def seconds(name: str, value: float | None) -> float:
    """Checks a client's setting, in which None is forever."""
    if value is not None and not (isinstance(value, int | float) and value > 0):
        raise ClientError(f"`{name}` must be a positive number of seconds or None, not {value!r}.")
    return math.inf if value is None else value


def checked(response: ConverseResponse) -> ConverseResponse:
    """Raises unless it holds a frame."""
    if response.HasField("frame"):
        return response
    if response.HasField("error"):
        raise from_message(response.error)
    raise OverloadedError("Another caller's turn superseded this partial.")


def from_message(error: Error) -> ClientError:
    return _BY_CODE.get(error.code, ServerError)(error.message, error)


def from_status(error: grpc.RpcError, target: str) -> ClientError:
    """Any other failure of the transport is worth a retry, because every call is idempotent."""
    trailers: Any = error.trailing_metadata() or ()
    for name, value in trailers:
        if name == "nlu-error-bin":
            return from_message(Error.FromString(value))
    return _BY_STATUS.get(error.code(), UnavailableError)(f"{target}: {error.details()}")
