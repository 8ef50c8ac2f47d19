"""Decides whose chunk the backend reads next. It batches with no timer: it takes what waits."""

import asyncio
import heapq
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from time import perf_counter
from typing import NamedTuple, TypeVar

from nlu.engine import Model, Reading
from nlu_server import metrics
from nlu_server.core.admission import SHORT_TURN_TOKENS, Admission, Flow, Ticket, too_late

# Quicker work runs on the event loop. A thread would add two hand-offs to it.
QUICK_S = 0.006
# Steps of different callers may follow each other for so long. Their decoding, storing and
# sending then come in stretches too, and each finds its code in the CPU's caches.
ROUND_S = 0.016
LOOP_PASSES = 4  # Between runs: enough to store and send an answer, and to read new turns.
BULK_COST = 4  # A long turn is served a quarter as fast as other work.
# A short turn that needs more steps, or its history read again, keeps its place for so many.
UNBROKEN_TOKENS = 1024
UNQUEUED_TOKENS = 128  # The same, before it lets the loop look for other turns.
Result = TypeVar("Result")


class _Job(NamedTuple):
    """One step of one turn."""

    start: float  # In virtual time: the tokens that its flow was given before it.
    arrival: int
    model: Model
    reading: Reading
    ticket: Ticket
    flow: Flow
    tokens: int
    tokens_left: int  # In its turn, with its own.
    queued_at: float
    done: asyncio.Future[bool]  # False if the turn is shed.


