"""Which of the offered options a reply picks: by place, by comparison, or by saying it."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

import regex
from rapidfuzz.distance import OSA

from nlu.frames import Frame, Resolved
from nlu.schema import Schema
from nlu.text.words import Span
from nlu.understand import vocabulary
from nlu.understand.mentions import Mention, overlap, with_stances
from nlu.understand.notes import Notes
from nlu.understand.types import resolve
from nlu.understand.types.dates import MONTH, WEEKDAY
from nlu.understand.types.inference import infer_type
from nlu.understand.types.numerals import in_digits
from nlu.understand.types.situation import Situation
from nlu.understand.types.times import tidied
from nlu.understand.vocabulary import REPLY_WORDS, TITLES, folded

CHOICE_CONFIDENCE = 0.9  # Not fitted.
MAX_REPLY_LENGTH = 500  # A choice is looked for in so many of a turn's first characters.

_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()
_CARDINALS = "one two three four five six seven eight nine ten".split()
_FROM_THE_END = r"(?:second|2nd|next)[ -](?:to[ -])?last"
_PLACE = (
    rf"{_FROM_THE_END}|{'|'.join(_ORDINALS)}|\d\d?(?:st|nd|rd|th)|last|final|former|latter|middle"
)
_DEGREE = (
    r"(?:earli|soon|lat|cheap|prici|dear|short|quick|fast|long|small|bigg|larg|low|high)e(?:r|st)"
    r"|(?:more|most|less|least) (?:expensive|costly|affordable)"
)
_REFERENCE = regex.compile(
    r"(?i)\b(?:(?<article>(?:the|that|your) (?:very )?)?"
    rf"(?:(?<place>{_PLACE})|(?<degree>{_DEGREE}))"
    rf"|(?:option|choice|number) #?(?<place>\d\d?|{'|'.join(_CARDINALS)})"
    r"|(?<article>the )(?<other>other))\b(?<pronoun> (?:one|option|choice)\b)?"
)
# After these, an ordinal or a degree is about something else, as in "the first of May".
_OTHER_NOUN = regex.compile(
    rf"(?i) (?:of (?!th[oe]se|them|the (?:two|three))|(?:{MONTH}|{WEEKDAY}|day|night|week|weekend"
    r"|month|year|time|name|class|floor|row|thing|place|person|part|digits?|four|\d+)\b)"
)
# What a degree compares, by the first letters of its last word, and whether it wants the most.
_WHEN, _HOW_MUCH = ("datetime", "time", "date"), ("money", "number")
_DEGREES = {
    "ear": (_WHEN, False), "soo": (_WHEN, False), "lat": (_WHEN, True),
    "che": (_HOW_MUCH, False), "aff": (_HOW_MUCH, False), "pri": (_HOW_MUCH, True),
    "dea": (_HOW_MUCH, True), "exp": (_HOW_MUCH, True), "cos": (_HOW_MUCH, True),
    "sho": (("duration",), False), "qui": (("duration",), False), "fas": (("duration",), False),
    "lon": (("duration",), True), "sma": (_HOW_MUCH, False), "low": (_HOW_MUCH, False),
    "big": (_HOW_MUCH, True), "lar": (_HOW_MUCH, True), "hig": (_HOW_MUCH, True),
}  # fmt: skip
# Such values within a longer option, as in "Express, 45 minutes, $12".
_WITHIN = {
    "time": regex.compile(r"(?i)\d\d?(?::\d\d)? ?[ap]\.?m\b|\d\d?:\d\d|noon"),
    "date": regex.compile(rf"(?i)\b(?:{MONTH} \d\d?|\d\d? {MONTH}|{WEEKDAY}|today|tomorrow)\b"),
    "money": regex.compile(r"(?i)\p{Sc}\d[\d,]*(?:\.\d+)?|\d[\d,.]* ?(?:\p{Sc}|dollars|euros)"),
    "duration": regex.compile(r"(?i)(?:\d[\d.]*[ -]?(?:h|min|day|night|week|month|year)\w* ?)+"),
}
_SECONDS = {"Y": 31_557_600, "M": 2_629_800, "W": 604_800, "D": 86_400, "H": 3600, "m": 60, "S": 1}

_TOKEN = regex.compile(
    r"(?i)[ap]\.m\b\.?|o['’ ]?clock|\d+(?:[:.,]\d+)*(?:st|nd|rd|th)?|\p{Han}|[\p{L}\p{M}]+|[^\s'’-]"
)
_GLUE = frozenset("the a an at on of in and for with oclock".split()) | TITLES
_CLOCK_WORDS = r"am|pm|oh|half|quarter|past|noon|midday|midnight|morning|afternoon|evening"
_DAY_WORDS = rf"{WEEKDAY}|{MONTH}|today|tomorrow|next|this|after|day"
# Besides numbers, the words that a value of each type is made of.
_VALUE_WORDS = {
    "time": regex.compile(_CLOCK_WORDS),
    "date": regex.compile(_DAY_WORDS),
    "datetime": regex.compile(f"{_CLOCK_WORDS}|{_DAY_WORDS}"),
    "money": regex.compile(r"\p{Sc}|dollars?|bucks?|euros?|pounds?|quid"),
    "duration": regex.compile(r"half|(?:min|minute|hour|day|night|week|month|year)s?"),
    "number": regex.compile(r"dozen"),
}
_CALENDAR_NAME = regex.compile(f"{WEEKDAY}|{MONTH}")
_ENGLISH = Situation.at(None, "")


class _Token(NamedTuple):
    term: str
    start: int
    end: int


def find_choices(
    frame: Frame, text: str, notes: Notes, schema: Schema, situation: Situation
) -> list[Mention]:
    """The words for places and degrees are English. An option can be said in any language."""
    text = text[:MAX_REPLY_LENGTH]
    # Options can be compared with each other on any day, so UTC's will do.
    situation = situation._replace(time_zone=situation.time_zone or "UTC")
    offers = [
        _Offer(slot, options, schema, situation)
        for slot, options in notes.options.items()
        if options and schema.has_slot(slot)
    ]
    tokens = _tokens(text)
    said = [mention for offer in offers for mention in offer.said_in(tokens, text, frame)]
    found, others = [], []
    for match in _REFERENCE.finditer(text) if offers else ():
        # "The 2nd" is March 2 if that is on offer, but "the 2nd one" is the second option.
        is_value = not match["pronoun"] and any(overlap(m.span, match.span()) for m in said)
        if not is_value and _refers_to_an_option(match, tokens, offers):
            found += _referred_to(match, offers)
            others += [match.span()] * bool(match["other"])
    found += [m for m in said if not any(overlap(m.span, each.span) for each in found)]
    found = [*with_stances(found or _by_bare_number(tokens, offers), text)]
    return found + _the_other(found, others, offers)


class _Offer:
    """One slot's options."""

    def __init__(self, slot: str, options: list[str], schema: Schema, situation: Situation) -> None:
        self.slot, self.options, self._situation = slot, options, situation
        self._name = schema.answered_by(slot)
        declared = schema.slot_types.get(self._name)
        self.type = declared or _type_of(slot, tuple(options), schema.language)
        self._terms = [_terms(option) for option in options]
        self._vocabulary = frozenset().union(*self._terms)

    def mention(self, place: int, span: Span) -> Mention:
        return Mention(self.slot, self.options[place], span, CHOICE_CONFIDENCE)

    def said_in(self, tokens: list[_Token], text: str, frame: Frame) -> Iterator[Mention]:
        """The options that are said whole, in part, or in other words for the same value."""
        taken = []
        for slot in (*frame.slots, *frame.rejected_slots):
            if slot.name == self._name and slot.span and not _REFERENCE.fullmatch(slot.text):
                taken.append(slot.span)
                if (place := self._meant(slot.value)) is not None:
                    yield self.mention(place, slot.span)
                elif self.type not in _VALUE_WORDS or not self._resolved(slot.value):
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

    def _runs(self, tokens: list[_Token]) -> Iterator[tuple[int, int]]:
        """The longest stretches of words that an option, or a value of their type, could hold."""

        def fits(place: int) -> bool:
            term = tokens[place].term
            if term == "one":  # It is a pronoun, except at the start of a number or a time.
                return place == 0 or tokens[place - 1].term in ("at", "past", "to")
            value_words = _VALUE_WORDS.get(self.type)
            is_value = value_words and (term[0].isdigit() or value_words.fullmatch(term))
            return bool(is_value) or self._known(term) in self._vocabulary

        def joins(place: int) -> bool:
            term = tokens[place].term
            return term in ("of", "the", "in") or (term in _GLUE and self.type != "date")

        for fitting, run in groupby(range(len(tokens)), lambda place: fits(place) or joins(place)):
            places = [
                place for place in run if fitting and (fits(place) or _is_oclock(tokens, place))
            ]
            if places:
                yield places[0], places[-1] + 1

    def _meant(self, phrase: str) -> int | None:
        """The one option that a phrase can be."""
        terms = {self._known(term) for term in _terms(phrase)}
        places = [place for place, each in enumerate(self._terms) if terms == each]
        if not places and self.type in _VALUE_WORDS and (said := self._resolved(phrase)):
            places = [
                p for p, option in enumerate(self._values) if option and _covers(said, option)
            ]
            if self.type not in ("date", "datetime"):
                return places[0] if len(places) == 1 else None  # "6" is no part of "6:30".
        places = places or [place for place, each in enumerate(self._terms) if terms <= each]
        return places[0] if len(places) == 1 else None

    def _stands_out(self, tokens: list[_Token], first: int, end: int, place: int) -> bool:
        """Tells "the 8 one" from "8 people", and "San" in "San Jose" from that in "San Diego"."""
        terms = {token.term for token in tokens[first:end]}
        before = tokens[first - 1].term if first else ""
        beside = [before, *(token.term for token in tokens[end : end + 1])]
        words = [term for term in beside if term.isalnum() and term not in REPLY_WORDS | TITLES]
        if all(term.isdigit() or term == "one" for term in terms):
            counts = self.type in ("number", "money") or before not in ("for", "of")
            return counts and not words
        if terms <= REPLY_WORDS:
            return terms >= self._terms[place] and sum(t.term.isalnum() for t in tokens) <= 2
        if self.type in _VALUE_WORDS or terms >= self._terms[place]:
            return before != "good"  # "Good morning" picks no morning.
        language = self._situation.language
        if all(vocabulary.is_everyday(term, language) for term in terms):
            return not words or (before == "the" and beside[-1] in _terms(self.slot))
        return all(vocabulary.is_everyday(word, language) for word in words)

    def _known(self, term: str) -> str:
        """The options' word that this one is a slip for, or else the word itself."""
        if term in self._vocabulary or not vocabulary.allowed_slips(term):
            return term
        near = [w for w in self._vocabulary if OSA.distance(term, w) <= vocabulary.allowed_slips(w)]
        is_slip = len(near) == 1 and not vocabulary.is_known(term, self._situation.language)
        return near[0] if is_slip else term

    @cached_property
    def _values(self) -> list[Resolved | None]:
        return [self._resolved(option) for option in self.options]

    def _resolved(self, phrase: str) -> Resolved | None:
        return resolve(self.type, phrase, self._situation)

    def _size(self, option: str, slot_type: str) -> str | float | None:
        if slot_type != self.type and slot_type != "number":
            within = _WITHIN[slot_type].search(option) if slot_type in _WITHIN else None
            if not within:
                return None
            option = within[0]
        found = resolve(slot_type, option, self._situation)
        if found is None or slot_type in _WHEN:
            return found.value if found else None  # ISO 8601 sorts as text.
        if slot_type == "duration":
            marked = regex.sub(r"(?<=T.*)M", "m", found.value)
            return sum(int(n) * _SECONDS[unit] for n, unit in regex.findall(r"(\d+)(\D)", marked))
        return float(found.value)


