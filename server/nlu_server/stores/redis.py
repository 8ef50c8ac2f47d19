"""Sessions in Redis, shared by any number of servers. `sessions.lua` has the layout."""

import asyncio
import hashlib
import logging
from collections import defaultdict
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from dataclasses import dataclass, field
from importlib.resources import files
from time import monotonic
from typing import Any

from redis.asyncio import RedisCluster
from redis.exceptions import RedisClusterException, RedisError, ResponseError
from redis.exceptions import TimeoutError as RedisTimeoutError
from redis.utils import str_if_bytes

from nlu_api.v1.nlu_pb2 import Error
from nlu_server.refusals import Refusal, damaged
from nlu_server.stores import (
    DELETED_TURN,
    FORMAT_VERSION,
    KEY_BATCH,
    PAGE_BYTES,
    Append,
    Entry,
    Page,
    Snapshot,
)
from nlu_server.stores.redis_pipeline import Pipeline
from nlu_server.stores.redis_url import connect

log = logging.getLogger(__name__)

SCRIPT = files(__package__).joinpath("sessions.lua").read_text("utf-8")
SCRIPT_ID = hashlib.sha1(SCRIPT.encode(), usedforsecurity=False).hexdigest().encode()
DELETIONS_CHANNEL = "nlu:deleted"
DEADLINE_S = 1.2
MAX_CONNECTIONS = 32  # To each shard. It is below the 100 at which redis-py's pool raises.
FAILURES = (RedisError, RedisClusterException, OSError)  # TimeoutError is an OSError.
SILENCE = (TimeoutError, RedisTimeoutError)


@dataclass
class _Shard:
    """One primary. What goes wrong with it must not reach the sessions of another."""

    connections: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(MAX_CONNECTIONS)
    )
    pipeline: Pipeline | None = None  # The health check opens it, and opens it again.
    # Its calls then fail at once, or turns that wait in line would each wait out the deadline.
    silent: bool = False
    up: bool = True

    def close_pipeline(self) -> None:
        if self.pipeline:
            self.pipeline.close()


