"""The intents of each request in a turn, and whether the model knows its subject at all."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from nlu.frames import Intent, Slot
from nlu.schema import Schema
from nlu.text.words import Span
from nlu.understand.acts import EVASIVE_ACTS
from nlu.understand.calibration import Calibration
from nlu.understand.classifier import Classifier, Verdict
from nlu.understand.evidence import Evidence, Floats, Scores, logit_of

INTENT_VOTE = 0.5  # Beside the count head's. Similar intents rise together, so theirs is less.
LEAST_CONFIDENCE = 0.1  # Below it, an intent is a guess that no caller should act on.
ANSWER_LEAD = 3.0  # As a logit: a turn that gives what was asked for is probably only an answer.
UNASKED_LEAD = -4.0  # Before anything was said, a turn with a value is probably a request.
VALUE_VOTE = 2.0  # As a logit, for each intent that takes a slot which the request has.
EVASION_VOTE = 6.0  # For no intent at all, from an act such as HOLD: "ok wait" is no yes.
OFF_TOPIC_MARGIN = 3.5  # As a logit. Refusing a sound request is the worse mistake.
SPLIT_ODDS = 4.0  # These two were chosen on held-out examples of three bots, alone and joined.
CLOSENESS_WEIGHT = 5.0


class Request(NamedTuple):
    span: Span
    intents: list[Intent]
    strangeness: float  # Past the calibration's threshold, it is out of scope.
    in_scope: bool

    @property
    def confidence(self) -> float:
        return min((intent.confidence for intent in self.intents), default=LEAST_CONFIDENCE)


@dataclass(frozen=True)
class IntentJudge:
    schema: Schema
    calibration: Calibration
    classifier: Classifier | None = None
    count_decides: bool = False

    def requests(
        self, evidence: Evidence, values: Sequence[Slot] = (), answered: bool = False
    ) -> list[Request]:
        """One for each chunk or, if they explain the turn better, for each of its parts.

        `values` are the turn's slots, and `answered` says that one of them was asked for.
        """
        text, words = evidence.utterance.text, evidence.words

        def judged(span: Span, scores: Scores, lead: float) -> Request:
            own = [slot for slot in values if span[0] <= (slot.start or 0) < span[1]]
            return self._judged(text, span, scores, own, lead if own else -math.inf)

        under_way = evidence.notes.prompted or evidence.notes.goals
        whole, lead = [], ANSWER_LEAD if answered else 0 if under_way else UNASKED_LEAD
        for chunk, scores in zip(evidence.chunks, evidence.scores):
            own = words[chunk.first_word :][chunk.own]
            whole.append(judged((own[0][0], own[-1][1]), scores, lead))
        if not evidence.parts:
            return whole
        parts = [
            judged(part.span, scores, min(lead, 0))
            for part, scores in zip(evidence.parts, evidence.part_scores)
        ]
        understood = [part for part in parts if part.in_scope and part.intents]
        if len(_names(understood)) < max(len(_names(whole)), 2):
            return whole
        return (
            parts
            if _odds_of_parts(
                evidence.parts[0].chance, understood, whole[0], self.schema.classified
            )
            > 1
            else whole
        )

    def _judged(
        self, text: str, span: Span, scores: Scores, values: list[Slot], answer_lead: float
    ) -> Request:
        schema = self.schema
        if self.classifier is not None:
            verdict = self.classifier.judge(scores.turn[schema.turn_size :], text[slice(*span)])
            for name, confidence in {slot.name: slot.confidence for slot in values}.items():
                verdict.logits[self._takers.get(name, [])] += VALUE_VOTE * confidence
            if not values and any(scores.turn[column] > 0 for column in self._evasive):
                verdict.logits[-1] += EVASION_VOTE
            return self.classified(span, verdict, answer_lead)
        if schema.classified:  # The bot has only slots, or its classifier is yet to be fitted.
            return Request(span, [], -math.inf, in_scope=True)
        turn = scores.turn.tolist()
        votes = scores.tokens[:, schema.token_columns.votes].mean(0) if schema.requests else None
        intents = self._by_count(turn) if votes is None else self._of_best_kind(votes.tolist())
        strangeness = self._strangeness(turn, votes) if schema.out_of_scope else -math.inf
        return self._request(span, intents, strangeness)

    def classified(self, span: Span, verdict: Verdict, answer_lead: float = -math.inf) -> Request:
        """`answer_lead` is added to the logit of the request being only a value."""
        schema, strangeness = self.schema, self.calibration.strangeness(verdict)
        *logits, answer, off_topic = verdict.logits.tolist()
        if schema.answer and answer_lead > -math.inf:
            kind = schema.requests.index(schema.answer)
            logits[kind] = max(logits[kind] + max(answer_lead, 0), answer + answer_lead)
        elif answer + answer_lead > max(logits):
            return Request(span, [], strangeness, in_scope=True)
        if off_topic > max(logits) + OFF_TOPIC_MARGIN:
            return Request(span, [], math.inf, in_scope=False)
        return self._request(span, self._of_best_kind(logits), strangeness)

    def _request(self, span: Span, intents: list[Intent], strangeness: float) -> Request:
        sure = [intent for intent in intents if intent.confidence >= LEAST_CONFIDENCE]
        lost = bool(intents) and not sure
        in_scope = strangeness <= self.calibration.scope_threshold and not lost
        return Request(span, sure, strangeness, in_scope)

    def _strangeness(self, turn: list[float], votes: Floats | None) -> float:
        """From the out-of-scope logit, and from how poorly the best label fits.

        The first knows the off-topic text that training showed; the second catches other kinds.
        """
        columns = self.schema.columns
        off_topic, intents = turn[columns.out_of_scope.start], turn[columns.intents]
        if votes is None or not self.schema.cues:  # Version 2's thresholds are for this one.
            return (off_topic - max(intents + turn[columns.acts], default=0)) / 2
        fit = max(intents, default=0) + float(votes.max()) - math.log(len(votes))
        return max(off_topic, 0) - fit / 2

    def _of_best_kind(self, logits: list[float]) -> list[Intent]:
        kind = logits.index(best := max(logits))
        logit = logit_of(-math.log(sum(math.exp(each - best) for each in logits)))
        confidence = self.calibration.confidence("intents", logit)
        return [Intent(name, confidence) for name in self.schema.requests[kind]]

    @cached_property
    def _evasive(self) -> list[int]:
        acts = enumerate(self.schema.acts, self.schema.columns.acts.start)
        return [column for column, name in acts if name in EVASIVE_ACTS]

    @cached_property
    def _takers(self) -> dict[str, list[int]]:
        """By slot, the kinds of request whose examples have it."""
        kinds = [*enumerate(self.schema.requests)]
        return {
            slot: [kind for kind, names in kinds if any(name in intents for name in names)]
            for slot, intents in self.schema.slot_intents.items()
        }

    def _by_count(self, turn: list[float]) -> list[Intent]:
        """MISCA's way: a count, and that many of the likeliest intents."""
        columns = self.schema.columns
        logits, counts = turn[columns.intents], turn[columns.intent_count]
        if not logits:
            return []
        ranked = sorted(range(len(logits)), key=logits.__getitem__, reverse=True)
        if not self.count_decides:  # The likeliest set by both heads together.
            total = 0.0
            for count, intent in enumerate(ranked[: len(counts) - 1], 1):
                total += logits[intent]
                counts[count] += INTENT_VOTE * total
        new = turn[columns.is_new]
        return [
            Intent(
                self.schema.intents[intent],
                self.calibration.confidence("intents", logits[intent]),
                is_new=not new or new[intent] > 0,
            )
            for intent in ranked[: counts.index(max(counts))]
        ]


def _odds_of_parts(chance: float, parts: list[Request], whole: Request, classified: bool) -> float:
    """A real request is more like the examples on its own than the whole turn is."""
    apart = chance * math.prod(part.confidence for part in parts)
    closer = min(whole.strangeness, 0) - max(part.strangeness for part in parts)
    familiarity = math.exp(CLOSENESS_WEIGHT * closer) if classified else 1
    return SPLIT_ODDS * familiarity * apart / (max(1 - chance, 0.02) * whole.confidence)


def _names(requests: list[Request]) -> set[str]:
    return {intent.name for each in requests if each.in_scope for intent in each.intents}
