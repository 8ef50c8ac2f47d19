"""Where an author begins and ends a value: "[the 5th]" or "the [5th]", "[6 p.m.]" or "[6 p.m].".

Made-up values must follow that habit, or they would outvote the few real examples.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import regex

from nlu.data.dialogs import Turn
from nlu.frames import Slot

_FIRST_WORD = regex.compile(r"(\p{L}+)\s+(?=\S)")
_WORD_BEFORE = regex.compile(r"(?r)(\p{L}+)\s+$")
_LAST_LETTER_AND_MARK = regex.compile(r".\p{L}\p{P}")


class Edges:
    def __init__(self, turns: Iterable[Turn]) -> None:
        # How much more often each is inside a slot's span than just outside it.
        self._openings: Counter[tuple[str, str, bool]] = Counter()
        self._closings: Counter[tuple[str, str]] = Counter()
        self._marked: set[tuple[str, str]] = set()
        for turn in turns:
            for slot in turn.spans:
                self._marked.add((slot.name, slot.text))
                start, end = slot.span or (0, 0)
                if first := _FIRST_WORD.match(slot.text):
                    self._openings[_opening(slot, first[1], slot.text[first.end() :])] += 1
                if before := _WORD_BEFORE.search(turn.text, 0, start):
                    self._openings[_opening(slot, before[1], slot.text)] -= 1
                self._closings[slot.name, slot.text[-3:].lower()] += 1
                self._closings[slot.name, turn.text[: end + 1][-3:].lower()] -= 1

    def conformed(self, turn: Turn) -> Turn:
        if not turn.spans:
            return turn
        return replace(
            turn, slots=(*(self._moved(s, turn.text) for s in turn.spans), *turn.implied)
        )

    def _moved(self, slot: Slot, text: str) -> Slot:
        if (slot.name, slot.text) in self._marked:  # "The Matrix" keeps the author's own edges.
            return slot
        start, end = slot.span or (0, 0)
        first = _FIRST_WORD.match(slot.text)
        if first and self._openings[_opening(slot, first[1], slot.text[first.end() :])] < 0:
            start += first.end()
        ending = text[: end + 1][-3:].lower()  # Three characters tell "pm." from "p.m.".
        if _LAST_LETTER_AND_MARK.fullmatch(ending) and self._closings[slot.name, ending] > 0:
            end += 1
        return replace(slot, start=start, end=end, text=text[start:end], value=text[start:end])


def _opening(slot: Slot, word: str, rest: str) -> tuple[str, str, bool]:
    """The habit often differs between short values and long ones."""
    return slot.name, word.lower(), " " in rest
