"""Keeps each session's turns in order, and gives each exactly one answer."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Hashable
from itertools import islice
from time import perf_counter
from typing import NamedTuple

from nlu.engine import Model
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import messages
from nlu_server.core.admission import Admission, Arrival, Ticket, too_late
from nlu_server.core.scheduler import Scheduler
from nlu_server.core.sessions import Sessions, session_key
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings
from nlu_server.stores import Store

log = logging.getLogger(__name__)

Answer = pb.Frame | pb.Error | pb.Superseded
Reply = Callable[[Answer], None]


class Caller(NamedTuple):
    tenant: str
    peer: Hashable  # Callers share the model fairly by connection.
    streaming: bool = False  # Only a stream has a way to say "superseded".


class _Admitted(NamedTuple):
    turn: pb.Turn
    ticket: Ticket
    streaming: bool
    reply: Reply


class _Refused(NamedTuple):
    """On a stream it waits in line too, to keep its session's order."""

    error: pb.Error
    reply: Reply


Lane = deque[_Admitted | _Refused]  # One session's turns. The first is being served.


class Dispatcher:
    def __init__(
        self, model: Model, store: Store, admission: Admission, settings: Settings
    ) -> None:
        self._store, self._admission, self._settings = store, admission, settings
        self._scheduler = Scheduler(admission)
        self._lanes: dict[str, Lane] = {}
        self._running: set[asyncio.Task[None]] = set()
        self.use(model)

    def use(self, model: Model) -> None:
        self.sessions = Sessions(model, self._store, self._scheduler, self._settings)

    def submit(self, turn: pb.Turn, caller: Caller, reply: Reply, arrival: Arrival) -> None:
        key = session_key(caller.tenant, turn.session_id) if turn.session_id else None
        lane = self._lanes.get(key) if key else None
        try:
            messages.check_turn(turn)
            ticket = self._admission.admit(turn, caller.peer, arrival)
        except Refusal as refusal:
            if lane and caller.streaming:
                lane.append(_Refused(refusal.error, reply))
            else:
                _answer(reply, refusal.error)
            return
        task = _Admitted(turn, ticket, caller.streaming, reply)
        if lane:
            lane.append(task)
            return
        lane = deque([task])
        if key:
            self._lanes[key] = lane
        running = asyncio.create_task(self._serve(key, lane))
        self._running.add(running)
        running.add_done_callback(self._running.discard)

    async def close(self) -> None:
        for running in self._running:
            running.cancel()
        await self._scheduler.close()

    async def _serve(self, key: str | None, lane: Lane) -> None:
        ahead: Ticket | None = None
        while lane:
            task = lane[0]
            if isinstance(task, _Refused):
                _answer(task.reply, task.error)
            else:
                answer = _outcome_of_waiting(task, ahead, lane) or await self._understand(key, task)
                self._admission.release(task.ticket)
                _answer(task.reply, answer, task.ticket.arrived)
                if isinstance(answer, pb.Frame):
                    metrics.count_understood(task.turn, answer)
                # Turns that a silent store has made late are told that, and not that it is busy.
                unavailable = (
                    isinstance(answer, pb.Error) and answer.code == answer.CODE_UNAVAILABLE
                )
                ahead = None if unavailable else task.ticket
            lane.popleft()
        if key:
            del self._lanes[key]

    async def _understand(self, key: str | None, task: _Admitted) -> Answer:
        try:
            return await self.sessions.understand(key, task.turn, task.ticket)
        except Refusal as refusal:
            return refusal.error
        except Exception:
            log.exception("A turn failed.")
            return pb.Error(
                code=pb.Error.CODE_INTERNAL, message="The turn failed. See the server's log."
            )


def _outcome_of_waiting(task: _Admitted, ahead: Ticket | None, lane: Lane) -> Answer | None:
    """None if the turn is still worth understanding."""
    ticket = task.ticket
    if ahead:  # A turn behind a long one has as long as that one had.
        ticket.deadline = max(ticket.deadline, ahead.deadline)
    may_be_stale = len(lane) > 1 and task.streaming and task.turn.partial
    if may_be_stale and any(isinstance(later, _Admitted) for later in islice(lane, 1, None)):
        return pb.Superseded()
    return too_late().error if ahead and perf_counter() > ticket.deadline else None


def _answer(reply: Reply, answer: Answer, arrived: float = 0.0) -> None:
    reply(answer)
    if isinstance(answer, pb.Frame):
        (metrics.partials if answer.partial else metrics.finals).inc()
        metrics.total.observe(perf_counter() - arrived)
    elif isinstance(answer, pb.Error):
        metrics.count_error(answer)
    else:
        metrics.superseded.inc()
