"""The protocol, with no I/O: calls, and when they are tried again.

An exchange is a generator. It yields a `Call` or a `Pause`, and its driver sends back the
response or throws in a `ClientError`.
"""

import random
import time
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client import errors
from nlu_client.results import Frame, ModelInfo, to_frame, to_model_info

FIRST_PAUSE_S = 0.02
LONGEST_PAUSE_S = 0.5
# How long one attempt waits. Pings cannot find a frozen server, because a proxy answers them.
FIRST_PATIENCE_S = 2.5
LONGEST_PATIENCE_S = 20.0
LONGEST_LISTING_S = 3600.0


class Call(NamedTuple):
    method: str
    request: Any
    timeout: float


class Pause(NamedTuple):
    seconds: float


Result = TypeVar("Result")
Exchange = Generator[Call | Pause, Any, Result]


class Protocol:
    def __init__(
        self, timeout: float | None, on_retry: Callable[[errors.ClientError], None] | None
    ) -> None:
        self._timeout = errors.seconds("timeout", timeout)
        self.on_retry = on_retry or (lambda _: None)

    def model(self) -> Exchange[ModelInfo]:
        return to_model_info((yield from self.call("GetModel", pb.GetModelRequest())))

    def session_ids(self, timeout: float | None) -> Exchange[list[str]]:
        """It is tried once, since it can rightly take far longer than a turn."""
        seconds = min(errors.seconds("timeout", timeout), LONGEST_LISTING_S)
        batches = yield Call("ListSessions", pb.ListSessionsRequest(), seconds)
        return sorted({each for batch in batches for each in batch.session_ids})

    def send(self, turn: pb.Turn) -> Exchange[Frame]:
        response = yield from self.call("Converse", pb.ConverseRequest(turn=turn))
        return to_frame(response.frame)

    def call(self, method: str, request: Any) -> Exchange[Any]:
        pause, patience = FIRST_PAUSE_S, FIRST_PATIENCE_S
        deadline = time.monotonic() + self._timeout
        while True:
            sent = time.monotonic()
            if method == "Converse":
                request.sent_at_us = int(sent * 1e6)
            try:
                return (yield Call(method, request, min(patience, deadline - sent)))
            except errors.RetryableError as error:
                if time.monotonic() + 2 * pause > deadline:
                    raise
                self.on_retry(error)
            if time.monotonic() - sent > patience / 2:  # The server may only be slow.
                patience = min(2 * patience, LONGEST_PATIENCE_S)
            yield Pause(pause * random.uniform(0.5, 1.0))
            pause = min(2 * pause, LONGEST_PAUSE_S)
