"""A session's latest partial. A recognizer's final text usually repeats it, and reuses its work."""

from typing import NamedTuple

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core.reader import Understood
from nlu_server.core.records import says_the_same

KEPT_S = 10


class Partial(NamedTuple):
    epoch: bytes  # Of the session when it was understood.
    turn: pb.Turn
    understood: Understood

    def stands_for(self, turn: pb.Turn, epoch: bytes) -> bool:
        """Whether understanding the turn would only give the same again."""
        mine, frame = self.turn, self.understood.frame
        if epoch != self.epoch or not says_the_same(mine, turn):
            return False
        if mine.time_zone != turn.time_zone or mine.values != turn.values:
            return False
        if not turn.HasField("time") or turn.time == mine.time:
            return True
        return not any(slot.HasField("resolved") for slot in (*frame.slots, *frame.rejected_slots))

    def reuse(self, turn: pb.Turn) -> Understood:
        """A turn that has no time was said when its partial was."""
        if not turn.HasField("time"):
            turn.time.CopyFrom(self.turn.time)
        frame = pb.Frame()
        frame.CopyFrom(self.understood.frame)
        return Understood(frame, *self.understood[1:])
