"""What a turn means. The names are the wire contract's; training labels use the same types."""

from dataclasses import dataclass
from typing import Literal

Speaker = Literal["user", "system"]
SPEAKERS: tuple[Speaker, ...] = ("user", "system")


@dataclass(slots=True)
class Label:
    """A dialog act, or a slot that the speaker asks for."""

    name: str
    confidence: float = 1.0


@dataclass(slots=True)
class Intent:
    name: str
    confidence: float = 1.0
    is_new: bool = True  # False: the goal was raised earlier, and this turn only continues it.


@dataclass(slots=True)
class Slot:
    """`start` and `end` count code points, and are None for a value that is only implied."""

    name: str
    value: str = ""
    start: int | None = None
    end: int | None = None
    confidence: float = 1.0
    intent: str = ""
    text: str = ""
    role: str = ""

    @property
    def span(self) -> tuple[int, int] | None:
        return None if self.start is None or self.end is None else (self.start, self.end)


@dataclass(slots=True)
class Frame:
    intents: tuple[Intent, ...] = ()
    acts: tuple[Label, ...] = ()
    slots: tuple[Slot, ...] = ()
    requested_slots: tuple[Label, ...] = ()
    out_of_scope: bool = False
    turn_index: int = 0
    partial: bool = False
    model_id: str = ""
