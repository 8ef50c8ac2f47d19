"""The blocking client. It is safe to share between threads, which then share one stream."""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import count
from queue import Empty, SimpleQueue
from typing import Any, Self

import grpc

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client.channels import Channels, Tls
from nlu_client.errors import ClientError, UnavailableError, from_status
from nlu_client.protocol import Call, Conversation, Exchange, Pause, Protocol, Result
from nlu_client.results import Frame, ModelInfo, Speaker, StoredTurn
from nlu_client.turns import Values, new_profile, new_turn


class Client:
    def __init__(
        self,
        target: str | Sequence[str] = "localhost:50051",
        *,
        token: str | None = None,
        tls: Tls | bool | None = None,
        timeout: float = 10.0,
        on_retry: Callable[[ClientError], None] | None = None,
    ) -> None:
        """`target` may list replicas. `timeout` is for one request, its retries included."""
        self._channels = Channels(grpc, target, token, tls)
        self._protocol = Protocol(timeout, on_retry)
        self._lock = threading.Lock()
        self._stream: _Stream | None = None
        self._closed = False

    def __enter__(self) -> Self:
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

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for channel in self._channels.opened:
            channel.close()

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
        with self._lock:
            if self._closed:
                raise ClientError("The client is closed.")
            target, stub = self._channels.current()
            stream, metadata = self._stream, self._channels.metadata
            if call.method == "Converse" and (stream is None or stream.failure):
                stream = self._stream = _Stream(stub, target, self._channels)
        if call.method == "Converse" and stream is not None:
            return stream.exchange(call.request, call.timeout)
        try:
            return getattr(stub, call.method)(call.request, timeout=call.timeout, metadata=metadata)
        except grpc.RpcError as error:
            failure = from_status(error, target)
        self._channels.report(target, failure)
        raise failure


class Session:
    """A handle on one conversation. Leaving its `with` block deletes nothing."""

    def __init__(self, client: Client, conversation: Conversation) -> None:
        self.id = conversation.id
        self._client, self._conversation = client, conversation
        self._lock = threading.Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def user(self, text: str, *, partial: bool = False, time: datetime | None = None) -> Frame:
        return self._say(new_turn(text, "user", partial, time))

    def system(
        self, text: str, *, expects: Sequence[str] = (), options: Values | None = None
    ) -> Frame:
        return self._say(new_turn(text, "system", expects=expects, options=options))

    def turn(self, text: str, speaker: Speaker, *, partial: bool = False) -> Frame:
        return self._say(new_turn(text, speaker, partial))

    def history(self) -> list[StoredTurn]:
        return self._run(self._conversation.history())

    def delete(self) -> None:
        self._run(self._conversation.delete())

    def _say(self, turn: pb.Turn) -> Frame:
        return self._run(self._conversation.turn(turn))

    def _run(self, exchange: Exchange[Result]) -> Result:
        with self._lock:
            return self._client._run(exchange)


class _Stream:
    """One Converse call. A thread reads it and hands each response to whoever waits for it."""

    def __init__(self, stub: Any, target: str, channels: Channels) -> None:
        self.failure: ClientError | None = None
        self._target, self._channels = target, channels
        self._ids = count(1)
        self._requests: SimpleQueue[pb.ConverseRequest | None] = SimpleQueue()
        self._waiting: dict[int, SimpleQueue[pb.ConverseResponse | None]] = {}
        responses = stub.Converse(iter(self._requests.get, None), metadata=channels.metadata)
        threading.Thread(target=self._read, args=(responses,), daemon=True).start()

    def exchange(self, request: pb.ConverseRequest, timeout: float) -> pb.ConverseResponse:
        request.request_id = next(self._ids)
        answer = self._waiting[request.request_id] = SimpleQueue()
        try:
            self._requests.put(request)
            response = None if self.failure else answer.get(timeout=max(timeout, 0))
        except Empty:
            raise UnavailableError(f"{self._target}: no answer in time.") from None
        finally:
            del self._waiting[request.request_id]
        if response is None:
            assert self.failure is not None
            raise type(self.failure)(str(self.failure))
        return response

    def _read(self, responses: Iterator[pb.ConverseResponse]) -> None:
        failure: ClientError = UnavailableError(f"{self._target}: the stream ended.")
        try:
            for response in responses:
                if answer := self._waiting.get(response.request_id):
                    answer.put(response)
        except grpc.RpcError as error:
            failure = from_status(error, self._target)
        self._channels.report(self._target, failure)
        self.failure = failure
        self._requests.put(None)
        for answer in list(self._waiting.values()):
            answer.put(None)
