"""Other slot values, known and invented, so that a value is found from its surroundings."""

import string
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import regex

from nlu.data.augmentation import replies
from nlu.data.augmentation.edges import Edges
from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.keyboard import made_up_word
from nlu.data.augmentation.phrasebooks import phrasebook
from nlu.data.augmentation.speech import in_words
from nlu.data.augmentation.typed_values import example
from nlu.data.augmentation.vocabulary import Vocabulary
from nlu.data.dialogs import Turn
from nlu.frames import Slot
from nlu.schema import Schema
from nlu.understand.lexicon import Lexicon

_SMALL_WORDS = {"a", "an", "the", "of", "and", "&", "in", "on", "at", "to", "for", "with", "from"}
_TITLES = ("the _", "the _ _", "the _ _", "a _ _", "_ of _", "the _ of _", "_ and _", "_ & _",
           "_ and the _", "_, _ and _", "_ in _", "a _ in _", "_ on the _", "_ at _", "_ for _",
           "_ to _", "_'s _", "my _ _", "no _ like _", "_ me _", "_ with a _", "_ _ _")  # fmt: skip
_IN_ANY_LANGUAGE = {"name", "email", "phone", "digits", "number"}  # Types that values are made of.
_ENGLISH = {"date", "birth_date", "time", "datetime", "duration", "money", "city"}
THINGS = 0.4  # Of a free-text slot's invented values are other businesses' products.
COMPOUNDS = 0.1  # Of invented words have a hyphen or an apostrophe.
_CODE = regex.compile(r"(?=.*\d)[A-Z0-9][A-Z0-9/#-]{3,}")  # Such as an order's.
_SIGN = regex.compile(r"\p{Currency_Symbol}")
_NUMBER_WORDS = {word for number in range(101) for word in in_words(number).split()} | {"oh"}
_COUNT = regex.compile(r"(?i)\b(?:\d+|\L<words>)\b", words=_NUMBER_WORDS)


class Swaps(NamedTuple):
    """The shares of values that give way to others of each kind."""

    known: float
    invented: float
    typed: float


