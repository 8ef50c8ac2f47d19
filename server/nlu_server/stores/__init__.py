"""Where sessions live. The store holds the truth; everything else is a cache of it."""

from collections.abc import AsyncIterator, Callable
from typing import NamedTuple, Protocol

FORMAT_VERSION = 1
PAGE_BYTES = 1 << 16  # Few enough that reading a history holds up no other session.
KEY_BATCH = 500
DELETED_TURN = -1  # As a turn id's index: it belonged to a session that was deleted.


class Entry(NamedTuple):
    """One final turn."""

    record: bytes  # A serialized StoredTurn: the text, the speaker and the frame.
    vectors: bytes  # The id of the model that made them, then the sentence vectors.


class Append(NamedTuple):
    after: bytes  # The epoch that the turn was understood in. Empty for a new session.
    epoch: bytes  # Random and new with every write, so that no stale cache can match.
    turn_id: bytes
    entry: Entry
    state: bytes  # The LSTM's, after this turn.
    keep_vectors: int  # Older turns keep only their records.
    profile: bytes = b""  # The time zone and the values, if this turn changes them.


class Snapshot(NamedTuple):
    epoch: bytes = b""
    turns: int = 0
    deleted: bool = False  # The session, or the turn that was asked about.
    resent: bytes | None = None  # The record already stored under the turn id.
    state: bytes = b""
    recent: tuple[Entry, ...] = ()  # Oldest first.
    profile: bytes = b""


class Page(NamedTuple):
    records: list[bytes]
    more: bool


class Store(Protocol):
    """Calls raise `Refusal` when the store is full, unreachable or holds something unreadable."""

    async def append(self, key: str, append: Append) -> bool:
        """Atomic. False, with nothing written, if the epoch has moved on or the id is taken."""

    async def load(self, key: str, turn_id: bytes, known_epoch: bytes, recent: int) -> Snapshot:
        """Leaves out `state`, `recent` and `profile` where the caller has no use for them."""

    async def history(self, key: str, start: int) -> Page:
        """The record at `start`, and those after it until they add up to `PAGE_BYTES`."""

    def keys(self, prefix: str) -> AsyncIterator[list[str]]:
        """In batches of about `KEY_BATCH`. A key that lasts throughout comes at least once."""

    async def delete(self, key: str, epoch: bytes) -> None:
        """Leaves a marker that holds only digests of the turn ids, so no replay can undo this."""

    async def check(self) -> None:
        """Called every so often. Raises `Refusal` if no turn could be stored now."""

    async def watch_deletions(self, forget: Callable[[str], None]) -> None:
        """Reports the keys that other processes delete, until cancelled."""

    async def close(self) -> None: ...
