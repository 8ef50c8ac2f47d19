"""Typed results. The fields are the contract's, and the same as the library's."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, timezone
from typing import Literal

from nlu_api.v1 import nlu_pb2 as pb

Speaker = Literal["user", "system"]


@dataclass(slots=True)
class Label:
    name: str
    confidence: float


@dataclass(slots=True)
class Intent(Label):
    is_new: bool


@dataclass(slots=True)
class Resolved:
    """A slot's value in a form that a program can use."""

    type: str
    value: str
    end: str = ""
    unit: str = ""
    alternatives: tuple[str, ...] = ()


@dataclass(slots=True)
class Slot(Label):
    """`text[start:end]` is the span. Both are None for a value that is only implied."""

    value: str
    start: int | None
    end: int | None
    intent: str
    text: str
    role: str
    resolved: Resolved | None = None


@dataclass(slots=True)
class Frame:
    intents: tuple[Intent, ...]
    acts: tuple[Label, ...]
    slots: tuple[Slot, ...]
    requested_slots: tuple[Label, ...]
    out_of_scope: bool
    turn_index: int
    partial: bool
    model_id: str
    rejected_slots: tuple[Slot, ...] = ()


@dataclass(slots=True)
class StoredTurn:
    speaker: Speaker
    text: str
    frame: Frame
    expects: tuple[str, ...] = ()
    options: dict[str, list[str]] = field(default_factory=dict)
    time: datetime | None = None
    # These two are set only on a turn that changed them.
    time_zone: str = ""
    values: dict[str, list[str]] = field(default_factory=dict)


@dataclass(slots=True)
class SlotDefinition:
    type: str
    ask: tuple[str, ...]  # The questions that ask for it.
    # Set where frames give its values under another name, or under one role of a name.
    entity: str
    role: str


@dataclass(slots=True)
class ModelInfo:
    model_id: str
    backend: str
    intents: tuple[str, ...]
    acts: tuple[str, ...]
    slots: tuple[str, ...]
    slot_definitions: dict[str, SlotDefinition] = field(default_factory=dict)


def to_frame(frame: pb.Frame) -> Frame:
    return Frame(
        tuple([Intent(each.name, each.confidence, each.is_new) for each in frame.intents]),
        tuple([Label(each.name, each.confidence) for each in frame.acts]),
        tuple([_to_slot(each) for each in frame.slots]),
        tuple([Label(each.name, each.confidence) for each in frame.requested_slots]),
        frame.out_of_scope,
        frame.turn_index,
        frame.partial,
        frame.model_id,
        tuple([_to_slot(each) for each in frame.rejected_slots]),
    )


def to_stored_turn(stored: pb.StoredTurn) -> StoredTurn:
    turn = stored.turn
    return StoredTurn(
        "system" if turn.speaker == pb.SPEAKER_SYSTEM else "user",
        turn.text,
        to_frame(stored.frame),
        tuple(turn.expects),
        _lists(turn.options),
        turn.time.ToDatetime(timezone.utc) if turn.HasField("time") else None,
        turn.time_zone,
        _lists(turn.values),
    )


def to_model_info(model: pb.GetModelResponse) -> ModelInfo:
    definitions = {
        each.name: SlotDefinition(each.type, tuple(each.ask), each.entity, each.role)
        for each in model.slot_definitions
    }
    intents, acts, slots = map(tuple, (model.intents, model.acts, model.slots))
    return ModelInfo(model.model_id, model.backend, intents, acts, slots, definitions)


def _to_slot(message: pb.Slot) -> Slot:
    start, end = (message.start, message.end) if message.HasField("start") else (None, None)
    name, value, text = message.name, message.value, message.text
    slot = Slot(name, message.confidence, value, start, end, message.intent, text, message.role)
    if message.HasField("resolved"):
        r = message.resolved
        slot.resolved = Resolved(r.type, r.value, r.end, r.unit, tuple(r.alternatives))
    return slot


def _lists(by_slot: Mapping[str, pb.Values]) -> dict[str, list[str]]:
    return {slot: list(by_slot[slot].values) for slot in sorted(by_slot)}
