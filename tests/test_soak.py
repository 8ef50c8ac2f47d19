"""The long cases: `make soak`. Each prints what it measured."""

import itertools
import json
import shutil
import threading
import time
from contextlib import contextmanager

import grpc
import psutil
import pytest

from nlu.folder import SHIPPED, ModelFolder
from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_client import Client
from tests.support.load import metric, under_load
from tests.support.processes import Server, free_port, run_nlu, wait_until
from tests.support.wire import healthy, stub_for

pytestmark = pytest.mark.soak


def megabytes(server):
    return round(psutil.Process(server.process.pid).memory_info().rss / 1e6, 1)


def loadtest(server, *options):
    return json.loads(run_nlu("loadtest", server.address, "--json", *options).stdout)


@contextmanager
def unruly_clients(server):
    """Streams that are cancelled, and connections dropped with turns unanswered, 20 a second."""
    stop = threading.Event()

    def churn():
        number = 0
        while not stop.wait(0.05):
            number += 1
            with grpc.insecure_channel(
                server.address, [("grpc.use_local_subchannel_pool", 1)]
            ) as channel:
                turns = [
                    pb.Turn(session_id=f"unruly {number % 50}", text="a bus", partial=True)
                ] * 3
                call = NluServiceStub(channel).Converse(
                    pb.ConverseRequest(turn=turn) for turn in turns
                )
                next(call)
                if number % 2:
                    call.cancel()

    thread = threading.Thread(target=churn)
    thread.start()
    try:
        yield
    finally:
        stop.set()
        thread.join()


def test_twenty_swaps_under_load(redis, tmp_path):
    live, shipped, sizes = shutil.copytree(SHIPPED, tmp_path / "live"), ModelFolder.open(), []
    with Server("--redis", redis.url, "--model", live) as server:
        with under_load(server, seconds=45) as summary:
            for number in range(20):
                shipped.manifest.scores["swap"] = number  # Another id makes it another model.
                shipped.save(live)
                server.reload()
                time.sleep(0.8)
                sizes.append(megabytes(server))
        assert len({event["model_id"] for event in server.events("Loaded the model.")}) == 20
    print(f"\nMB after each swap: {sizes}\n{summary}")
    assert min(sizes[-5:]) < 1.1 * min(sizes[:5])  # A sample can catch two models at once.


def test_half_a_million_turns(redis):
    port = free_port()
    with Server("--redis", redis.url, "--metrics-port", port) as server, unruly_clients(server):
        loadtest(server, "--sessions", 32, "--duration", 20)
        sizes, turns = [megabytes(server)], 0
        while turns < 500_000:
            turns += loadtest(server, "--sessions", 32, "--duration", 30, "--partials", 1)["turns"]
            sizes.append(megabytes(server))
        assert metric(port, "nlu_errors_total") == 0
    print(f"\nMB over {turns:,} turns: {sizes}")
    assert max(sizes) < 1.05 * sizes[0]


def test_three_times_peak_load(redis):
    with Server("--redis", redis.url, "--deadline-ms", 250, "--cache-mb", 128) as server:
        peak = loadtest(server, "--sessions", 64, "--duration", 5)["turns_per_second"]
        summary = loadtest(server, "--rate", 3 * peak, "--duration", 20)
        print(f"\nPeak {peak}/s. At three times that, {megabytes(server)} MB and {summary}")
        assert summary["errors"].keys() == {"OverloadedError"}
        assert megabytes(server) < 400
        assert healthy(server)


def test_a_client_that_never_reads_is_cut_off(redis):
    request = pb.ConverseRequest(turn=pb.Turn(session_id="x" * 1000))
    port = free_port()
    with Server("--redis", redis.url, "--metrics-port", port) as server:
        before = megabytes(server)
        unread = stub_for(server).Converse(itertools.repeat(request, 10**6))
        wait_until(lambda: metric(port, "nlu_streams") == 1)
        with Client(server.address) as other:
            assert other.parse("weather in Reno").slots
        wait_until(lambda: metric(port, "nlu_streams") == 0, 80, "the stream to be ended")
        unread.cancel()
        print(f"\n{before} MB before and {megabytes(server)} MB after")
        assert megabytes(server) < before + 30
