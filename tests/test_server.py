"""The wire contract, against a real server on a real Redis."""

import json
import subprocess
import uuid
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import grpc
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2 import Turn
from nlu_client import Client
from nlu_server.core.sessions import session_key
from tests.support.processes import Server, program, run_nlu, wait_until
from tests.support.turns import agreement, decided, play, scripts
from tests.support.wire import converse, healthy, outcome, stored_texts, stub_for


@pytest.fixture(scope="module")
def small_server():
    limits = ["--max-turns", 3, "--max-streams", 4, "--max-queue", 8, "--cache-mb", 0.001]
    with Server(*limits, env={"NLU_SESSION_TTL": "3"}) as process:
        yield process


def test_many_sessions_on_one_stream_answer_as_the_library_does(stub, model, session_id):
    turns = [
        Turn(
            session_id=f"{session_id}{number}",
            text=script[place][0],
            speaker=f"SPEAKER_{script[place][1].upper()}",
        )
        for place in range(10)
        for number, script in enumerate(scripts())
    ]
    responses = converse(stub, *turns)
    for number, script in enumerate(scripts()):
        served = [decided(response.frame) for response in responses[number :: len(scripts())]]
        assert served == [decided(frame) for frame in play(model.session(), script[:10])]


def test_a_final_is_stored_once_and_a_partial_never(stub, redis, session_id):
    """Invariant 5."""
    key, final = (
        session_key("", session_id),
        Turn(session_id=session_id, turn_id="a", text="a bus to Reno"),
    )
    partial = Turn(session_id=session_id, turn_id="b", text="from Fres", partial=True)
    assert converse(stub, partial)[0].frame.partial
    assert not redis.client().exists(key)
    first, again = converse(stub, final, final)
    stored = redis.client().hgetall(key)
    assert first.frame == again.frame
    assert converse(stub, partial)[0].frame.turn_index == 1
    assert redis.client().hgetall(key) == stored
    assert stored_texts(stub, session_id) == ["a bus to Reno"]
    assert 1700 < redis.client().ttl(key) <= 1800


def test_stale_partials_are_superseded(stub, session_id):
    slow = Turn(session_id=session_id, text="a long turn. " * 700)
    partials = [Turn(session_id=session_id, text="a bus", partial=True)] * 3
    responses = converse(stub, slow, *partials, Turn(session_id=session_id, text="a bus to Reno"))
    assert [*map(outcome, responses)] == ["frame", *["superseded"] * 3, "frame"]


def test_bad_turns_leave_the_stream_open_and_the_session_whole(stub, session_id):
    def turn(**fields):
        return Turn(**{"session_id": session_id, "text": "hi"} | fields)

    expected = [
        (turn(turn_id="a"), "frame"),
        (turn(text="x" * 1_000_000), "INVALID_TURN"),
        (turn(turn_id="x" * 257), "INVALID_TURN"),
        (turn(speaker=9), "INVALID_TURN"),
        (turn(turn_id="a", text="other"), "TURN_CONFLICT"),
        (turn(turn_index=0), "TURN_CONFLICT"),
        (turn(turn_index=5), "HISTORY_LOST"),
        (turn(turn_index=1, text="bye"), "frame"),
    ]
    responses = converse(stub, *(each for each, _ in expected))
    assert [*map(outcome, responses)] == [result for _, result in expected]
    assert responses[-2].error.stored_turns == 1
    assert stored_texts(stub, session_id) == ["hi", "bye"]


def test_a_message_that_is_not_utf8_leaves_the_stream_open(server):
    good = pb.ConverseRequest(turn=Turn(text="hi")).SerializeToString()
    with grpc.insecure_channel(server.address) as channel:
        call = channel.stream_stream(
            "/nlu_api.v1.NluService/Converse", None, pb.ConverseResponse.FromString
        )
        assert [*map(outcome, call(iter([good.replace(b"hi", b"\xff\xfe"), b"", good])))] == [
            "INVALID_TURN", "INVALID_TURN", "frame",
        ]  # fmt: skip


