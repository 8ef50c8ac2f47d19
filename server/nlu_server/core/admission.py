"""The overload policy. Every turn has a deadline, and one that cannot meet it is shed.

A turn is judged when it arrives and when it joins the model's queue, by the wait that the backlog
predicts. It is judged again by the clock when its wait is over.
"""

import math
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter
from typing import NamedTuple

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.refusals import Refusal, overloaded
from nlu_server.settings import Settings

CHARACTERS_PER_UNIT = 250
CHARACTERS_PER_DEADLINE = 1000  # A turn gets one more deadline for each so many.
CHARACTERS_PER_TOKEN = 4
SHORT_TURN_TOKENS = 16  # A shorter step takes no less time.
HEADROOM = 0.75  # Of the time left, for the model. The rest is for the store and for bad guesses.
# Both are moving averages over about ten samples.
DECAY = 0.9
SATURATED = 0.85  # The share of turns that find the worker busy.
QUIET_S = 0.1

Flow = tuple[Hashable, bool]  # A connection's long turns, or its others.


@dataclass(slots=True)
class Ticket:
    """An admitted turn's claim on the worker. Times are by `perf_counter`."""

    peer: Hashable
    cost: int  # In the units of --max-queue.
    tokens: int  # A guess at how many the model must read.
    is_long: bool
    arrived: float
    deadline: float
    # The scheduler fills these in.
    place: float = 0.0
    tokens_read: int = 0


def cost_of(turn: pb.Turn) -> int:
    """An ordinary turn costs one."""
    size = max(len(turn.text), turn.ByteSize() // 4)  # A character takes up to four bytes.
    return 1 + size // CHARACTERS_PER_UNIT


def too_late() -> Refusal:
    return overloaded("The server is too busy to answer within its deadline (--deadline-ms).")


class Backlog:
    """The tokens that wait for the model, and how fast they have lately been read.

    The pace is by the wall clock, so it counts whatever else takes the CPU.
    """

    def __init__(self) -> None:
        self._waiting: dict[Flow, int] = {}
        self._total = 0
        self._recent_seconds, self._recent_tokens = 0.0, 1.0

    def change(self, flow: Flow, tokens: int) -> None:
        self._total += tokens
        if left := self._waiting.pop(flow, 0) + tokens:
            self._waiting[flow] = left

    def record(self, seconds: float, tokens: int) -> None:
        self._recent_seconds = DECAY * self._recent_seconds + seconds
        self._recent_tokens = DECAY * self._recent_tokens + tokens

    @property
    def seconds(self) -> float:
        return self._total * self._recent_seconds / self._recent_tokens

    def check(self, ticket: Ticket) -> None:
        """Raises if the turn would be late. With no queue none is, however slow the model."""
        if not self._total:
            return
        # Flows take turns, so one with little waiting is soon served, whatever another has sent.
        own = self._waiting.get((ticket.peer, ticket.is_long), 0)
        flows = len(self._waiting) + (not own)
        tokens = min(self._total + ticket.tokens, (own + ticket.tokens) * flows)
        if self.seconds * tokens / self._total > HEADROOM * (ticket.deadline - perf_counter()):
            raise too_late()


class Transit:
    """Tells how long a stream's requests have waited on the way, where the worker cannot see them.

    The two ends' clocks differ by an unknown amount, so the quickest request is taken as no wait.
    """

    def __init__(self) -> None:
        self._least_lag = self._last_sent = self._last_read = -math.inf

    def delay(self, sent: float) -> float:
        now = perf_counter()
        # After a pause at both ends nothing is waiting, and the clocks may have moved apart.
        was_quiet = min(sent - self._last_sent, now - self._last_read) > QUIET_S
        self._least_lag = now - sent if was_quiet else min(self._least_lag, now - sent)
        self._last_sent, self._last_read = sent, now
        return now - sent - self._least_lag


class Arrival(NamedTuple):
    """What a stream knows of how a turn came."""

    pipelined: bool = False  # Some of the stream's earlier answers had not gone out yet.
    delay: float = 0.0  # As `Transit` gives it.


class Admission:
    def __init__(self, settings: Settings) -> None:
        self.backlog = Backlog()
        self.max_queue = settings.max_queue
        self.turns = self.depth = self.streams = 0  # `depth` is the turns' cost.
        self._depths: dict[Hashable, int] = {}  # By connection.
        self._busy_share = 0.0
        self._deadline_s, self._max_streams = settings.deadline_ms / 1000, settings.max_streams

    @property
    def is_saturated(self) -> bool:
        """More turns may then be waiting in the transport, where nothing can count or shed them."""
        return self._busy_share > SATURATED

    def admit(self, turn: pb.Turn, peer: Hashable, arrival: Arrival) -> Ticket:
        found_busy = arrival.pipelined or self.turns > 0
        self._busy_share = DECAY * self._busy_share + (1 - DECAY) * found_busy
        length, cost = len(turn.text), cost_of(turn)
        # Neither one connection nor large turns can fill more than half of the queue.
        if self.depth + (self.depth if cost > 1 else self._depths.get(peer, 0)) >= self.max_queue:
            raise overloaded("The server's queue is full (--max-queue).")
        tokens = max(length // CHARACTERS_PER_TOKEN, SHORT_TURN_TOKENS)
        allowed = self._deadline_s * (1 + length / CHARACTERS_PER_DEADLINE)
        delay = arrival.delay if found_busy or self.is_saturated else 0.0
        if delay > HEADROOM * allowed:
            raise too_late()
        sent = perf_counter() - delay
        ticket = Ticket(peer, cost, tokens, length >= CHARACTERS_PER_UNIT, sent, sent + allowed)
        self.backlog.check(ticket)
        self._hold(peer, cost, 1)
        return ticket

    def release(self, ticket: Ticket) -> None:
        self._hold(ticket.peer, -ticket.cost, -1)

    @contextmanager
    def stream(self) -> Iterator[None]:
        if self.streams >= self._max_streams:
            message = f"The worker has its limit of {self.streams:,} streams (--max-streams)."
            refusal = Refusal(pb.Error.CODE_OVERLOADED, message)
            metrics.count_error(refusal.error)
            raise refusal
        self.streams += 1
        try:
            yield
        finally:
            self.streams -= 1

    def _hold(self, peer: Hashable, cost: int, turns: int) -> None:
        self.turns += turns
        self.depth += cost
        if left := self._depths.pop(peer, 0) + cost:
            self._depths[peer] = left