def _refers_to_an_option(
    match: regex.Match[str], tokens: list[_Token], offers: list[_Offer]
) -> bool:
    """Tells "the second" from "wait a second", and "the later one" from "anything later?"."""
    before = next((t.term for t in reversed(tokens) if t.end <= match.start()), "")
    if match["pronoun"]:
        return before not in ("a", "an", "any")
    if noun := _OTHER_NOUN.match(match.string, match.end()):
        return bool(match["article"]) and any(noun[0].strip() in each.slot for each in offers)
    if match["article"] or match[0].lower().startswith(("option", "choice")):
        return True
    rest = {token.term for token in tokens if not overlap(token[1:], match.span())}
    alone = all(term in REPLY_WORDS - {"a", "an", "one"} or not term.isalnum() for term in rest)
    return alone and not match[0].lower().endswith(("lier", "ooner", "later", "cheaper"))


def _referred_to(match: regex.Match[str], offers: list[_Offer]) -> list[Mention]:
    """Lists of the same length are taken for the columns of one table."""
    for offer in offers:
        count = len(offer.options)
        place = None
        if match["degree"]:
            *modifier, word = match["degree"].lower().split()
            types, most = _DEGREES[word[:3]]
            place = offer.extreme(types, most != (modifier in (["less"], ["least"])))
        elif match["place"] and not (offer.type in _WHEN[::2] and _is_a_day(match)):
            place = _place(match["place"].lower(), count)
        if place is not None and 0 <= place < count:
            return [
                each.mention(place, match.span()) for each in offers if len(each.options) == count
            ]
    return []


