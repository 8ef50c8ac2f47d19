"""Finds a session's own values, such as the caller's contacts, despite small slips of spelling."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakValueDictionary

from nlu.frames import Frame, Slot
from nlu.schema import Schema
from nlu.text.words import Span
from nlu.understand import vocabulary
from nlu.understand.mentions import Mention, overlap, overlapping
from nlu.understand.notes import Notes
from nlu.understand.vocabulary import REPLY_WORDS, TITLES, folded

EXACT_CONFIDENCE, LOOSE_CONFIDENCE = 0.9, 0.75  # Not fitted.
MAX_WORDS = 8  # Of a value.
MAX_SLIP_SEARCHES = 100  # For one slot in one turn. Past them, only exact matches are found.
UNPROMPTED_SLIP = 7  # The fewest letters in which a slip is trusted with no other evidence.


class Word(NamedTuple):
    key: str
    start: int
    end: int


class _Index:
    """One slot's values, by their letters alone, so that "Mary Ann" is "maryann"."""

    def __init__(self, values: tuple[str, ...]) -> None:
        self.whole = {folded(value): value for value in reversed(values)}
        parts = [
            (folded(word), value) for value in values if " " in value for word in value.split()
        ]
        uses = Counter(key for key, _ in parts)
        self.parts = {key: value for key, value in parts if uses[key] == 1 and key not in TITLES}
        self.longest = max(map(len, self.whole), default=0)
        # A slip spoils the beginning of a value or its end, but seldom both.
        self._by_ends: dict[tuple[str, str], list[str]] = defaultdict(list)
        for key in self.whole:
            self._by_ends[key[:2], ""].append(key)
            self._by_ends["", key[-2:]].append(key)

    def nearest(self, key: str) -> str | None:
        ends = (key[:2], ""), ("", key[-2:])
        listed = vocabulary.slip_for(key, (k for end in ends for k in self._by_ends.get(end, ())))
        return None if listed is None else self.whole[listed]


_in_use = WeakValueDictionary[tuple[str, ...], _Index]()


def _index(slot: str, notes: Notes) -> _Index:
    """Sessions that have the same list share its index, which goes with the last of them."""
    values = tuple(notes.values[slot])
    index = _in_use.get(values) or _in_use.setdefault(values, _Index(values))
    notes.indexes[slot] = index
    return index


def find_session_values(
    frame: Frame, text: str, spans: list[Span], notes: Notes, schema: Schema
) -> list[Mention]:
    """Where matches overlap, a longer one comes first, then an exact one, then an expected one."""
    words = [Word(key, start, end) for start, end in spans if (key := folded(text[start:end]))]
    found = [
        mention
        for slot, values in notes.values.items()
        if values
        and schema.has_slot(slot)
        and (slot in notes.expected or _fits(slot, frame, schema))
        for mention in _Search(slot, frame, text, words, notes, schema).find(_index(slot, notes))
    ]
    found.sort(key=lambda m: (m.span[0] - m.span[1], -m.confidence, m.slot not in notes.expected))
    kept: list[Mention] = []
    for mention in found:
        if not any(overlap(mention.span, other.span) for other in kept):
            kept.append(mention)
    return kept


def _fits(slot: str, frame: Frame, schema: Schema) -> bool:
    """Whether the turn could hold this slot, though nobody asked for it."""
    intents = schema.slot_intents.get(schema.answered_by(slot))
    untied = not intents or not frame.intents
    return not frame.out_of_scope and (
        untied or any(i.name in (intents or ()) for i in frame.intents)
    )


