"""Changing a turn's text while its spans keep their places."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from nlu.data.dialogs import Turn
from nlu.frames import Slot


class Piece(NamedTuple):
    text: str
    slot: Slot | None = None


def pieces(turn: Turn) -> list[Piece]:
    """Plain text and spans by turns, plain at both ends. Of overlapping spans the first stays."""
    result, copied = [], 0
    for slot in sorted(turn.spans, key=lambda slot: (slot.start or 0, -(slot.end or 0))):
        start, end = slot.span or (0, 0)
        if start >= copied:
            result += [Piece(turn.text[copied:start]), Piece(turn.text[start:end], slot)]
            copied = end
    return [*result, Piece(turn.text[copied:])]


def rewritten(turn: Turn, parts: Iterable[Piece]) -> Turn:
    text, spans = "", []
    for piece, slot in parts:
        if slot is not None and piece.strip():
            start, end = len(text), len(text) + len(piece)
            spans.append(Slot(slot.name, piece, start, end, 1.0, slot.intent, piece, slot.role))
        text += piece
    return replace(turn, text=text, slots=None if turn.slots is None else (*spans, *turn.implied))
