"""The memories of recent sessions. It holds no text, and can be thrown away at any time."""

import time
from collections import OrderedDict
from typing import NamedTuple

from nlu.runtime.backend import Memory

ENTRY_OVERHEAD = 600
MAX_IDLE_S = 300


class Position(NamedTuple):
    """A session as of one epoch."""

    epoch: bytes
    turns: int
    memory: Memory


class SessionCache:
    def __init__(self, max_bytes: float, memory_bytes: int, ttl: float) -> None:
        self._entries: OrderedDict[str, tuple[Position, float]] = OrderedDict()
        self._capacity = max_bytes // (memory_bytes + ENTRY_OVERHEAD)
        self._ttl = min(ttl, MAX_IDLE_S)

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: str) -> Position | None:
        entry = self._entries.get(key)
        return None if entry is None else entry[0]

    def put(self, key: str, position: Position) -> None:
        self._entries[key] = (position, time.monotonic())
        self._entries.move_to_end(key)
        if len(self._entries) > self._capacity:
            self._entries.popitem(last=False)

    def forget(self, key: str) -> None:
        self._entries.pop(key, None)

    def expire(self) -> None:
        cutoff = time.monotonic() - self._ttl
        while self._entries and next(iter(self._entries.values()))[1] < cutoff:
            self._entries.popitem(last=False)
