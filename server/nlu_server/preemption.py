"""Keeps gRPC's threads, which wake for every message, from interrupting a busy worker's steps.

Linux's batch policy gives a thread its usual share of the CPU, but lets it wait for the end of the
running thread's time slice. That is nothing beside a long queue, and too much for a lone turn.
"""

import os
import sys
from contextlib import suppress
from pathlib import Path

BUSY_TURNS = 16


class Preemption:
    def __init__(self) -> None:
        self._busy = False
        # A policy that the operator has chosen stays.
        self._is_ours = sys.platform == "linux" and os.sched_getscheduler(0) == os.SCHED_OTHER

    def suit(self, turns_in_hand: int) -> None:
        was_busy, self._busy = self._busy, turns_in_hand > BUSY_TURNS
        if self._is_ours and self._busy != was_busy:
            policy = os.SCHED_BATCH if self._busy else os.SCHED_OTHER
            for thread in Path("/proc/self/task").glob("*"):
                with suppress(OSError):  # It has ended, or a sandbox forbids this.
                    os.sched_setscheduler(int(thread.name), policy, os.sched_param(0))
