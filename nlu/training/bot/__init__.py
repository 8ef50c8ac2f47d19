"""Fits a bot's own heads on the base, from a few examples and no dialogs."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor, nn

from nlu.data.augmentation import Augmenter
from nlu.data.augmentation.off_topic import gibberish
from nlu.data.dialogs import Corpus, Dialog
from nlu.folder import Manifest, ModelFolder
from nlu.folder.export import export
from nlu.model.architecture import Architecture
from nlu.model.network import Network
from nlu.text.tokens import Tokenizer
from nlu.training.bot import findings
from nlu.training.bot.examples import (
    bot_schema,
    questions_of,
    utterances_of,
    without_unmarked_values,
)
from nlu.training.bot.questions import fit_questions
from nlu.training.bot.requests import fit_requests
from nlu.training.bot.tagger import AnchoredObjective, negated_spans, start_tagger
from nlu.training.checkpoint import Checkpoint
from nlu.training.device import set_up_torch, threads_for
from nlu.training.initialization import find_encoder
from nlu.training.initialization.transfer import transfer
from nlu.training.initialization.warm_start import embed, unrelated_small_talk, vocabulary
from nlu.training.inputs.inventory import hold_out
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loop import Trainer, is_leader
from nlu.training.recipe import Recipe
from nlu.training.validation import Validation
from nlu.understand.calibration import Calibration
from nlu.understand.classifier import Tables
from nlu.understand.evidence import Floats

STRAY_REMARKS, STRAY_GIBBERISH = 90, 30
HELD_OUT_REPEATS = 3


def train_bot(
    corpus: Corpus,
    recipe: Recipe,
    dev: Sequence[Dialog] | None,
    base: ModelFolder | None,
    checkpoint: Checkpoint,
) -> ModelFolder | None:
    """Without a `base`, it uses the recipe's encoder. Only the first process gets the model."""
    bot = _Bot(corpus, recipe, base)
    with threads_for(bot.tunes_encoder):
        bot.fit_tagger(dev, checkpoint)
    if not is_leader():
        return None
    if bot.schema.intents:
        bot.fit_requests()
    if bot.schema.slot_names and (bot.questions or bot.schema.language == "en"):
        bot.store("questions", fit_questions(bot.schema, bot.questions, bot.meanings))
    return bot.folder()


def tagger_only(config: Architecture) -> Architecture:
    """A bot's parser only tags, and what the tagger knows of the history is the expected slots."""
    return replace(config, label_attention=0, context_to_tokens=False, labels_from_tokens=False)


class _Bot:
    """A bot in training. The tagger comes first, because it may tune the encoder."""

    def __init__(self, corpus: Corpus, recipe: Recipe, base: ModelFolder | None) -> None:
        device, self._rng = set_up_torch(recipe.training.seed), Random(recipe.training.seed)
        self.questions, self._base = questions_of(corpus), base
        corpus = replace(corpus, dialogs=utterances_of(corpus.dialogs))
        self._corpus = corpus = without_unmarked_values(corpus)
        self._turns = turns = [dialog.turns[0] for dialog in corpus.dialogs]
        source = find_encoder(recipe, [turn.text for turn in turns], base)

        acts = base.manifest.schema.acts if base and corpus.language == "en" else []
        config, spans = tagger_only(recipe.model), sum(len(turn.spans) for turn in turns)
        self._recipe = recipe = Recipe(
            config if acts else replace(config, context_layers=0, turn_lstm=0),
            recipe.training.sized_to_bot(len(turns), spans, source.shape.layers),
            replace(recipe.augmentation, rehearsed=0),
            recipe.rename,
        )
        self.schema = bot_schema(corpus, recipe.augmentation, acts)
        self._tokenizer = Tokenizer(source.tokenizer, recipe.model)
        self._objective = start_tagger(recipe, self.schema, source, base, turns).to(device)
        self._network = self._objective.network
        self.tunes_encoder = isinstance(self._objective, AnchoredObjective)
        self._vocabulary = vocabulary(self._network, self._tokenizer)
        self._small_talk = (
            unrelated_small_talk(
                self._network.encoder, self._tokenizer, turns, corpus.language, self._rng
            )
            if self.schema.out_of_scope
            else []
        )
        self._calibration = Calibration()
        self._scores: dict[str, float] = {}
        self._tables: dict[str, Tensor] = {}

    def fit_tagger(self, dev: Sequence[Dialog] | None, checkpoint: Checkpoint) -> None:
        dialogs, held_out = self._corpus.dialogs, list[Dialog]()
        if dev is None and self.schema.spans:
            dialogs, held_out = hold_out(dialogs, self._recipe.training.seed)
        maker = ExampleMaker(self._tokenizer, self._network.schema)
        if self.schema.acts:
            negated = negated_spans(self._network, maker, self._turns)
            self.schema = replace(self.schema, negated=negated)
        trainer = Trainer(self._objective, maker, checkpoint)
        trainer.fit(self._augmenter(dialogs), None)
        if not is_leader():
            return
        tested = utterances_of(dev or held_out)
        validation = Validation(tested, self._objective, maker, self._corpus.lexicon)
        self._calibration, self._scores = validation.calibrate_spans()
        if held_out:
            trainer.touch_up(self._augmenter(dialogs + held_out * HELD_OUT_REPEATS))

    def fit_requests(self) -> None:
        schema, strays = self.schema, self._small_talk[:STRAY_REMARKS]
        if schema.out_of_scope:
            strays += (gibberish(self._vocabulary.words, self._rng) for _ in range(STRAY_GIBBERISH))
        answers = self._augmenter(self._corpus.dialogs).answers
        fluent = schema.language == "en" or self._base is None
        requests = fit_requests(self._turns, schema, self.meanings, answers, strays, fluent)
        self.store("requests", requests.tables)
        scales = self._calibration.scales | requests.calibration.scales
        self._calibration = replace(requests.calibration, scales=scales)
        self._scores = findings.cross_validated(requests.left_out) | self._scores

    def meanings(self, texts: Sequence[str]) -> Floats:
        return nn.functional.normalize(embed(self._network.encoder, self._tokenizer, texts)).numpy()

    def store(self, name: str, tables: Tables) -> None:
        self._tables |= {f"{name}.{part}": torch.tensor(x) for part, x in tables._asdict().items()}

    def folder(self) -> ModelFolder:
        """With the base's context layers and acts put back around what was trained."""
        recipe, shape, calibration = self._recipe, self._network.shape, self._calibration
        network = Network(recipe.model, shape, self.schema)
        if self._base is not None:
            transfer(self._base, network)
            acts = self._base.manifest.calibration.scales["acts"]
            calibration = replace(calibration, scales=calibration.scales | {"acts": acts})
        network.load_state_dict(self._network.state_dict(), strict=False)
        lexicon, record = self._corpus.lexicon, (recipe.rename, recipe.settings, self._scores)
        manifest = Manifest(recipe.model, shape, self.schema, lexicon, calibration, *record)
        beside = self._objective.crf.state_dict(prefix="crf.") | self._tables
        return ModelFolder(manifest, export(network, beside, self._tokenizer, recipe.training.int8))

    def _augmenter(self, dialogs: list[Dialog]) -> Augmenter:
        corpus, rates = replace(self._corpus, dialogs=dialogs), self._recipe.augmentation
        return Augmenter(corpus, self.schema, rates, self._vocabulary, self._small_talk)
