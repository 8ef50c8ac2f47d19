"""What a caller says beside a turn's text: expected slots, options, values, the time and zone."""

import asyncio
import gc
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

import nlu
from nlu.errors import InvalidTurnError
from nlu.frames import Frame, Intent, Label, Resolved, Slot
from nlu.schema import SlotDefinition
from nlu.understand.session_values import _Index
from nlu_api.v1 import nlu_pb2 as pb
from nlu_client import AsyncClient
from nlu_client import InvalidTurnError as RefusedTurnError
from nlu_client.results import to_frame, to_model_info
from nlu_server.core import Caller, Core, messages
from nlu_server.core.sessions import session_key
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings
from nlu_server.stores.memory import MemoryStore
from nlu_server.stores.redis import RedisStore
from tests.support.loops import on_a_loop
from tests.support.wire import converse, outcome

FIXTURES = Path(__file__).parent / "fixtures"
CALLER = Caller("", "peer")
NOON = datetime(2031, 3, 1, 12, 0, 0, 250_000, UTC)


def lists(**by_slot):
    return {slot: pb.Values(values=each) for slot, each in by_slot.items()}


def watched(version):
    """A model that lists what each turn is read with, as `heard`."""
    model = nlu.load(FIXTURES / f"model-v{version}", "onnx")
    model.decoder.schema.slots["station"] = SlotDefinition()  # Only one of the two models has it.
    begin, model.heard = model.begin, []

    def watch(utterance, memory, notes):
        model.heard.append((utterance, notes.given(utterance)))
        return begin(utterance, memory, notes)

    model.begin = watch
    return model


@pytest.mark.parametrize("in_redis", [False, True])
@pytest.mark.parametrize("versions", [(1, 1), (2, 2), (1, 2)], ids=["move", "no context", "swap"])
@on_a_loop
async def test_notes_survive_a_move_and_a_swap_but_not_a_deletion(
    redis, session_id, versions, in_redis
):
    store = RedisStore(redis.url, 60, 60) if in_redis else MemoryStore(60, 60, 1e9)
    here, there = (Core(watched(version), store, Settings()) for version in versions)

    async def say(core, text, **fields):
        await core.understand(pb.Turn(session_id=session_id, text=text, **fields), CALLER)
        return core.model.heard[-1][1]

    await say(here, "hello", time_zone="Asia/Tokyo", values=lists(city=["Oz"], station=["Ys"]))
    await say(here, "hello", values=lists(station=["Thule"]))
    await say(here, "hel", partial=True, time_zone="Europe/Oslo")
    for _ in range(40):  # Past the turns that a rebuild reads.
        await say(here, "a train")
    await say(here, "Rome or Lima?", speaker="SPEAKER_SYSTEM", options=lists(city=["Rome", "Lima"]))
    stayed = await say(here, "Lima", partial=True)
    assert await say(there, "Lima") == stayed
    assert (stayed.time_zone, stayed.expected) == ("Asia/Tokyo", ("city",))
    assert stayed.values == {"city": ["Oz"], "station": ["Thule"]}
    assert stayed.options == {"city": ["Rome", "Lima"]}
    await there.delete(session_id, CALLER)
    anew = await say(here, "hello")
    assert (anew.time_zone, anew.values, anew.options) == ("", {}, {})
    await store.close()


@on_a_loop
async def test_the_index_of_a_list_goes_with_the_last_session_that_has_it(model):
    def indexes():
        return sum(type(each) is _Index and "quillhaven" in each.whole for each in gc.get_objects())

    core = Core(model, MemoryStore(60, 60, 1e9), Settings())
    for name in "ab":
        question = pb.Turn(speaker=2, expects=["city"], values=lists(city=["Quillhaven"]))
        for turn in (question, pb.Turn(text="quillhaven"), pb.Turn(text="quill", partial=True)):
            turn.session_id = name
            await core.understand(turn, CALLER)
    for name in "ab":
        assert indexes() == 1
        await core.delete(name, CALLER)
    # The scheduler holds its last turn for a few more passes of the loop.
    await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()})
    assert indexes() == 0


@on_a_loop
async def test_a_session_goes_on_under_a_model_that_lacks_its_slots():
    store, strict = MemoryStore(60, 60, 1e9), watched(2)
    begin = strict.begin

    def refuse_slots(utterance, *context):
        if utterance.expects or utterance.values:
            raise InvalidTurnError("There is no such slot.")
        return begin(utterance, *context)

    strict.begin = refuse_slots
    old, new = Core(watched(1), store, Settings()), Core(strict, store, Settings())
    question = pb.Turn(
        session_id="s", text="Where?", speaker=2, expects=["city"], values=lists(city=["Oz"])
    )
    await old.understand(question, CALLER)
    assert (await new.understand(pb.Turn(session_id="s", text="Oz"), CALLER)).turn_index == 1
    with pytest.raises(Refusal, match="no such slot") as refused:
        await new.understand(question, CALLER)
    assert refused.value.error.code == pb.Error.CODE_INVALID_TURN


@on_a_loop
async def test_the_servers_zone_is_only_a_default():
    core = Core(watched(2), MemoryStore(60, 60, 1e9), Settings(time_zone="Asia/Tokyo"))
    for session_id, zone in [("", ""), ("a", ""), ("b", "Europe/Oslo"), ("b", "")]:
        await core.understand(pb.Turn(session_id=session_id, text="hi", time_zone=zone), CALLER)
    zones = [notes.time_zone for _, notes in core.model.heard]
    assert zones == ["Asia/Tokyo"] * 2 + ["Europe/Oslo"] * 2