def test_parse_reports_errors_as_its_status(stub, session_id):
    assert (
        stub.Parse(pb.ParseRequest(turn=Turn(text="weather in Reno"))).frame.slots[0].text == "Reno"
    )
    with pytest.raises(grpc.RpcError) as raised:
        stub.Parse(pb.ParseRequest(turn=Turn(session_id=session_id, text="hi", turn_index=2)))
    assert raised.value.code() == grpc.StatusCode.FAILED_PRECONDITION
    details = dict(raised.value.trailing_metadata())["nlu-error-bin"]
    assert pb.Error.FromString(details).code == pb.Error.CODE_HISTORY_LOST


def test_a_deleted_session_keeps_no_text_and_cannot_be_replayed(stub, redis, session_id):
    first = Turn(session_id=session_id, turn_id="private-id", text="private words", turn_index=0)
    converse(stub, first)
    stub.DeleteSession(pb.DeleteSessionRequest(session_id=session_id))
    key = session_key("", session_id)
    assert "private" not in repr(redis.client().hgetall(key))
    assert redis.client().ttl(key) > 0
    later, fresh = (
        Turn(session_id=session_id, text="more", turn_index=1),
        Turn(session_id=session_id, text="anew"),
    )
    assert [*map(outcome, converse(stub, first, later, fresh))] == [
        "SESSION_DELETED",
        "SESSION_DELETED",
        "frame",
    ]
    assert stored_texts(stub, session_id) == ["anew"]


def test_two_servers_writing_one_session_give_one_history(server, redis, stub, model, session_id):
    def write(which, label):
        turns = [
            Turn(session_id=session_id, turn_id=f"{label}{n}", text=f"{label} for {n}")
            for n in range(40)
        ]
        return [
            (r.frame, turn.text)
            for turn, r in zip(turns, converse(which, *turns))
            if r.HasField("frame")
        ]

    with Server("--redis", redis.url) as other, ThreadPoolExecutor() as threads:
        one, two = threads.map(write, [stub, stub_for(other)], ["a table", "a bus"])
    answered = sorted(one + two, key=lambda pair: pair[0].turn_index)
    assert one and two
    assert stored_texts(stub, session_id) == [text for _, text in answered]
    replayed = play(model.session(), [(text, "user") for _, text in answered])
    assert [frame.turn_index for frame, _ in answered] == list(range(len(answered)))
    stored = stub.GetSession(pb.GetSessionRequest(session_id=session_id)).turns
    assert [each.frame for each in stored] == [frame for frame, _ in answered]
    # Two muddled dialogs are full of close calls, which int8's rounding in a recall can tip.
    assert agreement([frame for frame, _ in answered], replayed) >= 0.9


turns = st.builds(
    Turn,
    session_id=st.sampled_from(["a", "{b}\0\r\n*", ""]) | st.text(max_size=300),
    turn_id=st.sampled_from(["", "1", "2"]) | st.text(max_size=5),
    speaker=st.integers(0, 3),
    text=st.text(),
    partial=st.booleans(),
    turn_index=st.none() | st.integers(0, 2) | st.just(2**32 - 1),
)


@given(st.lists(turns, max_size=12))
def test_any_requests_get_one_answer_each_and_no_internal_error(stub, requests):
    suffix = uuid.uuid4().hex
    for turn in requests:
        turn.session_id += suffix * bool(turn.session_id)
    assert "INTERNAL" not in map(outcome, converse(stub, *requests))


