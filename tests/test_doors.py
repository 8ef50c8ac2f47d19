"""One suite of behaviour, run over gRPC and over HTTP."""

import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
import trustme
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu_client import Tls
from tests.support.doors import OverGrpc, OverHttp, Refused, request
from tests.support.processes import Redis, Server, free_port, wait_until
from tests.support.turns import decided, play, scripts

ALICE, BOB = "a" * 20, "b" * 20
LONG_TEXT = "a long turn. " * 700


@pytest.fixture(params=[OverGrpc, OverHttp], ids=["grpc", "http"])
def over(request):
    return request.param


@pytest.fixture
def door(over, server):
    return over(server)


@pytest.fixture(scope="module")
def guarded(tmp_path_factory):
    """Mutual TLS, tokens and low limits."""
    folder, authority = tmp_path_factory.mktemp("guarded"), trustme.CA()
    tls, issued = (
        Tls(folder / "ca", folder / "cert", folder / "key"),
        authority.issue_cert("127.0.0.1"),
    )
    authority.cert_pem.write_to_path(tls.ca)
    issued.cert_chain_pems[0].write_to_path(tls.cert)
    issued.private_key_pem.write_to_path(tls.key)
    (folder / "tokens").write_text(f"{ALICE}\n{BOB}\n")
    flags = ["--tls-cert", tls.cert, "--tls-key", tls.key, "--client-ca", tls.ca]
    flags += ["--token-file", folder / "tokens", "--max-turns", 3, "--max-queue", 8]
    with Server(*flags, "--http-port", 0, "--metrics-port", port := free_port()) as server:
        server.tls, server.metrics_port = tls, port
        yield server


def refusal(call, *arguments, **fields):
    with pytest.raises(Refused) as raised:
        call(*arguments, **fields)
    return raised.value


def outcome(call, *arguments):
    try:
        call(*arguments)
    except Refused as refused:
        return refused.code
    return "answered"


def metric(port, name):
    published = request(f"http://127.0.0.1:{port}", "GET", "/metrics").body.decode()
    found = re.search(rf"^{re.escape(name)} (\S+)$", published, re.MULTILINE)
    return float(found[1]) if found else 0


def test_a_dialog_is_understood_as_the_library_does(door, model, session_id):
    script = scripts()[0][:8]
    served = [door.say(session_id, text, speaker=speaker) for text, speaker in script]
    assert [*map(decided, served)] == [*map(decided, play(model.session(), script))]
    assert [frame.turn_index for frame in served] == list(range(8))
    assert door.texts(session_id) == [text for text, _ in script]


def test_a_session_moves_between_the_doors(server, model, session_id):
    doors, script = [OverGrpc(server), OverHttp(server)], scripts()[1][:6]
    served = [
        doors[place % 2].say(session_id, text, speaker=speaker)
        for place, (text, speaker) in enumerate(script)
    ]
    assert [*map(decided, served)] == [*map(decided, play(model.session(), script))]


def test_a_turn_with_no_session_has_no_history(door, model):
    text = "weather in Reno"
    frames = [door.say("", text), door.say("", text)]
    assert [frame.turn_index for frame in frames] == [0, 0]
    assert decided(frames[1]) == decided(model.session().user(text))


def test_a_final_is_stored_once_and_a_partial_never(door, session_id):
    assert door.say(session_id, "a bus to Re", partial=True).partial
    assert door.texts(session_id) == []
    first, again = (door.say(session_id, "a bus to Reno", turn_id="a") for _ in range(2))
    assert first == again
    assert door.texts(session_id) == ["a bus to Reno"]


def test_a_system_turn_says_what_it_expects(door, model, session_id):
    slot = model.manifest.schema.slot_names[0]
    frame = door.say(session_id, "And?", speaker="system", expects=[slot], options={slot: ["a"]})
    assert [each.name for each in frame.requested_slots] == [slot]


def test_bad_turns_are_refused_and_leave_the_session_whole(door, session_id):
    door.say(session_id, "hi", turn_id="a")
    for text, fields, code, stored_turns in [
        ("x" * 10_001, {}, "INVALID_TURN", None),
        ("hi", {"turn_id": "x" * 257}, "INVALID_TURN", None),
        ("hi", {"time": "1066-10-14T09:00:00Z"}, "INVALID_TURN", None),
        ("other", {"turn_id": "a"}, "TURN_CONFLICT", 1),
        ("hi", {"turn_index": 0}, "TURN_CONFLICT", 1),
        ("hi", {"previous_turn_id": "b"}, "TURN_CONFLICT", 1),
        ("hi", {"turn_index": 5}, "HISTORY_LOST", 1),
    ]:
        refused = refusal(door.say, session_id, text, **fields)
        assert (refused.code, refused.stored_turns) == (code, stored_turns)
    assert refusal(door.texts, "x" * 257).code == "INVALID_TURN"
    assert door.texts(session_id) == ["hi"]


