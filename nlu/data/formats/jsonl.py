"""The project's own format: JSON Lines, a dialog a line."""

import re
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Annotated

import msgspec
from msgspec import UNSET, UnsetType

from nlu.data.dialogs import Dialog, Turn, at_line, span_slot
from nlu.errors import DataError
from nlu.frames import SPEAKERS, Frame, Intent, Label, Resolved, Slot
from nlu.text.words import check_text

SUFFIXES = (".jsonl", ".ndjson")
_CONTEXT_FIELDS = ("expects", "options", "time", "time_zone", "values")
Name = Annotated[str, msgspec.Meta(pattern=r"\S")]


# Unknown fields are refused, or a misspelled one would silently lose its labels.
class _Label(msgspec.Struct, forbid_unknown_fields=True):
    name: Name
    confidence: float = 1.0


class _Intent(_Label):
    is_new: bool = True


class _Slot(_Label):
    value: str | int | float | bool = ""
    start: int | None = None
    end: int | None = None
    intent: str = ""
    text: str = ""
    role: str = ""
    resolved: Resolved | None = None


class _Turn(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    speaker: str = "user"
    intents: list[Name | _Intent] | UnsetType | None = UNSET
    acts: list[Name | _Label] | UnsetType | None = UNSET
    slots: list[_Slot] | UnsetType | None = UNSET
    requested_slots: list[Name | _Label] | UnsetType | None = UNSET
    out_of_scope: bool | None = None
    rejected_slots: list[_Slot] | UnsetType | None = UNSET
    expects: tuple[Name, ...] = ()
    options: dict[str, list[str]] = {}
    time: Annotated[datetime, msgspec.Meta(tz=True)] | None = None
    time_zone: str = ""
    values: dict[str, list[str]] = {}


class _Dialog(msgspec.Struct):
    turns: list[_Turn]
    id: str | int = ""


_DECODER = msgspec.json.Decoder(_Dialog)


def recognizes(content: str) -> bool:
    return re.match(r'\s*\{[^\n]*"turns"\s*:[^\n]*\}\s*(\n|$)', content) is not None


def read(lines: Iterable[str]) -> Iterator[Dialog]:
    for number, line in enumerate(lines, 1):
        if content := line.strip().removeprefix("\ufeff"):  # Joined files keep their BOMs.
            with at_line(number):
                record = _DECODER.decode(content)
                dialog = Dialog([_turn(turn) for turn in record.turns], str(record.id))
            yield dialog


def write(dialog: Dialog, frames: Sequence[Frame]) -> bytes:
    """One line: the dialog with the frames as its labels."""
    turns = [
        {
            "speaker": turn.speaker,
            "text": turn.text,
            **{name: given for name in _CONTEXT_FIELDS if (given := getattr(turn, name))},
            "intents": frame.intents,
            "acts": frame.acts,
            "slots": frame.slots,
            "rejected_slots": frame.rejected_slots,
            "requested_slots": frame.requested_slots,
            "out_of_scope": frame.out_of_scope,
        }
        for turn, frame in zip(dialog.turns, frames, strict=True)
    ]
    return msgspec.json.encode({"id": dialog.id, "turns": turns}) + b"\n"


def _turn(record: _Turn) -> Turn:
    speaker = next((each for each in SPEAKERS if each == record.speaker.strip().lower()), None)
    if speaker is None:
        raise DataError(f"the speaker is {record.speaker!r}. Use 'user' or 'system'.")
    check_text(record.text)
    turn = Turn(record.text, speaker, **{name: getattr(record, name) for name in _CONTEXT_FIELDS})
    lists = (
        record.intents,
        record.acts,
        record.slots,
        record.requested_slots,
        record.rejected_slots,
    )
    if record.out_of_scope is None and not any(isinstance(each, list) for each in lists):
        return turn
    turn.out_of_scope = bool(record.out_of_scope)
    if turn.out_of_scope and any(lists):
        raise DataError(f"{record.text[:80]!r} is out of scope, and also has labels.")
    if record.intents is not None:
        turn.intents = tuple(
            Intent(each) if isinstance(each, str) else Intent(each.name, is_new=each.is_new)
            for each in record.intents or ()
        )
    if record.acts is not None:
        turn.acts = _labels(record.acts or [])
    if record.requested_slots is not None:
        turn.requested_slots = _labels(record.requested_slots or [])
    if record.slots is not None:
        only_intent = turn.intents[0].name if turn.intents and len(turn.intents) == 1 else ""
        turn.slots = tuple(_slot(each, record.text, only_intent) for each in record.slots or ())
        if record.rejected_slots is not None:
            rejected = record.rejected_slots or ()
            turn.rejected_slots = tuple(_slot(each, record.text, only_intent) for each in rejected)
    return turn


def _labels(records: list[str | _Label]) -> tuple[Label, ...]:
    return tuple(Label(each if isinstance(each, str) else each.name) for each in records)


def _slot(record: _Slot, text: str, only_intent: str) -> Slot:
    name, value, start, end = record.name, str(record.value), record.start, record.end
    if start is None and end is None and record.text:
        if text.count(record.text) != 1:
            raise DataError(
                f"slot {name!r}: {record.text!r} occurs {text.count(record.text)} times in the "
                "turn. Give its start and end."
            )
        start = text.index(record.text)
        end = start + len(record.text)
    if start is not None and end is not None:
        slot = span_slot(name, text, start, end, value, record.role)
        if record.text and record.text != slot.text:
            raise DataError(
                f"slot {name!r} has the text {record.text!r}, but its offsets give {slot.text!r}."
            )
    elif start is None and end is None and value:
        slot = Slot(name, value)
    else:
        raise DataError(f"slot {name!r} needs both start and end, or a value.")
    slot.intent = record.intent or only_intent
    return slot
