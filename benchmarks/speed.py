"""`make bench`: the product beside its peers, in one run. It prints Markdown."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from random import Random

import click
import psutil
import torch
import uvloop

import nlu
from benchmarks import interfaces, load, rasa_peer
from benchmarks.timing import Script, median, milliseconds, p99, table, workload
from nlu.engine import Model
from nlu.folder import ModelFolder
from nlu.frames import Utterance
from nlu_client import Client
from tests.support.processes import TOOLS, Redis, Server, free_port, listening, run_nlu, wait_until

Rows = Iterator[list[object]]
Times = dict[str, list[float]]
PRODUCT = "gRPC stream, Redis"
RASA = "Rasa DIET over HTTP"
LIBRARY = "Library, no server"
FLOOR = "Empty gRPC stream and one Redis call"
FLOOR_WITH_MODEL = "The same, running the model"
LONG_TURN_LENGTH = 1000
WARM_STRETCH = 8  # Dialogs. It takes a dozen turns for the weights to settle in the CPU's cache.
PATH = click.Path(exists=True, path_type=Path, resolve_path=True)


def race(
    contenders: dict[str, interfaces.Interface], scripts: list[Script], stretch: int = 1
) -> Times:
    """User turns' times. All take each `stretch` of dialogs, so they share the machine's noise.

    The order changes, because whoever follows a heavy contender finds the caches coldest.
    """
    times: Times = {name: [] for name in contenders}
    rng = Random(0)
    for play in contenders.values():
        play(scripts[0])
    for first in range(0, len(scripts), stretch):
        for name, play in rng.sample([*contenders.items()], len(contenders)):
            for script in scripts[first : first + stretch]:
                timed = zip(play(script), script)
                times[name] += [each for each, (_, speaker) in timed if speaker == "user"]
    return times


def latency_rows(warm: Times, cold: Times, long: Times) -> Rows:
    def beside_rasa(race: Times, name: str) -> Iterator[object]:
        for stat in (median, p99):
            ratio = (
                f" ({stat(race[RASA]) / stat(race[name]):.1f}x)"
                if RASA in race and name in cold
                else ""
            )
            yield f"{stat(race[name]):.2f}{ratio}"

    for name in warm:
        others = [*beside_rasa(cold, name), median(long[name])] if name in cold else [""] * 3
        yield [name, *beside_rasa(warm, name), *others]


def stage_rows(model: Model, scripts: list[Script], served: Times) -> Rows:
    stages: Times = defaultdict(list)
    for script in scripts:
        memory = model.blank
        for text, speaker in script:
            marks = [time.perf_counter()]
            reading = model.begin(Utterance(text, speaker), memory)
            marks.append(time.perf_counter())
            while not reading.done:
                model.advance([reading])
            marks.append(time.perf_counter())
            model.frame(reading)
            marks.append(time.perf_counter())
            memory = reading.memory
            for stage, start, end in zip(
                ("Tokenizing", "The network", "Decoding"), marks, marks[1:]
            ):
                stages[stage] += [1000 * (end - start)] * (speaker == "user")
    yield from ([f"{name}, in a tight loop", median(times)] for name, times in stages.items())
    product, library, floor, with_model = (
        median(served[name]) for name in (PRODUCT, LIBRARY, FLOOR, FLOOR_WITH_MODEL)
    )
    yield ["All three, between other work", library]
    yield [FLOOR, floor]
    yield ["Those two sharing one process and its caches", with_model - library - floor]
    yield ["The rest of the server", product - with_model]


def main_ways(stack: ExitStack, server: Server, model: Model) -> dict[str, interfaces.Interface]:
    """Those that are timed for the shipped model, and again for the one trained on Rasa's bot."""
    client = stack.enter_context(Client(server.address))
    return {
        PRODUCT: interfaces.raw_stream(server.address),
        f"{PRODUCT}, repeating its partial": interfaces.raw_stream(server.address, rehearsed=True),
        "SDK, blocking": interfaces.sessions_of(client),
        "SDK, blocking, repeating its partial": interfaces.sessions_of(client, rehearsed=True),
        LIBRARY: interfaces.sessions_of(model),
    }


def floor_server(stack: ExitStack, redis: Redis, work: str) -> interfaces.Interface:
    port = free_port()
    command = [sys.executable, "-m", "benchmarks.floor", str(port), redis.url, work]
    stack.callback(stack.enter_context(subprocess.Popen(command)).kill)
    wait_until(lambda: listening(port))
    return interfaces.raw_stream(f"127.0.0.1:{port}")


