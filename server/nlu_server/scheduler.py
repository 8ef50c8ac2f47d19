"""Decides whose chunk the backend reads next. It batches with no timer: it takes what waits."""

import asyncio
import heapq
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple, TypeVar

from nlu.engine import Model, Reading
from nlu_server import metrics

QUICK_STEP_S = 0.002
BULK_COST = 4  # A long turn is served a quarter as fast as other work.
Result = TypeVar("Result")


class _Job(NamedTuple):
    start: int  # In virtual time: the tokens that its flow was given before it.
    arrival: int
    model: Model
    reading: Reading
    flow: tuple[Hashable, bool]
    queued_at: float
    done: asyncio.Future[None]


class Scheduler:
    """Start-time fair queueing between callers, in front of one inference thread."""

    def __init__(self, is_alone: Callable[[], bool]) -> None:
        """`is_alone` says that the worker has one turn in hand, so no other could be stalled."""
        self._is_alone = is_alone
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "inference")
        self._lock = threading.Lock()  # Over the four fields below.
        self._waiting: list[_Job] = []
        self._finishes: dict[Hashable, int] = {}
        self._now = 0
        self._draining = False
        self._arrivals = count()
        self._seconds_per_token = QUICK_STEP_S

    async def read(self, model: Model, reading: Reading, caller: Hashable) -> None:
        bulk = len(reading.chunks) > 1
        quick = self._seconds_per_token * len(reading.next_chunk.tokens) < QUICK_STEP_S
        if quick and not bulk and self._may_run_here():
            self._step(model, [reading])  # Two hand-offs would cost a fifth of the turn.
            return
        done = self._loop.create_future()
        with self._lock:
            self._enqueue(model, reading, (caller, bulk), done)
            idle, self._draining = not self._draining, True
        if idle:
            self._thread.submit(self._drain)
        await done

    async def call(self, work: Callable[[], Result]) -> Result:
        """Other work for the model, such as recalling a session."""
        if self._seconds_per_token * 16 < QUICK_STEP_S:
            return work()
        return await asyncio.to_thread(work)

    def close(self) -> None:
        self._thread.shutdown()

    def _may_run_here(self) -> bool:
        return not self._draining and self._is_alone()

    def _enqueue(
        self,
        model: Model,
        reading: Reading,
        flow: tuple[Hashable, bool],
        done: asyncio.Future[None],
    ) -> None:
        start = max(self._now, self._finishes.get(flow, 0))
        self._finishes[flow] = start + len(reading.next_chunk.tokens) * (
            BULK_COST if flow[1] else 1
        )
        job = _Job(start, next(self._arrivals), model, reading, flow, time.perf_counter(), done)
        heapq.heappush(self._waiting, job)

    def _drain(self) -> None:
        while batch := self._choose():
            error = None
            try:
                self._step(batch[0].model, [job.reading for job in batch])
            except Exception as raised:  # It belongs to the turns that wait for this batch.
                error = raised
            finished = []
            with self._lock:
                for job in batch:
                    if error or job.reading.done:
                        finished.append(job.done)
                    else:
                        self._enqueue(job.model, job.reading, job.flow, job.done)
            if finished:
                self._loop.call_soon_threadsafe(_settle, finished, error)

    def _choose(self) -> list[_Job]:
        with self._lock:
            waiting = self._waiting
            if not waiting:
                self._draining = False
                self._finishes.clear()
                return []
            batch = [heapq.heappop(waiting)]
            model, self._now = batch[0].model, batch[0].start
            while waiting and waiting[0].model is model and len(batch) < model.backend.max_batch:
                batch.append(heapq.heappop(waiting))
            if len(self._finishes) > 10_000 + 2 * len(waiting):  # Callers that have gone.
                self._finishes = {job.flow: self._finishes[job.flow] for job in waiting + batch}
        now = time.perf_counter()
        for job in batch:
            metrics.queue.observe(now - job.queued_at)
        return batch

    def _step(self, model: Model, readings: list[Reading]) -> None:
        tokens = max(len(reading.next_chunk.tokens) for reading in readings)
        started = time.perf_counter()
        model.advance(readings)
        elapsed = time.perf_counter() - started
        # Quick to fall and slow to rise, so that one preempted step does not count for much.
        self._seconds_per_token = min(elapsed / max(tokens, 16), self._seconds_per_token * 1.5)
        metrics.model.observe(elapsed)
        metrics.batch_size.observe(len(readings))


def _settle(futures: list[asyncio.Future[None]], error: Exception | None) -> None:
    for future in futures:
        if future.done():
            continue
        if error is None:
            future.set_result(None)
        else:
            future.set_exception(error)
