"""From the scores of a turn's words to its slots."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nlu.frames import Intent, Slot
from nlu.schema import OUTSIDE, Schema
from nlu.text.words import covered_words
from nlu.understand.calibration import Calibration
from nlu.understand.evidence import Evidence, Floats, logit_of
from nlu.understand.intents import Request
from nlu.understand.joins import with_whole_compounds, with_years
from nlu.understand.lexicon import Lexicon
from nlu.understand.spans import SpanDecoder, with_rivals_pooled

LEAST_CONFIDENCE = 0.15  # Below it, a span is a guess that no caller should act on.
SURE = 0.8
# As logits, chosen on dev. Acting on a ruled-out value is the worse mistake, but a request's only
# value is often one that is cancelled, broken or absent, and is still what the request is about.
REJECTED, REJECTED_FROM_A_REQUEST = -2.0, 1.0
MATCH_CONFIDENCE = 0.9  # Of a span that only a lookup list or a pattern found. Not fitted.
SURELY_NO_VALUE = -0.01  # The log-probability of `O` from which a listed word is an ordinary one.
OWNER_LEAD = 2  # Words before a span that also say which intent it belongs to.


def word_scores(evidence: Evidence) -> Floats:
    """A word's scores are those of its first token."""
    rows = [
        scores.tokens.take(chunk.word_starts[chunk.own], axis=0)
        for chunk, scores in zip(evidence.chunks, evidence.scores)
    ]
    return rows[0] if len(rows) == 1 else np.concatenate(rows)


def tag_apart(scores: Floats, tags: slice, evidence: Evidence) -> None:
    """Gives each word the tags that it had when its request was read alone."""
    for part, chunk, alone in zip(evidence.parts, evidence.part_chunks, evidence.part_scores):
        first, end = covered_words(evidence.words, part.span)
        if end - first == len(chunk.word_starts):
            scores[first:end, tags] = alone.tokens[chunk.word_starts, tags]


