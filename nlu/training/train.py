"""One training run, from corpora to a model folder."""

import hashlib
import logging
import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random

import msgspec
import torch

from nlu.data.augmentation import Augmenter
from nlu.data.dialogs import Corpus, Dialog
from nlu.folder import Manifest, ModelFolder, check_writable
from nlu.folder.export import export
from nlu.model.architecture import Architecture
from nlu.training.initialization import start
from nlu.training.initialization.warm_start import unrelated_small_talk
from nlu.training.inputs.inventory import collect_schema, hold_out, warn_of_unlearnable_spans
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loop import Trainer, is_leader
from nlu.training.recipe import Recipe
from nlu.training.validation import Validation

log = logging.getLogger(__name__)

HELD_OUT_REPEATS = 4


def train(
    corpus: Corpus,
    out: Path,
    recipe: Recipe,
    dev: Sequence[Dialog] | None = None,
    base: ModelFolder | None = None,
    keep_checkpoint: bool = False,
) -> dict[str, float] | None:
    """Writes the model to `out` and returns its scores on dev, in the first process only."""
    out = out.resolve()
    check_writable(out)
    device, rates = _set_up_torch(recipe.training.seed), recipe.augmentation
    dialogs, held_out = (
        hold_out(corpus.dialogs, recipe.training.seed) if dev is None else (corpus.dialogs, [])
    )
    turns = [turn for dialog in dialogs for turn in dialog.turns]
    schema = collect_schema(
        corpus.dialogs, composed=rates.composed > 0, off_topic=rates.off_topic > 0
    )
    lexicon = corpus.lexicon
    warn_of_unlearnable_spans(turns)
    config, schedule = (
        _fitted_to(recipe.model, corpus),
        recipe.training.sized_to(len(dialogs), len(turns)),
    )
    recipe = replace(recipe, model=config, training=schedule)
    log.info("Training on %d turns for %d epochs on %s.", len(turns), schedule.epochs, device)

    rng = Random(schedule.seed)
    objective, tokenizer = start(recipe, schema, turns, base, rng)
    network, maker = objective.to(device).network, ExampleMaker(tokenizer, schema)
    small_talk = (
        unrelated_small_talk(network.encoder, tokenizer, turns, rng) if rates.off_topic else []
    )
    words = tokenizer.whole_words()
    validation = Validation(dev or held_out, objective, maker, lexicon)
    checkpoint = out.with_name(out.name + ".checkpoint")
    identity = [recipe, corpus.dialogs, dev, base and base.id, os.getenv("WORLD_SIZE", "1")]
    trainer = Trainer(
        objective,
        maker,
        checkpoint,
        hashlib.sha256(msgspec.json.encode(identity)).hexdigest(),
    )
    trainer.fit(
        Augmenter(Corpus(dialogs, lexicon), rates, words, small_talk),
        None if validation.is_small else validation.score_epoch,
    )
    if not is_leader():
        return None

    log.info("Calibrating on %d dev turns, and exporting.", validation.turns)
    calibration, scores = validation.calibrate()
    if held_out and validation.is_small:
        # In data this small every example counts, and its author expects each to be understood.
        everything = Corpus(dialogs + held_out * HELD_OUT_REPEATS, lexicon)
        trainer.touch_up(Augmenter(everything, rates, words, small_talk))
    settings = {"schedule": asdict(schedule), "augmentation": asdict(rates)}
    manifest = Manifest(
        config, network.shape, schema, lexicon, calibration, recipe.rename, settings, scores
    )
    ModelFolder(manifest, export(network, objective.crf, tokenizer, schedule.int8)).save(out)
    if not keep_checkpoint:
        checkpoint.unlink()
    return scores


def _set_up_torch(seed: int) -> torch.device:
    """Under `torchrun`, joins the other processes. Returns this one's device."""
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "16384")  # The default holds kernels for only a few shapes.
    torch.manual_seed(seed)
    gpu = torch.cuda.is_available()
    device = (
        torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))) if gpu else torch.device("cpu")
    )
    if gpu:
        torch.cuda.set_device(device)
        torch.backends.cuda.matmul.allow_tf32 = True
    if "WORLD_SIZE" in os.environ and not torch.distributed.is_initialized():
        torch.distributed.init_process_group("nccl" if gpu else "gloo")
    return device


def _fitted_to(config: Architecture, corpus: Corpus) -> Architecture:
    """Single utterances teach nothing about history, so their model has no context layers."""
    if any(len(dialog.turns) > 1 for dialog in corpus.dialogs):
        return config
    return replace(config, context_layers=0, turn_lstm=0)
