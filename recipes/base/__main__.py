"""Trains the base: `python -m recipes.base DATA --earlier MODEL --out nlu/shipped`.

DATA holds the folders sgd, clinc150, snips, multidogo and nlupp. Run it again to resume.
"""

import logging
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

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
from nlu.training.initialization.encoders import EncoderSource
from nlu.training.joint import train_jointly
from nlu.training.loss import Objective
from nlu.training.recipe import Recipe, load_recipe
from recipes.base import corpus, distil, texts
from recipes.base.side_tasks import BaseObjective
from recipes.base.slots import COUNTS
from recipes.base.start import graft

HERE = Path(__file__).parent
TALK_DEV = HERE.parents[1] / "benchmarks/talk/talk-dev.jsonl"
GRAFTING_TURNS = 4000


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
    source = _encoder(general, work / "encoder.pt")

    def start(
        recipe: Recipe, schema: Schema, turns: list[Turn], rng: Random
    ) -> tuple[Objective, Tokenizer]:
        tokenizer, schedule = Tokenizer(source.tokenizer, recipe.model), recipe.training
        network = Network(
            recipe.model, source.shape, replace(schema, counts=COUNTS), schedule.dropout
        )
        objective = BaseObjective(
            network, schedule, tokenizer, general, texts.with_spans(data), device
        )
        sample = [turn.text for turn in rng.sample(turns, GRAFTING_TURNS)]
        graft(ModelFolder.open(earlier), source, objective, sample)
        return objective, tokenizer

    dialogs = corpus.training_corpus(data, recipe.rename)
    dev = corpus.dev_dialogs(data, recipe.rename, TALK_DEV)
    checkpoint = Checkpoint(work / "network", recipe, [dialog.turns for dialog in dialogs.dialogs])
    if model := train_jointly(dialogs, recipe, dev, start, checkpoint):
        model.save(out)


def _encoder(general: list[str], kept: Path) -> EncoderSource:
    if not kept.exists():
        tokenizer, shape, weights = distil.distilled(general)
        torch.save([tokenizer, asdict(shape), weights], kept)
    tokenizer, shape, weights = torch.load(kept, weights_only=True)
    return EncoderSource(tokenizer, EncoderShape(**shape), weights)


main()
