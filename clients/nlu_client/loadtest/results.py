"""What a run measured."""

import math
from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

BUSY_SHARE = 0.85  # Of one core, which is all that an event loop can use.
LATE_S = 0.01


@dataclass
class Results:
    latencies: "array[float]" = field(default_factory=lambda: array("f"))
    lateness: "array[float]" = field(default_factory=lambda: array("f"))  # Of the tester's clock.
    partials: int = 0
    errors: Counter[str] = field(default_factory=Counter)  # Turns that got no frame.
    recovered: Counter[str] = field(default_factory=Counter)  # What the SDK retried or replayed.
    out_of_order: int = 0
    verified: int = 0
    mismatched: int = 0
    seconds: float = 0.0
    cpu_seconds: float = 0.0

    @property
    def correct(self) -> bool:
        """Shed load is a measurement. Any other turn with no right answer is a failure."""
        failed = self.errors.keys() - {"OverloadedError"}
        return not (failed or self.out_of_order or self.mismatched)

    def summary(self) -> dict[str, Any]:
        ordered = sorted(self.latencies)
        cpu_share = self.cpu_seconds / self.seconds
        shares = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1.0}
        return {
            "turns": len(ordered),
            "partials": self.partials,
            "seconds": round(self.seconds, 2),
            "turns_per_second": round(len(ordered) / self.seconds, 1),
            "latency_ms": {
                name: round(1000 * percentile(ordered, q), 3)
                for name, q in shares.items()
                if ordered
            },
            "errors": dict(self.errors),
            "recovered": dict(self.recovered),
            "out_of_order": self.out_of_order,
            "verified_sessions": self.verified,
            "mismatched_sessions": self.mismatched,
            "tester_cpu": round(cpu_share, 2),
            "tester_is_bottleneck": cpu_share > BUSY_SHARE
            or percentile(sorted(self.lateness), 0.95) > LATE_S,
        }


def percentile(ordered: Sequence[float], share: float) -> float:
    return ordered[max(math.ceil(share * len(ordered)) - 1, 0)] if ordered else 0.0


def as_table(summary: dict[str, Any]) -> str:
    def cell(value: object) -> str:
        if isinstance(value, dict):
            return "  ".join(f"{name} {each}" for name, each in value.items()) or "none"
        return {"True": "yes", "False": "no"}.get(str(value), str(value))

    return "\n".join(f"{name.replace('_', ' '):22}{cell(value)}" for name, value in summary.items())
