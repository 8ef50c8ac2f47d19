"""The project's own format: JSON Lines, a dialog a line."""

import json
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, UnsetType

from nlu.data.dialogs import Dialog, Turn, intent_names, is_off_topic, span_slot
from nlu.data.formats.draft import Draft
from nlu.data.formats.offsets import Offset, composed, located
from nlu.errors import DataError
from nlu.frames import SPEAKERS, Frame, Intent, Label, Resolved, Slot
from nlu.text.words import check_text

SUFFIXES = (".jsonl", ".ndjson")
CONTEXT_FIELDS = ("expects", "options", "time", "time_zone", "values")
_LABEL_FIELDS = ("intents", "acts", "slots", "rejected_slots", "requested_slots", "out_of_scope")
Name = Annotated[str, msgspec.Meta(pattern=r"\S")]


# Unknown fields are refused, or a misspelled one would silently lose its labels.
class _Label(msgspec.Struct, forbid_unknown_fields=True):
    name: Name
    confidence: float = 1.0


class _Intent(_Label):
    is_new: bool = True


class _Slot(_Label):
    value: str | int | float | bool = ""
    start: Offset | None = None
    end: Offset | None = None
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


def recognizes(content: str, suffix: str) -> bool:
    """A `.json` file of one line is more likely a single document."""
    first, _, rest = content.strip().partition("\n")
    is_record = first.startswith("{") and first.rstrip().endswith("}")
    if suffix in SUFFIXES:
        return not first.startswith("[")
    return is_record and (suffix != ".json" or bool(rest))


def read(content: str, draft: Draft) -> None:
    for number, line in enumerate(content.split("\n"), 1):
        if line.strip().removeprefix("\ufeff"):
            with draft.entry(number):
                draft.add(parse(line, draft), number)


def parse(line: str, draft: Draft) -> Dialog:
    line = line.strip().removeprefix("\ufeff")  # Joined files keep their BOMs.
    record = msgspec.json.decode(line)
    json.loads(line, object_pairs_hook=without_repeats)  # msgspec would keep the last in silence.
    return dialog(record, draft)


def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(record := dict(pairs)) < len(pairs):
        (key, _), *_ = Counter(key for key, _ in pairs).most_common(1)
        raise DataError(f"`{key}` is given twice.")
    return record


def dialog(record: Any, draft: Draft) -> Dialog:
    """A record is a dialog or, if it has `text` and no `turns`, one turn."""
    if isinstance(record, dict) and "text" in record and "turns" not in record:
        record = {"id": record.pop("id", ""), "turns": [_lone_turn(record, draft)]}
    whole = msgspec.convert(record, _Dialog)
    return Dialog([_turn(turn) for turn in whole.turns], str(whole.id))


def _lone_turn(record: dict[str, Any], draft: Draft) -> dict[str, Any]:
    if draft.needs_labels:
        if isinstance(record.get("intent"), str) and "intents" not in record:
            record["intents"] = intent_names(record.pop("intent"), "+")
            if is_off_topic(record["intents"]):
                record |= {"intents": [], "out_of_scope": True}
        return {"slots": None, "acts": None, "requested_slots": None} | record
    turn = {"text": record.pop("text")}
    for key, value in record.items():  # A log has fields of its own, which may share our names.
        try:
            _turn(msgspec.convert({"text": "", key: value}, _Turn))
            turn[key] = value
        except (msgspec.ValidationError, DataError):
            draft.note_once(f"the field `{key}` is not used.", None)
    return {key: turn[key] for key in ("text", "speaker", *CONTEXT_FIELDS) if key in turn}


def write(dialog: Dialog, frames: Sequence[Frame | None]) -> bytes:
    """One line: the dialog with the frames as its labels. A turn with no frame is context."""
    turns = [
        {
            "speaker": turn.speaker,
            "text": turn.text,
            **{name: given for name in CONTEXT_FIELDS if (given := getattr(turn, name))},
            **{name: getattr(frame, name) for name in _LABEL_FIELDS if frame},
        }
        for turn, frame in zip(dialog.turns, frames, strict=True)
    ]
    return msgspec.json.encode({"id": dialog.id, "turns": turns}) + b"\n"


def _turn(record: _Turn) -> Turn:
    speaker = next((each for each in SPEAKERS if each == record.speaker.strip().lower()), None)
    if speaker is None:
        raise DataError(f"the speaker is {record.speaker!r}. Use 'user' or 'system'.")
    check_text(record.text)
    turn = Turn(record.text, speaker, **{name: getattr(record, name) for name in CONTEXT_FIELDS})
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
        slot = span_slot(
            name, text, *located(text, start, end, record.text or value), value, record.role
        )
        if record.text and composed(record.text) != composed(slot.text):
            raise DataError(
                f"slot {name!r} has the text {record.text!r}, but its offsets give {slot.text!r}."
            )
    elif start is None and end is None and value:
        slot = Slot(name, value)
    else:
        raise DataError(f"slot {name!r} needs both start and end, or a value.")
    slot.intent = record.intent or only_intent
    return slot
