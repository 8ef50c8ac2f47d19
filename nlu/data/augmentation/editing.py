"""Changing a turn's text while its spans keep their places."""

from collections.abc import Iterable
from dataclasses import astuple, replace
from typing import NamedTuple

from nlu.data.dialogs import Turn
from nlu.frames import Slot


class _Rejected(Slot):
    """In a piece, a slot that goes back into `rejected_slots`."""


class Piece(NamedTuple):
    text: str
    slot: Slot | None = None


def pieces(turn: Turn) -> list[Piece]:
    """Plain text and spans by turns, plain at both ends. Of overlapping spans the first stays."""
    result, copied = [], 0
    rejected = [_Rejected(*astuple(slot)) for slot in turn.rejected_spans]
    for slot in sorted(
        [*turn.spans, *rejected], key=lambda slot: (slot.start or 0, -(slot.end or 0))
    ):
        start, end = slot.span or (0, 0)
        if start >= copied:
            result += [Piece(turn.text[copied:start]), Piece(turn.text[start:end], slot)]
            copied = end
    return [*result, Piece(turn.text[copied:])]


def rewritten(turn: Turn, parts: Iterable[Piece]) -> Turn:
    text, spans, rejected = "", list[Slot](), list[Slot]()
    for piece, slot in parts:
        if slot is not None and piece.strip():
            start, end = len(text), len(text) + len(piece)
            moved = Slot(slot.name, piece, start, end, 1.0, slot.intent, piece, slot.role)
            (rejected if isinstance(slot, _Rejected) else spans).append(moved)
        text += piece
    slots = None if turn.slots is None else (*spans, *turn.implied)
    return replace(turn, text=text, slots=slots, rejected_slots=tuple(rejected) or None)
