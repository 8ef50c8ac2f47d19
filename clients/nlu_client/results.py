"""Typed results. The fields are the contract's, and the same as the library's."""

from dataclasses import dataclass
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
class Slot(Label):
    """`text[start:end]` is the span. Both are None for a value that is only implied."""

    value: str
    start: int | None
    end: int | None
    intent: str
    text: str
    role: str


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


@dataclass(slots=True)
class StoredTurn:
    speaker: Speaker
    text: str
    frame: Frame


@dataclass(slots=True)
class ModelInfo:
    model_id: str
    backend: str
    intents: tuple[str, ...]
    acts: tuple[str, ...]
    slots: tuple[str, ...]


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
    )


def to_stored_turn(stored: pb.StoredTurn) -> StoredTurn:
    speaker: Speaker = "system" if stored.turn.speaker == pb.SPEAKER_SYSTEM else "user"
    return StoredTurn(speaker, stored.turn.text, to_frame(stored.frame))


def _to_slot(slot: pb.Slot) -> Slot:
    start, end = (slot.start, slot.end) if slot.HasField("start") else (None, None)
    return Slot(
        slot.name, slot.confidence, slot.value, start, end, slot.intent, slot.text, slot.role
    )
