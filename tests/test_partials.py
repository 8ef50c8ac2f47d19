"""A final turn that repeats its partial takes no step, and a partial rarely asks the store."""

import asyncio
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import Mock

import pytest
from hypothesis import given
from hypothesis import strategies as st

import nlu
from nlu.frames import Resolved, Slot
from nlu_api.v1 import nlu_pb2 as pb
from nlu_client import SessionDeletedError
from nlu_server.core import Caller, Core
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings
from nlu_server.stores.memory import MemoryStore
from tests.support.loops import on_a_loop

CALLER = Caller("", "peer")


@pytest.fixture(scope="module")
def small_model():
    model = nlu.load(Path(__file__).parent / "fixtures/model-v1", "onnx")
    model.begin = Mock(wraps=model.begin)
    return model


def new_core(model, store=None, **settings):
    model.begin.reset_mock()
    return Core(model, store or MemoryStore(60, 60, 1e9), Settings(**settings))


async def say(core, text, **fields):
    return await core.understand(pb.Turn(session_id="s", text=text, **fields), CALLER)


@on_a_loop
async def test_a_repeated_partial_is_read_once_and_stored(small_model):
    core = new_core(small_model)
    early, final = await say(core, "a train", partial=True), await say(core, "a train")
    assert small_model.begin.call_count == 1
    assert (early.partial, final.partial) == (True, False)
    (stored,) = (await core.history(pb.GetSessionRequest(session_id="s"), CALLER)).turns
    assert stored.frame == final
    assert stored.turn.HasField("time")
    assert not stored.turn.partial


@on_a_loop
async def test_a_resolved_value_is_not_reused_for_another_time(small_model, monkeypatch):
    frame_of = small_model.frame

    def with_the_time(reading):
        frame = frame_of(reading)
        frame.slots = (Slot("when", resolved=Resolved("text", str(reading.utterance.time))),)
        return frame

    monkeypatch.setattr(small_model, "frame", with_the_time)
    core = new_core(small_model)
    await say(core, "now", partial=True, time={"seconds": 86_399})
    final = await say(core, "now", time={"seconds": 86_400})
    assert final.slots[0].resolved.value.startswith("1970-01-02")


turns = st.fixed_dictionaries(
    {
        "text": st.sampled_from(["Lima", "where do you start ?"]),
        "partial": st.booleans(),
        "speaker": st.sampled_from([1, 1, 2]),
        "time_zone": st.sampled_from(["", "", "Asia/Tokyo"]),
        "values": st.sampled_from([{}, {}, {"station": pb.Values(values=["Lima"])}]),
    }
)


@given(st.lists(turns | st.just("delete"), max_size=12))
def test_partials_change_no_final_turn(small_model, calls):
    async def stored(calls):
        core = new_core(small_model)
        for call in calls:
            if call == "delete":
                await core.delete("s", CALLER)
            else:
                await say(core, time={"seconds": 1}, **call)
        return await core.history(pb.GetSessionRequest(session_id="s"), CALLER)

    finals = [call for call in calls if call == "delete" or not call["partial"]]
    assert asyncio.run(stored(calls)) == asyncio.run(stored(finals))


@on_a_loop
async def test_a_partial_is_not_reused_after_another_server_has_written(small_model):
    store = MemoryStore(60, 60, 1e9)
    here, there = new_core(small_model, store), new_core(small_model, store)
    await say(here, "i need a train")
    await say(here, "Lima", partial=True)
    await say(there, "where do you start ?", speaker="SPEAKER_SYSTEM")
    assert (await say(here, "Lima")).slots[0].role == "from"


@on_a_loop
async def test_kept_partials_are_bounded(small_model):
    core = new_core(small_model, cache_mb=0.1)
    await say(core, "a train", partial=True)
    for number in range(50):
        await core.understand(pb.Turn(session_id=f"{number}", text="hi", partial=True), CALLER)
    await say(core, "a train")
    assert small_model.begin.call_count == 52


@on_a_loop
async def test_a_partial_asks_the_store_unless_it_names_the_cached_history(small_model):
    store = MemoryStore(60, 60, 1e9)
    store.load = Mock(wraps=store.load)
    core = new_core(small_model, store)
    await say(core, "a train", turn_id="a", turn_index=0)
    await say(core, "Li", partial=True, previous_turn_id="a")
    assert store.load.call_count == 0
    await say(core, "Li", partial=True, turn_index=1)
    assert store.load.call_count == 1
    with pytest.raises(Refusal, match="another turn"):
        await say(core, "Li", partial=True, previous_turn_id="b")


def test_the_sdks_partials_cost_redis_nothing_and_lend_their_time(client, redis):
    def scripts_run():
        return redis.client().info("commandstats")["cmdstat_evalsha"]["calls"]

    session = client.session()
    session.user("hello")
    before = scripts_run()
    for text in ("a", "a bus", "a bus"):
        session.user(text, partial=True)
    assert scripts_run() == before
    between = datetime.now(UTC)
    session.user("a bus")
    assert session.history()[-1].time < between
    client.session(session.id).delete()
    with pytest.raises(SessionDeletedError):
        session.user("more", partial=True)
