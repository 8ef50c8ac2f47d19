"""Fits a bot's own heads on the base, from a few examples and no dialogs."""

import logging
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from random import Random

import torch
from torch import Tensor, nn

from nlu.data.augmentation import Augmenter
from nlu.data.augmentation.history import with_expectations
from nlu.data.augmentation.off_topic import gibberish
from nlu.data.dialogs import Corpus, Dialog, Turn
from nlu.folder import Manifest, ModelFolder
from nlu.folder.export import export
from nlu.model.architecture import Architecture
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.bot import findings
from nlu.training.bot.questions import fit_questions
from nlu.training.bot.requests import answer_intents, fit_requests
from nlu.training.bot.tagger import negated_spans, start_tagger
from nlu.training.checkpoint import Checkpoint
from nlu.training.device import set_up_torch
from nlu.training.initialization import find_encoder
from nlu.training.initialization.transfer import transfer
from nlu.training.initialization.warm_start import embed, unrelated_small_talk, vocabulary
from nlu.training.inputs.inventory import collect_schema, hold_out
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loop import Trainer, is_leader
from nlu.training.recipe import Recipe
from nlu.training.validation import Validation
from nlu.understand.classifier import Tables
from nlu.understand.evidence import Floats

log = logging.getLogger(__name__)

STRAYS = 120
HELD_OUT_REPEATS = 3


