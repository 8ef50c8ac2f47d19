"""The blocking client. It is safe to share between threads, which then share one stream."""

import threading
import time
from collections.abc import Callable, Sequence
from datetime import datetime
from typing import Any

import grpc

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client.channels import KEEPALIVE_S, Channels, Tls
from nlu_client.conversation import Conversation
from nlu_client.errors import ClientError, UnavailableError, checked, from_status
from nlu_client.links import Link, Links
from nlu_client.protocol import Call, Exchange, Pause, Protocol, Result
from nlu_client.results import Frame, ModelInfo, Speaker, StoredTurn
from nlu_client.shared_stream import SharedStream
from nlu_client.turns import Values, new_profile, new_turn


class Client:
    def __init__(
        self,
        target: str | Sequence[str] = "localhost:50051",
        *,
        token: str | None = None,
        tls: Tls | bool | None = None,
        timeout: float | None = 10.0,
        keepalive: float | None = KEEPALIVE_S,
        on_retry: Callable[[ClientError], None] | None = None,
    ) -> None:
        """`target` may list replicas. `timeout` is for one request, its retries included."""
        self._links = Links(Channels(grpc, target, token, tls, keepalive), _Link)
        self._protocol = Protocol(timeout, on_retry)

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def session(
        self, session_id: str | None = None, *, time_zone: str = "", values: Values | None = None
    ) -> "Session":
        """Continues the session with this id, or starts it. With no id, starts a new one."""
        return Session(self, Conversation(self._protocol, session_id, time_zone, values))

    def parse(
        self,
        text: str,
        *,
        time: datetime | None = None,
        time_zone: str = "",
        values: Values | None = None,
    ) -> Frame:
        """A user's turn on its own. Nothing is stored."""
        turn = new_turn(text, "user", time=time)
        turn.MergeFrom(new_profile("", time_zone, values))
        return self._run(self._protocol.send(turn))

    def model(self) -> ModelInfo:
        return self._run(self._protocol.model())

    def session_ids(self, *, timeout: float | None = 60.0) -> list[str]:
        """Of the sessions that are stored under this client's token."""
        return self._run(self._protocol.session_ids(timeout))

    def close(self) -> None:
        self._links.close()

    def _run(self, exchange: Exchange[Result]) -> Result:
        try:
            action = next(exchange)
            while True:
                try:
                    outcome = self._perform(action)
                except ClientError as error:
                    action = exchange.throw(error)
                else:
                    action = exchange.send(outcome)
        except StopIteration as finished:
            return finished.value

    def _perform(self, call: Call | Pause) -> Any:
        if isinstance(call, Pause):
            return time.sleep(call.seconds)
        link = self._links.take()
        try:
            return link.perform(call)
        except UnavailableError:
            link.failed = True
            raise
        finally:
            self._links.give_back(link)


class Session:
    """A handle on one conversation. Leaving its `with` block deletes nothing."""

    def __init__(self, client: Client, conversation: Conversation) -> None:
        self.id = conversation.id
        self._client, self._conversation = client, conversation
        self._lock = threading.Lock()

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def user(
        self,
        text: str,
        *,
        partial: bool = False,
        time: datetime | None = None,
        values: Values | None = None,
    ) -> Frame:
        turn = new_turn(text, "user", partial, time, values=values)
        return self._say(turn if time else self._conversation.keep_time(turn))

    def system(
        self, text: str, *, expects: Sequence[str] = (), options: Values | None = None
    ) -> Frame:
        return self._say(new_turn(text, "system", expects=expects, options=options))

    def turn(self, text: str, speaker: Speaker, *, partial: bool = False) -> Frame:
        return self._say(self._conversation.keep_time(new_turn(text, speaker, partial)))

    def history(self) -> list[StoredTurn]:
        return self._run(self._conversation.history())

    def delete(self) -> None:
        self._run(self._conversation.delete())

    def _say(self, turn: pb.Turn) -> Frame:
        return self._run(self._conversation.turn(turn))

    def _run(self, exchange: Exchange[Result]) -> Result:
        with self._lock:
            return self._client._run(exchange)


class _Link(Link):
    def __init__(self, channels: Channels) -> None:
        super().__init__(channels)
        self._stream: SharedStream | None = None
        self._lock = threading.Lock()

    def perform(self, call: Call) -> Any:
        if call.method == "Converse":
            with self._lock:
                if self._stream is None or self._stream.has_ended():
                    self._stream = SharedStream(self)
            return checked(self._stream.exchange(call.request, call.timeout))
        try:
            method = getattr(self.stub, call.method)
            response = method(call.request, timeout=call.timeout, metadata=self.metadata)
            return list(response) if call.method == "ListSessions" else response
        except grpc.RpcError as error:
            raise from_status(error, self.target) from None
