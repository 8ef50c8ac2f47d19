"""What the benchmarks share: a workload, a stopwatch and a table."""

import time
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import TypeVar

import numpy as np
import torch

from nlu.frames import Speaker
from nlu.model.architecture import CABERT, EncoderShape
from nlu.model.network import Network
from nlu.schema import Schema
from tests.support.turns import scripts

Item = TypeVar("Item")
Script = list[tuple[str, Speaker]]
BERT_BASE = EncoderShape(vocabulary=30522, hidden=768, layers=12, heads=12, feed_forward=3072)


def workload(data: Path | None, dialogs: int) -> list[Script]:
    """Dialogs from `data`, or the load tester's own."""
    if data is None:
        return Random(0).choices(scripts(), k=dialogs)
    from nlu.data.reading import read

    found = read([data], "test").dialogs
    return [
        [(t.text, t.speaker) for t in d.turns]
        for d in Random(0).sample(found, min(dialogs, len(found)))
    ]


def milliseconds(work: Callable[[Item], object], items: Iterable[Item]) -> list[float]:
    times = []
    for item in items:
        started = time.perf_counter()
        work(item)
        times.append(1000 * (time.perf_counter() - started))
    return times


def median(times: list[float]) -> float:
    return float(np.median(times))


def p99(times: list[float]) -> float:
    return float(np.quantile(times, 0.99))


def table(title: str, header: list[str], rows: Iterable[Iterable[object]]) -> None:
    """Prints Markdown, a row as soon as it is measured."""
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        cells = (
            f"{c:,.0f}"
            if isinstance(c, float) and c >= 100
            else f"{c:.2f}"
            if isinstance(c, float)
            else str(c)
            for c in row
        )
        print(f"| {' | '.join(cells)} |", flush=True)


def cabert_sized(schema: Schema) -> Network:
    """The `cabert` preset's network with random weights, which time as trained ones do."""
    torch.manual_seed(0)
    return Network(CABERT, BERT_BASE, schema).eval().requires_grad_(False)
