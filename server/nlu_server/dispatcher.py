"""Admits turns, keeps each session's in order, and gives each exactly one answer."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from nlu.engine import Model
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics, wire
from nlu_server.refusals import Refusal, overloaded
from nlu_server.scheduler import Scheduler
from nlu_server.sessions import Sessions, session_key
from nlu_server.settings import Settings
from nlu_server.stores import Store

log = logging.getLogger(__name__)

CHARACTERS_PER_UNIT = 250
Answer = pb.Frame | pb.Error | pb.Superseded


class Caller(NamedTuple):
    tenant: str
    peer: Hashable  # Callers share the model fairly by connection.
    streaming: bool  # Only a stream has a way to say "superseded".


class _Task(NamedTuple):
    turn: pb.Turn | pb.Error  # A refusal waits in line too, to keep its session's order.
    caller: Caller
    reply: Callable[[Answer], None]
    cost: int
    arrived: float


def cost_of(turn: pb.Turn) -> int:
    """In the queue's units, of which an ordinary turn is one."""
    return 1 + len(turn.text) // CHARACTERS_PER_UNIT


class Dispatcher:
    def __init__(self, model: Model, store: Store, settings: Settings) -> None:
        self.depth = 0
        self._store, self._settings = store, settings
        self._scheduler = Scheduler(is_alone=lambda: len(self._running) <= 1)
        self._lanes: dict[str, deque[_Task]] = {}
        self._running: set[asyncio.Task[None]] = set()
        self.use(model)

    def use(self, model: Model) -> None:
        self.sessions = Sessions(model, self._store, self._scheduler, self._settings)

    def submit(
        self, turn: pb.Turn, caller: Caller, reply: Callable[[Answer], None], shed: bool = False
    ) -> None:
        """`reply` is called once, later. `shed` says that the caller is past its share."""
        cost, limit = cost_of(turn), self._settings.max_queue
        try:
            wire.check_turn(turn)
            # Long turns get half of the queue, so that they cannot crowd the ordinary ones out.
            if shed or self.depth >= (limit if cost == 1 else limit / 2):
                raise overloaded("The server's queue is full.")
            task = _Task(turn, caller, reply, cost, time.perf_counter())
        except Refusal as refusal:
            task = _Task(refusal.error, caller, reply, 0, 0.0)
        self.depth += task.cost
        key = session_key(caller.tenant, turn.session_id) if turn.session_id else None
        if key in self._lanes and (task.cost or caller.streaming):
            self._lanes[key].append(task)
        elif isinstance(task.turn, pb.Error):
            _answer(task, task.turn)
        else:
            lane = deque([task])
            if key is not None:
                self._lanes[key] = lane
            running = asyncio.create_task(self._serve(key, lane))
            self._running.add(running)
            running.add_done_callback(self._running.discard)

    async def close(self) -> None:
        for running in self._running:
            running.cancel()
        await self._scheduler.close()

    async def _serve(self, key: str | None, lane: deque[_Task]) -> None:
        while lane:
            task = lane.popleft()
            answer = await self._outcome(key, task, lane)
            self.depth -= task.cost
            _answer(task, answer)
        if key is not None:
            del self._lanes[key]

    async def _outcome(self, key: str | None, task: _Task, waiting: deque[_Task]) -> Answer:
        if isinstance(task.turn, pb.Error):
            return task.turn
        if task.turn.partial and task.caller.streaming and any(later.cost for later in waiting):
            return pb.Superseded()
        try:
            return await self.sessions.understand(key, task.turn, task.caller.peer)
        except Refusal as refusal:
            return refusal.error
        except Exception:
            log.exception("A turn failed.")
            return pb.Error(
                code=pb.Error.CODE_INTERNAL, message="The turn failed. See the server's log."
            )


def _answer(task: _Task, answer: Answer) -> None:
    task.reply(answer)
    if isinstance(answer, pb.Frame):
        (metrics.partials if answer.partial else metrics.finals).inc()
        metrics.total.observe(time.perf_counter() - task.arrived)
    elif isinstance(answer, pb.Error):
        metrics.errors.labels(pb.Error.Code.Name(answer.code)).inc()
    else:
        metrics.superseded.inc()
