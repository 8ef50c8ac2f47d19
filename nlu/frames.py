"""What a turn means. The names are the wire contract's; training labels use the same types."""

from dataclasses import KW_ONLY, dataclass, field
from datetime import datetime
from typing import Literal

Speaker = Literal["user", "system"]
SPEAKERS: tuple[Speaker, ...] = ("user", "system")


@dataclass(slots=True)
class Utterance:
    """A turn as the caller sends it."""

    text: str
    speaker: Speaker = "user"
    _: KW_ONLY
    expects: tuple[str, ...] = ()  # On a system turn, the slots that it asks for.
    options: dict[str, list[str]] = field(default_factory=dict)  # The values that it offers.
    time: datetime | None = None  # When it was said. None is now.
    # These two stay with the session.
    time_zone: str = ""  # An IANA name.
    values: dict[str, list[str]] = field(default_factory=dict)  # Extra values, by slot.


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
class Resolved:
    """A slot's value in a form that a program can use."""

    type: str
    value: str  # ISO 8601, a decimal, E.164 or the like.
    end: str = ""  # Of a range.
    unit: str = ""
    alternatives: tuple[str, ...] = ()  # Other readings, such as 07:00 for "at seven".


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
    resolved: Resolved | None = None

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
    rejected_slots: tuple[Slot, ...] = ()  # Values that the speaker rules out or takes back.
