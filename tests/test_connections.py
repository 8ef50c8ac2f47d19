"""Where the SDK and the server connect to, and how they get away from what has stopped working."""

import asyncio
import math
import os
import signal
import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from types import SimpleNamespace

import grpc
import pytest

from nlu_api.v1.nlu_pb2 import Turn
from nlu_client import AsyncClient, Client, ClientError, UnavailableError
from nlu_server.core.sessions import session_key
from nlu_server.refusals import Refusal
from nlu_server.stores.redis import RedisStore
from tests.support import topologies
from tests.support.loops import on_a_loop
from tests.support.processes import Redis, Server, free_port, wait_until
from tests.support.proxies import Balancer
from tests.support.wire import converse, healthy, outcome, stub_for


@contextmanager
def blocking_async_client(*arguments, **options):
    """Yields a function that parses, so that one test can drive either client."""
    with asyncio.Runner() as runner:
        client = AsyncClient(*arguments, **options)
        yield lambda: runner.run(client.session().user("hi"))
        runner.run(client.close())


@contextmanager
def blocking_client(*arguments, **options):
    with Client(*arguments, **options) as client:
        yield lambda: client.session().user("hi")


either_client = pytest.mark.parametrize("connect", [blocking_client, blocking_async_client])


@on_a_loop
async def test_under_sentinel_only_the_sentinel_and_its_primary_are_dialled(redis, monkeypatch):
    monitor = f"sentinel monitor main 127.0.0.1 {redis.port} 1"
    with Redis(monitor, sentinel=True) as watcher:
        open_connection, strays = asyncio.open_connection, []

        async def guard(host, port, **options):
            if int(port) not in (watcher.port, redis.port):
                strays.append((host, port))
                raise ConnectionRefusedError  # It is recorded, and never dialled.
            return await open_connection(host, port, **options)

        monkeypatch.setattr(asyncio, "open_connection", guard)
        store = RedisStore(f"redis+sentinel://127.0.0.1:{watcher.port}/main", 60, 60)
        for _ in range(2):
            await asyncio.gather(*(store.load("nlu:none", b"", b"", 1) for _ in range(12)))
            redis.client().client_kill_filter(_type="normal")
        watcher.kill()
        redis.client().client_kill_filter(_type="normal")
        with pytest.raises(Refusal):
            await RedisStore(f"redis+sentinel://127.0.0.1:{watcher.port}/main", 60, 60).check()
        await store.close()
    assert strays == []


def test_a_silent_shard_fails_only_its_own_sessions():
    with topologies.cluster("cluster-node-timeout 60000") as (url, silent):
        slot_of = silent.client(protocol=2).execute_command
        ids = [f"s{number}" for number in range(60)]
        stranded = [slot_of("CLUSTER", "KEYSLOT", session_key("", each)) <= 5460 for each in ids]
        turns = [Turn(session_id=each, text="hi") for each in ids]
        with Server("--redis", url) as server:
            stub = stub_for(server)
            assert {*map(outcome, converse(stub, *turns))} == {"frame"}
            silent.process.send_signal(signal.SIGSTOP)
            for _ in range(2):
                outcomes = [*map(outcome, converse(stub, *turns))]
                assert outcomes == ["UNAVAILABLE" if each else "frame" for each in stranded]
            wait_until(lambda: server.events("A shard of the store is down."))
            assert healthy(server)
            silent.process.send_signal(signal.SIGCONT)
            wait_until(lambda: {*map(outcome, converse(stub, *turns))} == {"frame"})


@either_client
@pytest.mark.parametrize("host", ["127.0.0.1", "LocalHost", "dns:///localhost", "ipv4:127.0.0.1"])
def test_a_loopback_call_ignores_the_environments_proxy(server, monkeypatch, connect, host):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.setblocking(False)
        for name in ("no_proxy", "no_grpc_proxy", "grpc_proxy"):
            monkeypatch.delenv(name, raising=False)
        monkeypatch.setenv("https_proxy", f"http://127.0.0.1:{proxy.getsockname()[1]}")
        with connect(f"{host}:{server.port}", token="a" * 20) as speak:
            speak()
        with pytest.raises(BlockingIOError):
            proxy.accept()


