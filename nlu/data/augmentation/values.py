"""Other slot values, known and invented, so that a value is found from its surroundings."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.dialogs import Turn
from nlu.frames import Slot
from nlu.lexicon import Lexicon

_ONSETS = [*"bcdfghjklmnprstvwz", "", "br", "ch", "dr", "gr", "kl", "sh", "st", "th", "tr"]
_VOWELS = [*"aeiouaeio", "ai", "ea", "ou", "y"]
_CODAS = [*"lnrsmtk", "", "", "", "", "", "nd", "rg", "ck", "tz"]


def made_up_word(rng: Random) -> str:
    syllables = range(rng.choice((1, 2, 2, 3)))
    return "".join(
        rng.choice(_ONSETS) + rng.choice(_VOWELS) + rng.choice(_CODAS) for _ in syllables
    )


class ValueSwapper:
    def __init__(self, turns: Iterable[Turn], lexicon: Lexicon, words: Sequence[str]) -> None:
        """`words` is a stock of real words to make new names from."""
        seen: dict[str, list[str]] = defaultdict(list)
        for turn in turns:
            for slot in turn.spans:
                seen[slot.name].append(slot.text)
        phrases = defaultdict(list)
        for phrase, value in lexicon.synonyms.items():
            phrases[value.casefold()].append(phrase)
        self._values = {}
        for name, said in seen.items():
            listed = [*dict.fromkeys([*said, *lexicon.lookups.get(name, ())])]
            self._values[name] = listed + [p for each in listed for p in phrases[each.casefold()]]
        self._open = {name for name, said in seen.items() if _takes_names(said, self._values[name])}
        self._with_and = {
            name
            for name in self._open
            if any({"and", "&"} & {*value.lower().split()} for value in self._values[name])
        }
        self._words = words

    def swapped(self, turns: list[Turn], known: float, invented: float, rng: Random) -> list[Turn]:
        """Replaces those shares of the values, each the same way throughout the dialog."""
        chosen: dict[tuple[str, str], str] = {}

        def value(slot: Slot) -> str:
            if (key := (slot.name, slot.text)) not in chosen:
                draw = rng.random()
                if draw < invented and slot.name in self._open:
                    chosen[key] = self._invent(slot.name, rng)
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

    def _invent(self, slot: str, rng: Random) -> str:
        """A name in the shape of a real one, with some of its words kept."""
        model = rng.choice(self._values[slot]).split()
        kept = rng.randrange(len(model)) if len(model) > 1 and rng.random() < 0.4 else None
        words = [
            word if place == kept or word.lower() in ("of", "the", "and") else self._word(rng)
            for place, word in enumerate(model)
        ]
        if slot in self._with_and and len(words) < 3 and rng.random() < 0.2:
            words += ["and", self._word(rng)]
        name = " ".join(words)
        return name.title() if model[0][0].isupper() else name

    def _word(self, rng: Random) -> str:
        return rng.choice(self._words) if self._words and rng.random() < 0.6 else made_up_word(rng)


def _takes_names(said: list[str], values: list[str]) -> bool:
    """Cities and people do. Dates, amounts and short closed lists do not."""
    distinct = {value.casefold() for value in values}
    numeric = sum(any(map(str.isdigit, value)) for value in said)
    varied = len(distinct) >= 15 or (len(distinct) >= 4 and len(distinct) > len(said) / 4)
    return varied and numeric < 0.15 * len(said)
