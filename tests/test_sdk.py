"""The SDK, the command line and the examples, against a real server."""

import asyncio
import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import date
from pathlib import Path

import pytest

import nlu_client
from examples.book_a_table import book_a_table, open_call
from nlu_client import AsyncClient, Client
from nlu_server.core.sessions import session_key
from tests.support.processes import Server, free_port, run_nlu
from tests.support.turns import agreement, names, play, scripts, values


def test_frames_have_the_librarys_fields_and_values(client, model):
    text = "Book a table for two in Oakland. What is their address?"
    rounded = {"parse_float": lambda number: round(float(number), 4)}
    served, local = (
        json.loads(json.dumps(asdict(f)), **rounded)
        for f in (client.parse(text), model.session().user(text))
    )
    assert served == local
    assert client.model().model_id == model.id


def test_leaving_a_session_deletes_nothing(client, session_id):
    with client.session(session_id) as call:
        call.system("Which city are you leaving from?")
        assert call.user("Port", partial=True).partial
    frame = client.session(session_id).user("Portland")
    assert (frame.turn_index, values(frame)) == (1, {"origin": "Portland"})
    assert [(turn.speaker, turn.frame.turn_index) for turn in call.history()] == [
        ("system", 0),
        ("user", 1),
    ]


def test_threads_and_tasks_get_their_own_answers(server, client, model):
    async def all_at_once():
        async with AsyncClient(server.address) as connected:
            sessions = [connected.session() for _ in scripts()]
            frames = await asyncio.gather(
                *(s.turn(*turn) for s, script in zip(sessions, scripts()) for turn in script)
            )
            assert len(await sessions[0].history()) == len(scripts()[0])
            await sessions[0].delete()
            assert await sessions[0].history() == []
            return frames

    expected = [frame for script in scripts() for frame in play(model.session(), script)]
    with ThreadPoolExecutor() as threads:
        threaded = [
            f
            for frames in threads.map(lambda s: play(client.session(), s), scripts())
            for f in frames
        ]
    assert agreement(threaded, expected) == agreement(asyncio.run(all_at_once()), expected) == 1


def test_a_cancelled_turn_is_stored_once(server):
    async def main():
        async with AsyncClient(server.address) as connected:
            session = connected.session()
            await session.user("first")
            task = asyncio.create_task(session.user("second"))
            await asyncio.sleep(0)
            task.cancel()
            await session.user("third")
            return [turn.text for turn in await session.history()]

    assert asyncio.run(main()) == ["first", "second", "third"]


@pytest.mark.parametrize(
    "text",
    ["x" * 10_001, "x" * 5_000_000, "\ud800", None],
    ids=["long", "huge", "surrogate", "none"],
)
def test_an_invalid_turn_does_not_spoil_the_session(client, text):
    session = client.session()
    with pytest.raises(nlu_client.InvalidTurnError):
        session.user(text)
    assert session.user("hello").turn_index == 0


def test_evicted_turns_are_replayed(client, redis, model):
    session, script = client.session(), scripts()[1]
    frames = play(session, script[:5])
    redis.client().delete(session_key("", session.id))
    assert agreement(frames + play(session, script[5:]), play(model.session(), script)) == 1
    assert [turn.text for turn in session.history()] == [text for text, _ in script]


def test_what_cannot_be_replayed_is_an_error(client, redis, session_id):
    first, second = client.session(session_id), client.session(session_id)
    first.user("one")
    second.user("two")
    with pytest.raises(nlu_client.TurnConflictError):
        first.user("three")
    redis.client().delete(session_key("", session_id))
    with pytest.raises(nlu_client.HistoryLostError):
        second.user("three")
    first.user("anew")
    second.delete()
    with pytest.raises(nlu_client.SessionDeletedError):
        first.user("more")
    assert first.history() == []


def test_a_turn_that_failed_is_sent_before_the_next():
    with Server() as server, Client(server.address, timeout=2) as client:
        session = client.session()
        session.user("one")
        server.kill()
        with pytest.raises(nlu_client.UnavailableError):
            session.user("two")
        server.start()
        assert session.user("three").turn_index == 2
        assert [turn.text for turn in session.history()] == ["one", "two", "three"]


def test_no_server_is_a_clear_error():
    async def main(address):
        async with AsyncClient(address, timeout=0.3) as client:
            await client.parse("hi")

    address = f"127.0.0.1:{free_port()}"
    with pytest.raises(nlu_client.UnavailableError, match=address):
        asyncio.run(main(address))


@pytest.mark.parametrize("remote", [False, True])
def test_chat(server, remote):
    lines = "\ufeffS: Which city are you leaving from?\r\n\r\nPortland\r\n"
    output = run_nlu("chat", *["--server", server.address] * remote, stdin=lines).stdout
    assert "asks for origin" in output
    assert "origin='Portland'" in output


def test_predict_names_the_line_of_a_bad_dialog():
    result = run_nlu(
        "predict",
        "-",
        stdin='{"turns": [{"text": "weather in Reno"}]}\n{"turns": 3}\n',
        check=False,
    )
    assert json.loads(result.stdout)["turns"][0]["slots"][0]["value"] == "Reno"
    assert "stdin, line 2" in result.stderr


@pytest.mark.parametrize(
    "mode", [["--sessions", 4, "--partials", 2], ["--rate", 100, "--sessions", 2]]
)
def test_loadtest(server, mode):
    summary = json.loads(
        run_nlu("loadtest", server.address, "--duration", 1, "--verify", "--json", *mode).stdout
    )
    assert summary["turns"] == 100 if "--rate" in mode else summary["partials"] > 0
    assert summary["errors"] == {}
    assert summary["latency_ms"]["p50"] <= summary["latency_ms"]["max"]


def test_loadtest_fails_when_turns_do(server, tmp_path):
    (tmp_path / "long.jsonl").write_text(json.dumps({"turns": [{"text": "x" * 10_001}]}))
    result = run_nlu(
        "loadtest",
        server.address,
        "--duration",
        0.2,
        "--data",
        tmp_path / "long.jsonl",
        check=False,
    )
    assert "InvalidTurnError" in result.stdout


@pytest.mark.parametrize("guests", ["8", "eight of us"])
def test_the_example_books_a_table(client, guests):
    said = iter(
        [
            "I'd like to book a table",
            "lemongras house",
            "Friday",
            guests,
            "the later one",
            "ok wait",
            "not Friday, Saturday",
            "Yes",
        ]
    )
    booking = book_a_table(open_call(client, "Europe/Oslo"), listen=lambda: next(said), speak=print)
    assert date.fromisoformat(booking.pop("date")).strftime("%A") == "Saturday"
    assert booking == {"restaurant_name": "Lemongrass House", "party_size": "8", "time": "20:00"}


def test_the_demo():
    demo = Path(__file__).parents[1] / "clients/examples/demo.py"
    assert "cuisine='Thai'" in subprocess.check_output([sys.executable, demo], text=True)


def test_a_session_may_open_with_a_greeting(client):
    session = client.session()
    session.system("Good afternoon, this is the travel desk.")
    assert names(session.user("I need a bus to Reno").intents) == {"FindBus"}
