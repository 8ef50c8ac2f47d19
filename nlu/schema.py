"""What a model can say, and where each label sits in the network's outputs."""

from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

OUTSIDE = 0  # Span type i has the tags 2i + 1 (begin) and 2i + 2 (inside).


SLOT_TYPES = (
    "date", "birth_date", "time", "datetime", "duration", "number", "money", "digits", "phone",
    "email", "name", "city", "bool", "text",
)  # fmt: skip


@dataclass(frozen=True)
class SlotDefinition:
    """What a bot says of one of its slots, beyond the annotated examples."""

    type: str = ""  # One of `SLOT_TYPES`, or empty for a slot whose values are of no known type.
    values: dict[str, list[str]] = field(default_factory=dict)  # Each with other ways to say it.
    ask: list[str] = field(default_factory=list)  # The questions that ask for it.
    # A Rasa slot can be filled by an entity of another name, or by one role of an entity.
    entity: str = ""
    role: str = ""


class Columns(NamedTuple):
    """The parts of the turn logits, in order. A part is empty if the data had no such labels."""

    intents: slice
    intent_count: slice
    is_new: slice
    acts: slice
    requested_slots: slice
    implied: slice
    out_of_scope: slice


@dataclass(frozen=True)
class Schema:
    intents: list[str] = field(default_factory=list)
    max_intents: int = 0
    intents_continue: bool = False  # Some turns only continue an intent.
    acts: list[str] = field(default_factory=list)
    requested_slots: list[str] = field(default_factory=list)
    spans: list[list[str]] = field(default_factory=list)  # Name and role.
    implied: list[list[str]] = field(default_factory=list)  # Name and value.
    out_of_scope: bool = False
    speakers: list[str] = field(default_factory=list)  # Whose turns were labelled.
    slot_intents: dict[str, list[str]] = field(default_factory=dict)  # Most frequent first.
    # The intents that each kind of request has. If there are any, turns are split into requests.
    requests: list[list[str]] = field(default_factory=list)
    slots: dict[str, SlotDefinition] = field(default_factory=dict)
    language: str = "en"  # ISO 639-1, or empty if it is not known.
    counts: list[str] = field(default_factory=list)  # Slots whose `value` is always in digits.

    @cached_property
    def slot_types(self) -> dict[str, str]:
        """By the name that a slot has in frames."""
        return {slot.entity or name: slot.type for name, slot in self.slots.items() if slot.type}

    @cached_property
    def columns(self) -> Columns:
        sizes = (
            len(self.intents),
            self.max_intents + 1 if self.intents else 0,
            len(self.intents) if self.intents_continue else 0,
            len(self.acts),
            len(self.requested_slots),
            len(self.implied),
            int(self.out_of_scope),
        )
        return Columns(*(slice(end - size, end) for size, end in zip(sizes, accumulate(sizes))))

    @property
    def turn_size(self) -> int:
        return int(self.columns.out_of_scope.stop)

    @property
    def tag_count(self) -> int:
        return 2 * len(self.spans) + 1

    @property
    def token_size(self) -> int:
        """A token's scores: tags, then either its votes and a break after it, or its owner."""
        if self.requests:
            return self.tag_count + len(self.requests) + 1
        return self.tag_count + (len(self.intents) if self.spans else 0)

    @property
    def slot_names(self) -> list[str]:
        return sorted({name for name, _ in self.spans + self.implied} | {*self.requested_slots})

    def has_slot(self, slot: str) -> bool:
        return slot in self.slots or slot in self.slot_names

    def answered_by(self, slot: str) -> str:
        """The name that the answer to a question for this slot has in a frame."""
        return (slot in self.slots and self.slots[slot].entity) or slot

    @property
    def span_groups(self) -> list[str]:
        """MISCA's coarse level: `toloc` for `toloc.city_name`, and a name for all its roles."""
        groups = {name.split(".")[0] for name, role in self.spans if role or "." in name}
        return sorted(groups)