def test_a_deleted_session_cannot_be_replayed(door, session_id):
    door.say(session_id, "private words", turn_id="a", turn_index=0)
    door.delete(session_id)
    replay = refusal(door.say, session_id, "private words", turn_id="a", turn_index=0)
    assert replay.code == "SESSION_DELETED"
    assert door.texts(session_id) == []


@settings(max_examples=25)
@given(st.lists(st.sampled_from(["/", "%2F", "%", "{", "}", "?", "#", " ", "\n", "é", "😀", ".."])))
def test_an_id_names_the_same_session_at_both_doors(server, pieces):
    session_id = "".join(["id", *pieces[:20]])
    OverGrpc(server).delete(session_id)
    OverHttp(server).say(session_id, f"I am {session_id}")
    assert OverGrpc(server).texts(session_id) == [f"I am {session_id}"]


def test_the_model_is_described(door, model):
    schema = model.manifest.schema
    questions = {name: slot.ask for name, slot in schema.slots.items()}
    assert door.model() == (model.id, schema.intents, questions)


def test_one_tokens_sessions_are_closed_to_another(over, guarded, session_id):
    alice, bob = (over(guarded, token, guarded.tls) for token in (ALICE, BOB))
    alice.say(session_id, "my secret plan")
    assert bob.texts(session_id) == []
    bob.delete(session_id)
    assert alice.texts(session_id) == ["my secret plan"]
    assert not any(each in guarded.log for each in ("secret plan", session_id, ALICE))


@pytest.mark.parametrize("token", [None, "wrong" * 4])
def test_every_call_needs_a_token(over, guarded, token):
    door = over(guarded, token, guarded.tls)
    calls = [(door.say, "", "hi"), (door.say, "s", "hi"), (door.texts, "s"), (door.delete, "s")]
    assert {outcome(*call) for call in [*calls, (door.model,)]} == {"UNAUTHENTICATED"}


def test_a_client_needs_its_certificate(over, guarded):
    assert outcome(over(guarded, ALICE, Tls(guarded.tls.ca)).model) == "UNAVAILABLE"


def test_turns_and_refusals_are_counted_up_to_a_sessions_limit(over, guarded, session_id):
    names = ['nlu_turns_total{kind="final"}', 'nlu_errors_total{code="CODE_INVALID_TURN"}']
    door, before = (
        over(guarded, ALICE, guarded.tls),
        [metric(guarded.metrics_port, n) for n in names],
    )
    outcomes = [outcome(door.say, session_id, "hi") for _ in range(4)]
    assert outcomes == [*["answered"] * 3, "INVALID_TURN"]
    assert [metric(guarded.metrics_port, n) - was for n, was in zip(names, before)] == [3, 1]


def test_overload_is_shed_and_what_is_shed_is_not_stored(over, guarded, session_id):
    door, ids = over(guarded, ALICE, guarded.tls), [f"{session_id}{n}" for n in range(12)]
    with ThreadPoolExecutor(len(ids)) as pool:
        outcomes = list(pool.map(lambda each: outcome(door.say, each, LONG_TEXT), ids))
    assert set(outcomes) == {"answered", "OVERLOADED"}
    assert [bool(door.texts(each)) for each in ids] == [each == "answered" for each in outcomes]


def test_a_lost_store_is_reported_and_a_drain_answers_the_turn_in_hand(over, session_id):
    port = free_port()
    with (
        Redis() as redis,
        Server("--redis", redis.url, "--http-port", 0, "--metrics-port", port) as server,
        ThreadPoolExecutor() as pool,
    ):
        door = over(server)
        assert door.healthy()
        redis.stop()
        wait_until(lambda: not door.healthy())
        assert outcome(door.say, session_id, "hi") == "UNAVAILABLE"
        redis.start()
        wait_until(door.healthy)

        admin = redis.client()
        admin.client_pause(60_000, all=False)  # Holds the turn until the drain has begun.
        in_hand = pool.submit(door.say, session_id, "hi", turn_index=0)
        wait_until(lambda: metric(port, "nlu_batch_size_count"))
        server.process.send_signal(signal.SIGTERM)
        wait_until(lambda: server.events("Draining."))
        admin.client_unpause()
        assert in_hand.result().turn_index == 0
        assert server.process.wait(10) == 0
