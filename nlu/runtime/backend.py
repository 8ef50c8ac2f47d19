"""What the engine asks of a backend."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from nlu.understand.evidence import Floats, Scores

# A dialog's past, in the backend's own form. It never changes, so a partial turn is undone by
# dropping the memory that it gave.
Memory = Any


class Step(NamedTuple):
    tokens: NDArray[np.int64]
    speaker: int
    memory: Memory


class Stepped(NamedTuple):
    scores: Scores
    sentence: Floats
    state: Floats  # The leading `state_size` numbers of the memory.
    memory: Memory


class Backend(Protocol):
    name: str
    max_batch: int

    def step(self, steps: Sequence[Step]) -> list[Stepped]: ...

    def recall(self, sentences: Floats) -> Floats:
        """The attention cache after these sentence vectors, [T, context_size]."""

    def adopt(self, memory: Floats) -> Memory: ...
