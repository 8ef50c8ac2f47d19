"""Other slot values, known and invented, so that a value is found from its surroundings."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

import regex

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.dialogs import Turn
from nlu.frames import Slot
from nlu.understand.lexicon import Lexicon

_ONSETS = [*"bcdfghjklmnprstvwz", "", "br", "ch", "dr", "gr", "kl", "sh", "st", "th", "tr"]
_VOWELS = [*"aeiouaeio", "ai", "ea", "ou", "y"]
_CODAS = [*"lnrsmtk", "", "", "", "", "", "nd", "rg", "ck", "tz"]
_SMALL_WORDS = {"a", "an", "the", "of", "and", "&", "in", "on", "at", "to", "for", "with", "from"}
_TITLES = ("the _", "the _ _", "the _ _", "a _ _", "_ of _", "the _ of _", "_ and _", "_ & _",
           "_ and the _", "_, _ and _", "_ in _", "a _ in _", "_ on the _", "_ at _", "_ for _",
           "_ to _", "_'s _", "my _ _", "no _ like _", "_ me _", "_ with a _", "_ _ _")  # fmt: skip


def made_up_word(rng: Random) -> str:
    syllables = range(rng.choice((1, 2, 2, 3)))
    return "".join(
        rng.choice(_ONSETS) + rng.choice(_VOWELS) + rng.choice(_CODAS) for _ in syllables
    )


class ValueSwapper:
    def __init__(self, turns: Iterable[Turn], lexicon: Lexicon, words: Sequence[str]) -> None:
        """`words` is a stock of real words to make new names from."""
        seen: dict[str, list[str]] = defaultdict(list)
        self._known: set[tuple[str, str]] = set()
        for turn in turns:
            self._known.update((slot.name, slot.value) for slot in turn.slots or ())
            for slot in turn.spans:
                seen[slot.name].append(slot.text)
        self._values = {}
        for name, said in seen.items():
            listed = [*dict.fromkeys([*said, *lexicon.lookups.get(name, ())])]
            self._values[name] = listed + lexicon.synonyms_of(name, listed)
        self._open = {name for name, said in seen.items() if _takes_names(said, self._values[name])}
        self._titled = {name for name in self._open if _takes_titles(self._values[name])}
        self._words = words

    def could_fill(self, slot: str, value: str) -> bool:
        return (slot, value) in self._known

    def swapped(self, turns: list[Turn], known: float, invented: float, rng: Random) -> list[Turn]:
        """Replaces those shares of the values, each the same way throughout the dialog."""
        chosen: dict[tuple[str, str], str] = {}

        def value(slot: Slot) -> str:
            if (key := (slot.name, slot.text)) not in chosen:
                draw = rng.random()
                if draw < invented and slot.name in self._open and not _numeric(slot.text):
                    chosen[key] = self._invent(slot, rng)
                elif draw > 1 - known:
                    chosen[key] = rng.choice(self._values[slot.name])
                else:
                    chosen[key] = slot.text
            return chosen[key]

        return [
            rewritten(turn, [Piece(value(s), s) if s else Piece(text) for text, s in pieces(turn)])
            if turn.spans
            else turn
            for turn in turns
        ]

    def _invent(self, slot: Slot, rng: Random) -> str:
        """A title, or a name in the shape of this one with some of its words kept."""
        model = slot.text.split()
        if slot.name in self._titled and rng.random() < 0.45:
            name = regex.sub("_", lambda _: self._word(rng), rng.choice(_TITLES))
        else:
            kept = rng.randrange(len(model)) if len(model) > 1 and rng.random() < 0.4 else None
            name = " ".join(
                word if place == kept or word.lower() in _SMALL_WORDS else self._word(rng)
                for place, word in enumerate(model)
            )
            if len(model) == 1 and rng.random() < 0.25:  # Data of first names must allow surnames.
                name += " " + self._word(rng)
        if not model[0][0].isupper() or rng.random() < 0.15:
            return name.lower()
        plain = _SMALL_WORDS if rng.random() < 0.7 else set()
        name = " ".join(w if w in plain else w[0].upper() + w[1:] for w in name.split())
        return name[0].upper() + name[1:]

    def _word(self, rng: Random) -> str:
        return rng.choice(self._words) if self._words and rng.random() < 0.6 else made_up_word(rng)


def _numeric(value: str) -> bool:
    return any(map(str.isdigit, value))


def _takes_names(said: list[str], values: list[str]) -> bool:
    """Cities and people do. Dates, amounts and short closed lists do not."""
    distinct = {value.casefold() for value in values}
    numeric = sum(map(_numeric, said))
    varied = len(distinct) >= 15 or (len(distinct) >= 4 and len(distinct) > len(said) / 4)
    return varied and numeric < 0.35 * len(said)


def _takes_titles(values: list[str]) -> bool:
    """Films, bands and shops are named with small words. Cities and most people are not."""
    return sum(not _SMALL_WORDS.isdisjoint(v.lower().split()) for v in values) > len(values) / 50
