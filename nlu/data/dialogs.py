"""Labelled dialogs, as every reader gives them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

import msgspec

from nlu.errors import DataError, InvalidTurnError
from nlu.frames import Intent, Label, Slot, Utterance
from nlu.schema import SlotDefinition
from nlu.text.words import check_text
from nlu.understand.lexicon import Lexicon, normalized

OUT_OF_SCOPE_NAMES = {"out_of_scope", "oos"}
REQUEST_BREAK = "\v"  # White space, so it outlasts any edit of the text and is never a token.


class LineError(DataError):
    """A reader knows the line. `reading.blaming` adds the file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except (DataError, InvalidTurnError, msgspec.DecodeError) as error:
        raise LineError(line, str(error)) from None


@dataclass(slots=True)
class Turn(Utterance):
    """None is a label that nobody gave, and teaches nothing. An empty tuple says "none here"."""

    intents: tuple[Intent, ...] | None = None
    acts: tuple[Label, ...] | None = None
    slots: tuple[Slot, ...] | None = None
    requested_slots: tuple[Label, ...] | None = None
    out_of_scope: bool | None = None
    rejected_slots: tuple[Slot, ...] | None = None
    # In a turn that was composed, the intents of each part. `REQUEST_BREAK` separates the parts.
    parts: tuple[tuple[str, ...], ...] = ()

    @property
    def labelled(self) -> bool:
        return self.out_of_scope is not None

    @property
    def requests(self) -> tuple[tuple[str, ...], ...]:
        return self.parts or (tuple(sorted(intent.name for intent in self.intents or ())),)

    @property
    def spans(self) -> list[Slot]:
        return [slot for slot in self.slots or () if slot.span]

    @property
    def implied(self) -> list[Slot]:
        return [slot for slot in self.slots or () if not slot.span]


@dataclass(slots=True)
class Dialog:
    turns: list[Turn]
    id: str = ""


@dataclass
class Corpus:
    dialogs: list[Dialog] = field(default_factory=list)
    lexicon: Lexicon = field(default_factory=Lexicon)
    slots: dict[str, SlotDefinition] = field(default_factory=dict)  # As the bot declares them.
    language: str = ""  # ISO 639-1, where the bot declares it.

    def add(self, dialogs: Iterable[Dialog]) -> None:
        for dialog in dialogs:
            self.dialogs.append(dialog)
            for slot in (slot for turn in dialog.turns for slot in turn.spans):
                if slot.value != slot.text:
                    self.lexicon.synonyms.setdefault(normalized(slot.text), slot.value)


def span_slot(name: str, text: str, start: int, end: int, value: str = "", role: str = "") -> Slot:
    if not 0 <= start < end <= len(text) or text[start:end].isspace():
        raise DataError(
            f"slot {name!r} runs from {start} to {end}, which is no part of {text[:80]!r}. "
            "Offsets count code points from 0, and the end is exclusive."
        )
    return Slot(name, value or text[start:end], start, end, text=text[start:end], role=role)


def off_topic_turn(text: str) -> Turn:
    return Turn(text, "user", (), (), (), (), out_of_scope=True, rejected_slots=())


def utterance(text: str, intents: Iterable[str] | None, slots: Iterable[Slot] | None) -> Dialog:
    """A dialog of one user turn, from a format that has only intents and spans."""
    check_text(text)
    names = None if intents is None else list(dict.fromkeys(intents))
    if names and {name.lower() for name in names} <= OUT_OF_SCOPE_NAMES:
        return Dialog([off_topic_turn(text)])
    turn = Turn(text, out_of_scope=False)
    if names is not None:
        turn.intents = tuple(map(Intent, names))
    if slots is not None:
        owner = names[0] if names and len(names) == 1 else ""
        turn.slots = tuple(replace(slot, intent=owner) for slot in slots)
    return Dialog([turn])
