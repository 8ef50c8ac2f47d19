"""Shows that a value's role comes from the word before it, and not from its place in the turn."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

import regex

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.dialogs import Turn
from nlu.frames import Slot

_LAST_WORD = regex.compile(r"(?s)(.*?)(\b\p{L}+ )")
_ONE_WORD = regex.compile(r" (\p{L}+ )")


def leading_words(turns: Iterable[Turn]) -> dict[tuple[str, str], list[str]]:
    """By name and role, the words that come before such values and before no other role's."""
    roles = defaultdict(list)
    for turn in turns:
        for slot in turn.spans:
            if opening := _LAST_WORD.fullmatch(turn.text, 0, slot.start):
                roles[slot.name, opening[2].lower()].append(slot.role)
    leads: dict[tuple[str, str], list[str]] = defaultdict(list)
    for (name, word), seen in roles.items():
        if seen[0] and len({*seen}) == 1:
            leads[name, seen[0]] += [word] * len(seen)
    return leads


def _are_rivals(one: Slot | None, other: Slot | None) -> bool:
    return bool(one and other and one.name == other.name and one.role != other.role)


def reordered(turn: Turn, rng: Random) -> Turn:
    """Turns "from Ulm to Graz" into "to Graz from Ulm", or into only one of its halves."""
    parts = pieces(turn)
    places = [
        place
        for place in range(1, len(parts) - 3, 2)
        if _LAST_WORD.fullmatch(parts[place - 1].text)
        and _ONE_WORD.fullmatch(parts[place + 1].text)
        and _are_rivals(parts[place].slot, parts[place + 2].slot)
    ]
    if not places:
        return turn
    place = rng.choice(places)
    before, first, between, second = parts[place - 1 : place + 3]
    opening = _LAST_WORD.fullmatch(before.text)
    assert opening is not None
    halves = [[Piece(opening[2]), first], [Piece(between.text[1:]), second]]
    kept = [*halves[1], Piece(" "), *halves[0]] if rng.random() < 0.6 else rng.choice(halves)
    return rewritten(turn, [*parts[: place - 1], Piece(opening[1]), *kept, *parts[place + 3 :]])