@pytest.fixture(scope="module")
def without_redis():
    with Server("--redis", f"redis://127.0.0.1:{free_port()}") as process:
        yield process


@either_client
def test_a_client_leaves_a_replica_that_has_lost_redis(server, without_redis, connect, monkeypatch):
    monkeypatch.setattr("random.shuffle", lambda _: None)
    with connect([without_redis.address, server.address]) as speak:
        assert speak().turn_index == 0


@either_client
def test_behind_a_proxy_a_client_leaves_a_frozen_replica(server, without_redis, connect):
    without_redis.process.send_signal(signal.SIGSTOP)
    try:
        with (
            closing(Balancer(without_redis.address, server.address)) as proxy,
            connect(proxy.address) as speak,
        ):
            assert speak().turn_index == 0
    finally:
        without_redis.process.send_signal(signal.SIGCONT)


def test_threads_that_share_a_stream_all_time_out_and_all_recover(without_redis):
    def speak(number):
        try:
            return len([client.parse("hi") for _ in range(1 + number % 5)])
        except UnavailableError:
            return 0

    own = without_redis
    with Client(own.address, timeout=1) as client, ThreadPoolExecutor(12) as pool:
        own.process.send_signal(signal.SIGSTOP)
        assert not any(pool.map(speak, range(12)))
        own.process.send_signal(signal.SIGCONT)
        wait_until(lambda: all(pool.map(speak, range(60))))


def test_an_interrupted_call_leaves_the_client_usable(without_redis):
    def interrupt(*_):
        raise KeyboardInterrupt

    with Client(without_redis.address) as client:
        client.parse("hi")
        without_redis.process.send_signal(signal.SIGSTOP)
        handler = signal.signal(signal.SIGUSR1, interrupt)
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGUSR1]).start()
        with pytest.raises(KeyboardInterrupt):
            client.parse("hi")
        signal.signal(signal.SIGUSR1, handler)
        without_redis.process.send_signal(signal.SIGCONT)
        assert client.parse("hi").turn_index == 0


def test_by_default_pings_are_as_rare_as_grpc_servers_demand(server, monkeypatch):
    seen, open_channel = [], grpc.insecure_channel
    monkeypatch.setattr(
        grpc, "insecure_channel", lambda *given: seen.append(dict(given[1])) or open_channel(*given)
    )
    for options in ({}, {"keepalive": 20}):
        with Client(server.address, **options) as client:
            client.model()
    assert [each["grpc.keepalive_time_ms"] for each in seen] == [300_000, 20_000]


@either_client
@pytest.mark.parametrize("timeout", [None, math.inf])
def test_a_client_may_have_no_timeout(server, connect, timeout):
    with connect(server.address, timeout=timeout) as speak:
        assert speak().turn_index == 0


@pytest.mark.parametrize("options", [{"timeout": "5"}, {"timeout": math.nan}, {"keepalive": 0}])
def test_a_setting_that_makes_no_sense_is_refused(options):
    with pytest.raises(ClientError, match="seconds"):
        Client("127.0.0.1:1", **options)


FORKING = """
import os, signal, sys
from nlu_client import Client

client = Client(sys.argv[1])
session = client.session()
session.user("before")
if not os.fork():
    signal.alarm(15)
    print(client.parse("in the child").turn_index, flush=True)
    client.close()
    os._exit(0)
assert os.wait()[1] == 0
print(session.user("after").turn_index)
"""


def test_a_used_client_connects_anew_after_a_fork(server):
    command = [sys.executable, "-c", FORKING, server.address]
    assert subprocess.check_output(command, text=True, timeout=60).split() == ["0", "1"]


def test_an_async_client_refuses_to_work_in_another_process(server, monkeypatch):
    """The fork is feigned, because gRPC may abort the child of a process that uses grpc.aio."""
    with blocking_async_client(server.address) as speak:
        speak()
        monkeypatch.setattr("nlu_client.links.os", SimpleNamespace(getpid=lambda: -1))
        with pytest.raises(ClientError, match="before a fork"):
            speak()
