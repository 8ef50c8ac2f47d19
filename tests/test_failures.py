"""Real processes die and restart under `nlu loadtest --verify`, and no turn is lost or changed."""

import json
import os
import shutil
import signal
from contextlib import closing, contextmanager

import pytest

import nlu
from nlu.folder import MANIFEST, SHIPPED, WEIGHTS
from nlu_api.v1.nlu_pb2 import Turn
from nlu_client import Client
from tests.support import topologies
from tests.support.load import metric, under_load
from tests.support.processes import Redis, Server, free_port, wait_until
from tests.support.turns import agreement, long_scripts, play, values
from tests.support.wire import converse, healthy, outcome, stub_for


@contextmanager
def replicas(url, *arguments):
    with Server("--redis", url, *arguments) as one, Server("--redis", url, *arguments) as two:
        yield one, two


def test_a_session_moves_to_another_server_as_if_it_had_not(redis, model):
    """Invariant 4."""
    (script,) = long_scripts(1)
    with replicas(redis.url) as (one, two):
        two.kill()
        with Client([one.address, two.address]) as client:
            session = client.session()
            frames = play(session, script[:-7])
            two.start()
            one.kill()
            frames += play(session, script[-7:])
    expected = play(model.session(), script)
    assert agreement(frames, expected) == 1
    assert [a.confidence for f in frames for a in f.acts] == pytest.approx(
        [a.confidence for f in expected for a in f.acts], abs=0.01
    )


def test_a_killed_replica_and_a_rolling_restart(redis):
    with replicas(redis.url) as (one, two), under_load(one, two, seconds=8) as summary:
        one.kill()
        one.start()
        for replica in (two, one):
            assert replica.stop() == 0
            replica.start()
    assert summary["recovered"]["UnavailableError"]


def test_a_redis_restart_that_loses_everything():
    with Redis() as redis, replicas(redis.url) as servers, under_load(*servers) as summary:
        redis.kill()
        redis.start()
    assert summary["recovered"]["HistoryLostError"]


def test_dropped_redis_replies(redis):
    with (
        closing(topologies.LossyProxy(redis.port)) as proxy,
        replicas(proxy.url) as servers,
        under_load(*servers),
    ):
        proxy.drop(60)
        wait_until(lambda: proxy.dropped == 60)


@pytest.mark.parametrize("topology", [topologies.sentinel, topologies.cluster])
def test_losing_a_redis_primary(topology):
    with topology() as (url, primary), replicas(url) as servers:
        with under_load(*servers, seconds=6) as summary:
            primary.kill()
        assert summary["recovered"]["UnavailableError"]
        wait_until(lambda: healthy(servers[0]))
        assert topologies.PASSWORD not in servers[0].log


@pytest.mark.parametrize("fault", [signal.SIGKILL, signal.SIGSTOP])
def test_with_redis_down_turns_are_unavailable_until_it_is_back(fault):
    with Redis() as redis, Server("--redis", redis.url) as server:
        stub = stub_for(server)
        converse(stub, Turn(session_id="s", text="a bus"))
        redis.process.send_signal(fault)
        turns = [
            Turn(session_id="s", text="to Reno", partial=partial)
            for partial in (False, False, True)
        ]
        assert [*map(outcome, converse(stub, *turns))] == ["UNAVAILABLE"] * 3
        wait_until(lambda: not healthy(server))
        redis.start() if fault == signal.SIGKILL else redis.process.send_signal(signal.SIGCONT)
        wait_until(lambda: healthy(server))
        assert outcome(converse(stub, turns[0])[0]) == "frame"


def test_a_deletion_reaches_every_replicas_cache(redis, client, session_id):
    port = free_port()
    with (
        Server("--redis", redis.url, "--metrics-port", port) as other,
        Client(other.address) as elsewhere,
    ):
        elsewhere.session(session_id).user("a bus")
        wait_until(lambda: metric(port, "nlu_cached_sessions") == 1)
        client.session(session_id).delete()
        wait_until(lambda: metric(port, "nlu_cached_sessions") == 0)


def test_a_swap_carries_sessions_over_and_a_bad_model_is_refused(
    redis, server, toy_model, tmp_path
):
    live = shutil.copytree(SHIPPED, tmp_path / "live")
    with (
        Server("--redis", redis.url, "--model", live) as swapped,
        Client(swapped.address) as client,
    ):
        session = client.session()
        session.user("i need a train")
        session.system("and your destination ?")
        (live / WEIGHTS).write_bytes(b"")
        swapped.reload(expect="Refused the new model.")
        assert (
            session.user("Lima", partial=True).model_id
            == json.loads((SHIPPED / MANIFEST).read_text())["model_id"]
        )

        shutil.copytree(toy_model, live, dirs_exist_ok=True)
        swapped.reload()
        frame = session.user("Lima")
        assert (frame.model_id, frame.slots[0].role) == (nlu.load(toy_model).id, "to")
        with Client(server.address) as old_model:
            same = old_model.session(session.id)
            same.system("Which city are you leaving from?")
            assert values(same.user("Portland")) == {"origin": "Portland"}


def test_workers_are_replaced_and_their_metrics_add_up(redis):
    port = free_port()
    with Server("--redis", redis.url, "--workers", 2, "--metrics-port", port) as server:
        wait_until(lambda: len(server.events("Serving.")) == 2)
        for _ in range(20):
            with Client(server.address) as client:
                client.session().user("hi")
        assert metric(port, "nlu_turns_total", kind="final") == 20
        assert metric(port, "nlu_stage_seconds_count", stage="model") == 20
        with under_load(server):
            os.kill(server.events("Serving.")[0]["pid"], signal.SIGKILL)
            wait_until(lambda: len(server.events("Serving.")) == 3)
        server.process.send_signal(signal.SIGHUP)
        wait_until(lambda: len(server.events("Loaded the model.")) == 2)
        assert server.stop() == 0
        assert len(server.events("Draining.")) == 2
