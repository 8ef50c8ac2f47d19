"""Between the contract's messages and the library's types."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime

from nlu.engine import Model
from nlu.errors import InvalidTurnError
from nlu.frames import Frame, Intent, Label, Resolved, Slot, Speaker, Utterance
from nlu.text.words import check_text
from nlu.understand.checks import YEARS
from nlu.understand.notes import Notes
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.refusals import invalid
from nlu_server.settings import MAX_ID_LENGTH

SPEAKERS: dict[int, Speaker] = {
    pb.SPEAKER_UNSPECIFIED: "user",
    pb.SPEAKER_USER: "user",
    pb.SPEAKER_SYSTEM: "system",
}
SECONDS = range(
    *(int(datetime(year, 1, 1, tzinfo=UTC).timestamp()) for year in (YEARS[0], YEARS.stop))
)
NANOSECONDS = range(10**9)


def check_id(name: str, value: str) -> None:
    if len(value) > MAX_ID_LENGTH:
        raise invalid(f"{name} has {len(value):,} characters, and the limit is {MAX_ID_LENGTH}.")


def check_turn(turn: pb.Turn) -> None:
    check_id("session_id", turn.session_id)
    check_id("turn_id", turn.turn_id)
    check_id("previous_turn_id", turn.previous_turn_id)
    if turn.speaker not in SPEAKERS:
        raise invalid(f"There is no speaker {turn.speaker}. Use SPEAKER_USER or SPEAKER_SYSTEM.")
    if turn.time.seconds not in SECONDS or turn.time.nanos not in NANOSECONDS:
        raise invalid(f"A turn's time must be in the years {YEARS[0]} to {YEARS[-1]}.")
    try:
        check_text(turn.text)
    except InvalidTurnError as error:
        raise invalid(str(error)) from None


def to_utterance(turn: pb.Turn) -> Utterance:
    utterance = Utterance(turn.text, SPEAKERS[turn.speaker], time_zone=turn.time_zone)
    if turn.HasField("time"):
        utterance.time = datetime.fromtimestamp(turn.time.seconds + turn.time.nanos / 1e9, UTC)
    if turn.expects:
        utterance.expects = tuple(turn.expects)
    if turn.options:
        utterance.options = _lists(turn.options)
    if turn.values:
        utterance.values = _lists(turn.values)
    return utterance


def profile_of(notes: Notes) -> bytes:
    """What stays for the whole session, in the form in which it is stored."""
    values = {slot: pb.Values(values=each) for slot, each in notes.values.items()}
    return pb.Turn(time_zone=notes.time_zone, values=values).SerializeToString()


def to_notes(profile: bytes) -> Notes:
    turn = pb.Turn.FromString(profile)
    return Notes(turn.time_zone, _lists(turn.values))


def model_message(model: Model) -> pb.GetModelResponse:
    schema = model.manifest.schema
    return pb.GetModelResponse(
        model_id=model.id,
        backend=model.backend.name,
        intents=schema.intents,
        acts=schema.acts,
        slots=schema.slot_names,
        slot_definitions=[
            pb.SlotDefinition(name=name, type=s.type, ask=s.ask, entity=s.entity, role=s.role)
            for name, s in schema.slots.items()
        ],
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
        _fill(message.slots.add(), slot)
    for slot in frame.rejected_slots:
        _fill(message.rejected_slots.add(), slot)
    return message


def to_frame(message: pb.Frame) -> Frame:
    return Frame(
        tuple(Intent(each.name, each.confidence, each.is_new) for each in message.intents),
        _labels(message.acts),
        tuple(map(_to_slot, message.slots)),
        _labels(message.requested_slots),
        message.out_of_scope,
        message.turn_index,
        message.partial,
        message.model_id,
        tuple(map(_to_slot, message.rejected_slots)),
    )


def _fill(message: pb.Slot, slot: Slot) -> None:
    message.name, message.value, message.text = slot.name, slot.value, slot.text
    message.confidence, message.intent, message.role = slot.confidence, slot.intent, slot.role
    if span := slot.span:
        message.start, message.end = span
    if resolved := slot.resolved:
        filled = message.resolved
        filled.type, filled.value = resolved.type, resolved.value
        filled.end, filled.unit = resolved.end, resolved.unit
        filled.alternatives.extend(resolved.alternatives)


def _to_slot(message: pb.Slot) -> Slot:
    slot = Slot(message.name, message.value, text=message.text)
    slot.confidence, slot.intent, slot.role = message.confidence, message.intent, message.role
    if message.HasField("start"):
        slot.start, slot.end = message.start, message.end
    if message.HasField("resolved"):
        r = message.resolved
        slot.resolved = Resolved(r.type, r.value, r.end, r.unit, tuple(r.alternatives))
    return slot


def _labels(messages: Iterable[pb.Label | pb.RequestedSlot]) -> tuple[Label, ...]:
    return tuple(Label(each.name, each.confidence) for each in messages)


def _lists(by_slot: Mapping[str, pb.Values]) -> dict[str, list[str]]:
    """Sorted, because a map's order differs from one process to the next."""
    return {slot: list(by_slot[slot].values) for slot in sorted(by_slot)}
