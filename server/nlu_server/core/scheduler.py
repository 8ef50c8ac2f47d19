"""Decides whose chunk the backend reads next. It batches with no timer: it takes what waits."""

import asyncio
import heapq
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from typing import NamedTuple, TypeVar

from nlu.engine import Model, Reading
from nlu_server import metrics

# Quicker steps run on the event loop. A thread would add two hand-offs to each.
QUICK_STEP_S = 0.006
LOOP_PASSES = 4  # Between steps: enough to store and send an answer, and to read new turns.
# In overload every step leaves the loop, which must read turns faster than they run to shed them.
BACKLOG = 6
BUSY_SHARE = 0.85
BUSY_WINDOW_S = 0.1
BULK_COST = 4  # A long turn is served a quarter as fast as other work.
SHORT_TURN_TOKENS = 16
Result = TypeVar("Result")


class _Job(NamedTuple):
    start: float  # In virtual time: the tokens that its flow was given before it.
    arrival: int
    model: Model
    reading: Reading
    flow: tuple[Hashable, bool]
    queued_at: float
    done: asyncio.Future[None]


class Scheduler:
    """Start-time fair queueing between callers, in front of the model."""

    def __init__(self, is_alone: Callable[[], bool]) -> None:
        """`is_alone` says that the worker has one turn in hand, so no other could be stalled."""
        self._is_alone = is_alone
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "inference")
        self._waiting: list[_Job] = []
        self._finishes: dict[Hashable, float] = {}
        self._now = 0.0
        self._draining: asyncio.Task[None] | None = None
        self._arrivals = count()
        self._seconds_per_token = QUICK_STEP_S
        self._busy, self._clocks = False, (time.perf_counter(), time.thread_time())

    async def read(self, model: Model, reading: Reading, caller: Hashable) -> None:
        bulk = len(reading.chunks) > 1
        if not (bulk or self._draining) and self._is_alone():
            await self.call(partial(self._step, model, [reading]), _tokens([reading]))
            return
        done = self._loop.create_future()
        self._enqueue(model, reading, (caller, bulk), done)
        self._draining = self._draining or asyncio.create_task(self._drain())
        await done

    async def call(self, work: Callable[[], Result], tokens: int = SHORT_TURN_TOKENS) -> Result:
        """Runs work for the model that takes about as long as reading so many tokens."""
        if self._seconds_per_token * tokens < QUICK_STEP_S and not self._overloaded():
            return work()
        return await self._loop.run_in_executor(self._thread, work)

    async def close(self) -> None:
        if self._draining:
            self._draining.cancel()
        await asyncio.to_thread(self._thread.shutdown)

    def _overloaded(self) -> bool:
        """One stream's backlog can hide in the transport, and show only as a loop with no rest."""
        now, (since, worked) = time.perf_counter(), self._clocks
        if now - since > BUSY_WINDOW_S:
            self._clocks = now, time.thread_time()
            self._busy = self._clocks[1] - worked > BUSY_SHARE * (now - since)
        return len(self._waiting) >= BACKLOG or (self._busy and not self._is_alone())

    def _enqueue(
        self,
        model: Model,
        reading: Reading,
        flow: tuple[Hashable, bool],
        done: asyncio.Future[None],
    ) -> None:
        start = max(self._now, self._finishes.get(flow, 0))
        cost = len(reading.next_chunk.tokens) * (BULK_COST if flow[1] else 1)
        self._finishes[flow] = start + cost
        job = _Job(start, next(self._arrivals), model, reading, flow, time.perf_counter(), done)
        heapq.heappush(self._waiting, job)

    async def _drain(self) -> None:
        while self._waiting:
            # A run of steps, then a run of other work: each finds its code in the CPU's caches.
            until = time.perf_counter() + QUICK_STEP_S
            while self._waiting and time.perf_counter() < until:
                await self._serve(self._choose())
            for _ in range(LOOP_PASSES):
                await asyncio.sleep(0)
        self._draining = None
        self._finishes.clear()

    def _choose(self) -> list[_Job]:
        waiting = self._waiting
        batch = [heapq.heappop(waiting)]
        model = batch[0].model
        # Time passes with service too, or ever new callers would keep the others waiting.
        share = len(batch[0].reading.next_chunk.tokens) / (1 + len(waiting))
        self._now = max(batch[0].start, self._now + share)
        while waiting and waiting[0].model is model and len(batch) < model.backend.max_batch:
            batch.append(heapq.heappop(waiting))
        if len(self._finishes) > 10_000 + 2 * len(waiting):  # Callers that have gone.
            self._finishes = {job.flow: self._finishes[job.flow] for job in waiting + batch}
        for job in batch:
            metrics.queue.observe(time.perf_counter() - job.queued_at)
        return batch

    async def _serve(self, batch: list[_Job]) -> None:
        readings, error = [job.reading for job in batch], None
        try:
            await self.call(partial(self._step, batch[0].model, readings), _tokens(readings))
        except Exception as raised:  # It belongs to the turns that wait for this batch.
            error = raised
        for job in (job for job in batch if not job.done.cancelled()):
            if error:
                job.done.set_exception(error)
            elif job.reading.done:
                job.done.set_result(None)
            else:
                self._enqueue(job.model, job.reading, job.flow, job.done)

    def _step(self, model: Model, readings: list[Reading]) -> None:
        tokens, started = _tokens(readings), time.perf_counter()
        model.advance(readings)
        elapsed = time.perf_counter() - started
        # Quick to fall and slow to rise, so that one preempted step does not count for much.
        self._seconds_per_token = min(elapsed / tokens, self._seconds_per_token * 1.5)
        metrics.model.observe(elapsed)
        metrics.batch_size.observe(len(readings))


def _tokens(readings: list[Reading]) -> int:
    return max(SHORT_TURN_TOKENS, *(len(reading.next_chunk.tokens) for reading in readings))
