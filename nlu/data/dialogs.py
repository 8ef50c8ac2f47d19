"""Labelled dialogs, as every reader gives them."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import Literal

import msgspec

from nlu.errors import DataError, InvalidTurnError
from nlu.frames import Intent, Label, Slot, Utterance
from nlu.schema import SlotDefinition
from nlu.text.words import check_text
from nlu.understand.lexicon import Lexicon

Part = Literal["train", "dev", "test"]
OUT_OF_SCOPE_NAMES = {"out_of_scope", "oos"}
REQUEST_BREAK = "\v"  # White space, so it outlasts any edit of the text and is never a token.
MAYBE = 0.5  # As a label's confidence: it may or may not apply, and teaches nothing.
LINK_START = "\f"  # Before the words that lead up to a break, such as "and then".


class LineError(DataError):
    """A reader knows the line. `reading.blaming` adds the file."""

    def __init__(self, line: int, cause: str) -> None:
        super().__init__(cause)
        self.line = line


class UnknownKindError(DataError):
    """A file is not data in any format. In a folder it is passed over."""

    def __init__(self) -> None:
        super().__init__(
            "this is no known kind of data. The kinds are: a Rasa project, or its YAML, Markdown "
            "or JSON; a Dialogflow ES, Dialogflow CX (JSON package) or Lex V2 export, as a zip or "
            "a folder; a table with columns `text` and `intent` (.csv, .tsv, .xlsx); JSON Lines "
            "(.jsonl); and words with BIO tags (.txt). Unpack any other zip. See docs/data.md."
        )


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
    def rejected_spans(self) -> list[Slot]:
        return [slot for slot in self.rejected_slots or () if slot.span]

    @property
    def implied(self) -> list[Slot]:
        return [slot for slot in self.slots or () if not slot.span]


@dataclass(slots=True)
class Dialog:
    turns: list[Turn]
    id: str = ""
    place: str = field(default="", compare=False)  # Its file and, where there is one, its line.


@dataclass(frozen=True)
class Notice:
    """Something that a reader did not take as it was written."""

    place: str
    text: str
    is_fault: bool = False  # An entry is unsound, and was left out.

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


@dataclass
class Corpus:
    dialogs: list[Dialog] = field(default_factory=list)
    lexicon: Lexicon = field(default_factory=Lexicon)
    slots: dict[str, SlotDefinition] = field(default_factory=dict)  # As the bot declares them.
    language: str = ""  # ISO 639-1, where the bot declares it.
    notices: list[Notice] = field(default_factory=list, compare=False)


def place(file: str, line: int | None) -> str:
    return file if line is None else f"{file}, line {line}"


def intent_names(label: str, separators: str) -> list[str]:
    """`book+pay` names two intents, but `learn_c++` and `c#_basics` name one each."""
    between_names = rf"(?<=[^\s{separators}])\s*[{separators}]\s*(?=[^\W_])"
    return re.split(between_names, label.strip())


def span_slot(name: str, text: str, start: int, end: int, value: str = "", role: str = "") -> Slot:
    if not 0 <= start < end <= len(text) or text[start:end].isspace():
        raise DataError(
            f"slot {name!r} runs from {start} to {end}, which is no part of {text[:80]!r}. "
            "Offsets count code points from 0, and the end is exclusive."
        )
    return Slot(name, value or text[start:end], start, end, text=text[start:end], role=role)


def is_off_topic(intents: Iterable[str]) -> bool:
    """Rasa's retrieval intents, such as `out_of_scope/other`, go by their first part."""
    return {name.lower().split("/")[0] for name in intents} <= OUT_OF_SCOPE_NAMES


def off_topic_turn(text: str) -> Turn:
    return Turn(text, "user", (), (), (), (), out_of_scope=True, rejected_slots=())


def utterance(text: str, intents: Iterable[str] | None, slots: Iterable[Slot] | None) -> Dialog:
    """A dialog of one user turn, from a format that has only intents and spans."""
    check_text(text)
    names = None if intents is None else list(dict.fromkeys(intents))
    if names and is_off_topic(names):
        return Dialog([off_topic_turn(text)])
    turn = Turn(text, out_of_scope=False)
    if names is not None:
        turn.intents = tuple(map(Intent, names))
    if slots is not None:
        owner = names[0] if names and len(names) == 1 else ""
        turn.slots = tuple(replace(slot, intent=owner) for slot in slots)
    return Dialog([turn])
