"""One training run, from corpora to a model folder."""

import hashlib
import logging
import os
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from random import Random
from statistics import fmean

import msgspec
import torch

from nlu.architecture import WORD_BILSTM, Architecture
from nlu.data.augmentation import Augmenter
from nlu.data.dialogs import Corpus, Dialog, Turn
from nlu.decoding import Calibration, Decoder
from nlu.engine import Model
from nlu.evaluation.metrics import Tally
from nlu.evaluation.scoring import score
from nlu.folder import Manifest, ModelFolder, check_writable
from nlu.labels import Labels
from nlu.lexicon import Lexicon
from nlu.model.network import Network
from nlu.runtime.onnx import OnnxBackend
from nlu.spans import SpanDecoder
from nlu.text import Tokenizer, find_words
from nlu.training import encoders, warm_start
from nlu.training.batches import StepMaker, covered_words
from nlu.training.calibration import calibrate
from nlu.training.export import export
from nlu.training.inventory import collect_labels, hold_out
from nlu.training.loop import Trainer, is_leader
from nlu.training.objective import Objective
from nlu.training.predictions import predict
from nlu.training.recipe import Recipe
from nlu.training.transfer import transfer

log = logging.getLogger(__name__)

DEV_TURNS_PER_EPOCH = 5000
SELECTION_METRICS = ("frame_accuracy", "intent_accuracy", "act_accuracy", "slot_f1")


def train(
    corpus: Corpus,
    out: Path,
    recipe: Recipe,
    dev: Sequence[Dialog] | None = None,
    base: ModelFolder | None = None,
    keep_checkpoint: bool = False,
) -> dict[str, float] | None:
    """Writes the model to `out` and returns its scores on dev, in the first process only."""
    for cache in ("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "LRU_CACHE_CAPACITY"):
        os.environ.setdefault(cache, "16384")  # The default holds kernels for only a few shapes.
    torch.set_flush_denormal(True)
    device = _join_processes()
    out = out.resolve()
    check_writable(out)
    rates, seed = recipe.augmentation, recipe.training.seed
    labels = collect_labels(
        corpus.dialogs, composed=rates.composed > 0, off_topic=rates.off_topic > 0
    )
    if dev is None:
        dialogs, dev = hold_out(corpus.dialogs, seed)
        corpus = Corpus(dialogs, corpus.lexicon)
    turns = [turn for dialog in corpus.dialogs for turn in dialog.turns]
    _warn_of_unlearnable_spans(turns)
    recipe = replace(
        recipe,
        model=_fitted_to(recipe.model, corpus),
        training=recipe.training.sized_to(len(turns)),
    )
    log.info(
        "Training on %d turns for %d epochs on %s, with %d dev turns.",
        len(turns), recipe.training.epochs, device, sum(len(dialog.turns) for dialog in dev),
    )  # fmt: skip

    torch.manual_seed(seed)
    rng = Random(seed)
    objective, tokenizer = _start(recipe, labels, turns, base, rng)
    small_talk = (
        warm_start.unrelated_small_talk(objective.network.encoder, tokenizer, turns, rng)
        if rates.off_topic
        else []
    )
    words = sorted(
        word
        for word in tokenizer.vocabulary()
        if word.isalpha() and word.isascii() and len(word) > 3
    )
    maker = StepMaker(tokenizer, labels)
    lexicon = _without_intent_patterns(corpus.lexicon, labels)
    sample = _sample(dev, rng)

    checkpoint = out.with_name(out.name + ".checkpoint")
    contents = [
        recipe,
        corpus.dialogs,
        dev,
        base and base.record()["model_id"],
        os.environ.get("WORLD_SIZE"),
    ]
    fingerprint = hashlib.sha256(msgspec.json.encode(contents)).hexdigest()
    trainer = Trainer(objective.to(device), maker, checkpoint, fingerprint)
    trainer.fit(
        Augmenter(corpus, rates, words, small_talk),
        (lambda: _score(objective, maker, lexicon, sample)) if sample else None,
    )
    if not is_leader():
        return None
    log.info("Exporting and calibrating.")
    folder = _packaged(objective, tokenizer, recipe, lexicon, dev)
    folder.save(out)
    if not keep_checkpoint:
        checkpoint.unlink()
    return folder.manifest.scores


def _join_processes() -> torch.device:
    """Under `torchrun`, joins the other processes. Returns this one's device."""
    gpu = torch.cuda.is_available()
    device = (
        torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0))) if gpu else torch.device("cpu")
    )
    if gpu:
        torch.cuda.set_device(device)
    if "WORLD_SIZE" in os.environ and not torch.distributed.is_initialized():
        torch.distributed.init_process_group("nccl" if gpu else "gloo")
    return device


