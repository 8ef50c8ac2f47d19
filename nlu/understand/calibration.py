"""From logits to confidences that mean what they say."""

from dataclasses import dataclass, field

from nlu.understand.classifier import EXTRA_CLASSES, Verdict
from nlu.understand.evidence import probability


@dataclass(frozen=True)
class Calibration:
    """Fitted on dev data, or by cross-validation."""

    # By field of the frame, a slope and an offset for its logits (Platt scaling).
    scales: dict[str, list[float]] = field(default_factory=dict)
    scope_threshold: float = 0.0  # A request that is stranger than this is out of scope.
    # What makes a request familiar to a classifier: weights for the signs in `strangeness`.
    familiarity: list[float] = field(default_factory=list)

    def strangeness(self, verdict: Verdict) -> float:
        sureness = max(verdict.logits.tolist()[:-EXTRA_CLASSES])
        signs = verdict.nearness, verdict.coverage, sureness, verdict.topic
        return -sum(weight * sign for weight, sign in zip(self.familiarity, signs))

    def confidence(self, kind: str, logit: float) -> float:
        slope, offset = self.scales.get(kind, (1.0, 0.0))
        return probability(slope * logit + offset)
