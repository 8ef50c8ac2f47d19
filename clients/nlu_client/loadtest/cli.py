"""`nlu loadtest`."""

import asyncio
import gc
import json
import sys
from pathlib import Path
from typing import Any

import click
import uvloop
from tqdm import tqdm

from nlu_client.cli import connection, connection_options, reported
from nlu_client.loadtest import workload
from nlu_client.loadtest.results import Results, as_table
from nlu_client.loadtest.runner import LoadTest, Plan

POSITIVE = click.FloatRange(0, 1e6, min_open=True)


@click.command()
@click.argument("target", metavar="HOST:PORT[,HOST:PORT...]")
@click.option(
    "--data",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Dialogs as JSON Lines.  [default: built in]",
)
@click.option("--rate", type=POSITIVE, help="Turns a second, however slow the answers are.")
@click.option(
    "--sessions",
    type=click.IntRange(1),
    default=16,
    help="Each sends when its last turn is answered. With --rate, how many are live.",
)
@click.option("--streams", type=click.IntRange(1), help="Connections.  [default: up to 16]")
@click.option("--duration", type=POSITIVE, default=10.0, help="Seconds.")
@click.option("--partials", type=click.IntRange(0), default=0, help="Sent before each user turn.")
@click.option(
    "--verify", is_flag=True, help="Compare stored histories and frames with a quiet run."
)
@click.option("--timeout", type=POSITIVE, default=10.0, help="Seconds for a turn, with retries.")
@click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")
@connection_options
def loadtest(
    target: str,
    data: Path | None,
    rate: float | None,
    sessions: int,
    streams: int | None,
    duration: float,
    partials: int,
    verify: bool,
    timeout: float,
    as_json: bool,
    **options: Any,
) -> None:
    """Replay dialogs against a server. Exits with 1 if a turn was lost or out of order."""
    plan = Plan(duration, sessions, rate, streams or min(sessions, 16), verify)
    with reported():
        test = LoadTest(
            target, workload.load(data, partials), plan, timeout=timeout, **connection(**options)
        )
        uvloop.run(_run(test, duration))
    summary = test.results.summary()
    click.echo(json.dumps(summary) if as_json else as_table(summary))
    if summary["tester_is_bottleneck"]:
        click.echo("The load tester could not keep up. Run several, or give it a core.", err=True)
    sys.exit(not test.results.correct)


async def _run(test: LoadTest, duration: float) -> None:
    try:
        await test.prepare()
        gc.freeze()
        gc.disable()  # Its long pauses would be counted as the server's.
        progress = asyncio.create_task(_show_progress(test.results, duration))
        await asyncio.sleep(0)  # So would the time that the bar takes to appear.
        await test.run()
        progress.cancel()
    finally:
        await test.close()


async def _show_progress(results: Results, duration: float) -> None:
    with tqdm(
        total=round(duration), bar_format="{bar:20} {n}/{total} s{postfix}", leave=False
    ) as bar:
        while True:
            before = len(results.latencies)
            await asyncio.sleep(1)
            gc.collect(0)
            bar.n = min(bar.n + 1, round(duration))
            bar.set_postfix_str(
                f"{len(results.latencies) - before} turns/s, {results.errors.total()} errors"
            )