def _fitted_to(config: Architecture, corpus: Corpus) -> Architecture:
    """Single utterances teach nothing about history, so their model has no context layers."""
    if any(len(dialog.turns) > 1 for dialog in corpus.dialogs):
        return config
    return replace(config, context_layers=0, turn_lstm=0)


def _start(
    recipe: Recipe, labels: Labels, turns: list[Turn], base: ModelFolder | None, rng: Random
) -> tuple[Objective, Tokenizer]:
    config, schedule = recipe.model, recipe.training
    texts = [turn.text for turn in turns]
    if base is not None:
        source = encoders.from_model(base)
    elif config.encoder == WORD_BILSTM:
        source = encoders.from_words(texts, schedule.word_size)
    else:
        source = encoders.from_pretrained(config)
    tokenizer = Tokenizer(
        source.tokenizer, config.max_tokens, spellings=config.encoder == WORD_BILSTM
    )
    if (keep := config.encoder_feed_forward) and keep < source.shape.feed_forward:
        sample = rng.sample(texts, min(len(texts), 2000))
        source = warm_start.pruned(source, tokenizer, sample, config.max_tokens, keep)
    network = Network(config, source.shape, labels, schedule.dropout, schedule.encoder_dropout)
    if source.weights:
        network.encoder.load_state_dict(source.weights)
        warm_start.start_heads(network, tokenizer, turns, rng)
    objective = Objective(network, schedule)
    if base is not None:
        transfer(base, objective)
    return objective, tokenizer


def _packaged(
    objective: Objective,
    tokenizer: Tokenizer,
    recipe: Recipe,
    lexicon: Lexicon,
    dev: Sequence[Dialog],
) -> ModelFolder:
    """Calibrated and scored as it will be served."""
    network, schedule = objective.network, recipe.training
    settings = {"schedule": asdict(schedule), "augmentation": asdict(recipe.augmentation)}
    manifest = Manifest(
        network.config,
        network.shape,
        network.labels,
        lexicon,
        Calibration(),
        recipe.rename,
        settings,
    )
    folder = ModelFolder(manifest, export(network, objective.crf, tokenizer, schedule.int8))
    model = Model(folder, OnnxBackend(folder))
    calibration = calibrate(model, dev, schedule.false_out_of_scope)
    model.decoder = replace(model.decoder, calibration=calibration)
    scores = score(model, dev).summary()
    return replace(folder, manifest=replace(manifest, calibration=calibration, scores=scores))


def _without_intent_patterns(lexicon: Lexicon, labels: Labels) -> Lexicon:
    """In Rasa, a regex named after an intent is a hint for that intent, not a slot."""
    hints = set(labels.intents) - set(labels.slot_names)
    return replace(lexicon, patterns={n: p for n, p in lexicon.patterns.items() if n not in hints})


def _sample(dev: Sequence[Dialog], rng: Random) -> list[list[Turn]]:
    share = DEV_TURNS_PER_EPOCH / max(sum(len(dialog.turns) for dialog in dev), 1)
    return [dialog.turns for dialog in dev if rng.random() < share]


def _score(
    objective: Objective, maker: StepMaker, lexicon: Lexicon, dev: list[list[Turn]]
) -> float:
    network, crf = objective.network, objective.crf
    transitions = (crf.transitions, crf.start_transitions, crf.end_transitions)
    spans = SpanDecoder(*(weight.detach().cpu().numpy() for weight in transitions))
    decoder = Decoder(network.labels, spans, lexicon, Calibration(), network.config.count_decides)
    tally = Tally()
    for prediction in predict(network, maker, dev):
        tally.add(prediction.turn, prediction.frame(decoder))
    scores = {name: value for name, value in tally.summary().items() if name in SELECTION_METRICS}
    log.info("Dev: %s", ", ".join(f"{name} {value}" for name, value in scores.items()))
    return fmean(scores.values()) if scores else 0.0


def _warn_of_unlearnable_spans(turns: list[Turn]) -> None:
    widened, overlapping = [], []
    for turn in (turn for turn in turns if turn.spans):
        words, taken = find_words(turn.text), set()
        for slot in turn.spans:
            first, end = covered_words(words, slot.span or (0, 0))
            if turn.text[words[first][0] : words[end - 1][1]] != slot.text.strip():
                widened.append((slot.text, turn.text))
            if taken & (covered := set(range(first, end))):
                overlapping.append((slot.text, turn.text))
            taken |= covered
    if widened:
        log.warning(
            "%d spans end inside a word and are widened, such as %r in %r.",
            len(widened),
            *widened[0],
        )
    if overlapping:
        log.warning(
            "%d spans overlap another and are not learned, such as %r in %r.",
            len(overlapping), *overlapping[0],
        )  # fmt: skip