@dataclass(frozen=True)
class SlotFinder:
    schema: Schema
    spans: SpanDecoder
    lexicon: Lexicon
    calibration: Calibration

    def tagged(self, evidence: Evidence, scores: Floats) -> list[Slot]:
        text, words, slots = evidence.utterance.text, evidence.words, []
        tags, pruned = scores[:, : self.schema.tag_count], self.spans.pruned
        for kind, first, end, log_probability in self.spans.decode(
            with_rivals_pooled(tags) if pruned else tags
        ):
            confidence = self.calibration.confidence("spans", logit_of(log_probability))
            if confidence >= LEAST_CONFIDENCE or not pruned:
                name, role = self.schema.spans[kind]
                end -= end - first > 1 and text[slice(*words[end - 1])] in ",;"
                span = words[first][0], words[end - 1][1]
                slots.append(Slot(name, "", *span, confidence, role=role))
        slots = with_years(slots, text, self.schema)
        if self.schema.classified:
            slots = with_whole_compounds(slots, text, self.schema)
        for slot in slots:
            slot.text = text[slot.start : slot.end]
            slot.value = self.lexicon.canonical(slot.name, slot.text)
        return slots

    def fitted_to(
        self, slots: list[Slot], intents: Collection[str], evidence: Evidence, scores: Floats
    ) -> list[Slot]:
        """Decodes again if a slot belongs to none of the intents, without any such slot.

        Its probability goes to the slots of its type that do belong, so a date stays a date.
        """
        doubted = [slot for slot in slots if not self.belongs(slot.name, intents, evidence)]
        if self.schema.classified:  # A few examples do not show every slot that an intent takes.
            return [slot for slot in slots if slot not in doubted or slot.confidence >= SURE]
        if not doubted:
            return slots
        belonging = [self.belongs(name, intents, evidence) for name, _ in self.schema.spans]
        allowed = np.array([True, *np.repeat(belonging, 2)])
        chances = np.exp(scores[:, : self.schema.tag_count]) + 1e-12
        kept = chances * allowed
        for tags in self._tags_of_a_type:
            if allowed[tags].any():
                kept[:, tags] *= (chances[:, tags].sum(1) / kept[:, tags].sum(1))[:, None]
        kept[:, OUTSIDE] += (chances.sum(1) - kept.sum(1)).clip(0)
        return self.tagged(evidence, np.log(kept.clip(1e-30, 1)))

    def belongs(self, slot: str, intents: Collection[str], evidence: Evidence) -> bool:
        tied = self.schema.slot_intents.get(slot)
        if not tied or not intents or any(intent in tied for intent in intents):
            return True
        # A few examples cannot tie a slot to every intent that may answer a question for it.
        return self.schema.classified and self.is_expected(slot, evidence)

    def is_expected(self, slot: str, evidence: Evidence) -> bool:
        return any(self.schema.answered_by(asked) == slot for asked in evidence.notes.expected)

    def with_matches(
        self, slots: list[Slot], intents: Collection[str], evidence: Evidence, scores: Floats
    ) -> list[Slot]:
        """Adds listed and patterned values, unless the network knows better."""
        if not (self.lexicon.lookups or self.lexicon.patterns):
            return slots
        matches = self.lexicon.find(evidence.utterance.text, evidence.words)
        holders = {place: slot for slot in slots for place in range(*slot.span or (0,))}
        overlapping: dict[tuple[str, int], Slot] = {}

        def priority(match: tuple[str, int, int]) -> tuple[int, bool]:
            return match[1] - match[2], not self.is_expected(match[0], evidence)

        for name, start, end in sorted(matches, key=priority):
            match = self._slot(name, evidence, start, end)
            if not self.belongs(name, intents, evidence) or self._is_idle(match, evidence, scores):
                continue
            rivals = [holders[place] for place in range(start, end) if place in holders]
            if all(_gives_way(rival, match) for rival in rivals):
                asked = (self.schema.slots.get(each) for each in evidence.notes.expected)
                roles = [rival.role for rival in rivals if rival.name == name]
                roles += (slot.role for slot in asked if slot and slot.entity == name)
                match.role = next(iter(roles), "")
                holders |= dict.fromkeys(range(start, end), match)
            elif name not in self._learned and all(rival.name != name for rival in rivals):
                # The network was never shown this slot, so its span is no evidence against it.
                overlapping.setdefault((name, start), match)
        distinct = {slot.span: slot for slot in holders.values()}
        return sorted([*distinct.values(), *overlapping.values()], key=lambda slot: slot.start or 0)

    def rejected(
        self, slots: list[Slot], intents: Sequence[Intent], evidence: Evidence, scores: Floats
    ) -> list[Slot]:
        """A bot that marks such values with a name or role of its own keeps them as slots."""
        schema, found = self.schema, []
        if not schema.cues or evidence.utterance.speaker != "user":
            return []
        requests = schema.classified and any(
            intent.is_new and intent.name not in schema.answer for intent in intents
        )
        kinds = [[slot.name, slot.role] for slot in slots]
        for slot, kind in zip(slots, kinds):
            if slot.span and kind not in schema.negated:
                words = slice(*covered_words(evidence.words, slot.span))
                least = REJECTED_FROM_A_REQUEST if requests and kinds.count(kind) == 1 else REJECTED
                if scores[words, schema.token_columns.rejected].mean() > least:
                    found.append(slot)
        return found

    def owner(
        self, slot: Slot, requests: Sequence[Request], evidence: Evidence, scores: Floats
    ) -> str:
        """An intent of the slot's own request if one takes it, and among those the likeliest."""
        everywhere = [intent.name for request in requests for intent in request.intents]
        if len({*everywhere}) < 2:
            return next(iter(everywhere), "")
        begun = (
            [each for each in requests if each.span[0] <= (slot.start or 0)] if slot.span else []
        )
        nearby = [intent.name for request in begun[-1:] for intent in request.intents]
        tied = self.schema.slot_intents.get(slot.name, [])
        fitting = [name for name in tied if name in nearby] or [n for n in tied if n in everywhere]
        votes = scores[:, self.schema.token_columns.owners]
        if slot.span is None or not votes.size:
            return next(iter(fitting or nearby), "")
        first, end = covered_words(evidence.words, slot.span)
        totals = dict(zip(self.schema.intents, votes[max(first - OWNER_LEAD, 0) : end].sum(0)))
        return max(fitting or nearby or everywhere, key=totals.__getitem__)

    def _slot(self, name: str, evidence: Evidence, start: int, end: int) -> Slot:
        said = evidence.utterance.text[start:end]
        value = self.lexicon.canonical(name, said)
        return Slot(name, value, start, end, MATCH_CONFIDENCE, text=said)

    def _is_idle(self, match: Slot, evidence: Evidence, scores: Floats) -> bool:
        """Whether a listed word is used in its everyday sense, as in "will it be nice today"."""
        if match.name not in self._learned or not match.text.isalpha() or len(evidence.words) == 1:
            return False
        first, end = covered_words(evidence.words, match.span or (0, 0))
        return bool(scores[first:end, OUTSIDE].min() > SURELY_NO_VALUE)

    @cached_property
    def _learned(self) -> set[str]:
        return {name for name, _ in self.schema.spans}

    @cached_property
    def _tags_of_a_type(self) -> list[list[int]]:
        """For each type, the tags that begin a value of it, and those that continue one."""
        types = [self.schema.slot_types.get(name) for name, _ in self.schema.spans]
        return [
            [2 * kind + side for kind, each in enumerate(types) if each == slot_type]
            for slot_type in {*types} - {None}
            for side in (1, 2)
        ]


def _gives_way(rival: Slot, match: Slot) -> bool:
    """A match replaces a span that is only a piece of it, or an unsure guess at the same words."""
    if rival.span == match.span:
        return rival.name != match.name and rival.confidence < MATCH_CONFIDENCE
    return (match.start or 0) <= (rival.start or 0) and (rival.end or 0) <= (match.end or 0)
