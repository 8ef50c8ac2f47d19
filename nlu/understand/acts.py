"""A turn's dialog acts. Consent is held to a stricter standard, since callers act on it."""

from nlu.frames import Label, Speaker
from nlu.schema import Schema
from nlu.understand.calibration import Calibration

CONSENT = ("AFFIRM", "AFFIRM_INTENT")
EVASIVE_ACTS = ("HOLD", "REPEAT", "DONT_KNOW")
# A turn that does any of these is no consent, whatever else it says.
RESERVATIONS = ("NEGATE", *EVASIVE_ACTS, "CANCEL", "REQUEST_HUMAN")
# These are logits, chosen on dev. A question may be a condition, so it needs a surer yes.
SURE_CONSENT, SURE_DESPITE_A_QUESTION = 1.4, 3.5
NO_RESERVATION = -1.0
LEAST_LIKELY = -1.5  # If no act is likelier than not, the best is still given from here on.


def decide_acts(
    logits: list[float], speaker: Speaker, schema: Schema, calibration: Calibration
) -> list[Label]:
    if not schema.cues or speaker == "system":
        chosen = [(name, logit) for name, logit in zip(schema.acts, logits) if logit > 0]
    else:
        chosen = _of_a_user(dict(zip(schema.acts, logits)))
    return [Label(name, calibration.confidence("acts", logit)) for name, logit in chosen]


def _of_a_user(logits: dict[str, float]) -> list[tuple[str, float]]:
    if logits.get("AFFIRM", 0) > 0 and "HOLD" in logits:
        doubt = max(logits.get(name, NO_RESERVATION) for name in RESERVATIONS)
        sure = SURE_DESPITE_A_QUESTION if logits.get("REQUEST", 0) > 0 else SURE_CONSENT
        if doubt > NO_RESERVATION or logits["AFFIRM"] <= sure:
            # What is left of a doubtful yes is no ground to guess at a no.
            return [
                (name, logit) for name, logit in logits.items() if logit > 0 and name != "AFFIRM"
            ]
    if chosen := [(name, logit) for name, logit in logits.items() if logit > 0]:
        return chosen
    best = max(logits.items(), key=lambda act: act[1], default=None)
    return [best] if best and best[1] > LEAST_LIKELY and best[0] not in CONSENT else []
