"""Listing a caller's sessions, `nlu export`, and the metrics that say when to export."""

import asyncio
import json
import urllib.request
from datetime import UTC, datetime

import pytest
from click.testing import CliRunner
from prometheus_client.parser import text_string_to_metric_families

from nlu.cli.export import export
from nlu.data.reading import read
from nlu.understand.sureness import sureness
from nlu_client import AsyncClient, AuthenticationError, Client
from nlu_server.core.listing import Listing
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings
from nlu_server.stores import KEY_BATCH, Append, Entry
from nlu_server.stores.memory import MemoryStore
from nlu_server.stores.redis import RedisStore
from tests.support import topologies
from tests.support.loops import on_a_loop
from tests.support.processes import Server, free_port

ALICE, BOB = "a" * 20, "b" * 20
SAID = {"bus": "find me a bus to Fresno", "noise": "", "rain": "will it rain in Reno"}
NOON = datetime(2026, 3, 1, 12, tzinfo=UTC)


@pytest.fixture(scope="module")
def served(redis, tmp_path_factory):
    """A server that holds three of one caller's sessions, and one of another's."""
    tokens = tmp_path_factory.mktemp("export") / "tokens"
    tokens.write_text(f"{ALICE}\n{BOB}\n")
    flags = ["--token-file", tokens, "--metrics-port", port := free_port()]
    with Server("--redis", redis.url, "--backend", "onnx", *flags) as server:
        server.metrics_port, server.frames = port, {}
        with Client(server.address, token=ALICE) as client:
            for name, text in SAID.items():
                session = client.session(name, time_zone="America/Chicago")
                session.system("Where to?", expects=["city"], options={"city": ["Reno"]})
                session.user(text[:4], partial=True)
                server.frames[name] = session.user(text, time=NOON)
            client.session("gone").system("Hello.")
            client.session("gone").delete()
        with Client(server.address, token=BOB) as client:
            client.session("bobs").system("Hello.")
        redis.client().set("nlu:session:damaged", "x", ex=60)
        yield server


def exported(server, *arguments, token=ALICE):
    result = CliRunner().invoke(export, [server.address, "--token", token, *arguments])
    return result, [json.loads(line)["id"] for line in result.stdout.splitlines()]


def test_a_token_lists_only_its_own_sessions(served):
    async def bobs():
        async with AsyncClient(served.address, token=BOB) as client:
            return await client.session_ids()

    assert asyncio.run(bobs()) == ["bobs"]
    assert exported(served)[1] == sorted(SAID)
    result, ids = exported(served, "bus", "bobs")
    assert (ids, result.exit_code) == (["bus"], 1)
    assert "No session 'bobs'" in result.stderr
    with Client(served.address, token="c" * 20) as client, pytest.raises(AuthenticationError):
        client.session_ids()


def test_an_export_reads_back_with_its_context_and_labels(served, tmp_path):
    (tmp_path / "out.jsonl").write_text(exported(served)[0].stdout, encoding="utf-8")
    corpus = read([tmp_path / "out.jsonl"], "train")
    assert (len(corpus.dialogs), corpus.notices) == (len(SAID), [])
    for dialog in corpus.dialogs:
        asking, answer = dialog.turns
        frame = served.frames[dialog.id]
        assert (asking.labelled, asking.expects) == (False, ("city",))
        assert (asking.options, asking.time_zone) == ({"city": ["Reno"]}, "America/Chicago")
        assert (answer.time, answer.out_of_scope) == (NOON, frame.out_of_scope)
        assert [each.name for each in answer.intents] == [each.name for each in frame.intents]
        assert [each.text for each in answer.slots] == [each.text for each in frame.slots]


def test_the_least_sure_come_first_on_request(served):
    ranked = sorted(SAID, key=lambda name: sureness(served.frames[name]))
    assert ranked != sorted(SAID)
    assert exported(served, "--least-sure", "--limit", "2")[1] == ranked[:2]


def test_metrics_count_final_user_turns_and_hold_no_text(served):
    with urllib.request.urlopen(f"http://127.0.0.1:{served.metrics_port}/metrics") as response:
        page = response.read().decode()
    samples = [s for family in text_string_to_metric_families(page) for s in family.samples]
    results = {s.labels["result"]: s.value for s in samples if s.name == "nlu_user_turns_total"}
    intents = {s.labels["intent"] for s in samples if s.name == "nlu_intents_total"}
    frames = served.frames.values()
    assert sum(results.values()) == len(SAID)
    assert results["out_of_scope"] == sum(frame.out_of_scope for frame in frames) > 0
    assert intents == {each.name for frame in frames for each in frame.intents}
    assert "Fresno" not in page


@on_a_loop
async def test_a_server_that_admits_anyone_lists_nothing():
    listing = Listing(MemoryStore(60, 60, 1e9), Settings(allow_unauthenticated=True))
    with pytest.raises(Refusal, match="--token-file"):
        await anext(listing.session_ids(""))


async def check_keys(store, prefix):
    keys = {f"{prefix}:{number}" for number in range(KEY_BATCH + 100)}
    for key in (*keys, f"other:{prefix}"):
        await store.append(key, Append(b"", b"e", b"id", Entry(b"record", b""), b"", 1))
    assert {key async for batch in store.keys(f"{prefix}:") for key in batch} == keys
    await store.close()


def test_every_store_gives_all_of_its_keys(redis, session_id):
    asyncio.run(check_keys(MemoryStore(60, 60, 1e9), session_id))
    asyncio.run(check_keys(RedisStore(redis.url, 5, 5), session_id))
    with topologies.cluster() as (url, _):
        asyncio.run(check_keys(RedisStore(url, 60, 60), session_id))
