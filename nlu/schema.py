"""What a model can say, and where each label sits in the network's outputs."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

OUTSIDE = 0  # Span type i has the tags 2i + 1 (begin) and 2i + 2 (inside).
FOREIGN = "*"  # Begins the name of a slot that is only labelled to teach cues, and is no output.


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


class TokenColumns(NamedTuple):
    """The parts of a token's scores, in order."""

    tags: slice
    owners: slice  # Which intent a value belongs to.
    votes: slice  # For the kind of the request that the token is in.
    breaks: slice  # A request ends after the token.
    links: slice  # It is one of the words that join two requests.
    rejected: slice  # It is part of a value that is ruled out.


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
    # The intents of each kind of request. Without kinds, MISCA's count decides a request's intents.
    requests: list[list[str]] = field(default_factory=list)
    classified: bool = False  # A classifier beside the network tells the kinds apart.
    answer: list[str] = field(
        default_factory=list
    )  # The kind that a bare value has, if classified.
    composed: bool = False  # Training joined requests, so turns are split even without kinds.
    negated: list[list[str]] = field(default_factory=list)  # Spans that mean "not this" themselves.
    tags_system_turns: bool = True
    cues: bool = False  # Tokens say where requests meet, and which values are ruled out.
    slots: dict[str, SlotDefinition] = field(default_factory=dict)
    language: str = "en"  # ISO 639-1, or empty if it is not known.
    counts: list[str] = field(default_factory=list)  # Slots whose `value` is always in digits.
    people: list[str] = field(default_factory=list)  # Those of them that count a party.

    @cached_property
    def slot_types(self) -> dict[str, str]:
        """By the name that a slot has in frames."""
        return {slot.entity or name: slot.type for name, slot in self.slots.items() if slot.type}

    @property
    def network_intents(self) -> list[str]:
        return [] if self.classified else self.intents

    @cached_property
    def columns(self) -> Columns:
        intents = len(self.network_intents)
        return Columns(
            *_side_by_side(
                intents,
                self.max_intents + 1 if intents else 0,
                intents if self.intents_continue else 0,
                len(self.acts),
                len(self.requested_slots),
                len(self.implied),
                self.out_of_scope and not self.classified,
            )
        )

    @cached_property
    def token_columns(self) -> TokenColumns:
        votes = 0 if self.classified else len(self.requests)
        owners = len(self.network_intents) if self.spans and not votes else 0
        breaks = self.cues or bool(votes)
        return TokenColumns(
            *_side_by_side(self.tag_count, owners, votes, breaks, self.cues, self.cues)
        )

    @property
    def turn_size(self) -> int:
        """Of the logits. In a classified model, the sentence's meaning follows them."""
        return int(self.columns.out_of_scope.stop)

    @property
    def tag_count(self) -> int:
        return 2 * len(self.spans) + 1

    @cached_property
    def slot_names(self) -> list[str]:
        """Every name that a frame can hold or a system turn can ask for."""
        named = {name for name, _ in self.spans + self.implied}
        return sorted(named | {*self.requested_slots, *self.slots})

    def slot_ids(self, names: Iterable[str]) -> list[int]:
        """The slots as the network knows them. 0 is kept for none."""
        return [self._slot_ids[name] for name in names if name in self._slot_ids]

    def answering(self, slot: str) -> list[int]:
        """The kinds of span that answer a question for this slot."""
        role = self.slots[slot].role if slot in self.slots else ""
        named = [
            kind for kind, (name, _) in enumerate(self.spans) if name == self.answered_by(slot)
        ]
        return [kind for kind in named if self.spans[kind][1] == role] or named

    def answered_by(self, slot: str) -> str:
        """The name that the answer to a question for this slot has in a frame."""
        return (slot in self.slots and self.slots[slot].entity) or slot

    @cached_property
    def _slot_ids(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.slot_names, 1)}

    def has_slot(self, slot: str) -> bool:
        return slot in self.slots or slot in self.slot_names

    @property
    def span_groups(self) -> list[str]:
        """MISCA's coarse level: `toloc` for `toloc.city_name`, and a name for all its roles."""
        groups = {name.split(".")[0] for name, role in self.spans if role or "." in name}
        return sorted(groups)


def _side_by_side(*sizes: int) -> Iterator[slice]:
    return (slice(end - size, end) for size, end in zip(sizes, accumulate(sizes)))
