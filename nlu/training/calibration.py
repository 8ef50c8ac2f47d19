"""Fits confidences and the out-of-scope threshold to how the model does on dev."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from nlu.evaluation.metrics import decisions
from nlu.training.predictions import Prediction
from nlu.understand.decoder import Calibration, Decoder

KINDS = ("intents", "acts", "requested_slots", "spans", "implied")
PRIOR_STRENGTH = 2.0  # Holds a fit to a few dev turns near the network's own probabilities.
STRICTEST_SCOPE = -4.0  # Dev resembles the training data, so it is surer than real turns will be.


def calibrate(
    decoder: Decoder, dev: Iterable[Prediction], false_out_of_scope: float
) -> Calibration:
    decoder = replace(decoder, calibration=Calibration(scope_threshold=math.inf))
    outcomes: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    understood = []
    for prediction in (each for each in dev if each.turn.out_of_scope is False):
        gold, predicted = decisions(prediction.turn), decisions(prediction.frame(decoder))
        for kind in gold.keys() & KINDS:
            outcomes[kind] += [(p, item in gold[kind]) for item, p in predicted[kind].items()]
        right = gold.get("intents", {}).keys() <= predicted["intents"].keys()
        if right and prediction.turn.speaker == "user" and decoder.schema.out_of_scope:
            understood.append(min(decoder.scope_score(s.turn.tolist()) for s in prediction.scores))
    scales = {kind: platt_scale(outcomes[kind]) for kind in KINDS if outcomes[kind]}
    return Calibration(scales, scope_threshold=_threshold(understood, false_out_of_scope))


def platt_scale(outcomes: Sequence[tuple[float, bool]]) -> list[float]:
    """The slope and offset of a logistic regression of being right on the logit."""
    confidence = np.clip([each for each, _ in outcomes], 1e-7, 1 - 1e-7)
    right = np.array([each for _, each in outcomes])
    features = np.stack([np.log(confidence / (1 - confidence)), np.ones(len(right))], 1)
    prior = np.array([1.0, 0.0])
    # Newton's method with a fixed bound on the curvature, which cannot overshoot.
    step = np.linalg.inv(features.T @ features / 4 + PRIOR_STRENGTH * np.eye(2))
    scale = prior.copy()
    for _ in range(3000):
        fitted = 0.5 + 0.5 * np.tanh(features @ scale / 2)
        scale -= step @ (features.T @ (fitted - right) + PRIOR_STRENGTH * (scale - prior))
    return [round(float(each), 4) for each in scale]


def _threshold(scores: list[float], share: float) -> float:
    """As strict as refusing only `share` of them allows, where dev is large enough to tell."""
    if not scores:
        return 0.0
    measured = float(np.quantile(scores, 1 - share))
    trust = min(len(scores) * share / 2, 1.0)
    return round(max(trust * measured + (1 - trust) * max(measured, 0.0), STRICTEST_SCOPE), 4)
