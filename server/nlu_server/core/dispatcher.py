"""Keeps each session's turns in order, and gives each exactly one answer."""

import asyncio
import logging
import time
from collections import deque
from collections.abc import Callable, Hashable
from typing import NamedTuple

from nlu.engine import Model
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import messages
from nlu_server.core.admission import Admission
from nlu_server.core.scheduler import Scheduler
from nlu_server.core.sessions import Sessions, session_key
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings
from nlu_server.stores import Store

log = logging.getLogger(__name__)

Answer = pb.Frame | pb.Error | pb.Superseded


class Caller(NamedTuple):
    tenant: str
    peer: Hashable  # Callers share the model fairly by connection.
    streaming: bool = False  # Only a stream has a way to say "superseded".


class _Task(NamedTuple):
    turn: pb.Turn | pb.Error  # A refusal waits in line too, to keep its session's order.
    caller: Caller
    reply: Callable[[Answer], None]
    cost: int
    arrived: float


class Dispatcher:
    def __init__(
        self, model: Model, store: Store, admission: Admission, settings: Settings
    ) -> None:
        self._store, self._admission, self._settings = store, admission, settings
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
        try:
            messages.check_turn(turn)
            cost = self._admission.admit(turn, shed)
            task = _Task(turn, caller, reply, cost, time.perf_counter())
        except Refusal as refusal:
            task = _Task(refusal.error, caller, reply, 0, 0.0)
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
            self._admission.release(task.cost)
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
        metrics.count_error(answer)
    else:
        metrics.superseded.inc()