class RedisStore:
    def __init__(self, url: str, ttl: float, deletion_ttl: float) -> None:
        self._redis = connect(url)
        self._cluster = self._redis if isinstance(self._redis, RedisCluster) else None
        self._ttl_ms, self._deletion_ttl_ms = round(ttl * 1000), round(deletion_ttl * 1000)
        self._shards: dict[str, _Shard] = defaultdict(_Shard)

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

    async def history(self, key: str, start: int) -> Page:
        records, turns = await self._run(key, "history", start, PAGE_BYTES)
        return Page(records, start + len(records) < turns)

    async def keys(self, prefix: str) -> AsyncIterator[list[str]]:
        try:
            async with asyncio.timeout(DEADLINE_S):
                await self._redis.initialize()
            for node in self._cluster.get_primaries() if self._cluster else [None]:
                cursor: Any = None
                while cursor != 0:
                    target: dict[str, Any] = {"target_nodes": node} if node else {}
                    async with asyncio.timeout(DEADLINE_S):
                        reply = await self._redis.scan(
                            cursor or 0, f"{prefix}*", KEY_BATCH, **target
                        )
                    cursor, keys = reply
                    cursor = cursor[node.name] if node else cursor
                    yield [str_if_bytes(key) for key in keys]
        except FAILURES as error:
            raise _unavailable(error) from None

    async def delete(self, key: str, epoch: bytes) -> None:
        await self._run(key, "delete", epoch, self._deletion_ttl_ms, DELETIONS_CHANNEL)

    async def check(self) -> None:
        keys = self._key_on_each_shard()
        failures = await asyncio.gather(*map(self._probe, keys, keys.values()))
        for name in self._shards.keys() - keys:  # They are primaries no longer.
            self._shards.pop(name).close_pipeline()
        if all(failures) and failures[0]:
            raise _unavailable(failures[0])
        for name, failure in zip(keys, failures):
            shard, was_up = self._shards[name], self._shards[name].up
            shard.up = failure is None
            if was_up and failure:
                cause = type(failure).__name__
                log.error("A shard of the store is down.", extra={"shard": name, "cause": cause})
            elif shard.up and not was_up:
                log.info("A shard of the store is back.", extra={"shard": name})

    async def watch_deletions(self, forget: Callable[[str], None]) -> None:
        # A notice can be missed. That entry's epoch then matches nothing, and it soon expires.
        reported = False
        while True:
            try:
                await self._redis.initialize()
                async with self._redis.pubsub() as notices:
                    await notices.subscribe(DELETIONS_CHANNEL)
                    async for notice in notices.listen():
                        reported = False
                        if notice["type"] == "message":
                            forget(notice["data"].decode(errors="replace"))
            except FAILURES as error:
                if not reported:
                    log.warning("Cannot hear of deletions.", extra={"cause": type(error).__name__})
                reported = True
            await asyncio.sleep(1)

    async def close(self) -> None:
        for shard in self._shards.values():
            shard.close_pipeline()
        await self._redis.aclose()

    async def _run(self, key: str, call: str, *arguments: bytes | int | str) -> Any:
        shard = self._shards[self._shard_of(key)]
        if shard.silent:
            raise _unavailable(TimeoutError())
        arguments, started = (b"1", key, call, FORMAT_VERSION, *arguments), monotonic()
        try:
            if shard.pipeline and shard.pipeline.is_open:
                with suppress(ConnectionError):  # The script may safely be run again.
                    return await shard.pipeline.call((b"EVALSHA", SCRIPT_ID, *arguments))
            # This follows redirects, finds a new primary, and names an error. It also leaves the
            # script in Redis's cache, where SCRIPT LOAD would wait for every shard, silent or not.
            async with asyncio.timeout(started + DEADLINE_S - monotonic()), shard.connections:
                return await self._redis.execute_command("EVAL", SCRIPT, *arguments)
        except FAILURES as error:
            shard.silent |= isinstance(error, SILENCE)
            raise _refusal_for(error) from None

    async def _probe(self, name: str, key: str) -> Exception | None:
        """A write, because a read-only or full Redis answers pings."""
        shard, failure = self._shards[name], None
        try:
            async with asyncio.timeout(DEADLINE_S):
                await self._redis.set(key, 1, ex=10)
                if not (shard.pipeline and shard.pipeline.is_open):
                    shard.pipeline = await self._open_pipeline(name)
        except FAILURES as error:
            failure = error
            shard.close_pipeline()  # Its primary may be about to lose the role.
        shard.silent = isinstance(failure, SILENCE)
        return failure

    async def _open_pipeline(self, name: str) -> Pipeline | None:
        if not isinstance(self._redis, RedisCluster):
            connection = self._redis.connection_pool.make_connection()
        elif node := self._redis.nodes_manager.nodes_cache.get(name):
            connection = node.connection_class(**node.connection_kwargs)
        else:
            return None
        await connection.connect()
        return Pipeline(connection, DEADLINE_S)

    def _shard_of(self, key: str) -> str:
        """Empty without a cluster, and until its slots are known."""
        if self._cluster is None:
            return ""
        nodes = self._cluster.nodes_manager.slots_cache.get(self._cluster.keyslot(key))
        return nodes[0].name if nodes else ""

    def _key_on_each_shard(self) -> dict[str, str]:
        shards = len(self._cluster.get_primaries()) if self._cluster else 1
        keys: dict[str, str] = {}
        for number in range(100 * shards or 1):  # Enough for all but a shard with hardly a slot.
            keys.setdefault(self._shard_of(key := f"nlu:health:{number}"), key)
            if len(keys) == shards:
                break
        return keys


def _refusal_for(error: Exception) -> Refusal:
    kind, _, detail = str(error).partition(" ")
    if isinstance(error, ResponseError) and kind == "DAMAGED":
        return damaged()
    if isinstance(error, ResponseError) and kind == "NEWER_FORMAT":
        return Refusal(
            Error.CODE_UNAVAILABLE,
            f"The session has format version {detail}, and this server reads up to "
            f"{FORMAT_VERSION}. Upgrade the server.",
        )
    return _unavailable(error)


def _unavailable(error: Exception) -> Refusal:
    """Names only the error's type, since Redis quotes commands and their arguments."""
    return Refusal(
        Error.CODE_UNAVAILABLE,
        f"Redis is unavailable ({type(error).__name__}). Retry under the same turn_id.",
    )
