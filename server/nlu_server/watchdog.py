"""A timeout for waits that happen on every turn, where a timer for each would cost too much."""

import asyncio
import math
from collections.abc import Callable
from time import monotonic

IDLE = math.inf


class Watchdog:
    """Set `waiting_since` to `monotonic()` as a wait begins, and to `IDLE` as it ends."""

    def __init__(self, timeout: float, on_timeout: Callable[[], None]) -> None:
        self.waiting_since = IDLE
        self._timeout, self._on_timeout = timeout, on_timeout
        self._check()

    def close(self) -> None:
        self._timer.cancel()

    def _check(self) -> None:
        left = self._timeout - max(monotonic() - self.waiting_since, 0)
        if left > 0:
            self._timer = asyncio.get_running_loop().call_later(left, self._check)
        else:
            self._on_timeout()
