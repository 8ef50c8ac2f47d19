"""What a worker remembers of recent sessions. It can be thrown away at any time."""

import time
from collections import OrderedDict
from typing import Generic, TypeVar

ENTRY_OVERHEAD = 600
Value = TypeVar("Value")


class Cache(Generic[Value]):
    """Bounded in bytes and in age. The entry that was put longest ago goes first."""

    def __init__(self, max_bytes: float, ttl: float) -> None:
        self._entries: OrderedDict[str, tuple[Value, int, float]] = OrderedDict()
        self._room, self._ttl = max_bytes, ttl

    def __len__(self) -> int:
        return len(self._entries)

    def get(self, key: str) -> Value | None:
        entry = self._entries.get(key)
        return entry[0] if entry and entry[2] > time.monotonic() else None

    def put(self, key: str, value: Value, size: int) -> None:
        self.forget(key)
        self._entries[key] = (value, size + ENTRY_OVERHEAD, time.monotonic() + self._ttl)
        self._room -= size + ENTRY_OVERHEAD
        while self._room < 0:
            self.forget(next(iter(self._entries)))

    def forget(self, key: str) -> None:
        if entry := self._entries.pop(key, None):
            self._room += entry[1]

    def expire(self) -> None:
        while self._entries and self.get(oldest := next(iter(self._entries))) is None:
            self.forget(oldest)