class Scheduler:
    """Start-time fair queueing between connections, in front of the model."""

    def __init__(self, admission: Admission) -> None:
        self._admission, self._backlog = admission, admission.backlog
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(1, "inference")
        self._waiting: list[_Job] = []
        self._finishes: dict[Flow, float] = {}
        self._now = 0.0
        self._draining: asyncio.Task[None] | None = None
        self._arrivals = count()
        self._seconds_per_token = QUICK_S  # Of the model alone, at its best.

    async def read(self, model: Model, reading: Reading, ticket: Ticket) -> None:
        """Raises `Refusal` if the turn is shed."""
        # A turn that has the worker to itself can stall no other, and skips the queue.
        while not reading.done and self._is_alone(ticket):
            tokens = _tokens(reading)
            if not self._fits_on_the_loop(tokens):
                break
            self._backlog.record(self._step(model, [reading], tokens), tokens)
            ticket.tokens_read += tokens
        if reading.done:
            return
        if not ticket.tokens_read:
            self._backlog.check(ticket)
        done = self._loop.create_future()
        self._enqueue(model, reading, ticket, done)
        self._draining = self._draining or asyncio.create_task(self._drain())
        if not await done:
            raise too_late()

    async def call(self, work: Callable[[], Result], tokens: int = SHORT_TURN_TOKENS) -> Result:
        """Runs work for the model that takes about as long as reading so many tokens."""
        if self._fits_on_the_loop(tokens):
            return work()
        return await self._loop.run_in_executor(self._thread, work)

    async def close(self) -> None:
        if self._draining:
            self._draining.cancel()
        await asyncio.to_thread(self._thread.shutdown)

    def _is_alone(self, ticket: Ticket) -> bool:
        if self._draining or ticket.is_long or ticket.tokens_read > UNQUEUED_TOKENS:
            return False
        return self._admission.turns <= 1

    def _fits_on_the_loop(self, tokens: int) -> bool:
        """To shed turns, the loop must read them faster than they run. So it then runs none."""
        return self._seconds_per_token * tokens < QUICK_S and not self._admission.is_saturated

    def _enqueue(
        self, model: Model, reading: Reading, ticket: Ticket, done: asyncio.Future[bool]
    ) -> None:
        is_bulk = ticket.is_long or ticket.tokens_read > UNBROKEN_TOKENS
        flow, tokens = (ticket.peer, is_bulk), _tokens(reading)
        start = max(self._now, self._finishes.get(flow, 0))
        self._finishes[flow] = start + tokens * (BULK_COST if is_bulk else 1)
        if is_bulk or not ticket.tokens_read:
            ticket.place = start
        left, now = max(tokens, ticket.tokens - ticket.tokens_read), perf_counter()
        order = ticket.place, next(self._arrivals)
        job = _Job(*order, model, reading, ticket, flow, tokens, left, now, done)
        heapq.heappush(self._waiting, job)
        self._backlog.change(flow, left)

    async def _drain(self) -> None:
        while self._waiting:
            started, run = perf_counter(), self._choose_run()
            tokens = sum(_longest(batch) for batch in run)
            self._settle(run, await self.call(partial(self._run, run), tokens))
            for _ in range(LOOP_PASSES if self._fits_on_the_loop(tokens) else 0):
                await asyncio.sleep(0)
            tokens = sum(job.tokens for batch in run for job in batch)
            self._backlog.record(perf_counter() - started, tokens)
        self._draining = None
        self._finishes.clear()

    def _choose_run(self) -> list[list[_Job]]:
        """Several steps, with no other work between them."""
        run, tokens, served = [], 0, set[Flow]()
        while self._waiting and (batch := self._choose_batch()):
            run.append(batch)
            tokens += _longest(batch)
            served.update(job.flow for job in batch)
            if self._waiting:
                job = self._waiting[0]
                limit = QUICK_S if job.flow in served or job.ticket.is_long else ROUND_S
                if self._seconds_per_token * (tokens + job.tokens) >= limit:
                    break
        if len(self._finishes) > 10_000 + 2 * len(self._waiting):  # Callers that have gone.
            flows = {job.flow for job in self._waiting}
            self._finishes = {flow: self._finishes[flow] for flow in flows}
        return run

    def _choose_batch(self) -> list[_Job]:
        waiting, now, model = self._waiting, perf_counter(), self._waiting[0].model
        batch: list[_Job] = []
        while waiting and waiting[0].model is model and len(batch) < model.backend.max_batch:
            job = heapq.heappop(waiting)
            self._backlog.change(job.flow, -job.tokens_left)
            metrics.queue.observe(now - job.queued_at)
            ticket = job.ticket
            # A short turn that has begun is nearly done, and one that is alone delays no other.
            may_shed = (ticket.is_long or not ticket.tokens_read) and self._admission.turns > 1
            if job.done.cancelled():
                continue
            if may_shed and now > ticket.deadline:
                job.done.set_result(False)
            else:
                batch.append(job)
        if batch:
            # Time passes with service too, or ever new callers would keep the others waiting.
            self._now = max(batch[0].start, self._now + batch[0].tokens / (1 + len(waiting)))
        return batch

    def _run(self, run: list[list[_Job]]) -> list[Exception | None]:
        errors: list[Exception | None] = [None] * len(run)
        for place, batch in enumerate(run):
            try:
                self._step(batch[0].model, [job.reading for job in batch], _longest(batch))
            except Exception as error:  # It belongs to the turns that wait for this batch.
                errors[place] = error
        return errors

    def _settle(self, run: list[list[_Job]], errors: list[Exception | None]) -> None:
        for batch, error in zip(run, errors):
            for job in (job for job in batch if not job.done.cancelled()):
                job.ticket.tokens_read += job.tokens
                if error:
                    job.done.set_exception(error)
                elif job.reading.done:
                    job.done.set_result(True)
                else:
                    self._enqueue(job.model, job.reading, job.ticket, job.done)

    def _step(self, model: Model, readings: list[Reading], tokens: int) -> float:
        started = perf_counter()
        model.advance(readings)
        elapsed = perf_counter() - started
        # Quick to fall and slow to rise, so that one preempted step does not count for much.
        self._seconds_per_token = min(elapsed / tokens, self._seconds_per_token * 1.5)
        metrics.model.observe(elapsed)
        metrics.batch_size.observe(len(readings))
        return elapsed


def _tokens(reading: Reading) -> int:
    return max(SHORT_TURN_TOKENS, len(reading.next_chunk.tokens))


def _longest(batch: list[_Job]) -> int:
    return max(job.tokens for job in batch)
