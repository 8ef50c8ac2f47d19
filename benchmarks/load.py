"""The server under `nlu loadtest`: throughput, many sessions, a greedy caller and overload."""

import json
import os
import resource
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import psutil

from benchmarks.timing import Script, table
from nlu.text.words import MAX_TEXT_LENGTH
from tests.support.processes import Redis, Server, run_nlu, wait_until

Peer = tuple[int, Callable[[], Callable[[str], object]]]
Rows = Iterator[list[object]]
SECONDS = 8


def report(redis: Redis, scripts: list[Script], rasa: Peer | None, scratch: Path) -> None:
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(
        resource.RLIMIT_NOFILE, (min(hard_limit, 65_536), hard_limit)
    )  # For the streams.
    dialogs = write_dialogs(scratch / "load.jsonl", scripts)
    header = ["", "Turns/s", "Turns per server CPU second", "Cores used by the server", "MB"]
    table("Peak throughput", header, throughput_rows(redis, dialogs, scripts, rasa))
    header = [
        "",
        "Answered/s",
        "p50 ms",
        "p99 ms",
        "Shed",
        "Failed",
        "Worker MB",
        "Tester was the limit",
    ]
    table("One worker under pressure", header, pressure_rows(redis, dialogs, scratch))


def write_dialogs(path: Path, scripts: list[Script]) -> Path:
    lines = (
        json.dumps({"turns": [{"text": t, "speaker": s} for t, s in script]}) for script in scripts
    )
    path.write_text("\n".join(lines) + "\n")
    return path


def loadtest(
    server: Server, data: Path, *options: object, seconds: int = SECONDS
) -> dict[str, Any]:
    arguments = (server.address, "--data", data, "--duration", seconds, "--json", *options)
    return json.loads(run_nlu("loadtest", *arguments, check=None).stdout)


def usage(pid: int) -> tuple[float, float]:
    """The CPU seconds so far and the resident megabytes of a process and its children."""
    family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
    return sum(sum(each.cpu_times()[:2]) for each in family), sum(
        each.memory_info().rss for each in family
    ) / 1e6


def throughput_rows(redis: Redis, dialogs: Path, scripts: list[Script], rasa: Peer | None) -> Rows:
    """Each worker is held to a core of its own. The load tester and Redis compete for them too."""
    for workers in (1, 2):
        with Server("--redis", redis.url, "--workers", workers) as server:
            wait_until(lambda: len(server.events("Serving.")) == workers)  # noqa: B023
            for core, event in zip(sorted(os.sched_getaffinity(0)), server.events("Serving.")):
                for thread in psutil.Process(event["pid"]).threads():
                    os.sched_setaffinity(thread.id, {core})
            before = usage(server.process.pid)[0]
            summary = loadtest(server, dialogs, "--sessions", 64)
            cpu, megabytes = usage(server.process.pid)
        spent = cpu - before
        yield [
            f"Workers: {workers}",
            summary["turns_per_second"],
            summary["turns"] / spent,
            spent / summary["seconds"],
            megabytes,
        ]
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


def pressure_rows(redis: Redis, dialogs: Path, scratch: Path) -> Rows:
    longest = write_dialogs(
        scratch / "long.jsonl", [[(("a table for two " * 700)[:MAX_TEXT_LENGTH], "user")]]
    )
    with Server("--redis", redis.url) as server:

        def row(name: str, summary: dict[str, Any]) -> list[object]:
            latency, shed = summary["latency_ms"], summary["errors"].pop("OverloadedError", 0)
            limited = "yes" if summary["tester_is_bottleneck"] else "no"
            return [
                name,
                summary["turns_per_second"],
                latency["p50"],
                latency["p99"],
                shed,
                sum(summary["errors"].values()),
                usage(server.process.pid)[1],
                limited,
            ]

        yield row("One session", loadtest(server, dialogs, "--sessions", 1, seconds=3))
        yield row(
            "Peak: 64 sessions", peak := loadtest(server, dialogs, "--sessions", 64, seconds=30)
        )
        rate = peak["turns_per_second"]
        crowd = ("--streams", 2000, "--sessions", 10_000, "--rate", 0.7 * rate)
        yield row(
            "70% of peak, 2,000 streams, 10,000 sessions",
            loadtest(server, dialogs, *crowd, seconds=30),
        )
        with ThreadPoolExecutor() as threads:
            greedy = threads.submit(
                loadtest, server, longest, "--sessions", 8, "--streams", 1, "--timeout", 60
            )
            yield row(
                "200 turns/s, beside 8 sessions of 10,000 characters",
                loadtest(server, dialogs, "--rate", 200),
            )
            greedy.result()
        yield row("3 times peak", loadtest(server, dialogs, "--rate", 3 * rate))
