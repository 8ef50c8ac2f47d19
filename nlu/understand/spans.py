"""From tag scores to spans: Viterbi, pruned to the words and tags that are in doubt."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nlu.schema import OUTSIDE
from nlu.understand.evidence import Floats

# Tags are trained to be probabilities on their own, and transitions only settle close calls.
SURELY_OUTSIDE = -0.002  # As log-probabilities.
UNLIKELY = -7.0


class TaggedSpan(NamedTuple):
    kind: int
    first_word: int
    end_word: int
    log_probability: float


def allowed_transitions(tag_count: int) -> NDArray[np.bool_]:
    """[from, to]. A span's inside follows only its own beginning or inside."""
    before, after = np.ogrid[:tag_count, :tag_count]
    inside = (after > 0) & (after % 2 == 0)
    return ~inside | (before == after) | (before == after - 1)


def with_rivals_pooled(scores: Floats) -> Floats:
    """Sets `O` against all the slots together, in the words where they outweigh it.

    A date with no hint of its service is split between a dozen slots, and `O` would beat each.
    """
    scores = scores.copy()
    for word, outside in enumerate(scores[:, OUTSIDE].tolist()):
        if UNLIKELY < outside < math.log(0.5):
            any_slot = math.log(-math.expm1(outside))
            scores[word, OUTSIDE] += scores[word, OUTSIDE + 1 :].max() - any_slot
    return scores


class SpanDecoder:
    def __init__(
        self, transitions: Floats, starts: Floats, ends: Floats, *, pruned: bool = True
    ) -> None:
        """Only a network whose scores are each word's own probabilities can be `pruned`."""
        self.pruned = pruned
        allowed = allowed_transitions(len(starts))
        self._transitions = np.where(allowed, transitions, -np.inf).astype(np.float32)
        self._starts = np.where(allowed[OUTSIDE], starts, -np.inf).astype(np.float32)
        self._ends = ends

    def decode(self, scores: Floats) -> list[TaggedSpan]:
        """scores: [words, tags], log-probabilities."""
        spans: list[TaggedSpan] = []
        outside = scores[:, OUTSIDE].tolist()
        for first, end in _doubtful_runs(outside if self.pruned else [-math.inf] * len(outside)):
            run = scores[first:end]
            path = self._best_path(
                run,
                self._transitions[OUTSIDE] if first else self._starts,
                self._transitions[:, OUTSIDE] if end < len(scores) else self._ends,
            )
            spans += _spans(path, run, first)
        return spans

    def _best_path(self, run: Floats, entering: Floats, leaving: Floats) -> list[int]:
        if len(run) == 1:
            return [int((run[0] + entering + leaving).argmax())]
        # Keep both tags of every type that some word might have, so a legal path exists.
        likely = (run.max(0) > (UNLIKELY if self.pruned else -math.inf)).nonzero()[0].tolist()
        kinds = sorted({(tag - 1) // 2 for tag in likely if tag})
        tags = [OUTSIDE] + [2 * kind + side for kind in kinds for side in (1, 2)]
        kept = np.array(tags)
        transitions = self._transitions[kept[:, None], kept]
        emissions = run[:, kept]
        best = entering[kept] + emissions[0]
        came_from = []
        for emission in emissions[1:]:
            candidates = best[:, None] + transitions
            came_from.append(candidates.argmax(0))
            best = candidates.max(0) + emission
        path = [(best + leaving[kept]).argmax()]
        for pointers in reversed(came_from):
            path.append(pointers[path[-1]])
        return [tags[index] for index in reversed(path)]


def _doubtful_runs(outside: list[float]) -> Iterator[tuple[int, int]]:
    first = None
    for word, score in enumerate([*outside, 0.0]):
        if score < SURELY_OUTSIDE:
            first = word if first is None else first
        elif first is not None:
            yield first, word
            first = None


def _spans(path: list[int], run: Floats, offset: int) -> Iterator[TaggedSpan]:
    """A span is as sure as the least sure of its words and the words on either side."""
    chosen = [run.item(word, tag) for word, tag in enumerate(path)]
    for first, tag in enumerate(path):
        if tag % 2:
            end = first + 1
            while end < len(path) and path[end] == tag + 1:
                end += 1
            sureness = min(chosen[max(first - 1, 0) : end + 1])
            yield TaggedSpan(tag // 2, offset + first, offset + end, sureness)