def session_rows(address: str, other: str, scripts: list[Script]) -> Rows:
    turns = [turn for script in scripts for turn in script]
    turns = (turns * (1000 // len(turns) + 1))[:1000]
    probes = [text for text, speaker in turns if speaker == "user"][:40]
    with Client(address) as client, Client(other) as elsewhere:
        elsewhere.parse("Connect first.")
        young, old = [client.session() for _ in probes], client.session()
        for session, count in [(old, 1000), *((each, 50) for each in young)]:
            for turn in turns[:count]:
                session.turn(*turn)
        times: Times = defaultdict(list)
        for text, session in zip(probes, young):
            handles = {
                "Turn 50": session,
                "Turn 1,000": old,
                "Turn 51, on another server": elsewhere.session(session.id),
            }
            for name, handle in handles.items():
                times[name] += milliseconds(handle.user, [text])
    for name, each in times.items():
        yield [name, median(each), median(each) / median(times["Turn 50"])]


def command_rows(scripts: list[Script], scratch: Path) -> Rows:
    yield [
        "`nlu.load()`, in a warm process",
        median(milliseconds(lambda _: nlu.load(), range(5))),
        "",
    ]

    def first_answer(_: int) -> None:
        with Server() as server, Client(server.address) as client:
            client.parse("hello")
            server.kill()

    yield [
        "`nlu serve`, from its start to its first answer",
        median(milliseconds(first_answer, range(3))),
        "",
    ]
    yield [
        "`nlu chat`, one turn",
        median(milliseconds(lambda text: run_nlu("chat", stdin=text), ["hi"] * 3)),
        "",
    ]
    for copies in (1, 10):
        file = load.write_dialogs(scratch / "dialogs.jsonl", scripts * copies)
        started, peak = time.perf_counter(), 0
        with psutil.Popen(
            [sys.executable, "-m", "nlu", "predict", file], stdout=subprocess.DEVNULL
        ) as process:
            while process.poll() is None:
                peak = max(peak, process.memory_info().rss)
                time.sleep(0.02)
        turns = copies * sum(map(len, scripts))
        yield [
            f"`nlu predict`, a turn of {turns:,}, start included",
            1000 * (time.perf_counter() - started) / turns,
            peak / 1e6,
        ]


@click.command()
@click.option("--data", type=PATH, help="Dialogs to replay.  [default: the load tester's]")
@click.option("--dialogs", default=100, show_default=True)
@click.option("--bot", type=PATH, help="For Rasa and `nlu train`.  [default: from the dialogs]")
@click.option("--rasa", type=PATH, help="An installed `rasa`. With none, python3.10 installs one.")
@click.option("--rasa-model", type=PATH, help="One that is trained on --bot already.")
@click.option("--skip", multiple=True, type=click.Choice(["rasa", "paper", "commands", "load"]))
def main(
    data: Path | None,
    dialogs: int,
    bot: Path | None,
    rasa: Path | None,
    rasa_model: Path | None,
    skip: tuple[str, ...],
) -> None:
    """Times every interface, beside Rasa and the paper's way of serving."""
    torch.set_num_threads(1)
    scripts, model = workload(data, dialogs), nlu.load(backend="onnx")
    if "rasa" not in skip and not rasa:
        if not (python := shutil.which("python3.10")) and not (TOOLS / "rasa").exists():
            raise click.UsageError(
                "Rasa needs python3.10. Install it, or give --rasa or --skip rasa."
            )
        rasa = rasa_peer.install(python or "")

    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        bot = bot or rasa_peer.bot_from(model, scripts, scratch / "bot.yml")
        trained = scratch / "trained"
        command: list[str | Path] = [sys.executable, "-m", "nlu", "train", bot, "--out", trained]
        training: list[list[object]] = [["`nlu train`", rasa_peer.cpu_seconds_of(command, scratch)]]
        if rasa and not rasa_model:
            rasa_model = scratch / "diet.tar.gz"
            training.append(["`rasa train nlu`", rasa_peer.train(rasa, bot, rasa_model)])
        table("Training", ["", "CPU seconds"], training)

        redis = stack.enter_context(Redis())
        server, other, eager = (
            stack.enter_context(Server("--redis", redis.url, "--backend", name, "--http-port", 0))
            for name in ("onnx", "onnx", "torch")
        )
        runner = stack.enter_context(asyncio.Runner(loop_factory=uvloop.new_event_loop))
        own = stack.enter_context(
            Server("--redis", redis.url, "--backend", "onnx", "--model", trained)
        )
        of_the_bot = main_ways(stack, own, nlu.load(trained, "onnx"))
        contenders = {
            **main_ways(stack, server, model),
            **{f"The bot's model: {name}": way for name, way in of_the_bot.items()},
            "SDK, asyncio": interfaces.async_sdk(server.address, runner),
            "`Parse`": interfaces.raw_parse(server.address),
            "HTTP and JSON, Redis": interfaces.raw_http(server.url),
            FLOOR: floor_server(stack, redis, "nothing"),
            FLOOR_WITH_MODEL: floor_server(stack, redis, "model"),
            "gRPC stream, Redis, `--backend torch`": interfaces.raw_stream(eager.address),
        }
        peer = None
        if rasa and rasa_model:
            peer = stack.enter_context(rasa_peer.serving(rasa, rasa_model))
            contenders[RASA] = interfaces.stateless(peer[1]())

        prose = " ".join(
            text for script in scripts for text, speaker in script if speaker == "user"
        )
        prose *= 10_000 // len(prose) + 1
        long_script: Script = [
            (prose[at : at + LONG_TURN_LENGTH], "user") for at in range(0, 10_000, 1000)
        ]
        short, cold = race(contenders, scripts, WARM_STRETCH), race(contenders, scripts)
        long = race(contenders, [long_script] * 3)
        if "paper" not in skip:
            paper = interfaces.whole_dialog_each_turn(ModelFolder.open())
            short |= race(
                {"BERT-base, eager, the whole dialog each turn": paper},
                [s[:20] for s in scripts[:2]],
            )
        header = ["", "Median", "p99", "Cold median", "Cold p99", "Median at 1,000 characters"]
        table(f"{len(short[PRODUCT]):,} user turns, in ms", header, latency_rows(short, cold, long))
        table("One user turn by stage", ["", "Median ms"], stage_rows(model, scripts, short))
        table(
            "Long and moved sessions",
            ["", "Median ms", "Over turn 50"],
            session_rows(server.address, other.address, scripts),
        )
        for idle in (other, eager, own):
            idle.stop()
        if "commands" not in skip:
            table("Commands", ["", "ms", "Peak MB"], command_rows(scripts, scratch))
        if "load" not in skip:
            load.report(redis, scripts, peer, trained, scratch)


if __name__ == "__main__":
    main()
