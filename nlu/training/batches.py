"""Dialogs as tensors, and the network's pass over whole dialogs."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from nlu.data.dialogs import Turn
from nlu.frames import SPEAKERS
from nlu.labels import OUTSIDE, Labels
from nlu.model.network import Network
from nlu.text import Chunk, Span, Tokenizer, covered_words

UNKNOWN = -1  # A target that nobody labelled.
# On a CPU, bfloat16 kernels are compiled for each shape. That takes longer than the step itself,
# so shapes come from a coarse grid.
LENGTH_STEP = 2
ROW_STEP = 8


@dataclass
class Step:
    """One chunk of one turn, and what the network should say of it."""

    turn: Turn
    words: list[Span]
    chunk: Chunk
    labels: NDArray[np.float32]  # [turn_size] of 0, 1 or UNKNOWN
    tags: list[int]  # For each word of the chunk, as are the owners.
    owners: list[int]


class Group(NamedTuple):
    """Steps of about one length, with the network's outputs for them."""

    steps: list[Step]
    turn_logits: Tensor  # [B, turn_size]
    token_scores: Tensor  # [B, N, token_size]


class StepMaker:
    def __init__(self, tokenizer: Tokenizer, labels: Labels) -> None:
        self._tokenizer, self._labels = tokenizer, labels
        self._intents = {name: index for index, name in enumerate(labels.intents)}
        self._acts = {name: index for index, name in enumerate(labels.acts)}
        self._requested = {name: index for index, name in enumerate(labels.requested_slots)}
        self._implied = {(name, value): i for i, (name, value) in enumerate(labels.implied)}
        self._spans = {(name, role): i for i, (name, role) in enumerate(labels.spans)}

    def steps(self, turns: Sequence[Turn]) -> list[Step]:
        steps = []
        for turn in turns:
            words, chunks = self._tokenizer.split(turn.text)
            labels, (tags, owners) = self._turn_targets(turn), self._word_targets(turn, words)
            for chunk in chunks:
                read = slice(chunk.first_word, chunk.first_word + len(chunk.word_starts))
                own_tags = tags[read]
                if own_tags and own_tags[0] > OUTSIDE and own_tags[0] % 2 == 0:
                    own_tags[0] -= 1  # The chunk opens inside a span.
                steps.append(Step(turn, words, chunk, labels, own_tags, owners[read]))
        return steps

    def _turn_targets(self, turn: Turn) -> NDArray[np.float32]:
        columns = self._labels.columns
        targets = np.full(self._labels.turn_size, UNKNOWN, np.float32)

        def mark(part: slice, indexes: list[int | None]) -> None:
            targets[part] = 0
            targets[part][[index for index in indexes if index is not None]] = 1

        if turn.intents is not None and self._intents:
            mark(columns.intents, [self._intents.get(intent.name) for intent in turn.intents])
            mark(columns.intent_count, [min(len(turn.intents), self._labels.max_intents)])
            for intent in turn.intents:
                if self._labels.intents_continue and intent.name in self._intents:
                    targets[columns.is_new][self._intents[intent.name]] = intent.is_new
        if turn.acts is not None:
            mark(columns.acts, [self._acts.get(act.name) for act in turn.acts])
        if turn.requested_slots is not None:
            mark(
                columns.requested_slots, [self._requested.get(r.name) for r in turn.requested_slots]
            )
        if turn.slots is not None:
            mark(columns.implied, [self._implied.get((s.name, s.value)) for s in turn.implied])
        if turn.out_of_scope is not None:
            targets[columns.out_of_scope] = turn.out_of_scope
        return targets

    def _word_targets(self, turn: Turn, words: list[Span]) -> tuple[list[int], list[int]]:
        tags = [UNKNOWN if turn.slots is None else OUTSIDE] * len(words)
        owners = [UNKNOWN] * len(words)
        for slot in turn.spans:
            first, end = covered_words(words, slot.span or (0, 0))
            kind = self._spans.get((slot.name, slot.role))
            if kind is not None and first < end and not any(tags[first:end]):
                tags[first:end] = [2 * kind + 1] + [2 * kind + 2] * (end - first - 1)
                owners[first:end] = [self._intents.get(slot.intent, UNKNOWN)] * (end - first)
        return tags, owners


def in_batches(dialogs: Sequence[list[Turn]], turns: int) -> Iterator[list[list[Turn]]]:
    batch: list[list[Turn]] = []
    size = 0
    for dialog in dialogs:
        batch.append(dialog)
        size += len(dialog)
        if size >= turns:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def padded_tokens(chunks: Sequence[Chunk], device: torch.device) -> tuple[Tensor, Tensor]:
    tokens = pad_sequence([torch.from_numpy(chunk.tokens) for chunk in chunks], batch_first=True)
    tokens = torch.nn.functional.pad(tokens, (0, 0, 0, -tokens.shape[1] % LENGTH_STEP))
    lengths = torch.tensor([len(chunk.tokens) for chunk in chunks])
    return tokens.to(device), (torch.arange(tokens.shape[1]) < lengths[:, None]).to(device)


def read_dialogs(network: Network, dialogs: Sequence[list[Step]]) -> list[Group]:
    """The network's step for all turns at once, grouped by length so that little is padding."""
    device = network.speakers.device
    steps = [step for dialog in dialogs for step in dialog]
    padded = [-(-len(step.chunk.tokens) // LENGTH_STEP) * LENGTH_STEP for step in steps]
    groups = _by_length(padded, overhead=100, rows=ROW_STEP)
    encoded = [
        network.encode(
            *padded_tokens([steps[index].chunk for index in group], device),
            torch.tensor(
                [SPEAKERS.index(steps[index].turn.speaker) for index in group], device=device
            ),
        )
        for group in groups
    ]
    order = torch.tensor([index for group in groups for index in group], device=device)
    lengths = [len(dialog) for dialog in dialogs]
    sentences = torch.cat([each.sentence for each in encoded])[order.argsort()]
    contexts = _fuse(network, sentences, lengths) if network.config.remembers else sentences
    return [
        Group([steps[index] for index in group], *network.parse(each, context))
        for group, each, context in zip(groups, encoded, contexts[order].split([*map(len, groups)]))
    ]


def _fuse(network: Network, sentences: Tensor, lengths: list[int]) -> Tensor:
    by_dialog, contexts = sentences.split(lengths), dict[int, Tensor]()
    for group in _by_length(lengths, overhead=150):
        # Attention is causal, so padding at the end reaches no real turn.
        batch = pad_sequence([by_dialog[index] for index in group], batch_first=True)
        fused = network.context(batch, network.blank_memory(len(group)))[0]
        contexts |= {index: rows[: lengths[index]] for index, rows in zip(group, fused.unbind())}
    return torch.cat([contexts[index] for index in range(len(lengths))])


def _by_length(lengths: list[int], overhead: int, rows: int = 1) -> list[list[int]]:
    """Splits at multiples of `rows`, wherever that saves more padding than `overhead`."""

    def split(group: list[int]) -> list[list[int]]:
        saving, cut = max(
            ((len(group) - cut) * (lengths[group[0]] - lengths[group[cut]]), cut)
            for cut in range(0, len(group), rows)
        )
        return split(group[:cut]) + split(group[cut:]) if saving > overhead else [group]

    return split(sorted(range(len(lengths)), key=lengths.__getitem__, reverse=True))
