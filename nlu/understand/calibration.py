"""From logits to confidences that mean what they say."""

from dataclasses import dataclass, field

from nlu.understand.evidence import probability


@dataclass(frozen=True)
class Calibration:
    """Fitted on dev data, or by cross-validation."""

    # By field of the frame, a slope and an offset for its logits (Platt scaling).
    scales: dict[str, list[float]] = field(default_factory=dict)
    scope_threshold: float = 0.0  # A request that is stranger than this is out of scope.

    def confidence(self, kind: str, logit: float) -> float:
        slope, offset = self.scales.get(kind, (1.0, 0.0))
        return probability(slope * logit + offset)
