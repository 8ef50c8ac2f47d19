"""Between the contract's messages and the library's types."""

from nlu.engine import Model
from nlu.errors import InvalidTurnError
from nlu.frames import Frame, Speaker
from nlu.text.words import check_text
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.refusals import invalid
from nlu_server.settings import MAX_ID_LENGTH

SPEAKERS: dict[int, Speaker] = {
    pb.SPEAKER_UNSPECIFIED: "user",
    pb.SPEAKER_USER: "user",
    pb.SPEAKER_SYSTEM: "system",
}


def check_id(name: str, value: str) -> None:
    if len(value) > MAX_ID_LENGTH:
        raise invalid(f"{name} has {len(value):,} characters, and the limit is {MAX_ID_LENGTH}.")


def check_turn(turn: pb.Turn) -> None:
    check_id("session_id", turn.session_id)
    check_id("turn_id", turn.turn_id)
    if turn.speaker not in SPEAKERS:
        raise invalid(f"There is no speaker {turn.speaker}. Use SPEAKER_USER or SPEAKER_SYSTEM.")
    try:
        check_text(turn.text)
    except InvalidTurnError as error:
        raise invalid(str(error)) from None


def model_message(model: Model) -> pb.GetModelResponse:
    schema = model.manifest.schema
    return pb.GetModelResponse(
        model_id=model.id,
        backend=model.backend.name,
        intents=schema.intents,
        acts=schema.acts,
        slots=schema.slot_names,
    )


def frame_message(frame: Frame) -> pb.Frame:
    message = pb.Frame(
        turn_index=frame.turn_index,
        partial=frame.partial,
        out_of_scope=frame.out_of_scope,
        model_id=frame.model_id,
    )
    for intent in frame.intents:
        message.intents.add(name=intent.name, confidence=intent.confidence, is_new=intent.is_new)
    for act in frame.acts:
        message.acts.add(name=act.name, confidence=act.confidence)
    for request in frame.requested_slots:
        message.requested_slots.add(name=request.name, confidence=request.confidence)
    for slot in frame.slots:
        message.slots.add(
            name=slot.name,
            value=slot.value,
            start=slot.start,
            end=slot.end,
            confidence=slot.confidence,
            intent=slot.intent,
            text=slot.text,
            role=slot.role,
        )
    return message
