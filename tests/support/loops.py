"""Running a test that is a coroutine."""

import asyncio
import functools


def on_a_loop(test):
    return functools.wraps(test)(lambda **fixtures: asyncio.run(test(**fixtures)))
