"""A value from one of the caller's lists, found in a turn, and what the speaker makes of it."""

from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

import regex

from nlu.frames import Slot
from nlu.text.words import Span

Stance = Literal["wanted", "ruled out", "asked about"]
CLAUSE_REACH = 80  # Characters on each side of a value that can bear on it.

_CLAUSE_END = regex.compile(
    r"(?ir)[,;!?]|(?<!\b(?:dr|mrs?|ms|st))\.|(?<!(?:thing|one|any|all) )\bbut\b"
)
_NEGATION = regex.compile(
    r"(?i)(?:(?<!why )\bnot|n['’]t|\b(?:do|ca|wo)nt|\bcannot)\b(?! (?:know|mind|care|sure|forget))"
    r"|\b(?:never(?! ?mind)|neither|except|without|skip|(?<!n['’]?t )forget|instead of|but|no to"
    r"|(?:rather|other) than)\b"
)
_REFUSAL = regex.compile(
    r"(?i) ?(?:one |option )?(?:(?:does|is|wo|would|will)(?: not|n['’]?t)(?! (?:too |so )?bad)"
    r"|(?:is|['’]s) (?:too|no good|out|wrong))\b"
)
_QUESTION = regex.compile(
    r"(?i)\W*(?:(?:and|so|ok|okay|um|uh) )*(?:(?:how|what)(?! about)|when|where|who|which"
    r"|why(?! not)|is|are|does|do (?:you|they)|has|(?:(?:can|could) you )?tell me)\b"
)
_LISTING = regex.compile(r"(?i)(?: one)?,? (?:or|nor|and) (?:the )?")


class Mention(NamedTuple):
    slot: str  # As the caller named it.
    value: str  # As the caller listed it.
    span: Span
    confidence: float
    stance: Stance = "wanted"


def with_stances(mentions: Iterable[Mention], text: str) -> Iterator[Mention]:
    """In the order of the text. The cues are English."""
    last = Mention("", "", (0, 0), 0.0)
    for mention in sorted(mentions, key=lambda each: each.span):
        start, end = mention.span
        before = text[max(last.span[1], start - CLAUSE_REACH) : start]
        if last.slot and (mention.span == last.span or _LISTING.fullmatch(before)):
            last = mention._replace(stance=last.stance)  # As in "not the first or the second".
        else:
            last = mention._replace(stance=_stance(before, text[end : end + CLAUSE_REACH]))
        yield last


def overlapping(slots: Iterable[Slot], span: Span) -> list[Slot]:
    return [slot for slot in slots if slot.span and overlap(slot.span, span)]


def overlap(one: Span, other: Span) -> bool:
    return one[0] < other[1] and other[0] < one[1]


def _stance(before: str, after: str) -> Stance:
    boundary = _CLAUSE_END.search(before)
    clause = before[boundary.end() :] if boundary else before
    if _NEGATION.search(clause) or _REFUSAL.match(after):
        return "ruled out"
    return "asked about" if _QUESTION.match(clause) else "wanted"
