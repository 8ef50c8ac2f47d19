"""The first stage: a smaller encoder learns to give a sentence encoder's vectors."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor
from torch.nn.functional import cosine_similarity

from nlu.model.architecture import Architecture
from nlu.model.bert import Bert
from nlu.text.tokens import Tokenizer
from nlu.training.initialization import encoders, warm_start
from nlu.training.initialization.encoders import EncoderSource

log = logging.getLogger(__name__)

TEACHER = Architecture("sentence-transformers/all-MiniLM-L6-v2", max_tokens=64)
KEPT_LAYERS = (0, 1, 3, 5)
FEED_FORWARD = 1024
STEPS = 9000
BATCH_TOKENS = 640
LEARNING_RATE = 4e-4
WARM_UP = 0.02
TOKEN_WEIGHT = 0.3
# The corpora have few subjects. Words from the whole vocabulary keep the student general.
SWAPPED_SHARES = (0.0, 0.0, 0.1, 0.2, 0.35)
FIRST_WORD_ID = 1996  # Before it, BERT's vocabulary has only markers and single characters.


class Anchor:
    """How far an encoder's vectors are from the teacher's."""

    def __init__(self, device: torch.device) -> None:
        self.source = encoders.from_pretrained(TEACHER)
        self._teacher = _encoder(self.source).requires_grad_(False).to(device)

    def distance(self, tokens: Tensor, given: Tensor) -> Tensor:
        wanted = self._teacher(tokens, None)
        sentence = 1 - cosine_similarity(given.mean(1), wanted.mean(1), dim=-1).mean()
        return sentence + TOKEN_WEIGHT * (1 - cosine_similarity(given, wanted, dim=-1).mean())


def distilled(texts: Sequence[str]) -> EncoderSource:
    rng, anchor = Random(0), Anchor(torch.device("cpu"))
    source = anchor.source
    torch.manual_seed(0)
    tokenizer = Tokenizer(source.tokenizer, TEACHER)
    small = _shallower(
        warm_start.pruned(source, tokenizer, rng.sample(texts, 2000), TEACHER, FEED_FORWARD)
    )
    student = _encoder(small)
    trained = [*student.layers.parameters()]
    student.requires_grad_(False).layers.requires_grad_(True)
    optimizer = torch.optim.AdamW(trained, LEARNING_RATE, (0.9, 0.98), fused=True)
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / STEPS / WARM_UP, 1 - step / STEPS)
    )
    stream = batches(texts, tokenizer, source.shape.vocabulary, BATCH_TOKENS, rng)
    for step, tokens in zip(range(STEPS), stream):
        distance = anchor.distance(tokens, student(tokens, None))
        distance.backward()
        optimizer.step()
        optimizer.zero_grad()
        rates.step()
        if step % 200 == 0:
            log.info("Step %d: the distance to the teacher is %.3f.", step, distance.item())
    return small._replace(weights=student.state_dict())


def _encoder(source: EncoderSource) -> Bert:
    encoder = Bert(source.shape, TEACHER, dropout=0.0)
    encoder.load_state_dict(source.weights)
    return encoder.train()  # With no dropout, this only turns on bfloat16.


def _shallower(source: EncoderSource) -> EncoderSource:
    weights = {name: w for name, w in source.weights.items() if not name.startswith("layers.")}
    for new, old in enumerate(KEPT_LAYERS):
        for name, weight in source.weights.items():
            if name.startswith(prefix := f"layers.{old}."):
                weights[f"layers.{new}.{name.removeprefix(prefix)}"] = weight
    return EncoderSource(source.tokenizer, replace(source.shape, layers=len(KEPT_LAYERS)), weights)


def batches(
    texts: Sequence[str], tokenizer: Tokenizer, vocabulary: int, size: int, rng: Random
) -> Iterator[Tensor]:
    def rows() -> Iterator[Tensor]:
        while True:
            tokens = torch.from_numpy(tokenizer.split(rng.choice(texts))[1][0].tokens)
            share = rng.choice(SWAPPED_SHARES)
            for place in range(1, len(tokens) - 1):
                if rng.random() < share:
                    # The vocabulary is sorted by frequency, so this favours common words.
                    rank = int(rng.random() ** 1.5 * (vocabulary - FIRST_WORD_ID))
                    tokens[place, 0] = FIRST_WORD_ID + rank
            yield tokens

    return by_length(rows(), size)


def by_length(rows: Iterator[Tensor], size: int) -> Iterator[Tensor]:
    """Batches of about `size` tokens. Rows of one length go together, so nothing is padded."""
    waiting: dict[int, list[Tensor]] = defaultdict(list)
    for row in rows:
        waiting[len(row)].append(row)
        if len(waiting[len(row)]) * len(row) >= size:
            yield torch.stack(waiting.pop(len(row)))
