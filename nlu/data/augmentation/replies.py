"""Model-written replies to assistants of many businesses, which any bot can learn from.

Their acts are labelled, and their values are marked with a general kind such as `*date`.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from pathlib import Path

import msgspec

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.dialogs import Dialog, Turn
from nlu.data.formats import jsonl
from nlu.data.formats.draft import Draft
from nlu.schema import FOREIGN

_KINDS = {"datetime": "date", "birth_date": "date", "text": "thing", "": "thing"}
_ABOUT_THE_BUSINESS = {"INFORM", "INFORM_INTENT", "SELECT"}


@cache
def dialogs() -> list[Dialog]:
    lines = Path(__file__).with_suffix(".jsonl").read_bytes().splitlines()
    found = [jsonl.dialog(msgspec.json.decode(line), Draft()) for line in lines]
    for turn in (turn for dialog in found for turn in dialog.turns):
        turn.out_of_scope = None  # That depends on the bot.
    return found


@cache
def acts() -> set[str]:
    return {name for dialog in dialogs() for turn in dialog.turns for name in _acts(turn)}


@cache
def without_values(after: str = "") -> list[Turn]:
    """Replies such as "hang on" that fit any business, perhaps `after` a certain system act."""
    return [
        reply
        for *earlier, reply in (dialog.turns for dialog in dialogs())
        if not (reply.slots or reply.rejected_slots)
        and not _acts(reply) & _ABOUT_THE_BUSINESS
        and (not after or (earlier and after in _acts(earlier[-1])))
    ]


@cache
def with_values(slot_type: str, *, rejected: bool) -> list[Turn]:
    """Replies whose values are all of one type, and which either rule one out or do not."""
    kind = {FOREIGN + _KINDS.get(slot_type, slot_type)}
    return [
        reply
        for reply in (dialog.turns[-1] for dialog in dialogs())
        if {slot.name for slot in (*reply.spans, *reply.rejected_spans)} == kind
        and "INFORM_INTENT" not in _acts(reply)
        and bool(reply.rejected_spans) == rejected
    ]


@cache
def questions_for(slot_type: str) -> list[str]:
    """Other businesses' questions that got only a value of this type as their answer."""
    kind = {FOREIGN + _KINDS.get(slot_type, slot_type)}
    answers: dict[str, set[str]] = defaultdict(set)
    for question, *_, reply in (dialog.turns for dialog in dialogs() if dialog.turns[1:]):
        if _acts(question) == {"REQUEST"}:
            answers[question.text] |= {slot.name for slot in reply.spans}
    return [question for question, kinds in answers.items() if kinds == kind]


def about(reply: Turn, name: str, role: str, value: Callable[[], str]) -> Turn:
    """The reply with values of one slot in place of its own."""
    return rewritten(
        reply,
        [
            Piece(value(), replace(slot, name=name, role=role)) if slot else Piece(text)
            for text, slot in pieces(reply)
        ],
    )


def _acts(turn: Turn) -> set[str]:
    return {act.name for act in turn.acts or ()}
