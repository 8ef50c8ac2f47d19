"""Classifies a sentence by how near its meaning and its spelling are to each example's."""

import zlib
from collections.abc import Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

import numpy as np
import regex
from numpy.typing import NDArray

from nlu.understand.evidence import Floats

# After the kinds of request come made-up answers, and then what is off topic.
EXTRA_CLASSES = 2
SHARPNESS = 2.0
GRAM_LENGTHS = (2, 3, 4)
LONGEST_WORD = 60  # In a script without spaces, a word is a whole clause.
_WORD = regex.compile(rf"\w{{1,{LONGEST_WORD}}}")


class Tables(NamedTuple):
    """A classifier as it is stored."""

    examples: Floats  # [examples, meaning size]
    known: NDArray[np.bool_]  # [examples]. The others are made up, or out of scope.
    votes: Floats  # [examples, classes]
    grams: NDArray[np.int64]  # [grams], the hashes of the letter n-grams that training saw
    rarities: Floats  # [grams + 1]. The last is that of an n-gram that training never saw.
    gram_weights: Floats  # [grams, classes]


class Verdict(NamedTuple):
    logits: Floats
    nearness: float  # The cosine to the nearest known example.
    coverage: float  # The share of the spelling that training saw.
    topic: float  # The cosine to the mean of the known examples.


class Classifier:
    def __init__(self, tables: Tables) -> None:
        self.tables, self._topic = tables, topic_of(tables.examples[tables.known])
        self._votes_by_class = np.ascontiguousarray(tables.votes.T)
        rows = {gram: row for row, gram in enumerate(tables.grams.tolist())}
        self._word = lru_cache(maxsize=5000)(partial(_word_evidence, tables, rows))

    @classmethod
    def stored(cls, weights: Mapping[str, NDArray[Any]], name: str) -> "Classifier | None":
        if f"{name}.votes" not in weights:
            return None
        return cls(Tables(*(np.array(weights[f"{name}.{part}"]) for part in Tables._fields)))

    def judge(self, meaning: Floats, text: str) -> Verdict:
        tables = self.tables
        # From 1,200 examples on, `@` would wake OpenBLAS's threads, which then spin on every core.
        cosines = np.vecdot(tables.examples, meaning)
        logits, coverage = np.vecdot(self._votes_by_class, likeness(cosines)), 0.0
        if words := spelled_words(text):
            spelled = np.add.reduce([*map(self._word, words)])
            seen, whole = spelled[-2:].tolist()
            logits += spelled[:-2] / whole**0.5
            coverage = seen / whole
        nearness = float(cosines.max(initial=0, where=tables.known))
        return Verdict(logits, nearness, coverage, float(self._topic @ meaning))


def topic_of(meanings: Floats) -> Floats:
    total: Floats = meanings.sum(0)
    return total / max(float(np.linalg.norm(total)), 1e-6)


def likeness(cosines: Floats) -> Floats:
    """A Gaussian kernel, for vectors of length one."""
    return np.exp(SHARPNESS * (cosines - 1))


def spelled_words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def letter_grams(word: str) -> list[int]:
    padded = f" {word} "
    return [
        zlib.crc32(padded[start : start + length].encode())
        for length in GRAM_LENGTHS
        for start in range(len(padded) - length + 1)
    ]


def _word_evidence(tables: Tables, rows: dict[int, int], word: str) -> Floats:
    """What a word adds to the logits, then to the squared lengths of the seen and of the whole."""
    grams = letter_grams(word)
    seen = [rows[gram] for gram in grams if gram in rows]
    rarities = tables.rarities[seen]
    squares = rarities @ rarities
    whole = squares + (len(grams) - len(seen)) * tables.rarities[-1] ** 2
    return np.array([*rarities @ tables.gram_weights[seen], squares, whole], np.float32)
