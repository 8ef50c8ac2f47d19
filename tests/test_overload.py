"""Fair shares and deadlines, by a clock that moves only when the model reads."""

import asyncio
import itertools
import os
from collections import Counter
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import psutil
import pytest

import nlu
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import Caller, Core
from nlu_server.core.admission import Arrival, Transit
from nlu_server.grpc.stream import Stream
from nlu_server.settings import Settings
from nlu_server.stores.memory import MemoryStore
from tests.support.loops import on_a_loop
from tests.support.processes import Server, wait_until
from tests.support.wire import converse, outcome, stub_for

MODEL = Path(__file__).parent / "fixtures/model-v1"
STEP_S = 0.002  # For a short turn.
LONG = "book a train " * 760
PATIENT = {"deadline_ms": 1e9}


class Answered(NamedTuple):
    peer: str
    text: str
    shed: bool
    after: float


class Bench:
    """A core, its clock, and the answers in the order in which it gave them."""

    def __init__(self, monkeypatch, model=None, slowness=1, **settings):
        self.now, self.answers, self.slowness = 0.0, [], slowness
        for module in ("admission", "dispatcher", "scheduler"):
            monkeypatch.setattr(f"nlu_server.core.{module}.perf_counter", lambda: self.now)
        model = model or nlu.load(MODEL, "onnx")
        advance = model.advance

        def timed(readings):
            tokens = max(len(each.next_chunk.tokens) for each in readings)
            self.now += self.slowness * STEP_S * max(tokens / 16, 1)
            advance(readings)

        monkeypatch.setattr(model, "advance", timed)
        self.core = Core(model, MemoryStore(60, 60, 1e9), Settings(**settings))
        self._unanswered = 0

    def send(self, peer, text="hi", count=1, session_id="", **arrival):
        def reply(answer, sent=self.now):
            shed = isinstance(answer, pb.Error)
            assert not shed or answer.code == pb.Error.CODE_OVERLOADED
            self.answers.append(Answered(peer, text, shed, self.now - sent))
            self._unanswered -= 1

        for _ in range(count):
            self._unanswered += 1
            turn = pb.Turn(text=text, session_id=session_id)
            self.core.submit(turn, Caller("", peer, streaming=True), reply, Arrival(**arrival))

    async def settle(self):
        while self._unanswered:
            await asyncio.sleep(0)
        assert self.core.admission.depth == self.core.admission.backlog.seconds == 0
        answers, self.answers = self.answers, []
        return answers

    async def warm_up(self):
        for _ in range(3):
            self.send("first")
            await self.settle()


def served(answers):
    return [each for each in answers if not each.shed]


@on_a_loop
async def test_long_turns_do_not_hold_up_short_ones(monkeypatch):
    bench = Bench(monkeypatch, **PATIENT)
    bench.send("long", LONG, 3)
    bench.send("short", count=10)
    assert [each.peer for each in await bench.settle()] == ["short"] * 10 + ["long"] * 3


@on_a_loop
async def test_ever_new_callers_do_not_hold_up_one_that_was_served(monkeypatch):
    core, order = Bench(monkeypatch, **PATIENT).core, []

    async def call(peers):
        for peer in peers:
            await core.understand(pb.Turn(text="hi"), Caller("", peer))
            order.append(peer)

    newcomers = iter(range(600))
    await asyncio.gather(call(["regular"] * 2), *(call(newcomers) for _ in range(60)))
    assert order[:300].count("regular") == 2


@on_a_loop
async def test_waiting_turns_share_a_batch(reference, monkeypatch):
    sizes, step = [], reference.backend.step
    monkeypatch.setattr(
        reference.backend, "step", lambda steps: sizes.append(len(steps)) or step(steps)
    )
    bench = Bench(monkeypatch, reference, **PATIENT)
    for peer in range(40):
        bench.send(peer)
    assert len(served(await bench.settle())) == sum(sizes) == 40
    assert max(sizes) == reference.backend.max_batch


@on_a_loop
async def test_a_round_of_callers_is_read_at_a_stretch_but_not_one_callers_flood(monkeypatch):
    bench, stretches = Bench(monkeypatch, **PATIENT), []
    for peers in (range(6), ["flood"] * 6):
        await bench.warm_up()
        for peer in peers:
            bench.send(peer)
        stretches.append(len({each.after for each in await bench.settle()}))
    assert stretches[0] == 1 < stretches[1]