class ValueSwapper:
    def __init__(
        self, turns: Sequence[Turn], lexicon: Lexicon, schema: Schema, vocabulary: Vocabulary
    ) -> None:
        seen: dict[str, list[str]] = {name: [] for name, _ in schema.spans}
        self._known: set[tuple[str, str]] = set()
        for turn in turns:
            self._known.update((slot.name, slot.value) for slot in turn.slots or ())
            for slot in (*turn.spans, *turn.rejected_spans):
                seen.setdefault(slot.name, []).append(slot.text)
        self._values, self._mentions = {}, {}
        for name, said in seen.items():
            listed = [*dict.fromkeys([*said, *lexicon.lookups.get(name, ())])]
            self._values[name] = listed + lexicon.synonyms_of(name, listed)
            # Drawn evenly, a value that was mislabelled once would be as common as any other.
            self._mentions[name] = said + self._values[name][len({*said}) :]
        if schema.classified:  # A bot's few examples gain more from variety.
            self._mentions = self._values
        closed = {slot.entity or name for name, slot in schema.slots.items() if slot.values}
        self._open = {n for n, said in seen.items() if _takes_names(said, self._values[n])} - closed
        # A bot's three examples of a free-text slot do not show that it takes any other value.
        self._free = {
            name
            for name, said in seen.items()
            if schema.classified and said and not any(map(_numeric, said))
            if schema.slot_types.get(name, "text") == "text" and name not in closed
        }
        self._open |= self._free
        english = self._free and schema.language == "en"
        self._things = replies.with_values("", rejected=False) if english else []
        self._titled = {name for name in self._open if _takes_titles(self._values[name])}
        book = phrasebook(schema.language)
        self._local = book.values if book else {}
        made = _ENGLISH if schema.language == "en" else self._local
        self._types = {
            name: slot_type
            for name, slot_type in schema.slot_types.items()
            if slot_type in _IN_ANY_LANGUAGE or slot_type in made
        }
        # Beside a slot for the surname, a full name would be two values.
        names = [name for name, slot_type in self._types.items() if slot_type == "name"]
        self._one_word = {n for n in names if len(names) > 1 and _mostly_one_word(seen.get(n, []))}
        self._unsigned = {n for n, said in seen.items() if said and not _SIGN.search("".join(said))}
        self._vocabulary, self._closed, self.edges = vocabulary, closed, Edges(turns)

    def has(self, slot: str) -> bool:
        return bool(self._values.get(slot)) or slot in self._types

    def is_open(self, slot: str) -> bool:
        return slot in self._open or slot in self._types

    def could_fill(self, slot: str, value: str) -> bool:
        return (slot, value) in self._known

    def any(self, slot: str, rng: Random) -> str:
        """A value that a person might give for the slot."""
        known = self._values.get(slot)
        if slot in self._types and (not known or rng.random() < 0.6):
            return self._typed(slot, rng)
        model = rng.choice(self._values[slot])
        return self._other(slot, model, Swaps(known=0, invented=0.25, typed=0.35), rng)

    def swapped(self, turns: list[Turn], swaps: Swaps, rng: Random) -> list[Turn]:
        """Replaces those shares of the values, each the same way throughout the dialog."""
        chosen: dict[tuple[str, str], str] = {}

        def value(slot: Slot) -> str:
            if (key := (slot.name, slot.text)) not in chosen:
                chosen[key] = self._other(slot.name, slot.text, swaps, rng)
            return chosen[key]

        return [
            self._with_values(turn, value) if turn.spans or turn.rejected_spans else turn
            for turn in turns
        ]

    def _with_values(self, turn: Turn, value: Callable[[Slot], str]) -> Turn:
        new = rewritten(
            turn, [Piece(value(s), s) if s else Piece(text) for text, s in pieces(turn)]
        )
        return turn if new.text == turn.text else self.edges.conformed(new)

    def _other(self, slot: str, said: str, swaps: Swaps, rng: Random) -> str:
        draw = rng.random()
        if draw > 1 - swaps.known:
            return rng.choice(self._mentions.get(slot) or [said])
        if slot in self._types and swaps.invented <= draw < swaps.invented + swaps.typed:
            # "Me and 3 others" shows what the author marks, and only its number should change.
            varied = _COUNT.sub(lambda _: self._example("number", rng), said, count=1)
            keeps_shape = self._types[slot] == "number" and varied != said
            return varied if keeps_shape else self._typed(slot, rng)
        if swaps.invented <= draw < swaps.invented + swaps.typed and slot not in self._closed:
            return self._similar(said, rng)
        if draw >= swaps.invented:
            return said
        if _CODE.fullmatch(said):
            return regex.sub(r"[A-Z0-9]", lambda match: _like(match[0], rng), said)
        return self._invent(slot, said, rng) if slot in self._open and not _numeric(said) else said

    def _similar(self, said: str, rng: Random) -> str:
        """With one word exchanged for another of its kind, since the slot has no known type."""
        words = said.split(" ")
        place = rng.randrange(len(words))
        if similar := self._vocabulary.similar(words[place]):
            other = rng.choice(similar)
            words[place] = other.capitalize() if words[place][:1].isupper() else other
        return " ".join(words)

    def _typed(self, slot: str, rng: Random) -> str:
        value = self._example(self._types[slot], rng)
        if slot in self._one_word:
            return rng.choice(value.split())
        return _SIGN.sub("", value) if slot in self._unsigned else value

    def _example(self, slot_type: str, rng: Random) -> str:
        local = self._local.get(slot_type)
        return rng.choice(local) if local else example(slot_type, rng)

    def _invent(self, slot: str, said: str, rng: Random) -> str:
        """A title, or a name in the shape of this one with some of its words kept."""
        model = said.split()
        if slot in self._free and self._things and rng.random() < THINGS:
            return rng.choice(rng.choice(self._things).spans).text
        if slot in self._titled and rng.random() < 0.45:
            name = regex.sub("_", lambda _: self._word(rng), rng.choice(_TITLES))
        else:
            kept = rng.randrange(len(model)) if len(model) > 1 and rng.random() < 0.4 else None
            name = " ".join(
                word if place == kept or word.lower() in _SMALL_WORDS else self._word(rng)
                for place, word in enumerate(model)
            )
            # Data of first names must allow surnames.
            if len(model) == 1 and slot not in self._one_word and rng.random() < 0.25:
                name += " " + self._word(rng)
        if not model[0][0].isupper() or rng.random() < 0.15:
            return name.lower()
        plain = _SMALL_WORDS if rng.random() < 0.7 else set()
        name = " ".join(word if word in plain else word.title() for word in name.split())
        name = name.replace("'S ", "'s ")
        return name[0].upper() + name[1:]

    def _word(self, rng: Random) -> str:
        words = self._vocabulary.words
        word = rng.choice(words) if words and rng.random() < 0.6 else made_up_word(rng)
        if rng.random() < COMPOUNDS:
            return rng.choice((f"{word}-{self._word(rng)}", f"{rng.choice('odl')}'{word}"))
        return word


def is_bare_number(value: str) -> bool:
    return all(
        word.isdigit() or word in _NUMBER_WORDS for word in regex.findall(r"\w+", value.lower())
    )


def _like(character: str, rng: Random) -> str:
    return rng.choice(string.digits if character.isdigit() else string.ascii_uppercase)


def _mostly_one_word(values: list[str]) -> bool:
    return sum(" " not in value for value in values) > 0.8 * len(values)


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
