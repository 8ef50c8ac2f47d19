"""SIGHUP asks for a reload, but it kills a process that has no handler for it yet.

A blocked signal waits instead. Threads and child processes inherit the block, so it has to be set
before any of them starts.
"""

import signal


def hold() -> None:
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGHUP})


def release() -> None:
    """Delivers one that has been waiting."""
    signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGHUP})
