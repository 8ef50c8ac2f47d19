"""How time and memory grow with a project: `python -m benchmarks.scaling`."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from random import Random

import click

from nlu.folder import ModelFolder

# A project of size 1. Its intents and slots grow with its examples, and so do its lists.
INTENTS, EXAMPLES_AN_INTENT = 40, 50
SLOTS, VALUES_A_SLOT = 5, 2_000
TURNS = 1_000
STEPS = {
    "read": ["-c", "from nlu.data.reading import read; read(['project'], 'train')"],
    "check": ["-m", "nlu", "check", "project"],
    "train": ["-m", "nlu", "train", "project", "--out", "model"],
    "answer": ["-m", "nlu", "predict", "turns.txt", "--model", "model"],
}


def write_project(root: Path, size: int) -> None:
    """A Rasa project of random words, in which each intent has a few words of its own."""
    rng, vocabulary = Random(0), [*ModelFolder.open().tokenizer().whole_words()]

    def words(count: int) -> str:
        return " ".join(rng.choices(vocabulary, k=count))

    lists = {f"slot_{n}": [words(2) for _ in range(VALUES_A_SLOT)] for n in range(SLOTS * size)}
    lines, turns = ["nlu:"], []
    for intent in range(INTENTS * size):
        lines += [f"- intent: intent_{intent}", "  examples: |"]
        own, slot = words(5).split(), f"slot_{intent % len(lists)}"
        for _ in range(EXAMPLES_AN_INTENT):
            request, value = " ".join([words(3), *rng.sample(own, 3)]), rng.choice(lists[slot])
            lines.append(f"    - {request} [{value}]({slot})")
            turns.append(f"{request} {rng.choice(lists[slot])}")
    for slot, values in lists.items():
        lines += [f"- lookup: {slot}", "  examples: |", *(f"    - {value}" for value in values)]
    (root / "project" / "data").mkdir(parents=True)
    files = {
        "project/data/nlu.yml": lines,
        "project/domain.yml": ["slots:", *(f"  {slot}: {{type: text}}" for slot in lists)],
        "turns.txt": rng.sample(turns, TURNS),
    }
    for name, content in files.items():
        (root / name).write_text("\n".join(content), encoding="utf-8")


def measure(arguments: list[str], root: str) -> tuple[float, float]:
    """The CPU seconds and the peak megabytes of a whole process, with its imports."""
    with subprocess.Popen([sys.executable, *arguments], cwd=root, stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        raise click.ClickException(f"`python {' '.join(arguments)}` failed.")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e6


@click.command()
@click.option("--size", "sizes", multiple=True, default=(1, 10), help="Times 2,000 examples.")
@click.option("--epochs", type=int, help="[default: sized to the data, as by `nlu train`]")
def main(sizes: tuple[int, ...], epochs: int | None) -> None:
    steps = STEPS | ({"train": [*STEPS["train"], "--epochs", str(epochs)]} if epochs else {})
    click.echo("| Examples | Listed values | Step | CPU seconds | Peak MB |")
    for size in sizes:
        counts = f"{INTENTS * EXAMPLES_AN_INTENT * size:,} | {SLOTS * VALUES_A_SLOT * size:,}"
        with tempfile.TemporaryDirectory() as root:
            write_project(Path(root), size)
            for step, arguments in steps.items():
                seconds, megabytes = measure(arguments, root)
                click.echo(f"| {counts} | {step} | {seconds:.1f} | {megabytes:,.0f} |")


if __name__ == "__main__":
    main()
