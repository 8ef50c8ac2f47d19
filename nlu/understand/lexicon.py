"""What the training data states outright: synonyms, lookup lists and regular expressions."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate
from unicodedata import normalize

import regex

from nlu.text.words import Span, find_words

PATTERN_TIMEOUT_S = 0.05  # A pattern that backtracks without end must not hold up other callers.


def normalized(phrase: str) -> str:
    return _folded(" ".join(phrase[start:end] for start, end in find_words(phrase)))


def _folded(text: str) -> str:
    return normalize("NFC", text.casefold())


@dataclass(frozen=True)
class Lexicon:
    synonyms: dict[str, str] = field(
        default_factory=dict
    )  # From a normalized phrase, for any slot.
    lookups: dict[str, list[str]] = field(default_factory=dict)  # By slot.
    patterns: dict[str, list[str]] = field(default_factory=dict)  # By slot.
    slot_synonyms: dict[str, dict[str, str]] = field(default_factory=dict)  # These come first.

    def canonical(self, slot: str, phrase: str) -> str:
        """The value that a phrase stands for in this slot."""
        own = self.slot_synonyms.get(slot, {})
        if not own and not self.synonyms:
            return phrase
        key = normalized(phrase)
        return own.get(key) or self._shared_synonyms.get(key, phrase)

    def synonyms_of(self, slot: str, values: Iterable[str]) -> list[str]:
        """The normalized phrases that stand for any of these values, or are this slot's own."""
        wanted = {value.casefold() for value in values}
        shared = (phrase for phrase, value in self.synonyms.items() if value.casefold() in wanted)
        phrases = dict.fromkeys([*self.slot_synonyms.get(slot, ()), *shared])
        return [phrase for phrase in phrases if phrase not in wanted]

    def find(self, text: str, words: list[Span]) -> Iterator[tuple[str, int, int]]:
        """Slot names and the spans that match them. A match must be made of whole words."""
        if self.lookups:
            yield from self._find_listed(text, words)
        if self.patterns:
            starts, ends = {start for start, _ in words}, {end for _, end in words}
            for name, pattern in self._compiled:
                with suppress(TimeoutError):
                    for match in pattern.finditer(text, timeout=PATTERN_TIMEOUT_S):
                        if match.group() and match.start() in starts and match.end() in ends:
                            yield name, match.start(), match.end()

    def _find_listed(self, text: str, words: list[Span]) -> Iterator[tuple[str, int, int]]:
        folded = [_folded(text[start:end]) for start, end in words]
        for first, phrase in enumerate(folded):
            last = first
            while (names := self._phrases.get(phrase)) is not None:
                yield from ((name, words[first][0], words[last][1]) for name in names)
                last += 1
                if last == len(words):
                    break
                phrase += " " + folded[last]

    @cached_property
    def _shared_synonyms(self) -> dict[str, str]:
        """A model of format version 2 has their accents as its data had them."""
        return {_folded(phrase): value for phrase, value in self.synonyms.items()}

    @cached_property
    def _phrases(self) -> dict[str, list[str]]:
        """The slots of each listed phrase. Its beginnings are keys too, so a search stops early."""
        phrases: dict[str, list[str]] = {}
        for name, values in self.lookups.items():
            for phrase in map(normalized, values):
                for beginning in accumulate(phrase.split(" "), "{} {}".format):
                    phrases.setdefault(beginning, [])
                phrases[phrase].append(name)
        return phrases

    @cached_property
    def _compiled(self) -> list[tuple[str, regex.Pattern[str]]]:
        return [
            (name, regex.compile(source, regex.IGNORECASE))
            for name, sources in self.patterns.items()
            for source in sources
        ]
