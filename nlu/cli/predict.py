"""`nlu predict`."""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

import nlu
from nlu.cli import options
from nlu.data import logs
from nlu.data.dialogs import Dialog, Notice
from nlu.data.formats import jsonl
from nlu.data.formats.draft import Draft
from nlu.data.reading import blaming, log_notices, read
from nlu.errors import DataError
from nlu.evaluation.scoring import frames


@click.command()
@click.argument("file")
@options.model
@options.backend
def predict(file: str, model: Path | None, backend: str) -> None:
    """Label the turns in FILE, or with `-` on stdin, and print them as JSON Lines.

    FILE is data in any format, lines of plain text, a table with a text column, or JSON Lines.
    """
    loaded = nlu.load(model, backend)
    notices: list[Notice] = []
    for dialog in _dialogs(file, notices):
        sys.stdout.buffer.write(jsonl.write(dialog, list(frames(loaded, dialog))))
        if file == "-":
            sys.stdout.buffer.flush()
    if faults := sum(notice.is_fault for notice in notices):
        raise DataError(f"Entries left out: {faults:,}. All the others are labelled.")


def _dialogs(file: str, notices: list[Notice]) -> Iterator[Dialog]:
    draft = Draft(notices=notices, file="stdin" if file == "-" else file, needs_labels=False)
    with blaming(draft.file):
        streams = file == "-" or logs.holds_lines(Path(file))
    if not streams:
        corpus = read([file], "test", needs_labels=False)
        notices += corpus.notices
        yield from corpus.dialogs
        return
    logged = 0
    with blaming(draft.file), click.open_file(file, encoding="utf-8-sig") as lines:
        for dialog in logs.read_lines(lines, draft):
            log_notices(notices[logged:])
            logged = len(notices)
            yield dialog
    log_notices(notices[logged:])
