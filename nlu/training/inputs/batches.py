"""Dialogs as arrays, and the network's pass over them."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from nlu.frames import SPEAKERS
from nlu.model.network import Encoded, Network
from nlu.training.inputs.targets import UNKNOWN, Example

Array = TypeVar("Array")
Other = TypeVar("Other")
Item = TypeVar("Item")
Numbers = NDArray[Any]
Encode = Callable[[Tensor, Tensor, Tensor], Encoded]  # As `Network.encode`.


class Grain(NamedTuple):
    """Each new shape is costly, so sizes are rounded up to multiples of these."""

    steps: int
    tokens: int
    dialogs: int
    turns: int
    by_length: bool  # Long and short rows run apart, which saves padding but takes more kernels.


CPU_GRAIN = Grain(steps=1, tokens=2, dialogs=1, turns=1, by_length=True)  # bfloat16 kernels.
GPU_GRAIN = Grain(steps=16, tokens=16, dialogs=32, turns=8, by_length=False)  # CUDA graphs.


def grain_for(device: torch.device) -> Grain:
    return GPU_GRAIN if device.type == "cuda" else CPU_GRAIN


class Batch(NamedTuple, Generic[Array]):
    """S steps, longest first. The rows after them are padding, and have no targets."""

    tokens: list[Array]  # Runs of steps of about one length: [B, N, features].
    dialogs: list[Array]  # Runs of dialogs of about one length, as rows of steps: [D, T].
    places: Array  # [S]: each step's place among all the cells of `dialogs`.
    lengths: Array  # [S], 0 for padding
    speakers: Array  # [S]
    labels: Array  # [S, turn_size]
    words: Array  # [3, S, W]: each word's place among all the cells of `tokens`, tag and owner.
    cues: Array  # [5, S, N]: each token's place, then as in `Example.cues`.

    def map(self, convert: Callable[[Array], Other]) -> "Batch[Other]":
        runs = [*map(convert, self.tokens)], [*map(convert, self.dialogs)]
        return Batch(*runs, *map(convert, self[2:]))

    def arrays(self) -> list[Array]:
        return [*self.tokens, *self.dialogs, *self[2:]]


def on_device(batch: Batch[Numbers], device: torch.device) -> Batch[Tensor]:
    return batch.map(lambda array: torch.from_numpy(array).to(device))


def in_batches(dialogs: Sequence[list[Item]], turns: int) -> Iterator[list[list[Item]]]:
    batch: list[list[Item]] = []
    size = 0
    for dialog in dialogs:
        batch.append(dialog)
        size += len(dialog)
        if size >= turns:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def longest_first(dialogs: Sequence[list[Example]]) -> list[Example]:
    """The steps in the order of their batch's rows."""
    return sorted((s for dialog in dialogs for s in dialog), key=lambda s: -len(s.chunk.tokens))


def collate(dialogs: Sequence[list[Example]], grain: Grain) -> Batch[Numbers]:
    steps = longest_first(dialogs)
    size = _round_up(len(steps), grain.steps)
    chunks = [step.chunk.tokens for step in steps]
    chunks += [chunks[0][:0]] * (size - len(steps))
    tokens, starts = _in_runs(chunks, 1, grain.tokens, 100 if grain.by_length else np.inf, cut=8)

    rows = {id(step): row for row, step in enumerate(steps)}
    by_dialog = [
        np.array([rows[id(step)] for step in dialog])
        for dialog in sorted(dialogs, key=len, reverse=True)
    ]
    grids, firsts = _in_runs(
        by_dialog, grain.dialogs, grain.turns, 150 if grain.by_length else np.inf, cut=1
    )
    places = np.zeros(size, np.int64)
    for dialog, first in zip(by_dialog, firsts):
        places[dialog] = np.arange(first, first + len(dialog))

    speakers = np.zeros(size, np.int64)
    labels = np.full((size, len(steps[0].labels)), UNKNOWN, np.int8)
    words = np.full((3, size, max(tokens[0].shape[1] - 2, 1)), UNKNOWN, np.int32)
    width = 0 if steps[0].cues is None else tokens[0].shape[1]
    cues = np.full((5, size, width), UNKNOWN, np.int32)
    words[0] = cues[0] = np.array(starts)[:, None]
    for row, step in enumerate(steps):
        speakers[row], labels[row] = SPEAKERS.index(step.turn.speaker), step.labels
        if count := len(step.tags):
            words[0, row, :count] += step.chunk.word_starts
            words[1:, row, :count] = step.tags, step.owners
        if step.cues is not None:
            count = len(step.chunk.tokens)
            cues[0, row, :count] += np.arange(count)
            cues[1:, row, :count] = step.cues
    lengths = np.array([*map(len, chunks)])
    return Batch(tokens, grids, places, lengths, speakers, labels, words, cues)


def read_batch(
    network: Network, batch: Batch[Tensor], encode: Encode | None = None
) -> tuple[Tensor, list[Tensor]]:
    """Every step at once. Returns turn logits [S, turn_size], and each run's token scores."""
    sizes = [len(run) for run in batch.tokens]
    encoded = [
        (encode or network.encode)(
            run, torch.arange(run.shape[1], device=run.device) < lengths[:, None], speakers
        )
        for run, lengths, speakers in zip(
            batch.tokens, batch.lengths.split(sizes), batch.speakers.split(sizes)
        )
    ]
    contexts = torch.cat([each.sentence for each in encoded])
    if network.config.remembers:
        # Attention is causal, so padding at the end of a dialog reaches no real turn.
        fused = [
            network.context(gather(contexts, grid), network.blank_memory(len(grid)))[0]
            for grid in batch.dialogs
        ]
        contexts = gather(torch.cat([each.flatten(0, 1) for each in fused]), batch.places)
    turn_logits, token_scores = zip(*map(network.parse, encoded, contexts.split(sizes)))
    return torch.cat(turn_logits), list(token_scores)


def gather(rows: Tensor, places: Tensor) -> Tensor:
    """`rows[places]`, whose own backward pass sorts the places."""
    return rows.index_select(0, places.flatten()).unflatten(0, places.shape)


def _in_runs(
    rows: list[Numbers], height: int, width: int, overhead: float, cut: int
) -> tuple[list[Numbers], list[int]]:
    """Pads rows, which come longest first, into arrays. Also returns each row's first cell.

    A run is split, at a multiple of `cut`, wherever that saves more padding than `overhead`.
    """
    widths = [_round_up(len(row), width) for row in rows]

    def split(run: range) -> list[range]:
        saving, at = max(
            ((len(run) - at) * (widths[run[0]] - widths[run[at]]), at)
            for at in range(0, len(run), cut)
        )
        return split(run[:at]) + split(run[at:]) if saving > overhead else [run]

    arrays, starts, cells = [], list[int](), 0
    for run in split(range(len(rows))):
        shape = _round_up(len(run), height), widths[run[0]]
        arrays.append(np.zeros(shape + rows[0].shape[1:], np.int64))
        for padded, index in zip(arrays[-1], run):
            padded[: len(rows[index])] = rows[index]
        starts += range(cells, cells + len(run) * shape[1], shape[1])
        cells += shape[0] * shape[1]
    return arrays, starts


def _round_up(size: int, step: int) -> int:
    """A single turn stays one, so that utterances are not padded to dialogs."""
    return size if size == 1 else -(-size // step) * step
