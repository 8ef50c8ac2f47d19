"""From the network's scores to a frame. Every backend, and training, decides here."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np

from nlu.frames import Frame, Intent, Label, Slot, Speaker
from nlu.schema import OUTSIDE, Schema
from nlu.text.words import covered_words
from nlu.understand import replies
from nlu.understand.acts import decide_acts
from nlu.understand.calibration import Calibration
from nlu.understand.classifier import Classifier
from nlu.understand.evidence import Evidence, Floats, Part, Scores
from nlu.understand.implied import with_party, with_plain_answer
from nlu.understand.intents import IntentJudge, Request
from nlu.understand.lexicon import Lexicon
from nlu.understand.requests import find_questions, find_requests
from nlu.understand.slots import SlotFinder, tag_apart, word_scores
from nlu.understand.spans import SpanDecoder
from nlu.understand.values import complete

LIKELY_ASKED = 0.2  # One question can ask for several slots, which then share its probability.
Decision = TypeVar("Decision", Label, Intent, Slot)


@dataclass
class Decoder:
    schema: Schema
    spans: SpanDecoder
    lexicon: Lexicon
    calibration: Calibration
    count_decides: bool = False
    classifier: Classifier | None = None  # Of requests, and the next of the system's questions.
    questions: Classifier | None = None

    def __post_init__(self) -> None:
        self.judge = IntentJudge(self.schema, self.calibration, self.classifier, self.count_decides)
        self._finder = SlotFinder(self.schema, self.spans, self.lexicon, self.calibration)

    def parts(self, evidence: Evidence) -> list[Part]:
        """What the network should read again before `decode`, now that it has read the whole."""
        utterance = evidence.utterance
        if utterance.speaker == "system":
            told = utterance.expects or utterance.options
            return [] if told or self.questions is None else find_questions(utterance.text)
        splits = self.schema.requests or self.schema.composed
        return find_requests(evidence, self.schema) if splits else []

    def decode(self, evidence: Evidence) -> Frame:
        utterance = evidence.utterance
        frame = (self._user_frame if utterance.speaker == "user" else self._system_frame)(evidence)
        return complete(frame, utterance, evidence.words, evidence.notes, self.schema)

    def _user_frame(self, evidence: Evidence) -> Frame:
        if "user" not in self.schema.speakers:
            return Frame()
        if not evidence.words:
            return Frame(out_of_scope=True)
        scores = word_scores(evidence)
        if self.schema.classified:
            return self._bot_frame(evidence, scores)
        requests = self.judge.requests(evidence)
        if not any(request.in_scope for request in requests):
            acts = self._turn_labels(evidence.scores).acts if self.schema.cues else ()
            chats = replies.is_conversational(acts, evidence)
            return Frame(acts=acts) if chats else Frame(out_of_scope=True)
        turns = evidence.scores
        if len(turns) > 1:
            turns = [each for each, request in zip(turns, requests) if request.in_scope]
            _silence_strays(requests, evidence, scores)
        frame = self._turn_labels(turns)
        return self._with_slots(
            frame, self._finder.tagged(evidence, scores), requests, evidence, scores
        )

    def _bot_frame(self, evidence: Evidence, scores: Floats) -> Frame:
        """Slots come first here, because an answer is in scope however little it resembles."""
        finder, frame = self._finder, self._turn_labels(evidence.scores)
        slots = finder.tagged(evidence, scores)
        listed = finder.with_matches(slots, (), evidence, scores)
        answers = [slot for slot in listed if finder.is_expected(slot.name, evidence)]
        answers = answers or replies.bare_values(listed, evidence)
        requests = self.judge.requests(evidence, listed, bool(answers))
        if not answers:
            frame.slots = (*replies.plain_answers(frame.acts, evidence, self.schema),)
        if not any(request.in_scope and request.intents for request in requests):
            familiar = any(request.in_scope for request in requests)
            understood = answers or frame.slots or (familiar and (listed or not self.classifier))
            if not (understood or replies.is_conversational(frame.acts, evidence)):
                answers = replies.asked_for_anyway(evidence, self.schema)
                if not answers:
                    return Frame(out_of_scope=True)
                slots = listed = answers
            intents = replies.continued_goal(listed, evidence, self.schema)
            if answers and self.schema.answer:
                intents = [Intent(name, answers[0].confidence) for name in self.schema.answer]
            requests = [Request((0, len(evidence.utterance.text)), intents, 0.0, in_scope=True)]
        return self._with_slots(frame, slots, requests, evidence, scores)

    def _system_frame(self, evidence: Evidence) -> Frame:
        utterance, frame = evidence.utterance, Frame()
        if evidence.words and "system" in self.schema.speakers:
            frame = self._turn_labels(evidence.scores, "system")
            if self.schema.tags_system_turns:
                scores = word_scores(evidence)
                frame = self._with_slots(
                    frame, self._finder.tagged(evidence, scores), [], evidence, scores
                )
        if told := dict.fromkeys([*utterance.expects, *utterance.options]):
            frame.requested_slots = tuple(map(Label, told))
        elif evidence.words and self.questions is not None:
            frame.requested_slots = _surest(
                [*frame.requested_slots, *self._asked(self.questions, evidence)]
            )
        return frame

    def _asked(self, questions: Classifier, evidence: Evidence) -> Iterable[Label]:
        text = evidence.utterance.text
        texts = [text[slice(*part.span)] for part in evidence.parts] or [text]
        for question, scores in zip(texts, evidence.part_scores or evidence.scores[-1:]):
            logits = questions.judge(scores.turn[self.schema.turn_size :], question).logits
            odds = np.exp(logits - logits.max())
            for name, chance in zip(self.schema.slot_names, (odds / odds.sum()).tolist()):
                if chance >= LIKELY_ASKED:
                    yield Label(name, chance)

    def _turn_labels(self, chunks: Sequence[Scores], speaker: Speaker = "user") -> Frame:
        """A frame of the acts, requested slots and implied values that any chunk has."""
        schema, confidence = self.schema, self.calibration.confidence
        logits = chunks[0].turn if len(chunks) == 1 else np.max([each.turn for each in chunks], 0)
        turn, columns = logits[: schema.turn_size].tolist(), schema.columns

        requested = (
            Label(name, confidence("requested_slots", logit))
            for name, logit in zip(schema.requested_slots, turn[columns.requested_slots])
            if logit > 0
        )
        implied = (
            Slot(name, value, confidence=confidence("implied", logit))
            for (name, value), logit in zip(schema.implied, turn[columns.implied])
            if logit > 0
        )
        return Frame(
            acts=_surest(decide_acts(turn[columns.acts], speaker, schema, self.calibration)),
            slots=_surest(implied),
            requested_slots=_surest(requested),
        )

    def _with_slots(
        self,
        frame: Frame,
        slots: list[Slot],
        requests: Sequence[Request],
        evidence: Evidence,
        scores: Floats,
    ) -> Frame:
        """Completes a frame whose only slots are those that have no tagged span."""
        finder, requests = self._finder, [request for request in requests if request.in_scope]
        frame.intents = _surest(intent for request in requests for intent in request.intents)
        names = [intent.name for intent in frame.intents]
        if len(evidence.chunks) == 1 < len(requests):
            tag_apart(scores, self.schema.token_columns.tags, evidence)
            slots = finder.tagged(evidence, scores)
        slots = finder.fitted_to(slots, names, evidence, scores)
        slots = finder.with_matches(slots, names, evidence, scores)
        spoken = evidence.utterance.speaker == "user"
        rejected = finder.rejected(slots, frame.intents, evidence, scores)
        wanted = [slot for slot in slots if slot not in rejected]
        spelled_out = {slot.name for slot in slots}
        wanted += [
            slot
            for slot in frame.slots
            if slot.name not in spelled_out and finder.belongs(slot.name, names, evidence)
        ]
        if spoken and self.schema.cues and not rejected:
            if not self.schema.classified:
                wanted = with_plain_answer(wanted, frame.acts, evidence, self.schema)
            wanted = with_party(wanted, names, evidence, self.schema)
        for slot in (*wanted, *rejected):
            slot.intent = finder.owner(slot, requests, evidence, scores)
        if rejected:  # "Yes, but not Friday" changes what was proposed.
            frame.acts = tuple(act for act in frame.acts if act.name != "AFFIRM")
        frame.slots, frame.rejected_slots = tuple(wanted), tuple(rejected)
        return frame


def _silence_strays(requests: Sequence[Request], evidence: Evidence, scores: Floats) -> None:
    """The off-topic chunks of a long turn give no values."""
    for request in requests:
        if not request.in_scope:
            words = scores[slice(*covered_words(evidence.words, request.span))]
            words[:, OUTSIDE], words[:, OUTSIDE + 1 :] = 0, -1e4


def _surest(decisions: Iterable[Decision]) -> tuple[Decision, ...]:
    """One decision for each name, surest first."""
    best: dict[str, Decision] = {}
    for decision in sorted(decisions, key=lambda each: -each.confidence):
        best.setdefault(decision.name, decision)
    return tuple(best.values())
