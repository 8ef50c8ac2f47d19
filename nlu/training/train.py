"""One training run, from corpora to a model folder."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from torch import distributed

from nlu.data.dialogs import Corpus, Dialog
from nlu.folder import ModelFolder, check_writable
from nlu.model.architecture import BASE
from nlu.training import survey
from nlu.training.bot import findings, train_bot
from nlu.training.checkpoint import Checkpoint
from nlu.training.initialization import start
from nlu.training.inputs.inventory import warn_of_unlearnable_spans
from nlu.training.joint import train_jointly
from nlu.training.recipe import Recipe

log = logging.getLogger(__name__)

MULTILINGUAL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"


def train(
    corpus: Corpus,
    out: Path,
    recipe: Recipe,
    dev: Sequence[Dialog] | None = None,
    init: ModelFolder | None = None,
    keep_checkpoint: bool = False,
) -> dict[str, float] | None:
    """Writes the model to `out` and returns its scores, in the first process only."""
    out = out.resolve()
    check_writable(out)
    base = ModelFolder.open()
    legible = survey.legibility(corpus, base.tokenizer())
    declared, corpus = corpus, survey.with_slot_types(survey.with_language(corpus, legible))
    findings.describe_slots(declared, corpus)
    warn_of_unlearnable_spans([turn for dialog in corpus.dialogs for turn in dialog.turns])

    by_default = init is None and recipe.model.encoder == BASE
    origin = base if by_default else init
    if by_default and legible.unreadable > survey.MOST_UNREADABLE:
        log.info("The base cannot read this script, so the encoder is %s.", MULTILINGUAL)
        recipe, origin = replace(recipe, model=replace(recipe.model, encoder=MULTILINGUAL)), None
    checkpoint = Checkpoint(out, recipe, corpus, dev, origin and origin.id)
    first_checkpoint = checkpoint.of_stage("first")

    method, reason = recipe.training.method, survey.reason_to_train_jointly(corpus)
    if method == "heads" or (method == "auto" and by_default and not reason):
        model = train_bot(corpus, recipe, dev, origin, checkpoint)
    else:
        if method == "auto" and by_default:
            log.info("The data %s, so the whole network is trained.", reason)
        recipe = _fitted_to(corpus, recipe, origin)
        if recipe.training.two_stages and recipe.model.coattention and init is None:
            recipe, origin = _first_stage(corpus, recipe, dev, origin, first_checkpoint)
        model = train_jointly(corpus, recipe, dev, partial(start, origin=origin), checkpoint)
    if model is None:
        return None
    model.save(out)
    if not keep_checkpoint:
        checkpoint.path.unlink(missing_ok=True)
        first_checkpoint.path.unlink(missing_ok=True)
    return model.manifest.scores


def _first_stage(
    corpus: Corpus,
    recipe: Recipe,
    dev: Sequence[Dialog] | None,
    origin: ModelFolder | None,
    checkpoint: Checkpoint,
) -> tuple[Recipe, ModelFolder | None]:
    """Trains with no co-attention, as MISCA's authors do. Returns how and from what to go on."""
    schedule = recipe.training.sized_to(
        len(corpus.dialogs), sum(len(d.turns) for d in corpus.dialogs)
    )
    first = replace(
        recipe, model=replace(recipe.model, coattention=0), training=replace(schedule, int8=False)
    )
    models = [train_jointly(corpus, first, dev, partial(start, origin=origin), checkpoint)]
    if distributed.is_initialized():
        distributed.broadcast_object_list(models)
    return replace(recipe, training=schedule.second_stage()), models[0]


def _fitted_to(corpus: Corpus, recipe: Recipe, origin: ModelFolder | None) -> Recipe:
    """An English model keeps the base's acts by rehearsing them, unless its data has acts."""
    has_acts = any(turn.acts for dialog in corpus.dialogs for turn in dialog.turns)
    inherits = origin is not None and origin.manifest.architecture.encoder == BASE
    if inherits and recipe.augmentation.rehearsed and corpus.language == "en" and not has_acts:
        return recipe
    recipe = replace(recipe, augmentation=replace(recipe.augmentation, rehearsed=0))
    if any(len(dialog.turns) > 1 for dialog in corpus.dialogs):
        return recipe
    # Single utterances teach nothing about history.
    return replace(recipe, model=replace(recipe.model, context_layers=0, turn_lstm=0))
