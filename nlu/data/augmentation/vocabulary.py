"""The encoder's own words, which new values are made from."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

NEIGHBOURS = 25


@dataclass
class Vocabulary:
    words: Sequence[str] = ()
    vectors: NDArray[np.float32] | None = None  # [words, size], each of length one.
    _similar: dict[str, list[str]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._rows = {word: row for row, word in enumerate(self.words)}

    def similar(self, word: str) -> list[str]:
        """Words of the same kind, such as "turkish" for "italian". Its own forms are left out."""
        word = word.lower()
        if self.vectors is None or word not in self._rows:
            return []
        if word not in self._similar:
            nearest = np.argsort(self.vectors @ -self.vectors[self._rows[word]])[:NEIGHBOURS]
            found = (self.words[row] for row in nearest)
            self._similar[word] = [each for each in found if each[:4] != word[:4]]
        return self._similar[word]