def _is_a_day(match: regex.Match[str]) -> bool:
    return match["place"][0].isdigit() and bool(match["article"]) and not match["pronoun"]


def _place(word: str, count: int) -> int | None:
    if word == "middle":
        return count // 2 if count % 2 else None
    if word.endswith("last") or word in ("final", "latter"):
        return count - 1 - bool(regex.fullmatch(_FROM_THE_END, word))
    return 0 if word == "former" else int(_term(word).replace("one", "1")) - 1


def _by_bare_number(tokens: list[_Token], offers: list[_Offer]) -> list[Mention]:
    """A reply of "2" picks the second option, unless the options are numbers themselves."""
    words = [token for token in tokens if token.term.isalnum() and token.term != "please"]
    numeric = any(regex.search(r"\d", option) for offer in offers for option in offer.options)
    if len(words) != 1 or numeric or any(offer.type in _VALUE_WORDS for offer in offers):
        return []
    number = words[0].term.replace("one", "1")
    places = {str(place + 1): place for place in range(len(offers[0].options) if offers else 0)}
    return [offers[0].mention(places[number], words[0][1:])] if number in places else []


def _the_other(found: list[Mention], spans: list[Span], offers: list[_Offer]) -> list[Mention]:
    """In "not the first, the other one", it is the only option that is left."""
    out = {mention[:2] for mention in found if mention.stance == "ruled out"}
    chosen = []
    for offer in offers if spans and out else ():
        left = [p for p, option in enumerate(offer.options) if (offer.slot, option) not in out]
        if len(left) == 1 < len(offer.options):
            chosen.append(offer.mention(left[0], spans[0]))
    return chosen


