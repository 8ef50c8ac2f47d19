"""Scores a model on freely worded, model-written talk: `python -m benchmarks.talk --help`."""

import json
from collections.abc import Iterator
from pathlib import Path

import click

import nlu
from benchmarks.robustness import percent
from nlu.data.dialogs import Turn
from nlu.data.reading import read
from nlu.engine import Model
from nlu.evaluation.metrics import decisions
from nlu.evaluation.scoring import frames
from nlu.frames import Frame

TALK = Path(__file__).parent / "talk"
FIELDS = {"intents": ("intents",), "acts": ("acts",), "slots": ("spans", "implied", "rejected")}


def conversations(model: Model, part: str) -> dict[str, float]:
    """The share of user turns that are right in each field, and in all three."""
    rows = []
    for turn, frame in _answered(model, f"talk-{part}", last_only=False):
        gold, given = decisions(turn), decisions(frame, turn)
        rows.append(
            {
                field: turn.out_of_scope == frame.out_of_scope
                and all(gold[kind].keys() == given[kind].keys() for kind in kinds)
                for field, kinds in FIELDS.items()
            }
        )
    scores = {field: percent([row[field] for row in rows]) for field in FIELDS}
    return scores | {"all": percent([all(row.values()) for row in rows])}


def consent(model: Model, part: str) -> dict[str, float]:
    """The share of replies to a confirmation that get AFFIRM."""
    pairs = [
        (_affirms(turn), _affirms(frame)) for turn, frame in _answered(model, f"consent-{part}")
    ]
    return {
        "of_consent": percent([given for meant, given in pairs if meant]),
        "of_the_rest": percent([given for meant, given in pairs if not meant]),
    }


def ruled_out(model: Model, part: str) -> dict[str, float]:
    """The share of turns with no ruled-out value in `slots`, and of wanted values not rejected."""
    kept_out, reported, spared = [], [], []
    for turn, frame in _answered(model, f"ruled-{part}"):
        wanted, rejected = _letters(frame.slots), _letters(frame.rejected_slots)
        kept_out.append(not wanted & _letters(turn.rejected_slots or ()))
        reported += [bool(_letters((slot,)) & rejected) for slot in turn.rejected_spans]
        spared += [not _letters((slot,)) & rejected for slot in turn.spans]
    return {
        "kept_out_of_slots": percent(kept_out),
        "in_rejected_slots": percent(reported),
        "wanted_not_rejected": percent(spared),
    }


def _answered(model: Model, name: str, last_only: bool = True) -> Iterator[tuple[Turn, Frame]]:
    for dialog in read([TALK / f"{name}.jsonl"], "test").dialogs:
        turns = [
            pair for pair in zip(dialog.turns, frames(model, dialog)) if pair[0].speaker == "user"
        ]
        yield from turns[-1:] if last_only else turns


def _affirms(frame: Turn | Frame) -> bool:
    return any(act.name == "AFFIRM" for act in frame.acts or ())


def _letters(slots: tuple[nlu.Slot, ...]) -> set[int]:
    return {place for slot in slots for place in range(*slot.span or (0,))}


@click.command()
@click.option("--model", "folder", type=click.Path(path_type=Path), help="[default: the shipped]")
@click.option("--part", type=click.Choice(["dev", "test"]), default="dev", show_default=True)
def main(folder: Path | None, part: str) -> None:
    """Prints the scores. Only the shipped model has the labels of the whole conversations."""
    model = nlu.load(folder, "onnx")
    for measure in (consent, ruled_out) if folder else (conversations, consent, ruled_out):
        click.echo(f"{measure.__name__:15}{json.dumps(measure(model, part))}")


if __name__ == "__main__":
    main()
