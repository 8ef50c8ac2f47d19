"""Splits a turn into its requests, and classifies each as if it had been said alone.

Judged as a whole, one request that fits two intents looks like two requests. Split, it stays one,
and a needless split does no harm if both parts agree.
"""

from typing import NamedTuple

import numpy as np

from nlu.understand.spans import Floats

SURE_OF_A_BREAK = 0.6  # Training joins requests far more often than people do.


class Request(NamedTuple):
    tokens: slice
    kind: int
    logit: float  # Against all the other kinds.


def find_requests(scores: Floats) -> list[Request]:
    """scores: [tokens, kinds + 1], each token's votes and the logit of a break after it."""
    # Summed, because the network can be sure of a break and not of which word it follows.
    passed = np.cumsum(0.5 + 0.5 * np.tanh(scores[:, -1] / 2))
    breaks = int(passed[-1] + 1 - SURE_OF_A_BREAK)
    lasts = passed.searchsorted([(n + 0.5) * passed[-1] / breaks for n in range(breaks)])
    edges = sorted({0, *(lasts + 1).tolist(), len(scores)})
    return [_classified(scores, slice(first, end)) for first, end in zip(edges, edges[1:])]


def _classified(scores: Floats, tokens: slice) -> Request:
    votes = scores[tokens, :-1].mean(0)
    kind = int(votes.argmax())
    odds_against = np.exp(votes - votes[kind])
    odds_against[kind] = 1e-9
    return Request(tokens, kind, -float(np.log(odds_against.sum())))
