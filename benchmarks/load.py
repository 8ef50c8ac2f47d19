"""The server under `nlu loadtest`: throughput, many sessions, a greedy caller and overload.

`python -m benchmarks.load` runs these alone, without Rasa. NLU_BACKEND chooses the backend.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
import psutil

from benchmarks.timing import Script, table, workload
from nlu.text.words import MAX_TEXT_LENGTH
from tests.support.processes import Redis, Server, run_nlu, wait_until

Peer = tuple[int, Callable[[], Callable[[str], object]]]
Rows = Iterator[list[object]]
Summary = dict[str, Any]
SECONDS = 8
WORKERS = (1, 2, 4, 8)
CROWDED_RUNS = 5
PRESSURE = ["", "Answered/s", "p50 ms", "p99 ms", "Shed", "Failed", "MB", "Tester was the limit"]


def report(
    redis: Redis, scripts: list[Script], rasa: Peer | None, trained: Path | None, scratch: Path
) -> None:
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(hard_limit, 65_536), hard_limit)
    )  # For streams.
    dialogs = write_dialogs(scratch / "load.jsonl", scripts)
    header = ["", "Turns/s", "Turns per server CPU second", "Cores used by the server", "MB"]
    table("Peak throughput", header, throughput_rows(redis, dialogs, scripts, rasa, trained))
    with spare_core(redis) as core:
        table("One worker on one core", PRESSURE, pressure_rows(redis, core, dialogs, scratch))
        table("The same, with a busy neighbour", PRESSURE, neighbour_rows(redis, core, dialogs))


def write_dialogs(path: Path, scripts: list[Script]) -> Path:
    lines = (
        json.dumps({"turns": [{"text": t, "speaker": s} for t, s in script]}) for script in scripts
    )
    path.write_text("\n".join(lines) + "\n")
    return path


def loadtest(server: Server, data: Path, *options: object, seconds: int = SECONDS) -> Summary:
    arguments = (server.address, "--data", data, "--duration", seconds, "--json", *options)
    return json.loads(run_nlu("loadtest", *arguments, check=None).stdout)


def usage(pid: int) -> tuple[float, float]:
    """The CPU seconds so far and the resident megabytes of a process and its children."""
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return sum(sum(each.cpu_times()[:2]) for each in family), sum(
        each.memory_info().rss for each in family
    ) / 1e6


def pin(pid: int, *cores: int) -> None:
    """Threads and processes that it starts later inherit it."""
    for thread in psutil.Process(pid).threads():
        os.sched_setaffinity(thread.id, cores)


@contextmanager
def spare_core(redis: Redis) -> Iterator[int]:
    """Keeps Redis and the load testers off it. A kernel may otherwise pack all on one core."""
    *others, spare = cores = sorted(os.sched_getaffinity(0))
    pids = os.getpid(), redis.process.pid
    for pid in pids:
        pin(pid, *others or cores)
    try:
        yield spare
    finally:
        for pid in pids:
            pin(pid, *cores)


@contextmanager
def worker_on(core: int, redis: Redis) -> Iterator[Server]:
    with Server("--redis", redis.url) as server:
        pin(server.process.pid, core)
        yield server


def throughput_rows(
    redis: Redis, dialogs: Path, scripts: list[Script], rasa: Peer | None, trained: Path | None
) -> Rows:
    """Each worker has a load tester, and is held to a core. The testers and Redis may use any."""
    cores = sorted(os.sched_getaffinity(0))
    setups: list[tuple[str, int, list[object]]] = [
        (f"Workers: {count}", count, []) for count in WORKERS if count <= len(cores)
    ]
    if trained:
        setups.append(("Workers: 1, with the bot's model", 1, ["--model", trained]))
    for name, workers, options in setups:
        with Server("--redis", redis.url, "--workers", workers, *options) as server:
            wait_until(lambda: len(server.events("Serving.")) == workers)  # noqa: B023
            for core, event in zip(cores, server.events("Serving.")):
                pin(event["pid"], core)
            before = usage(server.process.pid)[0]
            with ThreadPoolExecutor(workers) as threads:
                arguments = (server, dialogs, "--sessions", 64)
                testers = [threads.submit(loadtest, *arguments) for _ in range(workers)]
            cpu, megabytes = usage(server.process.pid)
        summaries, spent = [each.result() for each in testers], cpu - before
        turns = sum(each["turns"] for each in summaries)
        seconds = max(each["seconds"] for each in summaries)
        yield [name, turns / seconds, turns / spent, spent / seconds, megabytes]
    if rasa:
        pid, connect = rasa
        texts = [text for script in scripts for text, speaker in script if speaker == "user"][:250]
        before, started = usage(pid)[0], time.perf_counter()
        with ThreadPoolExecutor(4) as threads:
            turns = sum(
                threads.map(lambda parse: len([*map(parse, texts)]), [connect() for _ in range(4)])
            )
        seconds, (cpu, megabytes) = time.perf_counter() - started, usage(pid)
        yield ["Rasa", turns / seconds, turns / (cpu - before), (cpu - before) / seconds, megabytes]


def pressure_rows(redis: Redis, core: int, dialogs: Path, scratch: Path) -> Rows:
    longest: Script = [(("a table for two " * 700)[:MAX_TEXT_LENGTH], "user")]
    long_turns = write_dialogs(scratch / "long.jsonl", [longest])
    with worker_on(core, redis) as server:
        yield row("One session", server, loadtest(server, dialogs, "--sessions", 1, seconds=3))
        peak = loadtest(server, dialogs, "--sessions", 64, seconds=30)
        yield row("Peak: 64 sessions", server, peak)
        yield from overload_rows(server, dialogs, peak)
        with ThreadPoolExecutor() as threads:
            greed = ("--sessions", 8, "--streams", 1, "--timeout", 60)
            greedy = threads.submit(loadtest, server, long_turns, *greed)
            beside = loadtest(server, dialogs, "--rate", 200)
            yield row("200 turns/s, beside 8 sessions of 10,000 characters", server, beside)
            greedy.result()
    crowd = ("--streams", 2000, "--sessions", 10_000, "--rate", 0.7 * peak["turns_per_second"])
    for run in range(1, CROWDED_RUNS + 1):
        with worker_on(core, redis) as server:
            summary = loadtest(server, dialogs, *crowd, seconds=30)
            yield row(f"70% of peak, 2,000 streams, 10,000 sessions: run {run}", server, summary)


def neighbour_rows(redis: Redis, core: int, dialogs: Path) -> Rows:
    with worker_on(core, redis) as server, busy(core):
        peak = loadtest(server, dialogs, "--sessions", 32)
        yield row("Peak: 32 sessions", server, peak)
        yield from overload_rows(server, dialogs, peak)


def overload_rows(server: Server, dialogs: Path, peak: Summary) -> Rows:
    for streams in (1, 64):
        flood = ("--rate", 3 * peak["turns_per_second"], "--streams", streams, "--sessions", 256)
        yield row(f"3 times peak, streams: {streams}", server, loadtest(server, dialogs, *flood))


@contextmanager
def busy(core: int) -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as neighbour:
        try:
            pin(neighbour.pid, core)
            yield
        finally:
            neighbour.kill()


def row(name: str, server: Server, summary: Summary) -> list[object]:
    latency, errors = summary["latency_ms"], summary["errors"]
    shed = errors.get("OverloadedError", 0)
    return [
        name,
        summary["turns_per_second"],
        latency.get("p50", ""),
        latency.get("p99", ""),
        shed,
        sum(errors.values()) - shed,
        usage(server.process.pid)[1],
        "yes" if summary["tester_is_bottleneck"] else "no",
    ]


@click.command()
@click.option("--data", type=click.Path(exists=True, path_type=Path), help="Dialogs to replay.")
@click.option("--dialogs", default=100, show_default=True)
def main(data: Path | None, dialogs: int) -> None:
    with Redis() as redis, tempfile.TemporaryDirectory() as scratch:
        report(redis, workload(data, dialogs), None, None, Path(scratch))


if __name__ == "__main__":
    main()
