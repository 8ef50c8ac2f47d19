"""Trains the base: `python -m recipes.base DATA --earlier MODEL --out nlu/shipped`.

DATA holds the folders sgd, clinc150, snips, multidogo and nlupp. Run it again to resume.
"""

import logging
from collections.abc import Callable
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

import click
import torch

from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.model.architecture import EncoderShape
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.checkpoint import Checkpoint
from nlu.training.device import set_up_torch
from nlu.training.initialization import encoders
from nlu.training.initialization.encoders import EncoderSource
from nlu.training.initialization.transfer import transfer
from nlu.training.joint import train_jointly
from nlu.training.loss import Objective
from nlu.training.recipe import Recipe, Schedule, load_recipe
from recipes.base import corpus, distil, texts
from recipes.base.corpus import Mix
from recipes.base.side_tasks import BaseObjective, SideData
from recipes.base.slots import COUNTS, PEOPLE
from recipes.base.start import graft

HERE = Path(__file__).parent
TALK_DEV = HERE.parents[1] / "benchmarks/talk/talk-dev.jsonl"
GRAFTING_TURNS = 4000
SECOND_MIX = Mix(corpora=1, talk=3, replies=2, answers=0, bots=0, seed=0)


class Stage(NamedTuple):
    mix: Mix
    epochs: int
    rate: float
    encoder_rate: float
    final_rate: float


LATER = {
    "third": Stage(Mix(1, talk=5, replies=3, answers=0, bots=0, seed=1), 1, 7e-4, 1.3e-4, 0),
    "fourth": Stage(Mix(0.25, talk=1, replies=2, answers=3500, bots=0, seed=2), 1, 3.5e-4, 8e-5, 0),
    "fifth": Stage(Mix(1, talk=2, replies=1, answers=2000, bots=0, seed=3), 1, 1e-3, 2e-4, 0.8),
    "sixth": Stage(Mix(1, talk=2, replies=1, answers=2000, bots=1, seed=4), 1, 9e-4, 2e-4, 0.7),
    "seventh": Stage(Mix(1, talk=2, replies=1, answers=2000, bots=1, seed=5), 2, 7e-4, 1.6e-4, 0),
}

Fill = Callable[[Objective, Tokenizer, list[str]], None]  # Gives a network its first weights.


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--earlier", required=True, help="The model whose context and parser it starts from.")
@click.option("--out", type=click.Path(path_type=Path), required=True)
@click.option("--work", type=click.Path(path_type=Path), default=".tools/base", show_default=True)
def main(data: Path, earlier: str, out: Path, work: Path) -> None:
    logging.basicConfig(format="%(asctime)s %(message)s")
    for package in ("nlu", "recipes"):
        logging.getLogger(package).setLevel(logging.INFO)
    work.mkdir(parents=True, exist_ok=True)
    recipe = load_recipe(config=HERE / "base.yml")
    device, general = set_up_torch(recipe.training.seed), texts.general_text(data)
    dev = corpus.dev_dialogs(data, recipe.rename, TALK_DEV)

    def stage(
        name: str, schedule: Schedule, mix: Mix, source: EncoderSource, fill: Fill
    ) -> ModelFolder:
        def start(
            recipe: Recipe, schema: Schema, turns: list[Turn], rng: Random
        ) -> tuple[Objective, Tokenizer]:
            tokenizer = Tokenizer(source.tokenizer, recipe.model)
            side = SideData(general, texts.with_spans(data), texts.small_bots(data))
            schema = replace(schema, counts=COUNTS, people=PEOPLE)
            network = Network(recipe.model, source.shape, schema, schedule.dropout)
            network.encoder.load_state_dict(source.weights)
            objective = BaseObjective(network, recipe.training, tokenizer, side, device)
            fill(objective, tokenizer, [turn.text for turn in rng.sample(turns, GRAFTING_TURNS)])
            return objective, tokenizer

        dialogs, own = (
            corpus.training_corpus(data, recipe.rename, mix),
            replace(recipe, training=schedule),
        )
        model = train_jointly(dialogs, own, dev, start, Checkpoint(work / name, own, dialogs))
        assert model is not None
        return model

    if not (work / "second").exists():
        source = _distilled(general, work / "encoder.pt")
        fill = partial(graft, ModelFolder.open(earlier))
        unrounded = replace(recipe.training, int8=False)
        stage("second", unrounded, SECOND_MIX, source, fill).save(work / "second")
    model = ModelFolder.open(work / "second")
    for name, (mix, epochs, rate, encoder_rate, left) in LATER.items():
        if not (work / name).exists():
            schedule = replace(
                recipe.training, seed=mix.seed, epochs=epochs, learning_rate=rate,
                encoder_learning_rate=encoder_rate, final_rate=left, int8=not left,
            )  # fmt: skip
            source = encoders.from_model(model, recipe.model)
            stage(name, schedule, mix, source, partial(_go_on_from, model)).save(work / name)
        model = ModelFolder.open(work / name)
    model.save(out)


def _go_on_from(model: ModelFolder, objective: Objective, *_: object) -> None:
    transfer(model, objective)


def _distilled(general: list[str], kept: Path) -> EncoderSource:
    if not kept.exists():
        tokenizer, shape, weights = distil.distilled(general)
        torch.save([tokenizer, asdict(shape), weights], kept)
    tokenizer, shape, weights = torch.load(kept, weights_only=True)
    return EncoderSource(tokenizer, EncoderShape(**shape), weights)


if __name__ == "__main__":
    main()
