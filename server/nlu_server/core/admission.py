"""The overload policy: which turns and streams are taken, and which are shed."""

from collections.abc import Iterator
from contextlib import contextmanager

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.refusals import Refusal, overloaded
from nlu_server.settings import Settings

CHARACTERS_PER_UNIT = 250
BURST_S = 1.0  # A stream past its share is made to wait for this long. After that it is shed.


def cost_of(turn: pb.Turn) -> int:
    """In the queue's units, of which an ordinary turn is one."""
    return 1 + len(turn.text) // CHARACTERS_PER_UNIT


class Admission:
    def __init__(self, settings: Settings) -> None:
        self.depth = 0
        self.streams = 0
        self.stream_share = max(settings.max_queue // 4, 1)
        self._settings = settings

    def admit(self, turn: pb.Turn, past_share: bool) -> int:
        """Returns the turn's cost, which `release` takes back."""
        cost, limit = cost_of(turn), self._settings.max_queue
        # Long turns get half of the queue, so that they cannot crowd the ordinary ones out.
        if past_share or self.depth >= (limit if cost == 1 else limit / 2):
            raise overloaded("The server's queue is full.")
        self.depth += cost
        return cost

    def release(self, cost: int) -> None:
        self.depth -= cost

    @contextmanager
    def stream(self) -> Iterator[None]:
        if self.streams >= self._settings.max_streams:
            message = f"The worker has its limit of {self.streams:,} streams (--max-streams)."
            refusal = Refusal(pb.Error.CODE_OVERLOADED, message)
            metrics.count_error(refusal.error)
            raise refusal
        self.streams += 1
        try:
            yield
        finally:
            self.streams -= 1
