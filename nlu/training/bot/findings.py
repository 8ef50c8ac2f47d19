"""Tells the user what training understood of a bot, and where it is weak."""

import logging
from collections import Counter
from collections.abc import Sequence

from nlu.data.dialogs import Corpus, Turn
from nlu.evaluation.metrics import Tally
from nlu.frames import Frame
from nlu.understand.intents import Request

log = logging.getLogger(__name__)

CONFUSIONS_SHOWN = 5


def describe_slots(declared: Corpus, understood: Corpus) -> None:
    for name, slot in sorted(understood.slots.items()):
        inferred = name not in declared.slots or not declared.slots[name].type
        kind = f"{slot.type}{' (inferred)' * inferred}" if slot.type else "no type"
        listed = f", {len(slot.values)} listed values" if slot.values else ""
        asked = (
            f"{len(slot.ask)} question{'s' * (len(slot.ask) > 1)}" if slot.ask else "no question"
        )
        log.info("Slot %r: %s%s, %s.", name, kind, listed, asked)


def cross_validated(left_out: Sequence[tuple[Turn, Request]]) -> dict[str, float]:
    """The scores of intents when each example is left out in turn. It logs the worst confusions."""
    tally, confusions = Tally(), Counter[tuple[str, str]]()
    for turn, request in left_out:
        frame = Frame(tuple(request.intents)) if request.in_scope else Frame(out_of_scope=True)
        tally.add(Turn(turn.text, intents=turn.intents, out_of_scope=turn.out_of_scope), frame)
        if (meant := _named(turn)) != (taken := _named(frame)):
            confusions[meant, taken] += 1
    scores = tally.summary()
    del scores["frame_accuracy"]
    log.info("Cross-validated intent accuracy: %.1f%%.", scores.get("intent_accuracy", 0))
    for (meant, taken), count in confusions.most_common(CONFUSIONS_SHOWN):
        log.info("  %d of %s taken for %s", count, meant, taken)
    return scores


def _named(frame: Frame | Turn) -> str:
    names = "+".join(sorted(intent.name for intent in frame.intents or ()))
    return "out of scope" if frame.out_of_scope else repr(names) if names else "a bare answer"
