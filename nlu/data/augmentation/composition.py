"""Several requests in one turn, made from turns that have one."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import TypeVar

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.phrasebooks import Phrasebook
from nlu.data.dialogs import LINK_START, REQUEST_BREAK, Dialog, Turn
from nlu.frames import Intent, Label

# `benchmarks/robustness.py` measures with other links. Keep the two lists apart.
LINKS = (
    "also", "then", "plus", "next", "after that", "first", "but first", "oh", "one more thing",
    "by the way", "in addition", "second", "if possible", "as well as", "later", "meanwhile",
    "furthermore", "moreover", "finally", "lastly", "now", "before I forget", "when you can",
    "at the same time", "apart from that", "other than that", "following that", "secondly",
    "when you're finished", "if you don't mind", "on another note", "one other question",
    "along with that", "as a second thing", "right after", "too", "since you're here", "btw",
    "aside from this", "I almost forgot", "something else", "with that out of the way", "but",
    "when that is sorted", "while I have you", "as soon as that's through", "one last thing",
    "while we're on the subject", "after you've done it", "if there's time", "in the meantime",
    "I also wanted to say", "that aside", "speaking of which", "as well", "and yeah", "anyway",
    "there's something more", "when it's finished", "to add to it", "unrelated", "subsequently",
)  # fmt: skip
# Words before a request that are no request themselves.
PREFACES = (
    "hi", "hey", "hello", "hi there", "ok", "okay", "ok so", "okay but", "so", "well", "alright",
    "yeah", "oh", "ah", "hmm", "right", "actually", "excuse me", "sorry", "I mean", "listen",
    "quick question", "please", "and", "also", "now", "by the way", "wait", "I was wondering",
)  # fmt: skip
# An "and" that joins no second request.
TAILS = (
    " and quickly",
    " and that's it",
    " now and not later",
    " and make it quick",
    " here and now",
)
_PAUSES = (". ", ". ", "? ", "! ", "; ", ", ", " - ")
FEW_OPENERS = 20
Named = TypeVar("Named", Intent, Label)


def connector(rng: Random, book: Phrasebook | None = None) -> str:
    kind = rng.random()
    if book and kind < 0.85:
        link = book.links[0] if kind < 0.35 else rng.choice(book.links)
        return f"{rng.choice(('', '', ',', '.'))} {link} "
    if book:
        return rng.choice(_PAUSES)
    if kind < 0.25:
        return rng.choice((" and ", " and ", " and ", " and ", ", and ", ". And ", " & "))
    if kind < 0.4:
        return rng.choice(_PAUSES)
    link = rng.choice(("", "and ")) + rng.choice(LINKS[:3] if kind < 0.55 else LINKS)
    pause = rng.choice(("", ",", ",", ".", ".", "?", ";"))
    link = link[0].upper() + link[1:] if pause in (".", "?") else link
    return f"{pause} {link}{rng.choice(('', '', ',', ',', ':'))} "


def prefaced(turn: Turn, rng: Random, book: Phrasebook | None = None) -> Turn:
    (opening, _), *rest = pieces(turn)
    preface = rng.choice(book.prefaces if book else PREFACES)
    preface += rng.choice((", ", ", ", " ", " ", "! ", "... "))
    preface = preface[0].upper() + preface[1:] if turn.text[:1].isupper() else preface
    return rewritten(turn, [Piece(preface + opening), *rest])


def joined(first: Turn, second: Turn, link: str) -> Turn:
    """`link` ends in a space."""
    *head, (last, _) = pieces(first)
    (opening, _), *tail = pieces(second)
    if link[-2:-1] not in ".?!" and opening[:2] not in ("I ", "I'"):
        opening = opening[:1].lower() + opening[1:]
    known = first.slots is not None and second.slots is not None
    both = Turn(
        "",
        intents=_union(first.intents, second.intents),
        acts=_union(first.acts, second.acts),
        slots=(*first.implied, *second.implied) if known else None,
        requested_slots=_union(first.requested_slots, second.requested_slots),
        out_of_scope=first.out_of_scope and second.out_of_scope,
        expects=first.expects,
        parts=first.requests + second.requests,
    )
    seam = last.rstrip(" .?!") + LINK_START + link[:-1] + REQUEST_BREAK + opening
    return rewritten(both, [*head, Piece(seam), *tail])


class Composer:
    def __init__(self, dialogs: Sequence[Dialog]) -> None:
        """Collects the turns that raise a goal and can be understood with no history."""
        openers = [turn for dialog in dialogs if (turn := opening_request(dialog))]
        # Data that is rich in combinations has no need of made-up ones.
        self.needed = sum(len(turn.intents or ()) > 1 for turn in openers) < len(openers) / 4
        self._requests: dict[str, list[Turn]] = defaultdict(list)
        for turn in openers:
            self._requests[(turn.intents or ())[0].name].append(turn)
        # Later turns lean on their history, so they serve only for goals that rarely open a dialog.
        common = {name for name, turns in self._requests.items() if len(turns) >= FEW_OPENERS}
        opening_acts = {_acts(turn) for turn in openers}
        for turn in (turn for dialog in dialogs for turn in dialog.turns[2:]):
            if _raises_goal(turn) and _acts(turn) in opening_acts and len(turn.text.split()) > 5:
                name = (turn.intents or ())[0].name
                if name not in common:
                    self._requests[name].append(turn)
        self._intents = list(self._requests)
        self._weights = [max(len(turns), FEW_OPENERS) for turns in self._requests.values()]

    def __bool__(self) -> bool:
        return len(self._intents) > 1

    def request(self, rng: Random) -> Turn:
        return rng.choice(self._requests[rng.choices(self._intents, self._weights)[0]])

    def extended(self, turn: Turn, other: Turn, rng: Random, book: Phrasebook | None) -> Turn:
        if not book and rng.random() < 0.05 and len(turn.intents or ()) == 1:
            *head, (last, _) = pieces(turn)
            return rewritten(turn, [*head, Piece(last.rstrip(" .?!") + rng.choice(TAILS))])
        return joined(turn, other, connector(rng, book))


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
