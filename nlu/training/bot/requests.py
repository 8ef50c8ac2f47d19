"""A bot's classifier of requests, with its confidences and its out-of-scope threshold."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import regex
from scipy.special import ndtr

from nlu.data.augmentation.answers import Answers
from nlu.data.dialogs import Turn
from nlu.schema import Schema
from nlu.training import classifier
from nlu.training.calibration import platt_scale
from nlu.understand.calibration import Calibration
from nlu.understand.classifier import Classifier, Tables, Verdict
from nlu.understand.evidence import Floats
from nlu.understand.intents import IntentJudge, Request, strangeness_of

ANSWERS_A_SLOT = 8
MAX_ANSWERS = 120
REFUSAL_COST = 8.0  # Refusing a sound request is this much worse than accepting an off-topic one.
SMOOTHING = 0.04  # Of the few scores that the threshold is chosen from.

Embed = Callable[[Sequence[str]], Floats]


class Requests(NamedTuple):
    tables: Tables
    calibration: Calibration
    left_out: list[tuple[Turn, Request]]  # Each example, as judged by a classifier without it.


def fit_requests(
    turns: Sequence[Turn], schema: Schema, embed: Embed, answers: Answers, strays: Sequence[str]
) -> Requests:
    """`strays` are off-topic texts. Half teach the classifier, and half set its threshold."""
    kinds = {tuple(names): kind for kind, names in enumerate(schema.requests)}
    off_topic, answer, rng = len(kinds), kinds[tuple(schema.answer)], Random(0)
    turns = [turn for turn in turns if turn.out_of_scope or turn.requests[0] in kinds]
    rows = [(t.text, off_topic if t.out_of_scope else kinds[t.requests[0]]) for t in turns]
    known = [kind != off_topic for _, kind in rows]
    if schema.language == "en":
        rows += [(in_words(names[0]), kind) for names, kind in kinds.items() if len(names) == 1]
    asked = (answers.slots * ANSWERS_A_SLOT)[:MAX_ANSWERS]
    rows += [(answers.answer(slot, rng).text, answer) for slot in asked]
    rows += [(text, off_topic) for text in strays[::2]]
    texts, classes = zip(*rows)
    known += [False] * (len(rows) - len(known))
    fitted = classifier.fit(embed(texts), texts, classes, known, off_topic + 1)

    lenient = IntentJudge(schema, Calibration(scope_threshold=math.inf))
    judged = [lenient.classified((0, 0), verdict) for verdict in fitted.left_out[: len(turns)]]
    outcomes = [
        (request, {intent.name for intent in request.intents} == {*turn.requests[0]})
        for turn, request in zip(turns, judged)
        if request.intents
    ]
    unknown = _unknown(fitted, embed, strays[1::2], schema, known)
    calibration = Calibration(
        {"intents": platt_scale([(request.confidence, right) for request, right in outcomes])},
        _threshold([request.strangeness for request, right in outcomes if right], unknown),
    )
    judge = IntentJudge(schema, calibration)
    left_out = [(t, judge.classified((0, 0), v)) for t, v in zip(turns, fitted.left_out)]
    return Requests(fitted.tables, calibration, left_out)


def answer_intents(turns: Sequence[Turn]) -> list[str]:
    """The intents of a turn that only gives a value, as Rasa's `inform` does. Perhaps none."""
    counts = Counter(turn.requests[0] for turn in turns if turn.intents)
    bare = Counter(turn.requests[0] for turn in turns if turn.intents and _is_bare(turn))
    fitting = [kind for kind, count in bare.most_common() if count >= max(counts[kind] / 4, 2)]
    return [*next(iter(fitting or counts.keys() & {("inform",)}), ())]


def in_words(name: str) -> str:
    """`check_balance` and `CheckBalance` are both "check balance"."""
    return " ".join(regex.findall(r"\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+(?!\p{Ll})|\d+", name)).lower()


def _is_bare(turn: Turn) -> bool:
    said = sum(len(slot.text.split()) for slot in turn.spans)
    return said > 0 and said == len(turn.text.split())


def _unknown(
    fitted: classifier.Fitted,
    embed: Embed,
    strays: Sequence[str],
    schema: Schema,
    known: list[bool],
) -> list[float]:
    """How strange off-topic text is. In another language, other intents' examples stand for it."""
    verdicts: list[Verdict] = [v for v, real in zip(fitted.strangers, known) if real]
    if schema.language == "en" and strays:
        verdicts = [*map(Classifier(fitted.tables).judge, embed(strays), strays)]
    return [*map(strangeness_of, verdicts)]


def _threshold(sound: list[float], unknown: list[float]) -> float:
    if not sound or not unknown:
        return 0.0
    candidates = np.linspace(-1.2, 0, 241)[:, None]
    refused = ndtr((np.array(sound) - candidates) / SMOOTHING).mean(1)
    accepted = ndtr((candidates - np.array(unknown)) / SMOOTHING).mean(1)
    return round(float(candidates[(REFUSAL_COST * refused + accepted).argmin(), 0]), 4)
