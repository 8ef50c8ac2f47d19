"""Fits confidences and the out-of-scope threshold to how the model does on dev."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import log_expit, logit

from nlu.evaluation.metrics import decisions
from nlu.training.predictions import Prediction
from nlu.understand.calibration import Calibration
from nlu.understand.decoder import Decoder

KINDS = ("intents", "acts", "requested_slots", "spans", "implied")
# Of understood turns. An author who labels off-topic turns minds them more.
REFUSED, REFUSED_BESIDE_STRAYS = 0.004, 0.009
STRICTEST_SCOPE = -4.0  # Dev resembles the training data, so it is surer than real turns will be.


class Prior(NamedTuple):
    """Holds a fit to a few dev turns near these values."""

    slope: float
    offset: float
    strength: float


AS_TRAINED = Prior(1.0, 0.0, 2.0)
OF_A_BOTS_TAGGER = Prior(0.85, 0.45, 40.0)  # As fitted on the dev turns of several bots.


def calibrate(
    decoder: Decoder, dev: Sequence[Prediction], false_out_of_scope: float | None
) -> Calibration:
    decoder = replace(decoder, calibration=Calibration(scope_threshold=math.inf))
    outcomes: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    understood = []
    for prediction in (each for each in dev if each.turn.out_of_scope is False):
        gold, predicted = (
            decisions(prediction.turn),
            decisions(decoder.decode(prediction.evidence), prediction.turn),
        )
        for kind in gold.keys() & KINDS:
            outcomes[kind] += [(p, item in gold[kind]) for item, p in predicted[kind].items()]
        right = gold.get("intents", {}).keys() <= predicted["intents"].keys()
        if (
            right
            and not decoder.schema.classified
            and prediction.turn.speaker == "user"
            and decoder.schema.out_of_scope
            and prediction.evidence.words
        ):
            requests = decoder.judge.requests(prediction.evidence)
            understood.append(min(request.strangeness for request in requests))
    prior = OF_A_BOTS_TAGGER if decoder.schema.classified else AS_TRAINED
    scales = {kind: platt_scale(outcomes[kind], prior) for kind in KINDS if outcomes[kind]}
    if false_out_of_scope is None:
        strays = any(prediction.turn.out_of_scope for prediction in dev)
        false_out_of_scope = REFUSED_BESIDE_STRAYS if strays else REFUSED
    return Calibration(scales, scope_threshold=_threshold(understood, false_out_of_scope))


def platt_scale(outcomes: Sequence[tuple[float, bool]], prior: Prior = AS_TRAINED) -> list[float]:
    """The slope and offset of a logistic regression of being right on the logit."""
    logits = logit(np.clip([confidence for confidence, _ in outcomes], 1e-7, 1 - 1e-7))
    signs = np.array([1 if right else -1 for _, right in outcomes])
    mean = np.array([prior.slope, prior.offset])

    def surprise(scale: NDArray[np.float64]) -> float:
        fit = -log_expit(signs * (scale[0] * logits + scale[1])).sum()
        return float(fit + prior.strength / 2 * np.square(scale - mean).sum())

    return [round(float(each), 4) for each in minimize(surprise, mean).x]


def _threshold(scores: list[float], share: float) -> float:
    """As strict as refusing only `share` of them allows, where dev is large enough to tell."""
    if not scores:
        return 0.0
    measured = float(np.quantile(scores, 1 - share))
    trust = min(len(scores) * share / 2, 1.0)
    return round(max(trust * measured + (1 - trust) * max(measured, 0.0), STRICTEST_SCOPE), 4)