def test_values_that_are_sent_with_every_turn_are_stored_once(stub, redis, model, session_id):
    values = lists(**{model.manifest.schema.slot_names[0]: ["Adeyemi"]})
    turn = pb.Turn(session_id=session_id, text="hi", values=values, time_zone="Asia/Tokyo")
    converse(stub, turn)
    store, key = redis.client(), session_key("", session_id)
    assert b"Adeyemi" in store.hget(key, "profile")
    store.hset(key, "profile", "not written again")
    converse(stub, turn)
    assert store.hget(key, "profile") == b"not written again"
    assert b"Adeyemi" not in store.hget(key, "turn:1")
    stub.DeleteSession(pb.DeleteSessionRequest(session_id=session_id))
    assert "Adeyemi" not in repr(store.hgetall(key))


def test_a_turn_is_stored_with_its_time(stub, client, session_id):
    turn = pb.Turn(session_id=session_id, turn_id="a", text="tomorrow")
    converse(stub, turn)
    (first,) = client.session(session_id).history()
    assert abs(datetime.now(UTC) - first.time) < timedelta(minutes=5)
    converse(stub, turn)
    assert client.session(session_id).history() == [first]
    turn.time.seconds = 2**60
    assert outcome(converse(stub, turn)[0]) == "INVALID_TURN"


def test_a_replay_says_all_that_was_first_said(client, redis, model):
    slot = model.manifest.schema.slot_names[0]
    call = client.session(time_zone="America/Chicago", values={slot: ["Rao"]})
    call.user("tomorrow", time=NOON)
    asked = call.system("This or that?", expects=[slot], options={slot: ["this", "that"]})
    assert [each.name for each in asked.requested_slots] == [slot]
    first, second = call.history()
    assert (first.time, first.time_zone, first.values) == (NOON, "America/Chicago", {slot: ["Rao"]})
    assert (second.expects, second.options) == ((slot,), {slot: ["this", "that"]})
    redis.client().delete(session_key("", call.id))
    call.user("the second")
    assert call.history()[:2] == [first, second]


def test_the_async_client_takes_the_same_arguments(server, model):
    slot = model.manifest.schema.slot_names[0]

    async def main():
        async with AsyncClient(server.address) as client:
            await client.parse("hi", time=NOON, time_zone="Asia/Tokyo", values={slot: ["Rao"]})
            call = client.session(time_zone="Asia/Tokyo", values={slot: ["Rao"]})
            await call.system("Which?", expects=[slot], options={slot: ["this"]})
            await call.user("this", time=NOON)
            return await call.history()

    asked, answered = asyncio.run(main())
    assert (asked.time_zone, asked.values) == ("Asia/Tokyo", {slot: ["Rao"]})
    assert (asked.expects, asked.options, answered.time) == ((slot,), {slot: ["this"]}, NOON)


@pytest.mark.parametrize(
    "mistake",
    [
        lambda client: client.session().system("Which?", expects="city"),
        lambda client: client.session().system("Which?", options={"city": "Rome"}),
        lambda client: client.session().system("Which?", options=["Rome"]),
        lambda client: client.session().user("hi", time=datetime(2031, 3, 1)),
        lambda client: client.session(values={"party_size": [4]}),
        lambda client: client.session(time_zone=UTC),
    ],
)
def test_arguments_of_the_wrong_shape_are_refused(client, mistake):
    with pytest.raises(RefusedTurnError):
        mistake(client)


@pytest.mark.parametrize(
    "given", [{"time_zone": "Mars/Olympus"}, {"values": {"no_such_slot": ["Rao"]}}], ids=str
)
def test_what_the_model_refuses_is_an_invalid_turn(client, session_id, given):
    with pytest.raises(RefusedTurnError, match=r"Olympus|no_such_slot"):
        client.session(session_id, **given).user("hi")
    assert client.session(session_id).history() == []


def test_a_turns_values_replace_the_sessions(client, model):
    slot = model.manifest.schema.slot_names[0]
    call = client.session(values={slot: ["Rao"]})
    for name in ("Adeyemi", "Okafor"):
        call.user("hi", values={slot: [name]})
    assert [turn.values[slot] for turn in call.history()] == [["Adeyemi"], ["Okafor"]]


def test_every_field_of_a_frame_crosses_the_wire():
    seven = Resolved("time", "19:00", "20:00", "hour", ("07:00",))
    frame = Frame(
        (Intent("book", 0.5, False),),
        (Label("INFORM", 0.75),),
        (Slot("time", "7", 0, 5, 0.25, "book", "seven", "from", seven), Slot("guests", "1")),
        (Label("price"),),
        True,
        3,
        True,
        "id",
        (Slot("day", "Friday", 9, 15, resolved=Resolved("date", "2031-03-07")),),
    )
    message = messages.frame_message(frame)
    assert messages.to_frame(message) == frame
    assert asdict(to_frame(message)) == asdict(frame)


def test_a_model_tells_its_slots_types_and_questions():
    model = watched(2)
    model.manifest.schema.slots["origin"] = SlotDefinition("city", {}, ["From?"], "station", "from")
    origin = to_model_info(messages.model_message(model)).slot_definitions["origin"]
    assert asdict(origin) == {
        "type": "city",
        "ask": ("From?",),
        "entity": "station",
        "role": "from",
    }
