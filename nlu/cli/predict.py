"""`nlu predict`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

import nlu
from nlu.cli import options
from nlu.data.dialogs import Dialog
from nlu.data.formats import jsonl
from nlu.data.reading import blaming, read
from nlu.evaluation.scoring import frames


@click.command()
@click.argument("file")
@options.model
@options.backend
def predict(file: str, model: Path | None, backend: str) -> None:
    """Label the dialogs in FILE, or with `-` on stdin, and print them as JSON Lines."""
    loaded = nlu.load(model, backend)
    for dialog in _dialogs(file):
        sys.stdout.buffer.write(jsonl.write(dialog, list(frames(loaded, dialog))))
        if file == "-":
            sys.stdout.buffer.flush()


def _dialogs(file: str) -> Iterator[Dialog]:
    """JSON Lines is read a line at a time, so its size does not matter."""
    if file != "-" and not file.lower().endswith(jsonl.SUFFIXES):
        yield from read([file], "test").dialogs
        return
    with (
        blaming("stdin" if file == "-" else file),
        click.open_file(file, encoding="utf-8-sig") as lines,
    ):
        yield from jsonl.read(lines)
