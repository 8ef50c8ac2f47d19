"""Drives the load: a fixed number of sessions, or turns arriving at a fixed rate."""

import asyncio
import math
import time
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import cycle
from typing import Any

from nlu_client import AsyncClient, AsyncSession, ClientError, Frame, OverloadedError
from nlu_client.loadtest.results import Results
from nlu_client.loadtest.workload import Script

MAX_WAITING = 20_000  # At a fixed rate, turns past this are counted as errors and not sent.
TICK_S = 0.001  # Turns that fall due within one are sent together, to spare the tester wake-ups.


@dataclass(frozen=True)
class Plan:
    duration: float
    sessions: int = 16
    rate: float | None = None  # With a rate, `sessions` is how many stay live between their turns.
    streams: int = 1
    verify: bool = False


@dataclass
class _Caller:
    session: AsyncSession
    script: int
    place: int = 0
    frames: list[Frame] = field(default_factory=list)


class LoadTest:
    def __init__(
        self, target: str, scripts: Sequence[Script], plan: Plan, **connection: Any
    ) -> None:
        self.results = Results()
        self._scripts, self._plan = scripts, plan
        self._clients = [
            AsyncClient(target, on_retry=self._on_retry, **connection) for _ in range(plan.streams)
        ]
        self._next_client, self._next_script = cycle(self._clients), cycle(range(len(scripts)))
        self._idle: deque[_Caller] = deque()
        self._waiting = 0
        self._expected: list[list[Frame]] = []

    async def prepare(self) -> None:
        """Opens every stream and, to verify, plays each dialog once while all is quiet."""
        for client in self._clients:
            await client.parse("hello")
        for script in self._scripts if self._plan.verify else ():
            session = self._clients[0].session()
            self._expected.append(
                [await session.turn(u.text, u.speaker) for u in script if not u.partial]
            )
            await session.delete()
        self._idle.extend(self._new_caller() for _ in range(self._plan.sessions))

    async def run(self) -> None:
        plan = self._plan
        started, cpu = time.perf_counter(), time.process_time()
        async with asyncio.TaskGroup() as tasks:
            if plan.rate:
                await self._arrive(tasks, started, plan.rate)
            else:
                for _ in range(plan.sessions):
                    tasks.create_task(self._converse(started + plan.duration))
        self.results.seconds = time.perf_counter() - started
        self.results.cpu_seconds = time.process_time() - cpu
        for caller in self._idle if plan.verify else ():
            if caller.frames:  # The end of the run has cut its dialog short.
                try:
                    await self._verify(caller)
                except ClientError as error:
                    self.results.errors[type(error).__name__] += 1

    async def close(self) -> None:
        for client in self._clients:
            await client.close()

    async def _converse(self, end: float) -> None:
        while (now := time.perf_counter()) < end:
            await self._take_turn(due=now)

    async def _arrive(self, tasks: asyncio.TaskGroup, started: float, rate: float) -> None:
        loop, stopped = asyncio.get_running_loop(), False
        turns = range(max(round(rate * self._plan.duration), 1))
        at_once = math.ceil(rate * TICK_S)

        def launch(numbers: range) -> None:
            self.results.lateness.append(time.perf_counter() - started - numbers[-1] / rate)
            if self._waiting >= MAX_WAITING:
                self.results.errors["NotSent"] += len(numbers)
            elif not stopped:
                for number in numbers:
                    tasks.create_task(self._take_turn(due=started + number / rate))

        def keep_time() -> None:
            """In a thread, because the loop's timers round up to a whole millisecond."""
            for first in turns[::at_once]:
                numbers = turns[first : first + at_once]
                time.sleep(max(started + numbers[-1] / rate - time.perf_counter(), 0))
                if stopped or time.perf_counter() > started + self._plan.duration + 1:
                    return
                loop.call_soon_threadsafe(launch, numbers)

        try:
            await asyncio.to_thread(keep_time)
        finally:
            stopped = True

    async def _take_turn(self, due: float) -> None:
        """Latency counts from when the turn was due, so that a stall is not hidden."""
        results = self.results
        caller = self._idle.popleft() if self._idle else self._new_caller()
        script = self._scripts[caller.script]
        speaker, text, partial = script[caller.place]
        self._waiting += 1
        try:
            frame = await caller.session.turn(text, speaker, partial=partial)
            results.latencies.append(time.perf_counter() - due)
            results.partials += partial
            results.out_of_order += (frame.turn_index, frame.partial) != (
                len(caller.frames),
                partial,
            )
            caller.place += 1
            if not partial:
                caller.frames.append(frame)
            if caller.place < len(script):
                self._idle.append(caller)
                return
            if self._plan.verify:
                await self._verify(caller)
            await caller.session.delete()
        except ClientError as error:
            results.errors[type(error).__name__] += 1
            if isinstance(error, OverloadedError) and caller.place < len(script):
                self._idle.append(caller)  # It says the same again when its time comes.
        finally:
            self._waiting -= 1
        if len(self._idle) < self._plan.sessions:
            self._idle.append(self._new_caller())

    async def _verify(self, caller: _Caller) -> None:
        script = self._scripts[caller.script][: caller.place]
        said = [(each.speaker, each.text) for each in script if not each.partial]
        stored = [(each.speaker, each.text) for each in await caller.session.history()]
        if len(stored) < len(said):  # A failover can lose a session's end. A turn restores it.
            await caller.session.user("")
            said.append(("user", ""))
            stored = [(each.speaker, each.text) for each in await caller.session.history()]
        same = all(map(_same_frame, caller.frames, self._expected[caller.script]))
        self.results.verified += 1
        self.results.mismatched += stored != said or not same

    def _new_caller(self) -> _Caller:
        return _Caller(next(self._next_client).session(), next(self._next_script))

    def _on_retry(self, error: ClientError) -> None:
        if isinstance(error, OverloadedError) and self._plan.rate:
            # A retry would add to the rate that was asked for. To raise the same error again would
            # tie it to this frame in a cycle, and collecting those stalls the tester.
            raise OverloadedError(str(error))
        self.results.recovered[type(error).__name__] += 1


def _same_frame(one: Frame, other: Frame) -> bool:
    """Frames from different models are not compared."""

    def decided(frame: Frame) -> object:
        return (
            {(each.name, each.is_new) for each in frame.intents},
            {each.name for each in frame.acts},
            {each.name for each in frame.requested_slots},
            {(each.name, each.value, each.start, each.intent) for each in frame.slots},
            frame.out_of_scope,
        )

    return one.model_id != other.model_id or decided(one) == decided(other)
