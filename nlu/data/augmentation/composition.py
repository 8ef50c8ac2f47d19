"""Several requests in one turn, made from turns that have one."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.dialogs import Dialog, Turn
from nlu.frames import Intent, Label

# `benchmarks/robustness.py` measures with other connectors. Keep the two lists apart.
CONNECTORS = (
    " and ", " and ", " and ", ", and ", " and also ", " and then ", ", then ", " then ", ". ",
    ". ", ", ", " ", "? ", ". Also, ", " also ", ", plus ", "; ", ". Next, ", ". After that ",
    " but first ", ". Oh, and ", " & ", ". One more thing: ", " as well as ", ". By the way, ",
    ", but ", " - ", ". In addition, ", " and after that ", ". And ", ". Second, ",
    " and if possible ",
)  # fmt: skip
# An "and" that joins no second request.
TAILS = (
    " and quickly",
    " and that's it",
    " now and not later",
    " and make it quick",
    " here and now",
)
Named = TypeVar("Named", Intent, Label)


def joined(first: Turn, second: Turn, connector: str) -> Turn:
    *head, (last, _) = pieces(first)
    (opening, _), *tail = pieces(second)
    if connector[-2:-1] not in ".?":
        opening = opening[:1].lower() + opening[1:]
    known = first.slots is not None and second.slots is not None
    both = Turn(
        "",
        intents=_union(first.intents, second.intents),
        acts=_union(first.acts, second.acts),
        slots=(*first.implied, *second.implied) if known else None,
        requested_slots=_union(first.requested_slots, second.requested_slots),
        out_of_scope=False,
    )
    return rewritten(both, [*head, Piece(last.rstrip(" .?!") + connector + opening), *tail])


class Composer:
    def __init__(self, dialogs: Sequence[Dialog]) -> None:
        """Collects the turns that raise a goal and can be understood with no history."""
        openers = [turn for dialog in dialogs if (turn := opening_request(dialog))]
        # Data that is rich in combinations has no need of made-up ones.
        self.needed = sum(len(turn.intents or ()) > 1 for turn in openers) < len(openers) / 4
        opening_acts = {_acts(turn) for turn in openers}
        later = [
            turn
            for dialog in dialogs
            for turn in dialog.turns[2:]
            if _raises_goal(turn) and _acts(turn) in opening_acts and len(turn.text.split()) > 5
        ]
        self._requests: dict[str, list[Turn]] = defaultdict(list)
        for turn in openers + later:
            self._requests[(turn.intents or ())[0].name].append(turn)
        self._intents = list(self._requests)
        self._weights = [len(turns) ** 0.35 for turns in self._requests.values()]

    def __bool__(self) -> bool:
        return len(self._intents) > 1

    def request(self, rng: Random) -> Turn:
        return rng.choice(self._requests[rng.choices(self._intents, self._weights)[0]])

    def extended(self, turn: Turn, other: Turn, rng: Random) -> Turn:
        if rng.random() < 0.05 and len(turn.intents or ()) == 1:
            *head, (last, _) = pieces(turn)
            return rewritten(turn, [*head, Piece(last.rstrip(" .?!") + rng.choice(TAILS))])
        return joined(turn, other, rng.choice(CONNECTORS))


def opening_request(dialog: Dialog) -> Turn | None:
    first = next((turn for turn in dialog.turns if turn.speaker == "user"), None)
    return first if first and _raises_goal(first) else None


def _raises_goal(turn: Turn) -> bool:
    return bool(turn.intents) and all(intent.is_new for intent in turn.intents or ())


def _acts(turn: Turn) -> frozenset[str]:
    return frozenset(act.name for act in turn.acts or ())


def _union(
    first: tuple[Named, ...] | None, second: tuple[Named, ...] | None
) -> tuple[Named, ...] | None:
    if first is None or second is None:
        return None
    return tuple({each.name: each for each in first + second}.values())
