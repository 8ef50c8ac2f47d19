"""What users have stored must open in every later release. The fixtures are never rewritten."""

import json
import shutil
from contextlib import suppress
from pathlib import Path

import onnx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nlu
from nlu.errors import ModelError
from nlu.folder import FILES, MANIFEST, SHIPPED, STEP_GRAPH, WEIGHTS, ModelFolder
from nlu_api.v1.nlu_pb2 import Turn
from nlu_client import Client
from nlu_server.core.sessions import session_key
from tests.support.processes import Server
from tests.support.turns import play
from tests.support.wire import converse, outcome, stub_for

FIXTURES = Path(__file__).parent / "fixtures"
MODEL_V1 = FIXTURES / "model-v1"


@pytest.fixture
def copy(tmp_path):
    return shutil.copytree(MODEL_V1, tmp_path / "model")


@pytest.mark.parametrize("backend", ["onnx", "torch"])
def test_a_version_1_model_opens(backend):
    script = [("i need a train", "user"), ("where do you start ?", "system"), ("Lima", "user")]
    (slot,) = play(nlu.load(MODEL_V1, backend).session(), script)[-1].slots
    assert (slot.name, slot.role, slot.value) == ("station", "from", "Lima")


def test_a_model_keeps_the_id_that_it_was_stored_with():
    assert nlu.load(MODEL_V1).id == json.loads((MODEL_V1 / MANIFEST).read_text())["model_id"]


@pytest.mark.parametrize("backend", ["onnx", "torch"])
def test_a_version_2_model_opens(backend):
    session = nlu.load(FIXTURES / "model-v2", backend).session()
    slots = session.user("weather in Oslo and book me a train to Lima").slots
    assert {slot.value: slot.intent for slot in slots} == {"Oslo": "weather", "Lima": "train"}


@pytest.mark.parametrize("backend", ["onnx", "torch"])
def test_a_version_3_bot_opens(backend):
    session = nlu.load(FIXTURES / "model-v3", backend).session()
    assert [intent.name for intent in session.user("book me a train").intents] == ["train"]
    assert [slot.name for slot in session.system("Where do you start?").requested_slots] == [
        "start"
    ]
    assert [(slot.role, slot.value) for slot in session.user("Lima").slots] == [("from", "Lima")]


def test_a_version_1_session_goes_on(redis):
    stored = json.loads((FIXTURES / "session-v1.json").read_text())
    fields = {bytes.fromhex(name): bytes.fromhex(value) for name, value in stored["fields"].items()}
    redis.client().hset(stored["key"], mapping=fields)
    with (
        Server("--redis", redis.url, "--model", MODEL_V1) as server,
        Client(server.address) as client,
    ):
        session = client.session("fixture")
        assert [turn.text for turn in session.history()] == [
            "i need a train",
            "where do you start ?",
        ]
        (resent,) = converse(
            stub_for(server), Turn(session_id="fixture", turn_id="0", text="i need a train")
        )
        assert (outcome(resent), resent.frame.turn_index) == ("frame", 0)
        assert session.user("Lima").slots[0].role == "from"


def test_a_newer_session_is_refused_by_name(stub, redis, session_id):
    redis.client().hset(key := session_key("", session_id), "format", 2)
    (response,) = converse(stub, Turn(session_id=session_id, text="hi"))
    redis.client().delete(key)  # Other tests list this Redis, and would be refused too.
    assert "format version 2" in response.error.message


def test_a_newer_model_is_refused_by_name(copy):
    (copy / MANIFEST).write_text('{"format_version": 4}')
    with pytest.raises(ModelError, match="format version 4"):
        nlu.load(copy)


@given(
    st.sampled_from([MANIFEST, *FILES]),
    st.floats(0, 0.99),
    st.binary(max_size=3),
    st.integers(1, 10**6),
)
def test_a_damaged_model_is_refused(copy, name, place, junk, cut):
    whole = (MODEL_V1 / name).read_bytes()
    at = int(place * len(whole))
    (copy / name).write_bytes(whole[:at] + junk + whole[at + cut :])
    with suppress(ModelError):  # It may open only if the damage was to white space.
        assert ModelFolder.open(copy) == ModelFolder.open(MODEL_V1)
    (copy / name).write_bytes(whole)


def test_saving_over_a_model_keeps_the_users_own_files(copy, folder):
    (copy / "notes.md").write_text("mine")
    folder.save(copy)
    assert ModelFolder.open(copy) == folder
    assert (copy / "notes.md").read_text() == "mine"
    assert list(copy.parent.iterdir()) == [copy]


def test_the_shipped_weights_are_stored_once_in_30_mb():
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) <= 30e6
    graph = onnx.load(SHIPPED / STEP_GRAPH, load_external_data=False).graph
    assert {
        entry.value
        for each in graph.initializer
        for entry in each.external_data
        if entry.key == "location"
    } == {WEIGHTS}
    assert b"site-packages" not in (SHIPPED / STEP_GRAPH).read_bytes()
