"""The JSON that the API takes and gives. Names and nesting are those of `nlu predict`."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from nlu.frames import Intent, Label, Slot, Speaker
from nlu.text.words import MAX_TEXT_LENGTH
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import messages
from nlu_server.settings import MAX_ID_LENGTH

# The core checks these two, so that both doors refuse in the same words.
Text = Annotated[str, Meta(extra_json_schema={"maxLength": MAX_TEXT_LENGTH})]
Id = Annotated[str, Meta(extra_json_schema={"maxLength": MAX_ID_LENGTH})]
Instant = Annotated[datetime, Meta(tz=True)]
BySlot = dict[str, list[str]]


class LoneTurn(Struct, forbid_unknown_fields=True):
    """A turn with no history."""

    text: Text
    speaker: Speaker = "user"
    expects: Annotated[list[str], Meta(description="On a system turn, the slots it asks for.")] = []
    options: Annotated[BySlot, Meta(description="On a system turn, the values it offers.")] = {}
    time: Annotated[Instant | None, Meta(description="When it was said. Absent: now.")] = None
    time_zone: Annotated[str, Meta(description="An IANA name. It stays with the session.")] = ""
    values: Annotated[BySlot, Meta(description="Extra values. They stay with the session.")] = {}

    def to_wire(self) -> pb.Turn:
        speaker = pb.SPEAKER_SYSTEM if self.speaker == "system" else pb.SPEAKER_USER
        turn = pb.Turn(
            text=self.text, speaker=speaker, expects=self.expects, time_zone=self.time_zone
        )
        for slot, values in self.options.items():
            turn.options[slot].values.extend(values)
        for slot, values in self.values.items():
            turn.values[slot].values.extend(values)
        if self.time:
            turn.time.seconds = int(self.time.replace(microsecond=0).timestamp())
            turn.time.nanos = 1000 * self.time.microsecond
        return turn


class Turn(LoneTurn):
    """A session's next turn."""

    partial: Annotated[bool, Meta(description="Understood in context, and never stored.")] = False
    turn_id: Annotated[Id, Meta(description="A turn sent again under it is stored once.")] = ""
    previous_turn_id: Annotated[Id, Meta(description="The turn that this one must follow.")] = ""
    turn_index: Annotated[
        Annotated[int, Meta(ge=0, lt=2**32)] | None,
        Meta(description="The place that the turn must take, from 0. Absent: the end."),
    ] = None

    def to_wire(self) -> pb.Turn:
        turn = super().to_wire()
        turn.partial, turn.turn_id = self.partial, self.turn_id
        turn.previous_turn_id = self.previous_turn_id
        if self.turn_index is not None:
            turn.turn_index = self.turn_index
        return turn


class LabelledTurn(Struct, kw_only=True, omit_defaults=True):
    """A stored turn, with its frame as its labels."""

    speaker: Speaker
    text: str
    expects: list[str] = []
    options: BySlot = {}
    time: Instant | None = None
    time_zone: str = ""
    values: BySlot = {}
    intents: tuple[Intent, ...]
    acts: tuple[Label, ...]
    slots: tuple[Slot, ...]
    rejected_slots: tuple[Slot, ...]
    requested_slots: tuple[Label, ...]
    out_of_scope: bool

    @classmethod
    def from_wire(cls, stored: pb.StoredTurn) -> "LabelledTurn":
        said, frame = messages.to_utterance(stored.turn), messages.to_frame(stored.frame)
        return cls(
            speaker=said.speaker,
            text=said.text,
            expects=list(said.expects),
            options=said.options,
            time=said.time,
            time_zone=said.time_zone,
            values=said.values,
            intents=frame.intents,
            acts=frame.acts,
            slots=frame.slots,
            rejected_slots=frame.rejected_slots,
            requested_slots=frame.requested_slots,
            out_of_scope=frame.out_of_scope,
        )


class Dialog(Struct):
    """A session's turns, oldest first. Saved as one line, it is training data."""

    id: str
    turns: list[LabelledTurn]


class SlotDefinition(Struct):
    type: Annotated[str, Meta(description="Empty if its values are of no known type.")]
    ask: Annotated[list[str], Meta(description="The questions that ask for it.")]
    entity: Annotated[str, Meta(description="Its name in frames, if that differs.")]
    role: str


class Model(Struct):
    model_id: str
    backend: str
    intents: list[str]
    acts: list[str]
    slots: list[str]
    slot_definitions: dict[str, SlotDefinition]

    @classmethod
    def from_wire(cls, model: pb.GetModelResponse) -> "Model":
        definitions = {
            each.name: SlotDefinition(each.type, list(each.ask), each.entity, each.role)
            for each in model.slot_definitions
        }
        intents, acts, slots = map(list, (model.intents, model.acts, model.slots))
        return cls(model.model_id, model.backend, intents, acts, slots, definitions)


class Health(Struct):
    status: str


class Error(Struct, omit_defaults=True):
    code: str
    message: str
    stored_turns: Annotated[
        int | None, Meta(description="With a lost history or a conflict, where to go on from.")
    ] = None
    replay_within_seconds: Annotated[
        int, Meta(description="After a longer silence, a lost history must not be sent again.")
    ] = 0


class Failure(Struct):
    error: Error
