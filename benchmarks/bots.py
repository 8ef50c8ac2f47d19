"""Trains small bots with the defaults, and scores them as served: `python -m benchmarks.bots DATA`.

DATA holds the folders rasa-financial, banking77, clinc150, restaurants8k, sgd-new and xsid.
"""

import json
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean

import click

import nlu
from benchmarks import cases
from benchmarks.robustness import pairs, percent, two_requests
from nlu.data.dialogs import Corpus, Dialog, Turn
from nlu.data.reading import read
from nlu.engine import Model
from nlu.evaluation.scoring import score
from nlu.frames import Intent
from nlu.schema import SlotDefinition
from nlu.training.recipe import Recipe, load_recipe
from nlu.training.train import train

HARD_TURNS = Path(__file__).parents[1] / "tests/cases/bots"
SMALL_BOTS = Path(__file__).parent / "small_bots"
SGD_TRAINING_DIALOGS = 15
SGD_QUESTIONS = 2
SHOWN = ("intent_accuracy", "slot_f1", "false_out_of_scope", "intent_ece", "slot_ece")

Trainer = Callable[[Corpus], Model]
Rows = Iterator[tuple[str, dict[str, float]]]


def financial(data: Path, trained: Trainer) -> Rows:
    model = trained(read([data / "rasa-financial/train.yml"], "train"))
    test = _dialogs(data / "rasa-financial/test.yml")
    yield "rasa-financial", _scores(model, test) | two_requests(model, pairs(test, 1000, Random(0)))


def banking(data: Path, trained: Trainer) -> Rows:
    model = trained(read([data / "banking77/train.csv"], "train"))
    yield "banking77", _scores(model, _dialogs(data / "banking77/dev.csv"))


def clinc(data: Path, trained: Trainer) -> Rows:
    """All of CLINC150, which is large enough to train the whole network."""
    path = data / "clinc150/data_full.json"
    model, test = trained(read([path], "train")), _dialogs(path)
    known = [dialog for dialog in test if not dialog.turns[0].out_of_scope]
    strays = [dialog.turns[0].text for dialog in test if dialog.turns[0].out_of_scope]
    refused = percent([model.session().user(text).out_of_scope for text in strays])
    yield "clinc150", _scores(model, known) | {"out_of_scope_recall": refused}


def restaurants(data: Path, trained: Trainer) -> Rows:
    dev = _dialogs(data / "restaurants8k/dev.jsonl")
    for size in (128, 512):
        model = trained(read([data / f"restaurants8k/train-{size}.jsonl"], "train"))
        tally = score(model, dev)
        answers = score(model, [dialog for dialog in dev if len(dialog.turns) > 1]).summary()
        yield (
            f"restaurants8k {size}",
            {
                "mean_slot_f1": round(fmean(row.f1 for row in tally.by_label["spans"].values()), 2),
                "answers_f1": answers["slot_f1"],
                "questions_f1": answers["requested_f1"],
                "slot_ece": tally.summary()["slot_ece"],
            },
        )


def new_services(data: Path, trained: Trainer) -> Rows:
    """A bot from some dialogs' user turns and a few questions, scored on the other dialogs."""
    results = []
    for service in sorted(path for path in data.glob("sgd-new/*") if path.is_dir()):
        dialogs = _dialogs(service)
        Random(0).shuffle(dialogs)  # The files are sorted by task.
        seen, unseen = dialogs[:SGD_TRAINING_DIALOGS], dialogs[SGD_TRAINING_DIALOGS:]
        spans_only = [Dialog([*map(_spans_only, dialog.turns)]) for dialog in unseen]
        results.append(_scores(trained(_as_bot(seen)), spans_only))
        yield service.name, results[-1]
    yield "sgd-new", {"slot_f1": round(fmean(each["slot_f1"] for each in results), 2)}


def languages(data: Path, trained: Trainer) -> Rows:
    for language in ("de", "zh", "ar"):
        model = trained(read([data / f"xsid/{language}.train.jsonl"], "train"))
        yield f"xsid {language}", _scores(model, _dialogs(data / f"xsid/{language}.test.jsonl"))


def hard_turns(_: Path, trained: Trainer) -> Rows:
    return _by_cases(HARD_TURNS, trained)


def small_bots(_: Path, trained: Trainer) -> Rows:
    """Examples as a developer types them, and turns as customers put them."""
    return _by_cases(SMALL_BOTS, trained)


def _by_cases(folder: Path, trained: Trainer) -> Rows:
    for bot in sorted(folder.glob("*.yml")):
        outcomes = [*cases.outcomes(trained(read([bot], "train")), bot.with_suffix(".txt"))]
        yield (
            bot.stem,
            {
                "turns": len(outcomes),
                "right": sum(outcome.right for outcome in outcomes),
                "right_intents": sum(outcome.right_intents for outcome in outcomes),
                "right_slots": sum(outcome.right_slots for outcome in outcomes),
            },
        )


def _as_bot(dialogs: Sequence[Dialog]) -> Corpus:
    questions, examples = defaultdict(list), []
    for turn in (turn for dialog in dialogs for turn in dialog.turns):
        if turn.speaker == "system":
            for slot in turn.requested_slots or ():
                questions[slot.name].append(turn)
        else:
            goals = [intent.name for intent in turn.intents or () if intent.is_new]
            name = (goals or ["inform" if turn.spans else (turn.acts or ())[0].name.lower()])[0]
            slots = tuple(replace(slot, intent=name) for slot in turn.spans)
            examples.append(
                Turn(turn.text, intents=(Intent(name),), slots=slots, out_of_scope=False)
            )
    declared = {}
    for name, asked in questions.items():
        asked.sort(key=lambda turn: len(turn.requested_slots or ()))  # For that slot alone, first.
        declared[name] = SlotDefinition(ask=[turn.text for turn in asked[:SGD_QUESTIONS]])
    return Corpus([Dialog([turn]) for turn in examples], slots=declared)


def _spans_only(turn: Turn) -> Turn:
    if turn.speaker == "system":
        return Turn(turn.text, "system")
    return Turn(turn.text, slots=tuple(turn.spans), out_of_scope=False)


def _dialogs(path: Path) -> list[Dialog]:
    return read([path], "test").dialogs


def _scores(model: Model, dialogs: Sequence[Dialog]) -> dict[str, float]:
    summary = score(model, dialogs).summary()
    return {name: summary[name] for name in SHOWN if name in summary}


def _trainer(recipe: Recipe) -> Trainer:
    def trained(corpus: Corpus) -> Model:
        with tempfile.TemporaryDirectory() as folder:
            train(corpus, Path(folder, "model"), recipe)
            return nlu.load(Path(folder, "model"), "onnx")

    return trained


SETS = {
    each.__name__: each
    for each in (
        financial,
        banking,
        clinc,
        restaurants,
        new_services,
        languages,
        hard_turns,
        small_bots,
    )
}


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice([*SETS]))
@click.option("--config", type=click.Path(path_type=Path), help="As for `nlu train`.")
def main(data: Path, only: tuple[str, ...], config: Path | None) -> None:
    for name in only or SETS:
        for row, scores in SETS[name](data, _trainer(load_recipe(config=config))):
            click.echo(f"{row:20}{json.dumps(scores)}")


if __name__ == "__main__":
    main()
