"""Sessions in this process, for a single server."""

import time
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field

from nlu_server.refusals import overloaded
from nlu_server.stores import DELETED_TURN, KEY_BATCH, PAGE_BYTES, Append, Entry, Page, Snapshot

# What Python spends on each, beyond their contents.
SESSION_OVERHEAD = 800
TURN_OVERHEAD = 300
MARKERS_SHARE = 0.1


@dataclass(slots=True)
class _Session:
    epoch: bytes = b""
    expires: float = 0.0
    size: int = 0
    state: bytes = b""
    profile: bytes = b""
    entries: list[Entry] = field(default_factory=list)
    indexes: dict[bytes, int] = field(default_factory=dict)


class _Shelf:
    """Sessions in the order in which they expire, and their total size."""

    def __init__(self, ttl: float) -> None:
        self.sessions: OrderedDict[str, _Session] = OrderedDict()
        self.size = 0
        self._ttl = ttl

    def put(self, key: str, session: _Session) -> None:
        session.expires = time.monotonic() + self._ttl
        self.sessions[key] = session
        self.size += session.size

    def remove(self, key: str) -> None:
        if session := self.sessions.pop(key, None):
            self.size -= session.size

    def expire(self, max_size: float = float("inf")) -> None:
        now = time.monotonic()
        while self.sessions:
            key, oldest = next(iter(self.sessions.items()))
            if oldest.expires > now and self.size <= max_size:
                return
            self.remove(key)


class MemoryStore:
    def __init__(self, ttl: float, deletion_ttl: float, max_bytes: float) -> None:
        self._live, self._markers = _Shelf(ttl), _Shelf(deletion_ttl)
        self._max_bytes = max_bytes

    async def append(self, key: str, append: Append) -> bool:
        session = self._find(key)
        if session.epoch == append.epoch:
            return True
        if session.epoch != append.after or append.turn_id in session.indexes:
            return False
        # A live session is never evicted. New ones are refused first, so that those can finish.
        if self._live.size >= self._max_bytes * (1.0 if session.entries else 0.9):
            raise overloaded("The session store is full (--store-mb).")
        self._live.remove(key)
        self._markers.remove(key)
        entries = session.entries
        session.size += (
            TURN_OVERHEAD + sum(map(len, append.entry)) + SESSION_OVERHEAD * (not entries)
        )
        session.size += len(append.state) - len(session.state)
        if append.profile:
            session.size += len(append.profile) - len(session.profile)
            session.profile = append.profile
        session.indexes[append.turn_id] = len(entries)
        session.epoch, session.state = append.epoch, append.state
        entries.append(append.entry)
        if (old := len(entries) - 1 - append.keep_vectors) >= 0:
            session.size -= len(entries[old].vectors)
            entries[old] = Entry(entries[old].record, b"")
        self._live.put(key, session)
        return True

    async def load(self, key: str, turn_id: bytes, known_epoch: bytes, recent: int) -> Snapshot:
        session = self._find(key)
        entries, index = session.entries, session.indexes.get(turn_id)
        deleted = bool(session.epoch and not entries)
        if index == DELETED_TURN:
            return Snapshot(session.epoch, len(entries), True, b"")
        if index is not None:
            return Snapshot(session.epoch, len(entries), resent=entries[index].record)
        if session.epoch == known_epoch:
            return Snapshot(session.epoch, len(entries), deleted)
        latest = tuple(entries[-recent:])
        return Snapshot(
            session.epoch, len(entries), deleted, None, session.state, latest, session.profile
        )

    async def history(self, key: str, start: int) -> Page:
        entries, end, size = self._find(key).entries, start + 1, 0
        while end < len(entries) and size < PAGE_BYTES:
            size += len(entries[end].record)
            end += 1
        return Page([entry.record for entry in entries[start:end]], end < len(entries))

    async def keys(self, prefix: str) -> AsyncIterator[list[str]]:
        keys = list(self._live.sessions)
        for start in range(0, len(keys), KEY_BATCH):
            yield [key for key in keys[start : start + KEY_BATCH] if key.startswith(prefix)]

    async def delete(self, key: str, epoch: bytes) -> None:
        session = self._find(key)
        ids = [i for i, index in session.indexes.items() if index >= 0 or not session.entries]
        size = SESSION_OVERHEAD + TURN_OVERHEAD // 3 * len(ids)
        self._live.remove(key)
        self._markers.remove(key)
        self._markers.put(key, _Session(epoch, size=size, indexes=dict.fromkeys(ids, DELETED_TURN)))

    async def check(self) -> None:
        self._expire()

    async def watch_deletions(self, forget: Callable[[str], None]) -> None:
        """No other process can delete these sessions."""

    async def close(self) -> None:
        pass

    def _find(self, key: str) -> _Session:
        self._expire()
        return self._live.sessions.get(key) or self._markers.sessions.get(key) or _Session()

    def _expire(self) -> None:
        self._live.expire()
        self._markers.expire(self._max_bytes * MARKERS_SHARE)
