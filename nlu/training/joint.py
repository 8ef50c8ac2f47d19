"""Trains the whole network at once, as the papers do. It is for dialogs and for large data."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from nlu.data.augmentation import Augmenter
from nlu.data.dialogs import Corpus, Dialog, Turn
from nlu.folder import Manifest, ModelFolder
from nlu.folder.export import export
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.checkpoint import Checkpoint
from nlu.training.device import set_up_torch
from nlu.training.initialization.warm_start import unrelated_small_talk, vocabulary
from nlu.training.inputs.inventory import collect_schema, hold_out
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loop import Trainer, is_leader
from nlu.training.loss import Objective
from nlu.training.recipe import Recipe
from nlu.training.validation import Validation

log = logging.getLogger(__name__)

HELD_OUT_REPEATS = 4
Start = Callable[[Recipe, Schema, list[Turn], Random], tuple[Objective, Tokenizer]]


def train_jointly(
    corpus: Corpus,
    recipe: Recipe,
    dev: Sequence[Dialog] | None,
    start: Start,
    checkpoint: Checkpoint,
) -> ModelFolder | None:
    """Returns the model in the first process only."""
    device, rates = set_up_torch(recipe.training.seed), recipe.augmentation
    dialogs, held_out = (
        hold_out(corpus.dialogs, recipe.training.seed) if dev is None else (corpus.dialogs, [])
    )
    turns = [turn for dialog in dialogs for turn in dialog.turns]
    schema, schedule = (
        collect_schema(corpus, rates),
        recipe.training.sized_to(len(dialogs), len(turns)),
    )
    log.info("Training on %d turns for %d epochs on %s.", len(turns), schedule.epochs, device)

    rng = Random(schedule.seed)
    recipe = replace(recipe, training=schedule)
    objective, tokenizer = start(recipe, schema, turns, rng)
    network, maker = objective.to(device).network, ExampleMaker(tokenizer, schema)
    small_talk = (
        unrelated_small_talk(network.encoder, tokenizer, turns, schema.language, rng)
        if rates.off_topic
        else []
    )

    def augmenter(dialogs: list[Dialog]) -> Augmenter:
        part = replace(corpus, dialogs=dialogs)
        return Augmenter(part, schema, rates, vocabulary(network, tokenizer), small_talk)

    validation = Validation(dev or held_out, objective, maker, corpus.lexicon)
    trainer = Trainer(objective, maker, checkpoint)
    trainer.fit(augmenter(dialogs), None if validation.is_small else validation.score_epoch)
    if not is_leader():
        return None

    log.info("Calibrating on %d dev turns, and exporting.", validation.turns)
    calibration, scores = validation.calibrate()
    if held_out:  # Their author expects each example to be understood.
        recalled = rng.sample(dialogs, min(len(dialogs), 10 * len(held_out), 2000))
        repeats = HELD_OUT_REPEATS if validation.is_small else 1
        trainer.touch_up(augmenter(recalled + held_out * repeats))
    record = recipe.rename, recipe.settings, scores
    manifest = Manifest(
        recipe.model, network.shape, network.schema, corpus.lexicon, calibration, *record
    )
    transitions = objective.crf.state_dict(prefix="crf.")
    return ModelFolder(manifest, export(network, transitions, tokenizer, schedule.int8))
