"""Trains a bot's tagger, and its own sense of where requests meet, on the base's encoder."""

import copy
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity
from torch.nn.utils.rnn import pad_sequence

from nlu.data.augmentation import replies
from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.folder.weights import float_weights
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.text.words import covered_words
from nlu.training.bot.frozen import FrozenObjective
from nlu.training.initialization import warm_start
from nlu.training.initialization.encoders import EncoderSource
from nlu.training.initialization.transfer import transfer
from nlu.training.inputs.batches import Batch
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loss import Objective
from nlu.training.predictions import predict
from nlu.training.recipe import Recipe, Schedule
from nlu.understand.slots import word_scores

NEGATION_VOTE = 2  # So a third of the examples is enough.
ANCHOR_TURNS = 8
ANCHOR_WEIGHT = 20.0
_NEAREST = {"datetime": "date", "birth_date": "date", "digits": "phone"}  # Of the base's types.


class AnchoredObjective(Objective):
    """Lets the encoder learn the bot's values, while its vectors for other text stay as they are.

    The base's acts and cues read those vectors, and so does the classifier.
    """

    replayable = False

    def anchor(self, tokenizer: Tokenizer, own: Sequence[str]) -> None:
        texts = [turn.text for dialog in replies.dialogs() for turn in dialog.turns]
        self._texts = texts + [*own] * (len(texts) // (4 * len(own)))
        self._tokenizer, self._rng = tokenizer, Random(0)
        # In a tuple, so that it is neither trained nor saved.
        self._original = (copy.deepcopy(self.network.encoder).requires_grad_(False).train(),)

    def forward(self, batch: Batch[Tensor]) -> Tensor:
        texts, device = self._rng.sample(self._texts, ANCHOR_TURNS), batch.lengths.device
        rows = [torch.from_numpy(self._tokenizer.split(text)[1][0].tokens) for text in texts]
        tokens = pad_sequence(rows, batch_first=True).to(device)
        mask = pad_sequence([row.new_ones(len(row)) for row in rows], True).bool().to(device)
        given, wanted = (
            self.network.encoder(tokens, mask),
            self._original[0].to(device)(tokens, mask),
        )
        drift = 1 - cosine_similarity(given[mask], wanted[mask]).mean()
        return super().forward(batch) + ANCHOR_WEIGHT * drift


def start_tagger(
    recipe: Recipe,
    schema: Schema,
    source: EncoderSource,
    base: ModelFolder | None,
    turns: list[Turn],
) -> Objective:
    """The part of a bot's network that learns. It has no context layers and no acts."""
    schedule: Schedule = recipe.training
    config = replace(recipe.model, context_layers=0, turn_lstm=0)
    network = Network(config, source.shape, replace(schema, acts=[]), schedule.dropout)
    network.encoder.load_state_dict(source.weights)
    tuned = (schedule.frozen_layers or 0) < source.shape.layers
    kind = AnchoredObjective if tuned else FrozenObjective if source.shape.layers else Objective
    objective = kind(network, schedule)
    tokenizer = Tokenizer(source.tokenizer, config)
    if isinstance(objective, AnchoredObjective):
        objective.anchor(tokenizer, [turn.text for turn in turns])
    warm_start.start_heads(network, tokenizer, turns, Random(0))
    if base is not None:
        transfer(base, network)
        if schema.spans:
            _start_from_types(network, base)
    warm_start.start_transitions(objective.crf, schema, turns)
    for part in (network.pooling, network.sentence):
        part.requires_grad_(False)
    network.speakers.requires_grad_(False)
    if network.own_cues is not None and network.cues is not None:
        network.own_cues.load_state_dict(network.cues.state_dict())
        for weight in network.own_cues.rejected.parameters():
            torch.nn.init.zeros_(weight)
        network.cues.requires_grad_(base is None or schema.language != "en")
    return objective


def negated_spans(network: Network, maker: ExampleMaker, turns: Sequence[Turn]) -> list[list[str]]:
    """The kinds of span that the bot's author uses for values that are ruled out."""
    rejected, votes = network.schema.token_columns.rejected, Counter[tuple[str, str]]()
    for turn, evidence in predict(network, maker, [[turn] for turn in turns if turn.spans]):
        cues = word_scores(evidence)[:, rejected]
        for slot in turn.spans:
            words = slice(*covered_words(evidence.words, slot.span or (0, 0)))
            votes[slot.name, slot.role] += NEGATION_VOTE if cues[words].sum() > 0 else -1
    return [[*kind] for kind, count in sorted(votes.items()) if count > 0]


@torch.no_grad()
def _start_from_types(network: Network, base: ModelFolder) -> None:
    """A slot's tags begin as the mean of those of the base's slots of its type."""
    weights, theirs, ours = float_weights(base), base.manifest.schema, network.schema
    tags, old_tags = network.parser.tags, weights["parser.tags.weight"]
    if network.join.tokens is None or old_tags.shape[1] < tags.in_features:
        return
    network.join.tokens.bias.add_(weights["join.context.bias"])
    old_tags = old_tags[:, : tags.in_features]
    tags.weight[0] = old_tags[0]
    for kind, (name, _) in enumerate(ours.spans):
        slot_type = _NEAREST.get(ours.slot_types.get(name, ""), ours.slot_types.get(name))
        alike = [
            k for k, (n, _) in enumerate(theirs.spans) if theirs.slot_types.get(n) == slot_type
        ]
        for side in (1, 2):
            rows = [2 * each + side for each in alike or range(len(theirs.spans))]
            tags.weight[2 * kind + side] = old_tags[rows].mean(0)