@given(
    st.sampled_from(
        [
            "format",
            "epoch",
            "turns",
            "state",
            "profile",
            "turn:0",
            "turn:1",
            "vectors:0",
            "vectors:1",
            None,
        ]
    ),
    st.none()
    | st.binary(max_size=40)
    | st.sampled_from([b"-1", b"1e9", b"nan", b"0.5", b"3", b"\xff" * 2048]),
)
def test_a_damaged_session_gives_no_internal_error(stub, redis, field, value):
    source, copy = uuid.uuid4().hex, uuid.uuid4().hex
    converse(
        stub, *(Turn(session_id=source, turn_id=text, text=text) for text in ("a bus", "to Reno"))
    )
    store, key = redis.client(), session_key("", copy)
    if field is None:
        store.set(key, value or b"")
    else:
        store.copy(session_key("", source), key)
        store.hdel(key, field) if value is None else store.hset(key, field, value)
    attempts = [Turn(session_id=copy, turn_id=text, text=text) for text in ("to Reno", "today")]
    assert "INTERNAL" not in map(outcome, converse(stub, *attempts))
    stub.DeleteSession(pb.DeleteSessionRequest(session_id=copy))
    assert outcome(converse(stub, Turn(session_id=copy, text="hi"))[0]) == "frame"


def test_without_redis_or_any_cache(small_server, model):
    with Client(small_server.address) as client:
        session = client.session()
        assert [*map(decided, play(session, scripts()[0][:3]))] == [
            *map(decided, play(model.session(), scripts()[0][:3]))
        ]
        (response,) = converse(
            stub_for(small_server), Turn(session_id=session.id, text="one too many")
        )
        assert "limit of 3 turns" in response.error.message
        wait_until(lambda: session.history() == [], what="the session to expire")


def test_a_burst_on_one_stream_is_absorbed(stub):
    assert {*map(outcome, converse(stub, *[Turn(text="hi")] * 300))} == {"frame"}


def test_a_full_queue_sheds_and_stores_nothing_of_what_it_shed(small_server):
    stub = stub_for(small_server)

    def send(number):
        try:
            return bool(
                stub.Parse(pb.ParseRequest(turn=Turn(session_id=f"q{number}", text="word " * 1900)))
            )
        except grpc.RpcError as error:
            assert error.code() == grpc.StatusCode.RESOURCE_EXHAUSTED
            return False

    with ThreadPoolExecutor(12) as threads:
        accepted = list(threads.map(send, range(12)))
    assert {*accepted} == {True, False}
    assert [bool(stored_texts(stub, f"q{number}")) for number in range(12)] == accepted


def test_the_limit_on_streams(small_server):
    stub, request = stub_for(small_server), pb.ConverseRequest(turn=Turn(text="hi"))
    queues = [SimpleQueue() for _ in range(4)]
    calls = [stub.Converse(iter(queue.get, None)) for queue in queues]
    for queue, call in zip(queues, calls):
        queue.put(request)
        next(call)
    with pytest.raises(grpc.RpcError, match="limit of 4 streams"):
        converse(stub, request.turn)
    for queue, call in zip(queues, calls):
        queue.put(None)
        assert list(call) == []
    assert outcome(converse(stub, request.turn)[0]) == "frame"


def test_a_client_that_is_not_python_needs_only_reflection(server, session_id):
    def call(method, *messages):
        command = [
            program("grpcurl"),
            "-plaintext",
            "-d",
            "@",
            server.address,
            f"nlu_api.v1.NluService/{method}",
        ]
        return subprocess.check_output(command, input="".join(map(json.dumps, messages)), text=True)

    assert '"Reno"' in call(
        "Converse", {"turn": {"session_id": session_id, "text": "weather in Reno"}}
    )
    assert len(json.loads(call("GetSession", {"session_id": session_id}))["turns"]) == 1
    assert json.loads(call("GetModel", {}))["backend"] == "onnx"
    assert healthy(server)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "port is in use"),
        (["--workers", 2, "--redis", "redis://127.0.0.1:1"], "already in use"),
        (["--workers", 2], "Add --redis"),
        (["--time-zone", "Mars/Olympus"], "no time zone"),
        (["--backend", "abacus"], "no backend"),
        (["--model", "/no/such/folder"], "not a whole model folder"),
    ],
)
def test_a_server_that_cannot_start_says_why(server, arguments, message):
    assert message in run_nlu("serve", "--port", server.port, *arguments, check=False).stderr
