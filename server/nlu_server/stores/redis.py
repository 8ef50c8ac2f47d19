"""Sessions in Redis, shared by any number of servers. `sessions.lua` has the layout."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from importlib.resources import files
from typing import Any

from redis.asyncio import Redis
from redis.exceptions import RedisClusterException, RedisError, ResponseError

from nlu_api.v1.nlu_pb2 import Error
from nlu_server.refusals import Refusal, damaged
from nlu_server.stores import DELETED_TURN, FORMAT_VERSION, Append, Entry, Snapshot
from nlu_server.stores.redis_url import connect

SCRIPT = files(__package__).joinpath("sessions.lua").read_text("utf-8")
DELETIONS_CHANNEL = "nlu:deleted"
HEALTH_KEY = "nlu:health"
DEADLINE_S = 1.2
MAX_CONNECTIONS = 32  # Below the 100 at which redis-py's pool raises.
BARE_CONNECTIONS = 8
FAILURES = (RedisError, RedisClusterException, OSError)  # TimeoutError is an OSError.


class RedisStore:
    def __init__(self, url: str, ttl: float, deletion_ttl: float) -> None:
        self._redis = connect(url)
        self._script = self._redis.register_script(SCRIPT)
        self._ttl_ms, self._deletion_ttl_ms = round(ttl * 1000), round(deletion_ttl * 1000)
        self._connections = asyncio.Semaphore(MAX_CONNECTIONS)
        self._hanging = False
        self._bare = (  # None for a cluster, whose client must route each key.
            [self._redis.connection_pool.make_connection() for _ in range(BARE_CONNECTIONS)]
            if isinstance(self._redis, Redis)
            else []
        )

    async def append(self, key: str, append: Append) -> bool:
        after, epoch, turn_id, entry, state, keep_vectors, profile = append
        arguments = (after, epoch, turn_id, *entry, state, keep_vectors, profile, self._ttl_ms)
        return bool(await self._run(key, "append", *arguments))

    async def load(self, key: str, turn_id: bytes, known_epoch: bytes, recent: int) -> Snapshot:
        reply = await self._run(key, "load", turn_id, known_epoch, recent)
        epoch, turns, index, record, state, profile, *entries = reply
        return Snapshot(
            epoch,
            turns,
            deleted=bool(epoch and not turns) or index == b"%d" % DELETED_TURN,
            resent=record if index else None,
            state=state,
            recent=tuple(map(Entry, entries[::2], entries[1::2])),
            profile=profile,
        )

    async def history(self, key: str) -> list[bytes]:
        return await self._run(key, "history")

    async def delete(self, key: str, epoch: bytes) -> None:
        await self._run(key, "delete", epoch, self._deletion_ttl_ms, DELETIONS_CHANNEL)

    async def check(self) -> None:
        """A write, because a read-only or full Redis answers pings."""
        try:
            async with asyncio.timeout(DEADLINE_S):
                await self._redis.set(HEALTH_KEY, 1, ex=10)
        except FAILURES as error:
            self._hanging = isinstance(error, TimeoutError)
            raise _unavailable(error) from None
        self._hanging = False

    async def watch_deletions(self, forget: Callable[[str], None]) -> None:
        # A notice can be missed. That entry's epoch then matches nothing, and it soon expires.
        while True:
            with suppress(*FAILURES):
                await self._redis.initialize()
                async with self._redis.pubsub(ignore_subscribe_messages=True) as notices:
                    await notices.subscribe(DELETIONS_CHANNEL)
                    async for notice in notices.listen():
                        forget(notice["data"].decode(errors="replace"))
            await asyncio.sleep(1)

    async def close(self) -> None:
        for connection in self._bare:
            await connection.disconnect()
        await self._redis.aclose()

    async def _run(self, key: str, call: str, *arguments: bytes | int | str) -> Any:
        if self._hanging:  # Or turns that wait behind each other would each wait out the deadline.
            raise _unavailable(TimeoutError())
        try:
            async with asyncio.timeout(DEADLINE_S):
                return await self._evaluate(key, call, FORMAT_VERSION, *arguments)
        except FAILURES as error:
            kind, _, detail = str(error).partition(" ")
            if isinstance(error, ResponseError) and kind == "DAMAGED":
                raise damaged() from None
            if isinstance(error, ResponseError) and kind == "NEWER_FORMAT":
                raise Refusal(
                    Error.CODE_UNAVAILABLE,
                    f"The session has format version {detail}, and this server reads up to "
                    f"{FORMAT_VERSION}. Upgrade the server.",
                ) from None
            self._hanging |= isinstance(error, TimeoutError)
            raise _unavailable(error) from None

    async def _evaluate(self, key: str, *arguments: bytes | int | str) -> Any:
        """A bare connection skips the client's bookkeeping. Any failure goes the long way."""
        if self._bare:
            connection = self._bare.pop()
            try:
                await connection.send_command(b"EVALSHA", self._script.sha, 1, key, *arguments)
                return await connection.read_response()
            except RedisError:
                pass
            finally:
                self._bare.append(connection)
        async with self._connections:
            return await self._script([key], arguments)


def _unavailable(error: Exception) -> Refusal:
    """Names only the error's type, since Redis quotes commands and their arguments."""
    return Refusal(
        Error.CODE_UNAVAILABLE,
        f"Redis is unavailable ({type(error).__name__}). Retry under the same turn_id.",
    )
