"""One turn of one session: understand it from the cache, then store it if the cache was right."""

import hashlib
import os
import time
from collections.abc import Hashable
from typing import NamedTuple

from nlu.engine import Model
from nlu.understand.notes import Notes
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import messages, records
from nlu_server.core.cache import Cache
from nlu_server.core.reader import Context, Reader, Understood
from nlu_server.core.scheduler import Scheduler
from nlu_server.refusals import Refusal, invalid, overloaded
from nlu_server.settings import Settings
from nlu_server.stores import Append, Entry, Snapshot, Store

MAX_ATTEMPTS = 16
MAX_CACHED_S = 300
BYTES_PER_VALUE = 200  # With its share of the index that finds it.


def session_key(tenant: str, session_id: str) -> str:
    """A digest, so that no id can reach another's key, pick a cluster slot or be read back."""
    return "nlu:session:" + hashlib.sha256(f"{tenant}\n{session_id}".encode()).hexdigest()[:32]


class Position(NamedTuple):
    """A session as of one epoch."""

    epoch: bytes
    turns: int
    context: Context
    last_turn_id: str = ""

    def precedes(self, turn: pb.Turn) -> bool:
        """Whether the turn may come next, by all that it says of its place."""
        if turn.HasField("turn_index") and turn.turn_index != self.turns:
            return False
        return turn.previous_turn_id in ("", self.last_turn_id)


class Sessions:
    """Bound to one model. A swap makes a new one, and turns in hand finish on the old."""

    def __init__(
        self, model: Model, store: Store, scheduler: Scheduler, settings: Settings
    ) -> None:
        self.model = model
        self._store, self._settings = store, settings
        self._reader = Reader(model, scheduler)
        self._start = Position(b"", 0, self._reader.blank)
        self._memory_bytes = 4 * model.manifest.architecture.memory_size
        self._positions = Cache[Position](
            settings.cache_mb * 2**20, min(settings.session_ttl, MAX_CACHED_S)
        )

    async def understand(self, key: str | None, turn: pb.Turn, caller: Hashable) -> pb.Frame:
        if not turn.HasField("time"):
            turn.time.seconds, turn.time.nanos = divmod(time.time_ns(), 10**9)
        if key is None:
            return (await self._read(turn, self._start, caller)).frame

        turn_id = b"" if turn.partial else records.turn_digest(turn.turn_id)
        index = turn.turn_index if turn.HasField("turn_index") else None
        position = self._positions.get(key) or (self._start if index == 0 else None)
        # The append checks a final turn's guess, which saves asking first. A partial must ask.
        trusted = position is not None and not turn.partial and position.precedes(turn)
        for _ in range(MAX_ATTEMPTS):
            if position is None or not trusted or position.turns >= self._settings.max_turns:
                snapshot = await self._load(key, turn_id, position)
                if snapshot.resent is not None:
                    return _frame_for_resend(turn, snapshot)
                self._check_place(index, snapshot)
                position = await self._resume(key, snapshot, position, caller)
                if not position.precedes(turn):
                    message = "The session ends with another turn than previous_turn_id."
                    raise Refusal(pb.Error.CODE_TURN_CONFLICT, message, position.turns)
            elif position.turns:
                metrics.cache_hits.inc()
            understood = await self._read(turn, position, caller)
            if turn.partial or await self._append(key, position, turn_id, turn, understood):
                return understood.frame
            trusted = False
        raise overloaded("Other servers keep writing to this session.")

    async def delete(self, key: str) -> None:
        await self._store.delete(key, os.urandom(8))
        self.forget(key)

    def forget(self, key: str) -> None:
        self._positions.forget(key)

    def keep_house(self) -> None:
        self._positions.expire()
        metrics.cached.set(len(self._positions))

    async def _read(self, turn: pb.Turn, position: Position, caller: Hashable) -> Understood:
        utterance = messages.to_utterance(turn)
        if not (utterance.time_zone or position.context.notes.time_zone):
            utterance.time_zone = self._settings.time_zone
        understood = await self._reader.read(utterance, position.context, caller)
        understood.frame.turn_index, understood.frame.partial = position.turns, turn.partial
        return understood

    async def _load(self, key: str, turn_id: bytes, position: Position | None) -> Snapshot:
        started = time.perf_counter()
        known_epoch = position.epoch if position else b""
        snapshot = await self._store.load(key, turn_id, known_epoch, self._reader.reach)
        metrics.store.observe(time.perf_counter() - started)
        return snapshot

    async def _append(
        self, key: str, position: Position, turn_id: bytes, turn: pb.Turn, understood: Understood
    ) -> bool:
        frame, context, vectors, state = understood
        profile = _changed_profile(position.context.notes, context.notes)
        entry = Entry(records.write(turn, frame, context.notes.time_zone, bool(profile)), vectors)
        epoch = os.urandom(8)
        append = Append(position.epoch, epoch, turn_id, entry, state, self._reader.reach, profile)
        started = time.perf_counter()
        appended = await self._store.append(key, append)
        metrics.store.observe(time.perf_counter() - started)
        if appended:
            self._remember(key, Position(epoch, position.turns + 1, context, turn.turn_id))
        return appended

    def _check_place(self, index: int | None, snapshot: Snapshot) -> None:
        turns = snapshot.turns
        if index is not None and index != turns:
            if snapshot.deleted:
                raise _deleted()
            message = f"The turn has index {index}, but the session holds {turns} turns."
            if index < turns:
                raise Refusal(pb.Error.CODE_TURN_CONFLICT, message, turns)
            raise Refusal(
                pb.Error.CODE_HISTORY_LOST, message, turns, int(self._settings.session_ttl)
            )
        if turns >= self._settings.max_turns:
            raise invalid(f"The session has reached the limit of {turns:,} turns. Start another.")

    async def _resume(
        self, key: str, snapshot: Snapshot, cached: Position | None, caller: Hashable
    ) -> Position:
        if not snapshot.turns:
            return self._start._replace(epoch=snapshot.epoch)
        if cached is not None and cached.epoch == snapshot.epoch:
            metrics.cache_hits.inc()
            return cached
        started = time.perf_counter()
        context = await self._reader.rebuild(snapshot, caller)
        metrics.rebuild.observe(time.perf_counter() - started)
        last_turn_id = records.read(snapshot.recent[-1].record).turn.turn_id
        position = Position(snapshot.epoch, snapshot.turns, context, last_turn_id)
        self._remember(key, position)
        return position

    def _remember(self, key: str, position: Position) -> None:
        self._positions.put(key, position, self._size(position.context))

    def _size(self, context: Context) -> int:
        lists = (*context.notes.values.values(), *context.notes.options.values())
        return self._memory_bytes + BYTES_PER_VALUE * sum(map(len, lists))


def _changed_profile(before: Notes, after: Notes) -> bytes:
    same_values = after.values is before.values or after.values == before.values
    same = same_values and after.time_zone == before.time_zone
    return b"" if same else messages.profile_of(after)


def _frame_for_resend(turn: pb.Turn, snapshot: Snapshot) -> pb.Frame:
    if snapshot.deleted:
        raise _deleted()
    stored = records.read(snapshot.resent or b"")
    if not records.says_the_same(stored.turn, turn):
        message = "Another turn is stored under this turn_id. Give each turn its own."
        raise Refusal(pb.Error.CODE_TURN_CONFLICT, message, snapshot.turns)
    return stored.frame


def _deleted() -> Refusal:
    return Refusal(pb.Error.CODE_SESSION_DELETED, "The session was deleted.")
