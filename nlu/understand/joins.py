"""Mends spans that a tagger cuts where its training data seldom went on."""

from collections.abc import Iterator
from dataclasses import replace

import regex

from nlu.frames import Slot
from nlu.schema import Schema

_DATES = ("date", "birth_date", "datetime")
_YEAR = regex.compile(r",? ?(?:19|20)\d\d")
_HYPHENATED = regex.compile(r"\b\p{L}+(?:-\p{L}+)+")
_ENGLISH_COMPOUND = regex.compile(r"(?i)\b\p{L}+(?:(?:-|['’](?!(?:s|d|m|t|ll|re|ve)\b))\p{L}+)+")


def with_years(slots: list[Slot], text: str, schema: Schema) -> list[Slot]:
    """Joins "the 3rd of March" and "2031", which is no second date, whichever slot it was given."""
    joined = slots[:1]
    for slot in slots[1:]:
        date = joined[-1]
        are_dates = all(schema.slot_types.get(each.name) in _DATES for each in (date, slot))
        if are_dates and _YEAR.fullmatch(text, date.end or 0, slot.end or 0):
            joined[-1] = replace(date, end=slot.end)
        else:
            joined.append(slot)
    return joined


def with_whole_compounds(slots: list[Slot], text: str, schema: Schema) -> list[Slot]:
    """Keeps "Anne-Marie" and "off-white" whole, but leaves "Thai" in "Thai-style" alone."""
    types = schema.slot_types
    for start, end in _compounds(text, schema.language) if slots else ():
        cut = [slot for slot in slots if (slot.start or 0) < end and start < (slot.end or 0)]
        kinds = {types.get(slot.name, "text") for slot in cut}
        if len({slot.role for slot in cut}) != 1 or not kinds <= {"name", "text"}:
            continue
        first, last = cut[0].start or 0, cut[-1].end or 0
        if "name" in kinds or last >= end:
            surest = max(cut, key=lambda slot: slot.confidence)
            place = slots.index(cut[0])
            whole = replace(surest, start=min(first, start), end=max(last, end))
            slots = [*slots[:place], whole, *slots[place + len(cut) :]]
    return slots


def _compounds(text: str, language: str) -> Iterator[tuple[int, int]]:
    """In French or Italian, an apostrophe joins an article to its noun."""
    pattern = _ENGLISH_COMPOUND if language == "en" else _HYPHENATED
    return (match.span() for match in pattern.finditer(text))
