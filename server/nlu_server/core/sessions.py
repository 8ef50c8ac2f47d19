"""One turn of one session: understand it from the cache, then store it if the cache was right."""

import hashlib
import os
import time
from collections.abc import Hashable, Sequence
from contextlib import suppress
from functools import partial

from google.protobuf.message import DecodeError

from nlu.engine import Model, Reading
from nlu.frames import Utterance
from nlu.runtime.backend import Memory
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import messages
from nlu_server.core.cache import Position, SessionCache
from nlu_server.core.scheduler import Scheduler
from nlu_server.refusals import Refusal, damaged, invalid, overloaded
from nlu_server.settings import Settings
from nlu_server.stores import Append, Entry, Snapshot, Store

MAX_ATTEMPTS = 16
MIN_REACH = 16  # A model with only an LSTM has no window, but needs some text after a swap.


def session_key(tenant: str, session_id: str) -> str:
    """A digest, so that no id can reach another's key, pick a cluster slot or be read back."""
    return "nlu:session:" + hashlib.sha256(f"{tenant}\n{session_id}".encode()).hexdigest()[:32]


class Sessions:
    """Bound to one model. A swap makes a new one, and turns in hand finish on the old."""

    def __init__(
        self, model: Model, store: Store, scheduler: Scheduler, settings: Settings
    ) -> None:
        config = model.manifest.architecture
        self.model = model
        self.cache = SessionCache(
            settings.cache_mb * 2**20, 4 * config.memory_size, settings.session_ttl
        )
        self._store, self._scheduler, self._settings = store, scheduler, settings
        self._tag = model.id.encode()
        self._reach = max(config.reach, MIN_REACH) if config.remembers else 0

    async def understand(self, key: str | None, turn: pb.Turn, caller: Hashable) -> pb.Frame:
        if key is None:
            reading = await self._read(turn, self.model.blank, caller)
            return messages.frame_message(self.model.frame(reading, 0, turn.partial))

        turn_id = b"" if turn.partial else _turn_digest(turn.turn_id)
        index = turn.turn_index if turn.HasField("turn_index") else None
        position = self.cache.get(key) or (
            Position(b"", 0, self.model.blank) if index == 0 else None
        )
        # The append checks a final turn's guess, which saves asking first. A partial must ask.
        trusted = position is not None and not turn.partial and index in (None, position.turns)
        for _ in range(MAX_ATTEMPTS):
            if position is None or not trusted or position.turns >= self._settings.max_turns:
                snapshot = await self._load(key, turn_id, position)
                if snapshot.resent is not None:
                    return self._frame_for_resend(turn, snapshot)
                self._check_place(index, snapshot)
                position = await self._resume(key, snapshot, position, caller)
            elif position.turns:
                metrics.cache_hits.inc()
            reading = await self._read(turn, position.memory, caller)
            frame = messages.frame_message(self.model.frame(reading, position.turns, turn.partial))
            if turn.partial or await self._append(key, position, turn_id, turn, frame, reading):
                return frame
            trusted = False
        raise overloaded("Other servers keep writing to this session.")

    async def history(self, key: str) -> list[pb.StoredTurn]:
        return [_parsed(record) for record in await self._store.history(key)]

    async def delete(self, key: str) -> None:
        await self._store.delete(key, os.urandom(8))
        self.cache.forget(key)

    async def _read(self, turn: pb.Turn, memory: Memory, caller: Hashable) -> Reading:
        reading = self.model.begin(Utterance(turn.text, messages.SPEAKERS[turn.speaker]), memory)
        await self._scheduler.read(self.model, reading, caller)
        return reading

    async def _load(self, key: str, turn_id: bytes, position: Position | None) -> Snapshot:
        started = time.perf_counter()
        snapshot = await self._store.load(
            key, turn_id, position.epoch if position else b"", self._reach
        )
        metrics.store.observe(time.perf_counter() - started)
        return snapshot

    async def _append(
        self,
        key: str,
        position: Position,
        turn_id: bytes,
        turn: pb.Turn,
        frame: pb.Frame,
        reading: Reading,
    ) -> bool:
        stored = pb.StoredTurn(turn=turn, frame=frame)
        stored.turn.turn_index = position.turns
        stored.turn.speaker = turn.speaker or pb.SPEAKER_USER
        entry = Entry(stored.SerializeToString(), self._tag + reading.vectors)
        append = Append(position.epoch, os.urandom(8), turn_id, entry, reading.state, self._reach)
        started = time.perf_counter()
        appended = await self._store.append(key, append)
        metrics.store.observe(time.perf_counter() - started)
        if appended:
            self.cache.put(key, Position(append.epoch, position.turns + 1, reading.memory))
        return appended

    def _frame_for_resend(self, turn: pb.Turn, snapshot: Snapshot) -> pb.Frame:
        if snapshot.deleted:
            raise _deleted()
        stored = _parsed(snapshot.resent or b"")
        if (stored.turn.text, stored.turn.speaker) != (turn.text, turn.speaker or pb.SPEAKER_USER):
            message = "Another turn is stored under this turn_id. Give each turn its own."
            raise Refusal(pb.Error.CODE_TURN_CONFLICT, message, snapshot.turns)
        return stored.frame

    def _check_place(self, index: int | None, snapshot: Snapshot) -> None:
        turns = snapshot.turns
        if index is not None and index != turns:
            if snapshot.deleted:
                raise _deleted()
            message = f"The turn has index {index}, but the session holds {turns} turns."
            if index < turns:
                raise Refusal(pb.Error.CODE_TURN_CONFLICT, message, turns)
            raise Refusal(
                pb.Error.CODE_HISTORY_LOST, message, turns, int(self._settings.deletion_ttl)
            )
        if turns >= self._settings.max_turns:
            raise invalid(f"The session has reached the limit of {turns:,} turns. Start another.")

    async def _resume(
        self, key: str, snapshot: Snapshot, cached: Position | None, caller: Hashable
    ) -> Position:
        if not snapshot.turns or not self._reach:
            return Position(snapshot.epoch, snapshot.turns, self.model.blank)
        if cached is not None and cached.epoch == snapshot.epoch:
            metrics.cache_hits.inc()
            return cached
        started = time.perf_counter()
        position = Position(snapshot.epoch, snapshot.turns, await self._rebuild(snapshot, caller))
        metrics.rebuild.observe(time.perf_counter() - started)
        self.cache.put(key, position)
        return position

    async def _rebuild(self, snapshot: Snapshot, caller: Hashable) -> Memory:
        """From the stored vectors where this model made them, and otherwise from the text."""
        own = [entry.vectors.startswith(self._tag) for entry in snapshot.recent]
        if all(own):
            with suppress(ValueError):
                vectors = [entry.vectors[len(self._tag) :] for entry in snapshot.recent]
                memory = await self._recall(vectors, snapshot.state)
                metrics.cache_misses.inc()
                return memory
        metrics.cache_rereads.inc()
        memory, vectors = self.model.blank, []
        for entry in snapshot.recent:
            reading = await self._read(_parsed(entry.record).turn, memory, caller)
            memory = reading.memory
            vectors.append(reading.vectors)
        if own[-1]:  # The stored state reaches further back than the text that was read.
            with suppress(ValueError):
                return await self._recall(vectors, snapshot.state)
        return memory

    async def _recall(self, vectors: Sequence[bytes], state: bytes) -> Memory:
        return await self._scheduler.call(partial(self.model.recall, b"".join(vectors), state))


def _turn_digest(turn_id: str) -> bytes:
    """A turn with no id gets one too, so that the store's own retry cannot double it."""
    return hashlib.sha256(turn_id.encode()).digest()[:12] if turn_id else os.urandom(12)


def _parsed(record: bytes) -> pb.StoredTurn:
    try:
        stored = pb.StoredTurn.FromString(record)
        messages.check_turn(stored.turn)
    except (DecodeError, Refusal):
        raise damaged() from None
    if not stored.HasField("frame"):
        raise damaged()
    return stored


def _deleted() -> Refusal:
    return Refusal(pb.Error.CODE_SESSION_DELETED, "The session was deleted.")
