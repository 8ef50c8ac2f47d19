"""The protocol, with no I/O: turn ids and indexes, retries and replays.

An exchange is a generator. It yields a `Call` or a `Pause`, and its driver sends back the
response or throws in a `ClientError`.
"""

import os
import random
import time
from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client import errors
from nlu_client.results import Frame, ModelInfo, StoredTurn, to_frame, to_model_info, to_stored_turn
from nlu_client.turns import Values, new_profile, says_the_same, with_profile

FIRST_PAUSE_S = 0.02
LONGEST_PAUSE_S = 0.5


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
        self, timeout: float, on_retry: Callable[[errors.ClientError], None] | None
    ) -> None:
        self._timeout = timeout
        self.on_retry = on_retry or (lambda _: None)

    def model(self) -> Exchange[ModelInfo]:
        return to_model_info((yield from self.call("GetModel", pb.GetModelRequest())))

    def send(self, turn: pb.Turn) -> Exchange[Frame]:
        response = yield from self.call("Converse", pb.ConverseRequest(turn=turn))
        return to_frame(response.frame)

    def call(self, method: str, request: Any) -> Exchange[Any]:
        deadline, pause = time.monotonic() + self._timeout, FIRST_PAUSE_S
        while True:
            try:
                response = yield Call(method, request, deadline - time.monotonic())
                if method != "Converse" or response.HasField("frame"):
                    return response
                if response.HasField("error"):
                    raise errors.from_message(response.error)
                raise errors.OverloadedError("Another caller's turn superseded this partial.")
            except errors.RetryableError as error:
                if time.monotonic() + 2 * pause > deadline:
                    raise
                self.on_retry(error)
            yield Pause(pause * random.uniform(0.5, 1.0))
            pause = min(2 * pause, LONGEST_PAUSE_S)


class Conversation:
    """One session's turns as this client has sent them, kept so as to send them again."""

    def __init__(
        self, protocol: Protocol, session_id: str | None, time_zone: str, values: Values | None
    ) -> None:
        if session_id == "":
            raise errors.InvalidTurnError("The session id is empty. Leave it out to get a new one.")
        self.id = os.urandom(16).hex() if session_id is None else session_id
        self._profile = new_profile(self.id, time_zone, values)
        self._protocol = protocol
        # The stored index of `_turns[0]`. Of a named session, the first answer tells it.
        self._first_index = 0 if session_id is None else None
        self._turns: list[pb.Turn] = []
        self._stored = 0  # How many of them the server has acknowledged.
        self._stored_at = time.time()

    def turn(self, turn: pb.Turn) -> Exchange[Frame]:
        """First sends any turns that are owed: those lost, and those whose call had failed."""
        turn.session_id, partial = self.id, turn.partial
        retried = self._stored < len(self._turns) and says_the_same(self._turns[-1], turn)
        if not (partial or retried):
            turn.turn_id = os.urandom(12).hex()
            self._turns.append(turn)
        replays = 0
        while True:
            owed = self._stored < len(self._turns)
            sending = self._turns[self._stored] if owed else turn
            if not self._stored:
                sending = with_profile(sending, self._profile)
            if self._first_index is not None:
                sending.turn_index = self._first_index + self._stored
            try:
                frame = yield from self._protocol.send(sending)
            except errors.SessionError as error:
                replays += 1
                self._recover(error, may_replay=replays <= 8)
                continue
            except (errors.InvalidTurnError, errors.ServerError):
                del self._turns[self._stored : self._stored + 1]  # It would fail every later turn.
                raise
            if not owed:
                return frame
            self._first_index = frame.turn_index - self._stored
            self._stored, self._stored_at = self._stored + 1, time.time()
            if not partial and self._stored == len(self._turns):
                return frame

    def history(self) -> Exchange[list[StoredTurn]]:
        response = yield from self._protocol.call(
            "GetSession", pb.GetSessionRequest(session_id=self.id)
        )
        return [to_stored_turn(stored) for stored in response.turns]

    def delete(self) -> Exchange[None]:
        self._forget()
        yield from self._protocol.call("DeleteSession", pb.DeleteSessionRequest(session_id=self.id))

    def _recover(self, error: errors.SessionError, may_replay: bool) -> None:
        kept = error.details.stored_turns - (self._first_index or 0)
        recent = time.time() - self._stored_at < error.details.replay_within_seconds
        if not (isinstance(error, errors.HistoryLostError) and may_replay and recent and kept >= 0):
            self._forget()
            raise error
        self._stored = kept
        self._protocol.on_retry(error)

    def _forget(self) -> None:
        self._first_index, self._turns, self._stored = None, [], 0
