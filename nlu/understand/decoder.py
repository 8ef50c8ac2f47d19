"""From the network's scores to a frame. Every backend, and training, decides here."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

import numpy as np

from nlu.frames import Frame, Intent, Label, Slot, Speaker
from nlu.schema import OUTSIDE, Schema
from nlu.text.tokens import Chunk
from nlu.text.words import Span
from nlu.understand.lexicon import Lexicon
from nlu.understand.requests import find_requests
from nlu.understand.spans import Floats, SpanDecoder, with_rivals_pooled

MATCH_CONFIDENCE = 0.9  # Of a span that only a lookup list or a pattern found. Not fitted.
INTENT_VOTE = 0.5  # Beside the count head's. Similar intents rise together, so theirs is less.
OWNER_LEAD = 2  # Words before a span that also say which intent it belongs to.
Decision = TypeVar("Decision", Label, Intent, Slot)


class Scores(NamedTuple):
    """What the network says of one chunk."""

    turn: Floats  # [turn_size]
    tokens: Floats  # [length, token_size]


@dataclass(frozen=True)
class Calibration:
    """Fitted on dev data."""

    # By field of the frame, a slope and an offset for its logits (Platt scaling).
    scales: dict[str, list[float]] = field(default_factory=dict)
    scope_threshold: float = 0.0  # Past this `scope_score`, a turn is out of scope.

    def confidence(self, kind: str, logit: float) -> float:
        slope, offset = self.scales.get(kind, (1.0, 0.0))
        return 0.5 + 0.5 * math.tanh((slope * logit + offset) / 2)


@dataclass(frozen=True)
class Decoder:
    schema: Schema
    spans: SpanDecoder
    lexicon: Lexicon
    calibration: Calibration
    count_decides: bool = False

    def decode(
        self,
        text: str,
        speaker: Speaker,
        words: list[Span],
        chunks: Sequence[Chunk],
        scores: Sequence[Scores],
    ) -> Frame:
        if speaker not in self.schema.speakers:
            return Frame()
        turns = [each.turn.tolist() for each in scores]
        in_scope = [speaker == "system" or self._in_scope(turn) for turn in turns]
        if not words or not any(in_scope):
            return Frame(out_of_scope=True)

        intents: list[Intent] = []
        acts: list[Label] = []
        requested: list[Label] = []
        implied: list[Slot] = []
        schema, columns, word_scores = self.schema, self.schema.columns, []
        for chunk, (_, tokens), turn, understood in zip(chunks, scores, turns, in_scope):
            if schema.requests:
                found, tokens = self._requests(turn, tokens[: len(chunk.tokens)])
            else:
                found = self._intents(turn)
            word_scores.append(tokens.take(chunk.word_starts[chunk.own], axis=0))
            if not understood:
                word_scores[-1][:, OUTSIDE], word_scores[-1][:, OUTSIDE + 1 :] = 0, -1e4
                continue
            intents += found
            acts += self._labels("acts", schema.acts, turn[columns.acts])
            requested += self._labels(
                "requested_slots", schema.requested_slots, turn[columns.requested_slots]
            )
            implied += self._implied(turn[columns.implied])

        frame = Frame(_surest(intents), _surest(acts), (), _surest(requested))
        by_word = word_scores[0] if len(chunks) == 1 else np.concatenate(word_scores)
        slots = self._spans(text, words, by_word, frame.intents)
        slots = self._with_matches(text, words, slots, frame.intents)
        spelled_out = {slot.name for slot in slots}
        slots += [slot for slot in _surest(implied) if slot.name not in spelled_out]
        for slot in slots:
            slot.intent = slot.intent or self._usual_intent(slot.name, frame.intents)
        frame.slots = tuple(slots)
        return frame

    def scope_score(self, turn: Sequence[float]) -> float:
        """The mean of the out-of-scope logit and of how poorly the best intent or act fits.

        The first knows the off-topic text that training showed; the second catches other kinds.
        """
        columns = self.schema.columns
        best = max([*turn[columns.intents], *turn[columns.acts]], default=0.0)
        return (turn[columns.out_of_scope.start] - best) / 2

    def _in_scope(self, turn: list[float]) -> bool:
        threshold = self.calibration.scope_threshold
        return not self.schema.out_of_scope or self.scope_score(turn) <= threshold

    def _intents(self, turn: list[float]) -> list[Intent]:
        columns = self.schema.columns
        logits, counts, new = (
            turn[columns.intents],
            turn[columns.intent_count],
            turn[columns.is_new],
        )
        if not logits:
            return []
        ranked = sorted(range(len(logits)), key=logits.__getitem__, reverse=True)
        if not self.count_decides:  # The likeliest set by both heads together.
            total = 0.0
            for count, intent in enumerate(ranked[: len(counts) - 1], 1):
                total += logits[intent]
                counts[count] += INTENT_VOTE * total
        return [
            Intent(
                self.schema.intents[intent],
                self.calibration.confidence("intents", logits[intent]),
                is_new=not new or new[intent] > 0,
            )
            for intent in ranked[: counts.index(max(counts))]
        ]

    def _requests(self, turn: list[float], scores: Floats) -> tuple[list[Intent], Floats]:
        """Also returns the token scores, with each token owned by the intents of its request."""
        schema, intents = self.schema, []
        owners = np.zeros((len(scores), len(schema.intents)), np.float32)
        requests = find_requests(scores[:, schema.tag_count :])
        for tokens, kind, logit in requests:
            for name in schema.requests[kind]:
                intents.append(Intent(name, self.calibration.confidence("intents", logit)))
                owners[tokens, schema.intents.index(name)] = 1
        # A short part can take on its neighbour's meaning. The whole turn gives a second opinion.
        if len(requests) > len({each.kind for each in requests}) == 1:
            whole = self._intents(turn)
            intents = whole if len(whole) > len(schema.requests[requests[0].kind]) else intents
        return intents, np.hstack([scores[:, : schema.tag_count], owners])

    def _labels(self, kind: str, names: list[str], logits: list[float]) -> list[Label]:
        return [
            Label(name, self.calibration.confidence(kind, logit))
            for name, logit in zip(names, logits)
            if logit > 0
        ]

    def _implied(self, logits: list[float]) -> list[Slot]:
        if max(logits, default=0) <= 0:
            return []
        return [
            Slot(name, value, confidence=self.calibration.confidence("implied", logit))
            for (name, value), logit in zip(self.schema.implied, logits)
            if logit > 0
        ]

    def _spans(
        self, text: str, words: list[Span], scores: Floats, intents: tuple[Intent, ...]
    ) -> list[Slot]:
        schema, slots = self.schema, []
        tags = with_rivals_pooled(scores[:, : schema.tag_count])
        for kind, first, end, log_probability in self.spans.decode(tags):
            name, role = schema.spans[kind]
            logit = log_probability - math.log(max(-math.expm1(log_probability), 1e-7))
            slot = self._slot(name, text, words[first][0], words[end - 1][1])
            slot.role, slot.confidence = role, self.calibration.confidence("spans", logit)
            if len(intents) > 1:
                lead = first if schema.requests else max(first - OWNER_LEAD, 0)
                owners = dict(zip(schema.intents, scores[lead:end, schema.tag_count :].sum(0)))
                fitting = self._fitting(name, intents) or [intent.name for intent in intents]
                slot.intent = max(fitting, key=owners.__getitem__)
            slots.append(slot)
        return slots

    def _with_matches(
        self, text: str, words: list[Span], slots: list[Slot], intents: tuple[Intent, ...]
    ) -> list[Slot]:
        """Adds listed and patterned values, longest first, unless the network knows better."""
        if not (self.lexicon.lookups or self.lexicon.patterns):
            return slots
        holders = {place: slot for slot in slots for place in range(*slot.span or (0,))}
        overlapping: dict[tuple[str, int], Slot] = {}
        for name, start, end in sorted(self.lexicon.find(text, words), key=lambda m: m[1] - m[2]):
            if self.schema.slot_intents.get(name) and not self._fitting(name, intents):
                continue  # "May" is no name in a turn whose intents never take one.
            rivals = [holders[place] for place in range(start, end) if place in holders]
            if all(_gives_way(rival, name, start, end) for rival in rivals):
                match = self._slot(name, text, start, end)
                match.role = next((rival.role for rival in rivals if rival.name == name), "")
                holders |= dict.fromkeys(range(start, end), match)
            elif name not in self.schema.slot_intents and all(r.name != name for r in rivals):
                # The network was never shown this slot, so its span is no evidence against it.
                overlapping.setdefault((name, start), self._slot(name, text, start, end))
        distinct = {slot.span: slot for slot in holders.values()}
        return sorted([*distinct.values(), *overlapping.values()], key=lambda slot: slot.start or 0)

    def _slot(self, name: str, text: str, start: int, end: int) -> Slot:
        said = text[start:end]
        value = self.lexicon.canonical(name, said)
        return Slot(name, value, start, end, MATCH_CONFIDENCE, text=said)

    def _fitting(self, slot: str, intents: tuple[Intent, ...]) -> list[str]:
        present = {intent.name for intent in intents}
        return [name for name in self.schema.slot_intents.get(slot, ()) if name in present]

    def _usual_intent(self, slot: str, intents: tuple[Intent, ...]) -> str:
        if len(intents) == 1:
            return intents[0].name
        return next(iter(self._fitting(slot, intents)), "")


def _gives_way(rival: Slot, name: str, start: int, end: int) -> bool:
    """To a match that covers it, if it is only a part of that value or is an unsure guess."""
    if rival.span is None or rival.span[0] < start or rival.span[1] > end:
        return False
    if rival.span == (start, end):
        return rival.name != name and rival.confidence < MATCH_CONFIDENCE
    return True


def _surest(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """One decision for each name, surest first."""
    best: dict[str, Decision] = {}
    for decision in sorted(decisions, key=lambda each: -each.confidence):
        best.setdefault(decision.name, decision)
    return tuple(best.values())
