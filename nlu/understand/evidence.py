"""All that is known of a turn before anything is decided."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nlu.frames import Utterance
from nlu.text.tokens import Chunk
from nlu.text.words import Span
from nlu.understand.notes import Notes

Floats = NDArray[np.float32]


class Scores(NamedTuple):
    """What the network says of one chunk."""

    turn: Floats  # As `Schema.columns` divides it.
    tokens: Floats  # [length, as `Schema.token_columns` divides it]


class Part(NamedTuple):
    """A stretch of a turn that is read again on its own, such as one of its requests."""

    span: Span
    chance: float = 1.0  # That the turn really divides so.


@dataclass(slots=True)
class Evidence:
    utterance: Utterance
    notes: Notes
    words: list[Span]
    chunks: list[Chunk]
    scores: list[Scores] = field(default_factory=list, kw_only=True)  # For each chunk.
    parts: list[Part] = field(default_factory=list, kw_only=True)
    part_chunks: list[Chunk] = field(default_factory=list, kw_only=True)
    part_scores: list[Scores] = field(default_factory=list, kw_only=True)


def probability(logit: float) -> float:
    return 0.5 + 0.5 * math.tanh(logit / 2)


def logit_of(log_probability: float) -> float:
    return log_probability - math.log(max(-math.expm1(log_probability), 1e-7))