def _covers(said: Resolved, option: Resolved) -> bool:
    """Whether what was said, in any of its readings, is the option or a stretch around it."""
    if said.end:
        until_midnight = said.end == "00:00"
        within = said.value <= option.value and (until_midnight or option.value < said.end)
        return said.type in _WHEN and within
    same_unit = not said.unit or not option.unit or said.unit == option.unit
    readings = (said.value, *said.alternatives) if said.type != "date" else (said.value,)
    return same_unit and (option.value in readings or option.value[:10] == said.value)


def _is_oclock(tokens: list[_Token], place: int) -> bool:
    return tokens[place].term == "oclock"


@lru_cache(256)
def _type_of(slot: str, options: tuple[str, ...], language: str) -> str:
    return infer_type(slot, options, language)


def _tokens(text: str) -> list[_Token]:
    return [_Token(_term(match[0]), *match.span()) for match in _TOKEN.finditer(text)]


@lru_cache(4096)
def _terms(phrase: str) -> frozenset[str]:
    """The words that tell one option from another."""
    terms = {token.term for token in _tokens(tidied(phrase, _ENGLISH))}
    words = {term for term in terms if term[0].isalnum()}
    return frozenset(words - _GLUE or words or terms)


@lru_cache(4096)
def _term(word: str) -> str:
    """One spelling for "8", "8:00", "8th" and "eight", and one for "Tue" and "Tuesday"."""
    key = folded(word)
    if word[0].isalpha() and key != "one":
        word = in_digits(key, _ENGLISH)
    if word[:1].isdigit():
        return regex.sub(r"(?:st|nd|rd|th|:00)$", "", word.lower())
    return key[:3] if _CALENDAR_NAME.fullmatch(key) else key or word or "?"
