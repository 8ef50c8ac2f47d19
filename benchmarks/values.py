"""How many dates and times resolve rightly, and what resolving costs.

python -m benchmarks.values spans --sgd SGD/test --nlupp NLUPP
python -m benchmarks.values text SGD/test [--model FOLDER]
"""

import json
import re
import statistics
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

import click

import nlu
from benchmarks.timing import p99, table
from nlu.frames import Frame, Slot, Utterance
from nlu.schema import Schema, SlotDefinition
from nlu.text.words import find_words
from nlu.understand.mentions import overlapping
from nlu.understand.notes import Notes
from nlu.understand.types import prepare
from nlu.understand.values import complete

# Each corpus states its own "now".
SGD_NOW = datetime(2019, 3, 1, 9, tzinfo=UTC)
NLUPP_NOW = datetime(2022, 3, 15, 9, tzinfo=UTC)
FOLDS = {"even": range(0, 20, 2), "odd": range(1, 20, 2), "all": range(20)}
KINDS = {"date": re.compile(r"\d{4}-\d\d-\d\d"), "time": re.compile(r"\d\d:\d\d")}
FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


class Labelled(NamedTuple):
    slot: Slot
    kind: str
    value: str


Dialog = list[tuple[Utterance, list[Labelled]]]


class Tally:
    """Of the values in user turns."""

    def __init__(self, show_misses: bool) -> None:
        self._counts: Counter[tuple[str, bool]] = Counter()
        self._show_misses = show_misses

    def add(self, utterance: Utterance, labels: list[Labelled], frame: Frame) -> None:
        for slot, kind, value in labels if utterance.speaker == "user" else ():
            found = overlapping(frame.slots, slot.span or (0, 0))
            values = [each.resolved.value for each in found if each.resolved]
            self._counts[kind, value in values] += 1
            if self._show_misses and value not in values:
                click.echo(f"{slot.text!r} is {value}, not {values}: {utterance.text}", err=True)

    def shares(self) -> Iterator[str]:
        for kind in KINDS:
            right, total = (
                self._counts[kind, True],
                self._counts[kind, True] + self._counts[kind, False],
            )
            yield f"{right / max(total, 1):.1%} of {total:,}"


def sgd_dialogs(folder: Path) -> Iterator[Dialog]:
    for path in sorted(folder.glob("dialogues_*.json")):
        for dialog in json.loads(path.read_bytes()):
            yield [
                (Utterance(t["utterance"], t["speaker"].lower(), time=SGD_NOW), [*_sgd_labels(t)])
                for t in dialog["turns"]
            ]


def _sgd_labels(turn: dict[str, Any]) -> Iterator[Labelled]:
    for frame in turn["frames"]:
        canonical = {
            (action["slot"], said): value.replace("24:00", "00:00")
            for action in frame["actions"]
            for said, value in zip(action["values"], action["canonical_values"])
        }
        for span in frame["slots"]:
            slot = _slot(span["slot"], turn["utterance"], span["start"], span["exclusive_end"])
            value = canonical.get((slot.name, slot.text), "")
            is_length = "duration" in slot.name
            for kind, pattern in KINDS.items():
                if pattern.fullmatch(value) and not is_length:
                    yield Labelled(slot, kind, value)


def nlupp_dialogs(folder: Path, folds: Iterable[int]) -> Iterator[Dialog]:
    """Values that the corpus calls ambiguous have nothing to compare with, and are left out."""
    for path in (path for fold in folds for path in sorted(folder.glob(f"*/fold{fold}.json"))):
        for example in json.loads(path.read_bytes()):
            labels = []
            for name, label in example.get("slots", {}).items():
                kind, value = re.sub("_from|_to", "", name), label.get("value")
                if kind in KINDS and isinstance(value, dict):
                    form = (
                        "{year}-{month:02}-{day:02}" if kind == "date" else "{hour:02}:{minute:02}"
                    )
                    slot = _slot(name, example["text"], *label["span"])
                    labels.append(Labelled(slot, kind, form.format(**value)))
            yield [(Utterance(example["text"], time=NLUPP_NOW), labels)]


def _slot(name: str, text: str, start: int, end: int) -> Slot:
    return Slot(name, text[start:end], start, end, text=text[start:end])


def each_alone(dialogs: Iterable[Dialog]) -> Iterator[Dialog]:
    """Every value as a conversation of its own, which is how NLU++ resolves them."""
    for utterance, labels in (turn for dialog in dialogs for turn in dialog):
        for slot, kind, value in labels if utterance.speaker == "user" else ():
            alone = Labelled(_slot(slot.name, slot.text, 0, len(slot.text)), kind, value)
            yield [(replace(utterance, text=slot.text), [alone])]


def from_spans(dialogs: Sequence[Dialog], show_misses: bool) -> Iterator[object]:
    """Gives the labelled spans to the last step of a turn, as a faultless network would."""
    labels = (label for dialog in dialogs for _, each in dialog for label in each)
    schema = Schema(slots={label.slot.name: SlotDefinition(label.kind) for label in labels})
    tally, milliseconds = Tally(show_misses), []
    for dialog in dialogs:
        notes = Notes("UTC")
        for utterance, labelled in dialog:
            frame = Frame(slots=tuple(replace(label.slot) for label in labelled))
            words, started = find_words(utterance.text), time.thread_time()
            notes = notes.after(utterance, complete(frame, utterance, words, notes, schema))
            milliseconds.append(1000 * (time.thread_time() - started))
            tally.add(utterance, labelled, frame)
    yield from tally.shares()
    yield f"{statistics.median(milliseconds):.3f}, {p99(milliseconds):.2f}"


@click.group()
def main() -> None:
    pass


@main.command()
@click.option("--sgd", type=FOLDER, multiple=True, help="A folder of dialogues_*.json.")
@click.option("--nlupp", type=FOLDER, help="The folder that holds banking/ and hotels/.")
@click.option("--folds", type=click.Choice([*FOLDS]), multiple=True, default=["odd", "all"])
@click.option("--misses", is_flag=True, help="List them. Use it on dev data only.")
def spans(sgd: Sequence[Path], nlupp: Path | None, folds: Sequence[str], misses: bool) -> None:
    """From the labelled spans, with no model."""
    prepare(KINDS, "en")
    corpora = {f"SGD {folder.name}": [*sgd_dialogs(folder)] for folder in sgd}
    if nlupp:
        corpora |= {f"NLU++, {each} folds": [*nlupp_dialogs(nlupp, FOLDS[each])] for each in folds}
    header = ["Corpus", "Dates", "Times", "CPU ms a turn: median, p99"]
    for title, arranged in (("Spans in their dialogs", list), ("Each span alone", each_alone)):
        rows = ([name, *from_spans([*arranged(each)], misses)] for name, each in corpora.items())
        table(title, header, rows)


@main.command()
@click.argument("sgd", type=FOLDER)
@click.option("--model", type=FOLDER, help="[default: the shipped model]")
@click.option("--misses", is_flag=True, help="List them. Use it on dev data only.")
def text(sgd: Path, model: Path | None, misses: bool) -> None:
    """From the text. A value is right if a slot on its words resolves to it, whatever its name."""
    loaded, tally = nlu.load(model, "onnx"), Tally(misses)
    for dialog in sgd_dialogs(sgd):
        session = loaded.session(time_zone="UTC")
        for utterance, labels in dialog:
            tally.add(utterance, labels, session.hear(utterance))
    table("From text", ["Corpus", "Dates", "Times"], [[f"SGD {sgd.name}", *tally.shares()]])


if __name__ == "__main__":
    main()
