"""The short way to a Redis primary: one connection, on which no call waits for another.

A call through redis-py costs a tenth of a turn. So redis-py only opens this connection, with its
TLS, login and discovery, and takes over whenever anything goes wrong on it.
"""

import asyncio
from collections import deque
from time import monotonic
from typing import Any, cast

import hiredis
from redis.asyncio.connection import AbstractConnection

from nlu_server.watchdog import IDLE, Watchdog

Command = tuple[bytes | int | str, ...]


class Pipeline(asyncio.Protocol):
    """Any error closes it, and fails each call in hand, which Redis may or may not have run."""

    def __init__(self, connection: AbstractConnection, timeout: float) -> None:
        """Takes over a connection that is open and idle."""
        self.is_open = True
        self._loop = asyncio.get_running_loop()
        self._parser = hiredis.Reader()
        self._unsent: list[bytes] = []
        self._waiting: deque[tuple[asyncio.Future[Any], float]] = deque()  # And since when.
        self._watchdog = Watchdog(timeout, lambda: self.close(TimeoutError))
        # redis-py has no public way to give up its socket. The writer would close it if dropped.
        self._writer, connection._writer = cast(asyncio.StreamWriter, connection._writer), None
        self._transport = self._writer.transport
        self._transport.set_protocol(self)

    def call(self, command: Command) -> asyncio.Future[Any]:
        """A lone call leaves at once. Those that follow it in a pass of the loop share a write."""
        reply, now = self._loop.create_future(), monotonic()
        self._waiting.append((reply, now))
        self._unsent.append(hiredis.pack_command(cast(Any, command)))
        if len(self._waiting) == 1:
            self._watchdog.waiting_since = now
            self._flush()
        elif len(self._unsent) == 1:
            self._loop.call_soon(self._flush)
        return reply

    def close(self, failure: type[OSError] = ConnectionError) -> None:
        self.is_open = False
        self._watchdog.close()
        self._transport.abort()
        self._unsent.clear()
        while self._waiting:
            if not (reply := self._waiting.popleft()[0]).cancelled():
                reply.set_exception(failure())

    def data_received(self, data: bytes) -> None:
        self._parser.feed(data)
        while self._waiting and (result := self._parser.gets()) is not False:
            if isinstance(result, hiredis.ReplyError | hiredis.PushNotification):
                self.close()
            elif not (reply := self._waiting.popleft()[0]).cancelled():
                reply.set_result(result)
        self._watchdog.waiting_since = self._waiting[0][1] if self._waiting else IDLE

    def connection_lost(self, _: Exception | None) -> None:
        self.close()

    def _flush(self) -> None:
        if not self._transport.is_closing():
            self._transport.write(b"".join(self._unsent))
        self._unsent.clear()