def train_bot(
    corpus: Corpus,
    recipe: Recipe,
    dev: Sequence[Dialog] | None,
    base: ModelFolder | None,
    checkpoint: Checkpoint,
) -> ModelFolder | None:
    """Without a `base`, it uses the recipe's encoder. Only the first process gets the model."""
    device, rng = set_up_torch(recipe.training.seed), Random(recipe.training.seed)
    questions, corpus = _questions(corpus), replace(corpus, dialogs=_utterances(corpus.dialogs))
    turns = [dialog.turns[0] for dialog in corpus.dialogs]
    source = find_encoder(recipe, [turn.text for turn in turns], base)
    with_acts = base is not None and corpus.language == "en"
    config = tagger_only(recipe.model)
    recipe = Recipe(
        config if with_acts else replace(config, context_layers=0, turn_lstm=0),
        recipe.training.sized_to_bot(
            len(turns), sum(len(t.spans) for t in turns), source.shape.layers
        ),
        replace(recipe.augmentation, rehearsed=0),
        recipe.rename,
    )
    schema = _schema(corpus, recipe, base.manifest.schema.acts if base and with_acts else [])
    tokenizer = Tokenizer(source.tokenizer, recipe.model)
    objective = start_tagger(recipe, schema, source, base, turns).to(device)
    encoder, words = objective.network.encoder, vocabulary(objective.network, tokenizer)
    small_talk = unrelated_small_talk(encoder, tokenizer, turns, rng) if schema.out_of_scope else []

    def augmenter(dialogs: list[Dialog]) -> Augmenter:
        return Augmenter(
            replace(corpus, dialogs=dialogs), schema, recipe.augmentation, words, small_talk
        )

    def meanings(texts: Sequence[str]) -> Floats:
        return nn.functional.normalize(embed(encoder, tokenizer, texts)).numpy()

    tested = dev is None and bool(schema.spans)
    dialogs, held_out = (
        hold_out(corpus.dialogs, recipe.training.seed) if tested else (corpus.dialogs, [])
    )
    maker = ExampleMaker(tokenizer, objective.network.schema)
    if with_acts:
        schema = replace(schema, negated=negated_spans(objective.network, maker, turns))
    trainer = Trainer(objective, maker, checkpoint)
    trainer.fit(augmenter(dialogs), None)
    if not is_leader():
        return None
    validation = Validation(_utterances(dev or held_out), objective, maker, corpus.lexicon)
    calibration, scores = validation.calibrate_spans()
    if held_out:
        trainer.touch_up(augmenter(dialogs + held_out * HELD_OUT_REPEATS))

    beside = objective.crf.state_dict(prefix="crf.")
    if schema.intents:
        strays = [
            *small_talk[: STRAYS * 3 // 4],
            *(gibberish(words.words, rng) for _ in range(STRAYS // 4)),
        ]
        answers = augmenter(corpus.dialogs).answers
        requests = fit_requests(
            turns, schema, meanings, answers, strays * schema.out_of_scope, with_acts or not base
        )
        beside |= _stored("requests", requests.tables)
        scales = calibration.scales | requests.calibration.scales
        calibration = replace(requests.calibration, scales=scales)
        scores = findings.cross_validated(requests.left_out) | scores
    if schema.slot_names and (questions or schema.language == "en"):
        beside |= _stored("questions", fit_questions(schema, questions, meanings))
    if base and with_acts:
        calibration.scales["acts"] = base.manifest.calibration.scales.get("acts", [1.0, 0.0])

    network = Network(recipe.model, source.shape, schema)
    if base is not None:
        transfer(base, network)
    network.load_state_dict(objective.network.state_dict(), strict=False)
    settings = {"schedule": asdict(recipe.training), "augmentation": asdict(recipe.augmentation)}
    manifest = Manifest(
        recipe.model,
        source.shape,
        schema,
        corpus.lexicon,
        calibration,
        recipe.rename,
        settings,
        scores,
    )
    return ModelFolder(manifest, export(network, beside, tokenizer, recipe.training.int8))


def tagger_only(config: Architecture) -> Architecture:
    """A bot's parser only tags, and what the tagger knows of the history is the expected slots."""
    return replace(config, label_attention=0, context_to_tokens=False, labels_from_tokens=False)


def _questions(corpus: Corpus) -> dict[str, list[str]]:
    """By slot, those that the bot declares and those that its dialogs show."""
    questions = defaultdict(
        list, {name: [*slot.ask] for name, slot in corpus.slots.items() if slot.ask}
    )
    for turn in (t for dialog in corpus.dialogs for t in dialog.turns if t.speaker == "system"):
        for name in turn.expects or [slot.name for slot in turn.requested_slots or ()]:
            questions[name].append(turn.text)
    return {name: [*dict.fromkeys(texts)] for name, texts in questions.items()}


def _utterances(dialogs: Sequence[Dialog]) -> list[Dialog]:
    """Each labelled user turn alone, with the slots that were expected and the goals it raises."""

    def alone(turn: Turn) -> Turn:
        new = turn.intents and tuple(intent for intent in turn.intents if intent.is_new)
        slots = turn.slots and tuple(turn.spans)
        intents = new if new or turn.out_of_scope or slots else None
        return replace(turn, intents=intents, acts=None, slots=slots, requested_slots=None)

    return [
        Dialog([alone(turn)], dialog.id)
        for dialog in dialogs
        for turn in with_expectations(dialog.turns)
        if turn.speaker == "user" and turn.labelled
    ]


def _schema(corpus: Corpus, recipe: Recipe, acts: list[str]) -> Schema:
    turns = [dialog.turns[0] for dialog in corpus.dialogs]
    schema, answer = collect_schema(corpus, recipe.augmentation), answer_intents(turns)
    kinds = {turn.requests[0] for turn in turns if turn.intents}
    return replace(
        schema,
        acts=acts,
        out_of_scope=schema.out_of_scope and bool(schema.intents),
        speakers=["system", "user"],
        slot_intents={
            slot: [*dict.fromkeys(tied + answer)]
            for slot, tied in schema.slot_intents.items()
            if tied
        },
        requests=[[*kind] for kind in sorted(kinds)] if schema.intents else [],
        classified=True,
        answer=answer,
        cues=True,
    )


def _stored(name: str, tables: Tables) -> dict[str, Tensor]:
    return {f"{name}.{part}": torch.tensor(table) for part, table in tables._asdict().items()}
