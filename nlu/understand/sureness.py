"""One number for a whole frame, by which turns are ranked for review."""

from typing import Any

UNSURE_BELOW = 0.7


def sureness(frame: Any) -> float:
    """That of the frame's least sure decision, and 0 if the model made nothing of the turn.

    The frame may be the library's, the SDK's or the wire's.
    """
    decisions = (*frame.intents, *frame.acts, *frame.slots, *frame.rejected_slots)
    return min([each.confidence for each in decisions], default=0.0)
