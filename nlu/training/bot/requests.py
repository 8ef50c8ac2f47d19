"""A bot's classifier of requests, with its confidences and its out-of-scope threshold."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
import regex
from scipy.special import ndtr

from nlu.data.augmentation.answers import Answers
from nlu.data.augmentation.phrasebooks import phrasebook
from nlu.data.dialogs import Turn
from nlu.schema import Schema
from nlu.training import classifier
from nlu.training.bot.stock_phrases import Embed, courtesies, evasions
from nlu.training.calibration import platt_scale
from nlu.understand.calibration import Calibration
from nlu.understand.classifier import Classifier, Tables, Verdict
from nlu.understand.intents import IntentJudge, Request

ANSWERS_A_SLOT = 8
MAX_ANSWERS = 120
# An author's examples resemble each other more than real turns resemble them. With this many
# examples, real turns lie half way from them to off-topic text. With more, they lie nearer.
HALF_WAY_EXAMPLES = 50
REFUSAL_COST = 4.0  # Refusing a sound request is this much worse than accepting an off-topic one.
MOST_REFUSED = 0.03  # Of the examples that the classifier gets right when they are left out.
MOST_ACCEPTED = 0.18  # Of the off-topic texts.
SMOOTHING = 0.06  # Of the few scores that the threshold is chosen from.
# As `Calibration.familiarity`. To an English encoder, all German sentences mean much the same.
BY_MEANING, BY_SPELLING = [0.3, -0.15, 0.06, 0.8], [0.3, 1.0, 0.08, 0.0]


class Requests(NamedTuple):
    tables: Tables
    calibration: Calibration
    left_out: list[tuple[Turn, Request]]  # Each example, as judged by a classifier without it.


def fit_requests(
    turns: Sequence[Turn],
    schema: Schema,
    embed: Embed,
    answers: Answers,
    strays: Sequence[str],
    fluent: bool,
) -> Requests:
    """`strays` are off-topic texts. Half teach the classifier, and half set its threshold.

    `fluent` says that the encoder was trained on the bot's language.
    """
    kinds = {tuple(names): kind for kind, names in enumerate(schema.requests)}
    answer, off_topic, rng = len(kinds), len(kinds) + 1, Random(0)
    turns = [turn for turn in turns if turn.out_of_scope or turn.requests[0] in kinds]
    rows = [(t.text, off_topic if t.out_of_scope else kinds[t.requests[0]]) for t in turns]
    labels = [kind for _, kind in rows]
    known = [kind != off_topic for kind in labels]
    if schema.language == "en":
        rows += [(in_words(names[0]), kind) for names, kind in kinds.items() if len(names) == 1]
    asked = (answers.slots * ANSWERS_A_SLOT)[:MAX_ANSWERS]
    rows += [(answers.answer(slot, rng).text, answer) for slot in asked]
    rows += [(text, off_topic) for text in strays[::2]]
    examples = embed([turn.text for turn in turns])
    if strays and schema.acts:
        rows += [(text, off_topic) for text in evasions(examples, labels, embed)]
    known += [False] * (len(rows) - len(known))
    if schema.language == "en":
        rows += [row for row in courtesies(examples, labels, embed) if row[1] != off_topic]
    texts, classes = zip(*rows)
    meanings = np.vstack([examples, embed(texts[len(turns) :])])
    known += [True] * (len(rows) - len(known))
    fitted = classifier.fit(meanings, texts, classes, known, off_topic + 1)

    uncalibrated = Calibration({}, math.inf, BY_MEANING if fluent else BY_SPELLING)
    lenient = IntentJudge(schema, uncalibrated)
    judged = [lenient.classified((0, 0), verdict) for verdict in fitted.left_out[: len(turns)]]
    outcomes = [
        (request, {intent.name for intent in request.intents} == {*turn.requests[0]})
        for turn, request in zip(turns, judged)
        if request.intents
    ]
    unknown = [*map(uncalibrated.strangeness, _unknown(fitted, embed, strays[1::2], schema, known))]
    calibration = Calibration(
        {"intents": platt_scale([(request.confidence, right) for request, right in outcomes])},
        _threshold([request.strangeness for request, right in outcomes if right], unknown),
        uncalibrated.familiarity,
    )
    judge = IntentJudge(schema, calibration)
    left_out = [(t, judge.classified((0, 0), v)) for t, v in zip(turns, fitted.left_out)]
    return Requests(fitted.tables, calibration, left_out)


def in_words(name: str) -> str:
    """`check_balance` and `CheckBalance` are both "check balance"."""
    return " ".join(regex.findall(r"\p{Lu}?[\p{Ll}\p{Lo}]+|\p{Lu}+(?!\p{Ll})|\d+", name)).lower()


def _unknown(
    fitted: classifier.Fitted,
    embed: Embed,
    strays: Sequence[str],
    schema: Schema,
    known: list[bool],
) -> list[Verdict]:
    """How off-topic text is judged. If the language has none, other intents' examples stand in."""
    verdicts: list[Verdict] = [v for v, real in zip(fitted.strangers, known) if real]
    if strays and (schema.language == "en" or phrasebook(schema.language)):
        verdicts = [*map(Classifier(fitted.tables).judge, embed(strays), strays)]
    return verdicts


def _threshold(sound: list[float], unknown: list[float]) -> float:
    if not sound or not unknown:
        return 0.0
    drift = 0.5 * min(HALF_WAY_EXAMPLES / len(sound), 1) ** 0.5
    real = np.array(sound) + drift * (np.mean(unknown) - np.mean(sound))
    strictest = np.quantile(real, 1 - MOST_REFUSED)
    candidates = np.linspace(strictest, max(strictest, *unknown), 200)[:, None]
    refused = ndtr((real - candidates) / SMOOTHING).mean(1)
    accepted = ndtr((candidates - np.array(unknown)) / SMOOTHING).mean(1)
    cheapest = candidates[(REFUSAL_COST * refused + accepted).argmin(), 0]
    return round(float(min(cheapest, np.quantile(unknown, MOST_ACCEPTED))), 4)
