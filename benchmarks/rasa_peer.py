"""Rasa 3.6 with DIET, installed, trained and served beside the product."""

import http.client
import json
import os
import resource
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from benchmarks.timing import Script
from nlu.engine import Model
from tests.support.processes import TOOLS, free_port, listening, wait_until

VERSION = "3.6.21"
PIPELINE = [
    {"name": "WhitespaceTokenizer"},
    {"name": "RegexFeaturizer"},
    {"name": "LexicalSyntacticFeaturizer"},
    {"name": "CountVectorsFeaturizer"},
    {"name": "CountVectorsFeaturizer", "analyzer": "char_wb", "min_ngram": 1, "max_ngram": 4},
    {"name": "DIETClassifier", "epochs": 100, "constrain_similarities": True},
    {"name": "EntitySynonymMapper"},
]
ENVIRONMENT = os.environ | {"RASA_TELEMETRY_ENABLED": "false"}


def install(python: str) -> Path:
    """Rasa needs Python 3.10 and 2.7 GB, so it gets an environment of its own."""
    folder = TOOLS / "rasa"
    if not (folder / "bin/rasa").exists():
        subprocess.run([python, "-m", "venv", folder], check=True)
        subprocess.run([folder / "bin/pip", "install", "-q", f"rasa=={VERSION}"], check=True)
    return folder / "bin/rasa"


def cpu_seconds_of(command: list[str | Path], folder: Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    result = subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True)
    if result.returncode:
        raise click.ClickException(
            f"{' '.join(map(str, command))} failed:\n{result.stderr[-2000:]}"
        )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def train(rasa: Path, data: Path, model: Path) -> float:
    """Returns the CPU seconds that it took."""
    with tempfile.TemporaryDirectory() as scratch:  # Or Rasa would reuse its cache.
        config = {"recipe": "default.v1", "language": "en", "pipeline": PIPELINE}
        Path(scratch, "config.yml").write_text(json.dumps(config))
        output: list[str | Path] = [
            "--out",
            model.parent,
            "--fixed-model-name",
            model.name.removesuffix(".tar.gz"),
        ]
        return cpu_seconds_of([rasa, "train", "nlu", "--nlu", data, *output], Path(scratch))


@contextmanager
def serving(rasa: Path, model: Path) -> Iterator[tuple[int, Callable[[], Callable[[str], object]]]]:
    """Yields the server's process id, and a way to open a connection that parses text."""
    port = free_port()
    command: list[str | Path] = [
        rasa,
        "run",
        "--enable-api",
        "-i",
        "127.0.0.1",
        "-p",
        str(port),
        "-m",
        model,
    ]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(
            command,
            cwd=scratch,
            env=ENVIRONMENT,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        ) as server,
    ):
        try:
            wait_until(lambda: listening(port), 300, "Rasa")
            yield server.pid, lambda: _connect(port)
        finally:
            server.kill()


def _connect(port: int) -> Callable[[str], object]:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)

    def parse(text: str) -> object:
        connection.request("POST", "/model/parse", json.dumps({"text": text}).encode())
        return json.loads(connection.getresponse().read())["intent"]

    return parse


def bot_from(model: Model, scripts: list[Script], path: Path) -> Path:
    """Training data for when none is given: the user turns, with model-labelled acts and spans."""
    examples: dict[str, set[str]] = defaultdict(set)
    for text in (text for script in scripts[:40] for text, speaker in script if speaker == "user"):
        frame = model.session().user(text)
        for slot in (slot for slot in reversed(frame.slots) if slot.span):
            text = f"{text[: slot.start]}[{slot.text}]({slot.name}){text[slot.end :]}"
        examples[next((each.name for each in frame.acts), "other")].add(text)
    items = (
        f"- intent: {name}\n  examples: |\n" + "".join(f"    - {text}\n" for text in sorted(texts))
        for name, texts in examples.items()
    )
    path.write_text('version: "3.1"\nnlu:\n' + "".join(items), encoding="utf-8")
    return path