@pytest.mark.parametrize("connections", [1, 500])
@on_a_loop
async def test_what_would_be_late_is_shed_at_once(monkeypatch, connections):
    bench = Bench(monkeypatch)
    await bench.warm_up()
    for peer in range(connections):
        bench.send(peer, count=500 // connections)
    answers = await bench.settle()
    assert {each.after for each in answers if each.shed} == {0}
    assert 0.15 < max(each.after for each in served(answers)) < 0.25


@on_a_loop
async def test_a_sudden_loss_of_the_cpu_makes_no_answer_late(monkeypatch):
    bench = Bench(monkeypatch)
    await bench.warm_up()
    bench.slowness = 5
    bench.send("burst", count=90)
    assert max(each.after for each in served(await bench.settle())) < 0.3
    bench.send("burst", count=90)
    assert {each.after for each in await bench.settle() if each.shed} == {0}


@on_a_loop
async def test_a_flood_sheds_only_its_own_turns_and_shows_in_the_gauges(monkeypatch):
    bench = Bench(monkeypatch)
    await bench.warm_up()
    bench.send("flood", count=3000)
    await asyncio.sleep(0)
    bench.core.keep_house()
    assert 0.15 < metrics.backlog.collect()[0].samples[0].value < 0.25
    assert metrics.queue_depth.collect()[0].samples[0].value > 75
    bench.send("other")
    (other,) = [each for each in await bench.settle() if each.peer == "other"]
    assert not other.shed
    assert other.after < 0.02


@on_a_loop
async def test_one_sessions_flood_is_shed_too(monkeypatch):
    bench = Bench(monkeypatch)
    bench.send("flood", count=400, session_id="s")
    answers = await bench.settle()
    assert Counter(each.shed for each in answers)[True] > 250
    assert max(each.after for each in answers) < 0.26


@on_a_loop
async def test_a_long_turn_gets_its_time_and_so_does_the_turn_behind_it(monkeypatch):
    bench = Bench(monkeypatch)
    await bench.warm_up()
    bench.send("caller", LONG, session_id="s")
    bench.send("caller", session_id="s")
    bench.send("other", count=20)
    answers = await bench.settle()
    assert answers == served(answers)
    assert answers[-1].after > 0.25


@on_a_loop
async def test_an_idle_server_sheds_nothing_however_slow(monkeypatch):
    bench = Bench(monkeypatch, slowness=1000)
    for text in ("hi", "hi", LONG):
        bench.send("caller", text)
        assert served(await bench.settle())


@on_a_loop
async def test_time_spent_in_a_crowded_stream_counts(monkeypatch):
    bench = Bench(monkeypatch)
    for pipelined, delay, shed in [(True, 0.1, False), (True, 0.3, True), (False, 0.3, False)]:
        bench.send("caller", pipelined=pipelined, delay=delay)
        assert [each.shed for each in await bench.settle()] == [shed]


@on_a_loop
async def test_a_wait_on_the_way_is_told_from_a_difference_of_clocks(monkeypatch):
    bench, transit, delays = Bench(monkeypatch), Transit(), []
    # The second is quicker than the first, the worker then stalls, and at last a clock jumps.
    for sent, bench.now in [
        (900, 5.02),
        (900.01, 5.02),
        (900.02, 5.53),
        (901, 70),
        (901.01, 70.01),
    ]:
        delays.append(transit.delay(sent))
    assert delays == pytest.approx([0, 0, 0.5, 0, 0], abs=1e-6)


def test_a_flood_on_one_stream_is_read_and_shed():
    """With no store to wait for, each turn could be answered before the next is even read."""
    with Server("--deadline-ms", 20) as server:
        turns = [pb.Turn(text="I would like a table for two tonight, please")] * 2000
        assert {*map(outcome, converse(stub_for(server), *turns))} == {"frame", "OVERLOADED"}


@on_a_loop
async def test_a_sessions_next_turn_is_no_flood_though_the_last_answer_is_unconfirmed(monkeypatch):
    bench, arrivals, requests = Bench(monkeypatch), [], asyncio.Queue()
    submit, sessions = bench.core.submit, iter("aabb")
    monkeypatch.setattr(bench.core, "submit", lambda *all: arrivals.append(all[-1]) or submit(*all))

    def send_next():
        turns = (pb.Turn(session_id=each, text="hi") for each in sessions)
        raw = (pb.ConverseRequest(turn=turn).SerializeToString() for turn in turns)
        requests.put_nowait(next(raw, None))

    async def write(_):
        send_next()
        await asyncio.sleep(0)

    send_next()
    context = SimpleNamespace(read=requests.get, write=write)
    await Stream(context, Caller("", "caller", streaming=True), bench.core).run()
    assert [arrival.pipelined for arrival in arrivals] == [False, False, True, False]


def test_only_a_busy_worker_takes_the_batch_policy():
    def policies():
        threads = psutil.Process(server.process.pid).threads()
        with suppress(ProcessLookupError):
            return {os.sched_getscheduler(thread.id) for thread in threads}

    with Server("--max-queue", 200) as server:
        assert os.sched_getscheduler(server.process.pid) == os.SCHED_OTHER
        request = pb.ConverseRequest(turn=pb.Turn(text="a table for two tonight, please"))
        flood = stub_for(server).Converse(itertools.repeat(request, 100_000))
        assert any(policies() == {os.SCHED_BATCH} for _ in flood)
        flood.cancel()
        wait_until(lambda: policies() == {os.SCHED_OTHER})