class _Search:
    """One slot in one turn. The less a phrase stands out, the more evidence it needs."""

    def __init__(
        self, slot: str, frame: Frame, text: str, words: list[Word], notes: Notes, schema: Schema
    ) -> None:
        self._slot, self._name = slot, schema.answered_by(slot)
        self._text, self._words, self._language = text, words, schema.language
        self._tagged = [*frame.slots, *frame.rejected_slots]
        self._asked = slot in notes.expected
        self._searches_left = MAX_SLIP_SEARCHES
        self._telling = {word for word in words if word.key not in REPLY_WORDS | TITLES}

    def find(self, index: _Index) -> Iterator[Mention]:
        words = self._words
        for first in range(len(words)):
            key, exact = "", False
            for end in range(first + 1, min(first + MAX_WORDS, len(words)) + 1):
                key += words[end - 1].key
                if len(key) > index.longest + 2:
                    break
                phrase = words[first:end]
                if (value := index.whole.get(key)) is not None:
                    exact = True
                    if self._is_meant(phrase, value):
                        yield self._mention(phrase, value, EXACT_CONFIDENCE)
                elif not exact and (value := self._loosely(phrase, key, index)):
                    yield self._mention(phrase, value, LOOSE_CONFIDENCE)

    def _is_meant(self, phrase: list[Word], value: str) -> bool:
        """A contact named Will is not in "will you call", but is in "call Will"."""
        if self._belongs_elsewhere(phrase):
            return False
        as_listed = len(phrase) == len(value.split())
        everyday = all(vocabulary.is_everyday(word.key, self._language) for word in phrase)
        if not everyday or (as_listed and (value.islower() or len(phrase) > 1)):
            return True
        before = self._text[: phrase[0].start].rstrip()[-1:]
        capitalized = before.isalnum() and self._text[phrase[0].start : phrase[-1].end].istitle()
        return capitalized or self._is_singled_out(phrase)

    def _loosely(self, phrase: list[Word], key: str, index: _Index) -> str | None:
        """The value that a phrase is one word of, or is a slip for."""
        if key in index.parts and key not in REPLY_WORDS and self._is_singled_out(phrase):
            return None if self._belongs_elsewhere(phrase) else index.parts[key]
        if not self._searches_left or not {phrase[0], phrase[-1]} <= self._telling:
            return None
        if all(vocabulary.is_known(word.key, self._language) for word in phrase):
            # "Anna Smith" can be a slip for "Ana Smith", but "water" is none for "Walter".
            everyday = all(vocabulary.is_everyday(word.key, self._language) for word in phrase)
            if everyday or not self._is_singled_out(phrase):
                return None
        elif len(key) < UNPROMPTED_SLIP and not self._is_singled_out(phrase):
            return None
        self._searches_left -= 1
        value = index.nearest(key)
        return None if value is None or self._belongs_elsewhere(phrase) else value

    def _is_singled_out(self, phrase: list[Word]) -> bool:
        """The network found this slot here, or these words are all there is to the answer."""
        if any(slot.name == self._name for slot in self._rivals(phrase)):
            return True
        return self._asked and self._telling <= {*phrase} and self._answers_alone(phrase)

    def _answers_alone(self, phrase: list[Word]) -> bool:
        """A word of any reply, such as "will", is a value only if nothing else is said."""
        return bool(self._telling) or len(self._words) == len(phrase)

    def _belongs_elsewhere(self, phrase: list[Word]) -> bool:
        """It is a part of another name, as "Maria" is of "Maria Lopez", or surely another slot."""
        for rival in self._rivals(phrase):
            rest = [word for word in self._telling - {*phrase} if overlapping([rival], word[1:])]
            if not all(vocabulary.is_everyday(word.key, self._language) for word in rest):
                return True
            covers = (rival.start or 0) <= phrase[0].start and phrase[-1].end <= (rival.end or 0)
            sure = covers and rival.confidence >= EXACT_CONFIDENCE
            if sure and rival.name != self._name and not self._asked:
                return True
        return False

    def _rivals(self, phrase: list[Word]) -> list[Slot]:
        return overlapping(self._tagged, (phrase[0].start, phrase[-1].end))

    def _mention(self, phrase: list[Word], value: str, confidence: float) -> Mention:
        return Mention(self._slot, value, (phrase[0].start, phrase[-1].end), confidence)
