"""Teaches the encoder what a bot asks of it: to tell a few examples' intents and slots apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pad_sequence

from nlu.data.augmentation.keyboard import mistyped, recased
from nlu.data.dialogs import Turn
from nlu.model.layers import HIDDEN
from nlu.schema import OUTSIDE, Schema
from nlu.text.tokens import Tokenizer
from nlu.training.inputs.targets import UNKNOWN, ExampleMaker

INTENTS, EXAMPLES, STRAYS = 7, 3, 3
MISTYPED, RECASED = 0.2, 0.15
SHARPNESS = 12.0
NO_NEIGHBOUR = 0.35  # The cosine that divides a paraphrase from a stray, the same for every bot.


class Episode(NamedTuple):
    """A few examples each of a few of one bot's intents, and some strays from other bots."""

    tokens: Tensor  # [B, N, features]
    mask: Tensor  # [B, N]
    intents: Tensor  # [B]. Each stray has one of its own.
    tags: Tensor  # [B, N]: a word's tag at its first token, and elsewhere `UNKNOWN`.


def episodes(bots: Sequence[list[Turn]], tokenizer: Tokenizer, rng: Random) -> Iterator[Episode]:
    prepared = [(_by_intent(turns), ExampleMaker(tokenizer, tag_schema(turns))) for turns in bots]
    with_values = [turn for turns in bots for turn in turns if turn.spans]  # So never a greeting.
    while True:
        bot, maker = rng.choice(prepared)
        chosen = rng.sample(bot, min(INTENTS, len(bot)))
        groups = [rng.sample(examples, EXAMPLES) for examples in chosen]
        groups += ([Turn(turn.text)] for turn in rng.sample(with_values, STRAYS))
        rows = [tagged_rows(_as_typed(turn, rng), maker) for group in groups for turn in group]
        padded = pad_sequence(rows, batch_first=True, padding_value=UNKNOWN)
        intents = torch.tensor([intent for intent, group in enumerate(groups) for _ in group])
        yield Episode(padded[..., :-1].clamp(min=0), padded[..., 0] >= 0, intents, padded[..., -1])


def intent_loss(episode: Episode, sentences: Tensor) -> Tensor:
    """Each sentence should be nearest to its intent's others, and a stray near to none."""
    others = ~torch.eye(len(sentences), dtype=torch.bool, device=sentences.device)
    alike = others & (episode.intents[:, None] == episode.intents)
    cosines = torch.nn.functional.pad(_cosines(sentences, others), (0, 1), value=NO_NEIGHBOUR)
    return _surprise(cosines, torch.cat([alike, ~alike.any(1, keepdim=True)], 1)).mean()


def slot_loss(episode: Episode, tokens: Tensor) -> Tensor:
    """Each word of a value should be nearest to that slot's values in the other sentences."""
    words = episode.tags != UNKNOWN
    slots, rows = (episode.tags[words] + 1) // 2, words.nonzero()[:, 0]
    others = rows[:, None] != rows
    alike = others & (slots[:, None] == slots)
    judged = (slots != OUTSIDE) & alike.any(1)
    missed = _surprise(_cosines(tokens[words], others), alike)
    return missed[judged].sum() / judged.sum().clamp(min=1)


def tagged_rows(turn: Turn, maker: ExampleMaker) -> Tensor:
    """A row for each token: its features and then, if it begins a word, that word's tag."""
    example = maker.steps([turn])[0]
    tags = torch.full((len(example.chunk.tokens), 1), UNKNOWN)
    if len(example.tags):
        tags[example.chunk.word_starts, 0] = torch.tensor(example.tags)
    return torch.cat([torch.from_numpy(example.chunk.tokens), tags], 1)


def tag_schema(turns: Sequence[Turn]) -> Schema:
    return Schema(spans=[[name, ""] for name in sorted({s.name for t in turns for s in t.spans})])


def _cosines(vectors: Tensor, compared: Tensor) -> Tensor:
    vectors = normalize(vectors.float())
    return (vectors @ vectors.T).masked_fill(~compared, -1)


def _surprise(cosines: Tensor, right: Tensor) -> Tensor:
    return -(SHARPNESS * cosines).log_softmax(1).masked_fill(~right, HIDDEN).logsumexp(1)


def _as_typed(turn: Turn, rng: Random) -> Turn:
    turn = mistyped(turn, rng) if rng.random() < MISTYPED else turn
    return recased(turn, rng) if rng.random() < RECASED else turn


def _by_intent(turns: list[Turn]) -> list[list[Turn]]:
    examples = defaultdict(list)
    for turn in turns:
        examples[frozenset(intent.name for intent in turn.intents or ())].append(turn)
    return [each for each in examples.values() if len(each) >= EXAMPLES]
