"""Labelled turns as the network's steps, each with its targets."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from nlu.data.dialogs import LINK_START, MAYBE, REQUEST_BREAK, Turn
from nlu.schema import FOREIGN, OUTSIDE, Schema
from nlu.text.tokens import Chunk, Tokenizer
from nlu.text.words import Span, covered_words

UNKNOWN = -1  # A target that nobody labelled.


@dataclass
class Example:
    """One chunk of one turn, and what the network should say of it."""

    turn: Turn
    words: list[Span]
    chunk: Chunk
    labels: NDArray[np.int8]  # [turn_size] of 0, 1 or UNKNOWN
    tags: list[int]  # For each word of the chunk, as are the owners.
    owners: list[int]
    cues: NDArray[np.int32] | None  # [4, tokens]: the request's kind, breaks, links, rejected.


class ExampleMaker:
    def __init__(self, tokenizer: Tokenizer, schema: Schema) -> None:
        self._tokenizer, self._schema = tokenizer, schema
        self._intents = {name: index for index, name in enumerate(schema.network_intents)}
        self._kinds = {tuple(names): index for index, names in enumerate(schema.requests)}
        self._acts = {name: index for index, name in enumerate(schema.acts)}
        self._requested = {name: index for index, name in enumerate(schema.requested_slots)}
        self._implied = {(name, value): i for i, (name, value) in enumerate(schema.implied)}
        self._spans = {(name, role): i for i, (name, role) in enumerate(schema.spans)}

    def steps(self, turns: Sequence[Turn]) -> list[Example]:
        steps = []
        for turn in turns:
            expected = turn.expects if turn.speaker == "user" else ()
            words, chunks = self._tokenizer.split(turn.text, self._schema.slot_ids(expected))
            labels, (tags, owners) = self._turn_targets(turn), self._word_targets(turn, words)
            for chunk in chunks:
                read = slice(chunk.first_word, chunk.first_word + len(chunk.word_starts))
                own_tags = tags[read]
                if own_tags and own_tags[0] > OUTSIDE and own_tags[0] % 2 == 0:
                    own_tags[0] -= 1  # The chunk opens inside a span.
                cues = self._cue_targets(turn, words[read], chunk) if self._schema.cues else None
                steps.append(Example(turn, words, chunk, labels, own_tags, owners[read], cues))
        return steps

    def _turn_targets(self, turn: Turn) -> NDArray[np.int8]:
        columns = self._schema.columns
        targets = np.full(self._schema.turn_size, UNKNOWN, np.int8)

        def mark(part: slice, indexes: list[int | None]) -> None:
            targets[part] = 0
            targets[part][[index for index in indexes if index is not None]] = 1

        if turn.intents is not None and self._intents:
            mark(columns.intents, [self._intents.get(intent.name) for intent in turn.intents])
            mark(columns.intent_count, [min(len(turn.intents), self._schema.max_intents)])
            for intent in turn.intents:
                if self._schema.intents_continue and intent.name in self._intents:
                    targets[columns.is_new][self._intents[intent.name]] = intent.is_new
        if turn.acts is not None:
            mark(columns.acts, [self._acts.get(act.name) for act in turn.acts])
            unsure = (self._acts.get(act.name) for act in turn.acts if act.confidence == MAYBE)
            targets[columns.acts][[index for index in unsure if index is not None]] = UNKNOWN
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
        spans, owners = [*turn.spans, *turn.rejected_spans], [UNKNOWN] * len(words)
        if turn.slots is None or any(slot.name.startswith(FOREIGN) for slot in spans):
            return owners.copy(), owners
        tags = [OUTSIDE] * len(words)
        for slot in spans:
            first, end = covered_words(words, slot.span or (0, 0))
            kind = self._spans.get((slot.name, slot.role))
            if kind is not None and first < end and not any(tags[first:end]):
                tags[first:end] = [2 * kind + 1] + [2 * kind + 2] * (end - first - 1)
                owners[first:end] = [self._intents.get(slot.intent, UNKNOWN)] * (end - first)
        return tags, owners

    def _cue_targets(self, turn: Turn, words: list[Span], chunk: Chunk) -> NDArray[np.int32]:
        targets = np.full((4, len(chunk.tokens)), UNKNOWN, np.int32)
        kinds, breaks, links, rejected = targets
        firsts = [*chunk.word_starts, len(chunk.tokens) - 1]

        def token_at(offset: int) -> int:
            return firsts[bisect_left(words, (offset, 0))]

        for target, slots in enumerate((turn.spans, turn.rejected_spans)):
            for start, end in filter(None, (slot.span for slot in slots)):
                rejected[token_at(start) : token_at(end)] = target
        texts = turn.text.split(REQUEST_BREAK) if turn.parts else [turn.text]
        unmarked = not turn.parts and len(turn.intents or ()) > 1
        if len(texts) != len(turn.requests) or (unmarked and turn.requests[0] not in self._kinds):
            return targets
        breaks[:], links[:], start = 0, 0, 0
        for text, names in zip(texts, turn.requests):
            first, end = token_at(start) if start else 0, start + len(text)
            known = turn.intents is not None and not turn.out_of_scope
            kinds[first:] = self._kinds.get(names, UNKNOWN) if known else UNKNOWN
            if 1 < first < firsts[-1]:
                breaks[first - 1] = 1
            if LINK_START in text:
                links[token_at(start + text.index(LINK_START)) : token_at(end)] = 1
            start = end + 1
        return targets
