"""The Schema-Guided Dialogue corpus, in its own JSON layout."""

from collections.abc import Iterator, Mapping
from typing import Literal

import msgspec

from nlu.data.dialogs import Dialog, Turn, span_slot
from nlu.frames import Intent, Label, Slot

Renames = Mapping[str, Mapping[str, str]]  # By service, from a slot's or intent's old name.


class _Action(msgspec.Struct):
    act: str
    slot: str
    canonical_values: list[str] = []


class _Span(msgspec.Struct):
    slot: str
    start: int
    exclusive_end: int


class _State(msgspec.Struct):
    active_intent: str = "NONE"


class _Frame(msgspec.Struct):
    service: str
    actions: list[_Action]
    slots: list[_Span]
    state: _State = msgspec.field(default_factory=_State)


class _Turn(msgspec.Struct):
    speaker: Literal["USER", "SYSTEM"]
    utterance: str
    frames: list[_Frame]


class _Dialog(msgspec.Struct):
    dialogue_id: str
    turns: list[_Turn]


def read(content: str, renames: Renames) -> Iterator[Dialog]:
    for dialog in msgspec.json.decode(content, type=list[_Dialog]):
        yield Dialog([_turn(turn, renames) for turn in dialog.turns], dialog.dialogue_id)


def _turn(turn: _Turn, renames: Renames) -> Turn:
    intents: dict[str, Intent] = {}
    acts: set[str] = set()
    requested: set[str] = set()
    slots: list[Slot] = []
    for frame in turn.frames:
        names = renames.get(frame.service, {})
        frame_acts = {action.act for action in frame.actions}
        acts |= frame_acts
        found = [
            span_slot(span.slot, turn.utterance, span.start, span.exclusive_end)
            for span in frame.slots
        ]
        spelled_out = {slot.name for slot in found}
        for action in frame.actions:
            if action.act == "REQUEST":
                requested.add(names.get(action.slot, action.slot))
            elif action.act == "INFORM" and action.slot not in spelled_out:
                found += [Slot(action.slot, value) for value in action.canonical_values[:1]]
        if any(slot.value == "dontcare" for slot in found):
            acts.add("DONT_CARE")
        active = frame.state.active_intent
        intent = "" if active == "NONE" else names.get(active, active)
        if intent:
            intents.setdefault(intent, Intent(intent, is_new=False))
            intents[intent].is_new |= bool(frame_acts & {"INFORM_INTENT", "AFFIRM_INTENT"})
        for slot in found:
            slot.name, slot.intent = names.get(slot.name, slot.name), intent
        slots += found
    return Turn(
        turn.utterance,
        "user" if turn.speaker == "USER" else "system",
        tuple(intents.values()),
        tuple(map(Label, sorted(acts))),
        tuple(slots),
        tuple(map(Label, sorted(requested))),
        out_of_scope=False,
    )
