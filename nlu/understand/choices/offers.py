"""One slot's options: which of them some words can be, and how they compare."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby

import regex

from nlu.frames import Frame, Resolved
from nlu.schema import Schema
from nlu.text.words import Span
from nlu.understand import vocabulary
from nlu.understand.choices.terms import GLUE, Token, is_all_that_is_said, terms_of, tokens_of
from nlu.understand.mentions import Mention, overlap
from nlu.understand.types import resolve
from nlu.understand.types.dates import MONTH, WEEKDAY
from nlu.understand.types.inference import infer_type
from nlu.understand.types.situation import Situation
from nlu.understand.vocabulary import REPLY_WORDS, TITLES

CHOICE_CONFIDENCE = 0.9  # Not fitted.
WHEN = ("datetime", "time", "date")

# Such values within a longer option, as in "Express, 45 minutes, $12".
_WITHIN = {
    "time": regex.compile(r"(?i)\d\d?(?::\d\d)? ?[ap]\.?m\b|\d\d?:\d\d|noon"),
    "date": regex.compile(rf"(?i)\b(?:{MONTH} \d\d?|\d\d? {MONTH}|{WEEKDAY}|today|tomorrow)\b"),
    "money": regex.compile(r"(?i)\p{Sc}\d[\d,]*(?:\.\d+)?|\d[\d,.]* ?(?:\p{Sc}|dollars|euros)"),
    "duration": regex.compile(r"(?i)(?:\d[\d.]*[ -]?(?:h|min|day|night|week|month|year)\w* ?)+"),
}
_SECONDS = {"Y": 31_557_600, "M": 2_629_800, "W": 604_800, "D": 86_400, "H": 3600, "m": 60, "S": 1}

_CLOCK_WORDS = r"am|pm|oh|half|quarter|past|noon|midday|midnight|morning|afternoon|evening"
_DAY_WORDS = rf"{WEEKDAY}|{MONTH}|today|tomorrow|next|this|after|day|week|month"
# Besides numbers, the words that a value of each type is made of.
VALUE_WORDS = {
    "time": regex.compile(_CLOCK_WORDS),
    "date": regex.compile(_DAY_WORDS),
    "datetime": regex.compile(f"{_CLOCK_WORDS}|{_DAY_WORDS}"),
    "money": regex.compile(r"\p{Sc}|dollars?|bucks?|euros?|pounds?|quid"),
    "duration": regex.compile(r"half|(?:min|minute|hour|day|night|week|month|year)s?"),
    "number": regex.compile(r"dozen"),
}


class Offer:
    """One slot's options."""

    def __init__(self, slot: str, options: list[str], schema: Schema, situation: Situation) -> None:
        self.slot, self.options, self._situation = slot, options, situation
        self._name = schema.answered_by(slot)
        declared = schema.slot_types.get(self._name)
        self.type = declared or _type_of(slot, tuple(options), schema.language)
        self._terms = [terms_of(option) for option in options]
        self._vocabulary = frozenset().union(*self._terms)

    def mention(self, place: int, span: Span) -> Mention:
        return Mention(self.slot, self.options[place], span, CHOICE_CONFIDENCE)

    def said_in(self, tokens: list[Token], text: str, frame: Frame) -> Iterator[Mention]:
        """The options that are said whole, in part, or in other words for the same value."""
        taken = []
        for slot in (*frame.slots, *frame.rejected_slots):
            if slot.name == self._name and slot.span:
                taken.append(slot.span)
                if (place := self._meant(slot.value)) is not None:
                    yield self.mention(place, slot.span)
                elif self.type not in VALUE_WORDS or not self._resolved(slot.value):
                    taken.pop()  # The network may have cut the span badly.
        for first, end in self._runs(tokens):
            span = tokens[first].start, tokens[end - 1].end
            if not any(overlap(span, other) for other in taken):
                place = self._meant(text[slice(*span)])
                if place is not None and self._stands_out(tokens, first, end, place):
                    yield self.mention(place, span)

    def extreme(self, types: tuple[str, ...], most: bool) -> int | None:
        """The one option with the least or the most of the first of these types that they have."""
        for slot_type in sorted(types, key=lambda each: each != self.type):
            sizes = [self._size(option, slot_type) for option in self.options]
            known = [size for size in sizes if size is not None]
            if len(known) == len(sizes):
                best = max(known) if most else min(known)
                if known.count(best) == 1:
                    return known.index(best)
        return None

    def _runs(self, tokens: list[Token]) -> Iterator[tuple[int, int]]:
        """The longest stretches of words that an option, or a value of their type, could hold."""

        def fits(place: int) -> bool:
            term = tokens[place].term
            if tokens[place].is_ordinal and not self._has_ordinals:
                return False
            if term == "one":  # It is a pronoun, except at the start of a number or a time.
                return place == 0 or tokens[place - 1].term in ("at", "past", "to")
            value_words = VALUE_WORDS.get(self.type)
            is_value = value_words and (term[0].isdigit() or value_words.fullmatch(term))
            return bool(is_value) or self._known(term) in self._vocabulary

        def joins(place: int) -> bool:
            term = tokens[place].term
            if term == "to":  # As in "quarter to 8".
                return self.type in ("time", "datetime")
            return term in ("of", "the", "in") or (term in GLUE and self.type != "date")

        for fitting, run in groupby(range(len(tokens)), lambda place: fits(place) or joins(place)):
            places = [
                place
                for place in run
                if fitting and (fits(place) or tokens[place].term == "oclock")
            ]
            if places:
                yield places[0], places[-1] + 1

    def _meant(self, phrase: str) -> int | None:
        """The one option that a phrase can be."""
        terms = {self._known(term) for term in terms_of(phrase)}
        places = [place for place, each in enumerate(self._terms) if terms == each]
        if not places and self.type in VALUE_WORDS and (said := self._resolved(phrase)):
            places = [
                p for p, option in enumerate(self._values) if option and _covers(said, option)
            ]
            if self.type not in ("date", "datetime"):
                return places[0] if len(places) == 1 else None  # "6" is no part of "6:30".
        places = places or [place for place, each in enumerate(self._terms) if terms <= each]
        return places[0] if len(places) == 1 else None

    def _stands_out(self, tokens: list[Token], first: int, end: int, place: int) -> bool:
        """Tells "the 8 one" from "8 people", and "San" in "San Jose" from that in "San Diego"."""
        terms = {token.term for token in tokens[first:end]}
        before = tokens[first - 1].term if first else ""
        beside = [before, *(token.term for token in tokens[end : end + 1])]
        words = [term for term in beside if term.isalnum() and term not in REPLY_WORDS | TITLES]
        if all(term.isdigit() or term == "one" for term in terms):
            counts = self.type in ("number", "money") or before not in ("for", "of")
            alone = is_all_that_is_said((tokens[first].start, tokens[end - 1].end), tokens)
            opens = before == "but" or not before.isalnum()  # It begins a clause.
            return counts and not words and (alone or before in ("the", "at") or opens)
        if terms <= REPLY_WORDS:
            return terms >= self._terms[place] and sum(t.term.isalnum() for t in tokens) <= 2
        if self.type in VALUE_WORDS or terms >= self._terms[place]:
            return before != "good"  # "Good morning" picks no morning.
        language = self._situation.language
        if all(vocabulary.is_everyday(term, language) for term in terms):
            return not words or (before == "the" and beside[-1] in terms_of(self.slot))
        return all(vocabulary.is_everyday(word, language) for word in words)

    def _known(self, term: str) -> str:
        """The options' word that this one is a slip for, or else the word itself."""
        if term in self._vocabulary or not (near := vocabulary.slip_for(term, self._vocabulary)):
            return term
        return term if vocabulary.is_known(term, self._situation.language) else near

    @cached_property
    def _has_ordinals(self) -> bool:
        """Whether "the 8th" can be one of the options. It is never 8 pm."""
        tokens = (token for option in self.options for token in tokens_of(option))
        return self.type in ("date", "datetime") or any(token.is_ordinal for token in tokens)

    @cached_property
    def _values(self) -> list[Resolved | None]:
        return [self._resolved(option) for option in self.options]

    def _resolved(self, phrase: str) -> Resolved | None:
        return resolve(self.type, phrase, self._situation)

    def _size(self, option: str, slot_type: str) -> str | float | None:
        if slot_type != self.type:
            within = _WITHIN[slot_type].search(option) if slot_type in _WITHIN else None
            if not within:
                return None
            option = within[0]
        found = resolve(slot_type, option, self._situation)
        if found is None or slot_type in WHEN:
            return found.value if found else None  # ISO 8601 sorts as text.
        if slot_type == "duration":
            marked = regex.sub(r"(?<=T.*)M", "m", found.value)
            return sum(int(n) * _SECONDS[unit] for n, unit in regex.findall(r"(\d+)(\D)", marked))
        return float(found.value)


def _covers(said: Resolved, option: Resolved) -> bool:
    """Whether what was said, in any of its readings, is the option or a stretch around it."""
    if said.end:
        until_midnight = said.end == "00:00"
        within = said.value <= option.value and (until_midnight or option.value < said.end)
        return said.type in WHEN and within
    same_unit = not said.unit or not option.unit or said.unit == option.unit
    readings = (said.value, *said.alternatives) if said.type != "date" else (said.value,)
    return same_unit and (option.value in readings or option.value[:10] == said.value)


@lru_cache(256)
def _type_of(slot: str, options: tuple[str, ...], language: str) -> str:
    return infer_type(slot, options, language)
