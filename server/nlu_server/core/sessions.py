"""One turn of one session: understand it from the cache, then store it if the cache was right."""

import hashlib
import os
import time
from typing import NamedTuple

from nlu.engine import Model
from nlu.frames import Utterance
from nlu.understand.notes import Notes
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import messages, partials, records
from nlu_server.core.admission import Ticket
from nlu_server.core.cache import Cache
from nlu_server.core.reader import Context, Reader, Understood
from nlu_server.core.scheduler import Scheduler
from nlu_server.refusals import Refusal, invalid, overloaded
from nlu_server.settings import Settings
from nlu_server.stores import Append, Entry, Snapshot, Store

MAX_ATTEMPTS = 16
MAX_CACHED_S = 300
PARTIALS_SHARE = 0.1  # Of the cache.
BYTES_PER_VALUE = 500  # With its share of the index that finds it.


def session_key(tenant: str, session_id: str) -> str:
    """A digest, so that no id can reach another's key, pick a cluster slot or be read back."""
    return "nlu:session:" + hashlib.sha256(f"{tenant}\n{session_id}".encode()).hexdigest()[:32]


class Position(NamedTuple):
    """A session as of one epoch."""

    epoch: bytes
    turns: int
    context: Context
    last_turn_id: str = ""
    written_here: bool = False  # It then leaves the cache before the session can expire.

    def precedes(self, turn: pb.Turn) -> bool:
        """Whether the turn may come next, by all that it says of its place."""
        if turn.HasField("turn_index") and turn.turn_index != self.turns:
            return False
        return turn.previous_turn_id in ("", self.last_turn_id)

    def saves_asking(self, turn: pb.Turn) -> bool:
        """Whether the turn may be understood from here before the store has been asked.

        The append checks a final turn's guess. Nothing checks a partial's, so it must itself name
        this very history.
        """
        is_named = not self.turns or (self.written_here and turn.previous_turn_id != "")
        return self.precedes(turn) and (is_named or not turn.partial)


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
        room, ttl = settings.cache_mb * 2**20, settings.session_ttl
        self._positions = Cache[Position](room * (1 - PARTIALS_SHARE), min(ttl, MAX_CACHED_S))
        self._partials = Cache[partials.Partial](room * PARTIALS_SHARE, min(ttl, partials.KEPT_S))

    async def understand(self, key: str | None, turn: pb.Turn, ticket: Ticket) -> pb.Frame:
        if key is None:
            return (await self._read(None, turn, self._start, ticket)).frame

        turn_id = b"" if turn.partial else records.turn_digest(turn.turn_id)
        index = turn.turn_index if turn.HasField("turn_index") else None
        position = self._positions.get(key) or (self._start if index == 0 else None)
        trusted = position is not None and position.saves_asking(turn)
        for _ in range(MAX_ATTEMPTS):
            if position is None or not trusted or position.turns >= self._settings.max_turns:
                snapshot = await self._load(key, turn_id, position)
                if snapshot.resent is not None:
                    return _frame_for_resend(turn, snapshot)
                self._check_place(index, snapshot)
                position = await self._resume(key, snapshot, position, ticket)
                if not position.precedes(turn):
                    message = "The session ends with another turn than previous_turn_id."
                    raise Refusal(pb.Error.CODE_TURN_CONFLICT, message, position.turns)
            elif position.turns:
                metrics.cache_hits.inc()
            understood = await self._read(key, turn, position, ticket)
            if turn.partial or await self._append(key, position, turn_id, turn, understood):
                return understood.frame
            trusted = False
        raise overloaded("Other servers keep writing to this session.")

    async def delete(self, key: str) -> None:
        await self._store.delete(key, os.urandom(8))
        self.forget(key)

    def forget(self, key: str) -> None:
        self._positions.forget(key)
        self._partials.forget(key)

    def keep_house(self) -> None:
        self._positions.expire()
        self._partials.expire()
        metrics.cached.set(len(self._positions))

    async def _read(
        self, key: str | None, turn: pb.Turn, position: Position, ticket: Ticket
    ) -> Understood:
        partial = self._partials.get(key) if key else None
        if partial and partial.stands_for(turn, position.epoch):
            metrics.reused_partials.inc()
            understood = partial.reuse(turn)
        else:
            utterance = self._to_utterance(turn, position.context.notes)
            understood = await self._reader.read(utterance, position.context, ticket)
            if key and turn.partial:
                size = self._size(understood.context) + len(understood.vectors)
                size += turn.ByteSize() + understood.frame.ByteSize()
                self._partials.put(key, partials.Partial(position.epoch, turn, understood), size)
        understood.frame.turn_index, understood.frame.partial = position.turns, turn.partial
        return understood

    def _to_utterance(self, turn: pb.Turn, notes: Notes) -> Utterance:
        """With the time and the zone filled in. Both are then stored, like any that were given."""
        if not turn.HasField("time"):
            turn.time.seconds, turn.time.nanos = divmod(time.time_ns(), 10**9)
        utterance = messages.to_utterance(turn)
        if not (utterance.time_zone or notes.time_zone):
            utterance.time_zone = self._settings.time_zone
        return utterance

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
            self._partials.forget(key)
            self._remember(key, Position(epoch, position.turns + 1, context, turn.turn_id, True))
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
        self, key: str, snapshot: Snapshot, cached: Position | None, ticket: Ticket
    ) -> Position:
        if not snapshot.turns:
            return self._start._replace(epoch=snapshot.epoch)
        if cached is not None and cached.epoch == snapshot.epoch:
            metrics.cache_hits.inc()
            return cached
        started = time.perf_counter()
        context = await self._reader.rebuild(snapshot, ticket)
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
