"""The asyncio client, with the blocking one's shape. All its sessions share one stream."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime
from itertools import count
from typing import Any

import grpc

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client.channels import KEEPALIVE_S, Channels, Tls
from nlu_client.conversation import Conversation
from nlu_client.errors import ClientError, UnavailableError, checked, from_status
from nlu_client.links import Link, Links
from nlu_client.protocol import Call, Exchange, Pause, Protocol, Result
from nlu_client.results import Frame, ModelInfo, Speaker, StoredTurn
from nlu_client.turns import Values, new_profile, new_turn


class AsyncClient:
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
        """Takes the arguments of `Client`."""
        self._closing: set[asyncio.Task[None]] = set()
        channels = Channels(grpc.aio, target, token, tls, keepalive)
        self._links = Links(channels, lambda channels: _Link(channels, self._closing))
        self._protocol = Protocol(timeout, on_retry)

    async def __aenter__(self) -> "AsyncClient":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    def session(
        self, session_id: str | None = None, *, time_zone: str = "", values: Values | None = None
    ) -> "AsyncSession":
        return AsyncSession(self, Conversation(self._protocol, session_id, time_zone, values))

    async def parse(
        self,
        text: str,
        *,
        time: datetime | None = None,
        time_zone: str = "",
        values: Values | None = None,
    ) -> Frame:
        turn = new_turn(text, "user", time=time)
        turn.MergeFrom(new_profile("", time_zone, values))
        return await self._run(self._protocol.send(turn))

    async def model(self) -> ModelInfo:
        return await self._run(self._protocol.model())

    async def session_ids(self, *, timeout: float | None = 60.0) -> list[str]:
        """Of the sessions that are stored under this client's token."""
        return await self._run(self._protocol.session_ids(timeout))

    async def close(self) -> None:
        self._links.close()
        await asyncio.gather(*self._closing)

    async def _run(self, exchange: Exchange[Result]) -> Result:
        try:
            action = next(exchange)
            while True:
                try:
                    outcome = await self._perform(action)
                except ClientError as error:
                    action = exchange.throw(error)
                else:
                    action = exchange.send(outcome)
        except StopIteration as finished:
            return finished.value

    async def _perform(self, call: Call | Pause) -> Any:
        if isinstance(call, Pause):
            return await asyncio.sleep(call.seconds)
        link = self._links.take()
        try:
            return await link.perform(call)
        except UnavailableError:
            link.failed = True
            raise
        finally:
            self._links.give_back(link)


class AsyncSession:
    """Concurrent calls on one session go out one at a time, in the order they were made."""

    def __init__(self, client: AsyncClient, conversation: Conversation) -> None:
        self.id = conversation.id
        self._client, self._conversation = client, conversation
        self._lock = asyncio.Lock()
        self._line: deque[tuple[Exchange[Any], pb.Turn | None]] = deque()

    async def __aenter__(self) -> "AsyncSession":
        return self

    async def __aexit__(self, *_: object) -> None:
        pass

    async def user(
        self,
        text: str,
        *,
        partial: bool = False,
        time: datetime | None = None,
        values: Values | None = None,
    ) -> Frame:
        turn = new_turn(text, "user", partial, time, values=values)
        return await self._say(turn if time else self._conversation.keep_time(turn))

    async def system(
        self, text: str, *, expects: Sequence[str] = (), options: Values | None = None
    ) -> Frame:
        return await self._say(new_turn(text, "system", expects=expects, options=options))

    async def turn(self, text: str, speaker: Speaker, *, partial: bool = False) -> Frame:
        return await self._say(self._conversation.keep_time(new_turn(text, speaker, partial)))

    async def history(self) -> list[StoredTurn]:
        return await self._run(self._conversation.history())

    async def delete(self) -> None:
        await self._run(self._conversation.delete())

    async def _say(self, turn: pb.Turn) -> Frame:
        return await self._run(self._conversation.turn(turn), turn)

    async def _run(self, exchange: Exchange[Result], turn: pb.Turn | None = None) -> Result:
        self._line.append((exchange, turn))
        async with self._lock:
            # Any call that is still ahead in the line was cancelled while it waited.
            while (ahead := self._line.popleft())[0] is not exchange:
                if ahead[1] is not None:
                    self._conversation.owe(ahead[1])
            return await self._client._run(exchange)


class _Link(Link):
    can_follow_a_fork = False  # The child lacks the thread that polls for grpc.aio.

    def __init__(self, channels: Channels, closing: set[asyncio.Task[None]]) -> None:
        super().__init__(channels)
        self._stream: _Stream | None = None
        self._closing = closing

    async def perform(self, call: Call) -> Any:
        if call.method == "Converse":
            if self._stream is None or self._stream.reader.done():
                self._stream = _Stream(self)
            return checked(await self._stream.exchange(call.request, call.timeout))
        try:
            method = getattr(self.stub, call.method)
            response = method(call.request, timeout=call.timeout, metadata=self.metadata)
            if call.method == "ListSessions":
                return [batch async for batch in response]
            return await response
        except grpc.RpcError as error:
            raise from_status(error, self.target) from None

    def close(self) -> None:
        self._closing.add(task := asyncio.create_task(self._close()))
        task.add_done_callback(self._closing.discard)

    async def _close(self) -> None:
        if self._stream is not None:
            await self._stream.close()
        await self.channel.close()


class _Stream:
    """One Converse call. Its own tasks read and write, so a cancelled caller cannot end it."""

    def __init__(self, link: Link) -> None:
        self._link, self._target = link, link.target
        self._ids = count(1)
        self._requests: asyncio.Queue[pb.ConverseRequest] = asyncio.Queue()
        self._waiting: dict[int, asyncio.Future[pb.ConverseResponse]] = {}
        self._call = link.stub.Converse(metadata=link.metadata)
        self._writer = asyncio.create_task(self._write())
        self.reader = asyncio.create_task(self._read())

    async def exchange(self, request: pb.ConverseRequest, timeout: float) -> pb.ConverseResponse:
        request.request_id = next(self._ids)
        loop = asyncio.get_running_loop()
        answer = self._waiting[request.request_id] = loop.create_future()
        self._requests.put_nowait(request)
        timer = loop.call_later(timeout, self._give_up, answer)  # 3.10 has no asyncio.timeout.
        try:
            return await answer
        finally:
            timer.cancel()
            del self._waiting[request.request_id]

    async def close(self) -> None:
        self._call.cancel()  # In grpcio 1.76, closing the channel would leave the call open.
        await asyncio.wait([self.reader])

    def _give_up(self, answer: asyncio.Future[pb.ConverseResponse]) -> None:
        if not answer.done():
            answer.set_exception(UnavailableError(f"{self._target}: no answer in time."))

    async def _write(self) -> None:
        with suppress(grpc.RpcError, asyncio.InvalidStateError):  # The reader reports why.
            while True:
                await self._call.write(await self._requests.get())

    async def _read(self) -> None:
        failure: ClientError = UnavailableError(f"{self._target}: the stream ended.")
        try:
            async for response in self._call:
                answer = self._waiting.get(response.request_id)
                if answer is not None and not answer.done():
                    answer.set_result(response)
        except grpc.RpcError as error:
            failure = from_status(error, self._target)
        finally:
            self._writer.cancel()
            self._link.failed = True
            for answer in self._waiting.values():
                if not answer.done():
                    answer.set_exception(type(failure)(str(failure)))
