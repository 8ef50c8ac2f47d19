"""Fits a classifier by kernel ridge regression.

That is one matrix inversion, which also gives what the classifier would say of each example if it
had never seen it. So cross-validation is exact and free.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize_scalar
from scipy.sparse import csr_array
from scipy.special import log_softmax

from nlu.understand.classifier import (
    Tables,
    Verdict,
    letter_grams,
    likeness,
    spelled_words,
    topic_of,
)
from nlu.understand.evidence import Floats

RIDGE = 0.1
SPELLING_WEIGHT = 0.25  # Beside meaning. It helps with jargon, and with other languages.
TEMPERATURES = (4.0, 16.0)  # The bounds of the factor from scores to logits.


class Fitted(NamedTuple):
    tables: Tables
    left_out: list[Verdict]  # For each example, by a classifier fitted to all the others.
    strangers: list[Verdict]  # The same, but as if its whole class were missing.


def fit(
    meanings: Floats,
    texts: Sequence[str],
    classes: Sequence[int],
    known: Sequence[bool],
    count: int,
) -> Fitted:
    """`count` is the number of classes. Only `known` examples make a sentence seem familiar."""
    grams, rarities, spellings = _spellings(texts)
    cosines, targets = meanings @ meanings.T, np.eye(count)[list(classes)]
    kernel = likeness(cosines) + SPELLING_WEIGHT * (spellings @ spellings.T).toarray()
    inverse = np.linalg.inv(kernel + RIDGE * np.eye(len(kernel)))
    votes = inverse @ targets
    scores = targets - votes / inverse.diagonal()[:, None]

    real = np.array(known)
    temperature = minimize_scalar(
        lambda t: -(log_softmax(t * scores[real], 1) * targets[real]).sum(), bounds=TEMPERATURES
    ).x
    votes, logits = votes * temperature, (scores * temperature).astype(np.float32)
    gram_weights = SPELLING_WEIGHT * (spellings.T @ votes)
    tables = Tables(
        meanings, real, votes.astype(np.float32), grams, rarities, gram_weights.astype(np.float32)
    )

    topics = (meanings @ topic_of(meanings[real])).tolist()

    def verdicts(groups: NDArray[np.int64], logits: Floats) -> list[Verdict]:
        """Each example is compared only with those of other groups."""
        nearness = cosines.max(1, initial=0, where=real & (groups[:, None] != groups))
        cells = spellings.tocoo()
        holders = np.unique([cells.col, groups[cells.row]], axis=1)[0]
        shared = np.bincount(holders)[cells.col] > 1
        coverage = np.bincount(cells.row, cells.data**2 * shared, len(texts)).clip(max=1)
        return [*map(Verdict, logits, nearness.tolist(), coverage.tolist(), topics)]

    # Without its own class, the others would share that class's votes.
    others = (logits + (logits * targets).sum(1, keepdims=True) / count) * (1 - targets)
    return Fitted(
        tables, verdicts(np.arange(len(texts)), logits), verdicts(np.array(classes), others)
    )


def _spellings(texts: Sequence[str]) -> tuple[NDArray[np.int64], Floats, csr_array]:
    """The letter n-grams, their inverse document frequencies, and the texts as rows of those."""
    found = [
        [gram for word in spelled_words(text) for gram in letter_grams(word)] for text in texts
    ]
    frequencies = Counter(gram for grams in found for gram in set(grams))
    grams = np.array(sorted(frequencies), np.int64)
    counts = np.array([*map(frequencies.get, grams.tolist()), 0])
    rarities = (np.log((1 + len(texts)) / (1 + counts)) + 1).astype(np.float32)
    rows = np.repeat(np.arange(len(texts)), [*map(len, found)])
    columns = grams.searchsorted([gram for each in found for gram in each])
    lengths = np.bincount(rows, rarities[columns] ** 2, len(texts)) ** 0.5
    values = rarities[columns] / lengths[rows]
    return grams, rarities, csr_array((values, (rows, columns)), (len(texts), len(grams)))
