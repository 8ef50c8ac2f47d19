"""Histories that real callers send and tidy corpora lack."""

from collections.abc import Callable, Container
from dataclasses import replace
from random import Random

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.speech import in_words
from nlu.data.dialogs import Turn

_HELLOS = ("", "Hello!", "Hi.", "Hi there,", "Good morning.", "Welcome!", "Thanks for calling.",
           "Hello, I'm your assistant.", "Good evening, and welcome back.")  # fmt: skip
_OFFERS = ("How can I help you?", "What can I do for you today?", "How may I assist you?",
           "What do you need?", "Tell me what you are looking for.", "")  # fmt: skip
_WRAPPINGS = (("", ""), ("", ""), ("", ""), ("", "."), ("", " please"), ("make it ", ""),
              ("let's say ", ""), ("how about ", "?"), ("it's ", ""))  # fmt: skip


def greeted(turns: list[Turn], rng: Random) -> list[Turn]:
    greeting = f"{rng.choice(_HELLOS)} {rng.choice(_OFFERS)}".strip() or "Hello."
    return turns if turns[0].speaker == "system" else [Turn(greeting, "system"), *turns]


def with_expectations(turns: list[Turn], told: Callable[[], bool] = lambda: True) -> list[Turn]:
    """Puts what each system turn asks for on the user turns after it, if the network is `told`."""
    result, asked = [], tuple[str, ...]()
    for turn in turns:
        if turn.speaker == "system":
            asked = turn.expects or (*turn.options, *(s.name for s in turn.requested_slots or ()))
        elif asked and told():
            turn = replace(turn, expects=asked)
        result.append(turn)
    return result


def user_side(turns: list[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.speaker == "user"] or turns


def with_short_answers(
    turns: list[Turn], share: float, tagged: Container[str], rng: Random
) -> list[Turn]:
    """Cuts that share of plain answers down to their value. The `tagged` slots have spans."""
    result = list(turns)
    for place in _answers(turns):
        turn = turns[place]
        asked = {label.name for label in turns[place - 1].requested_slots or ()}
        slot, *others = turn.spans or turn.implied
        if others or turn.rejected_slots or asked != {slot.name} or rng.random() >= share:
            continue
        before, after = rng.choice(_WRAPPINGS)
        if slot.span or slot.value.isdecimal():
            value = Piece(
                slot.text or _said(slot.value, rng), slot if slot.name in tagged else None
            )
            implied = () if value.slot else (slot,)
            parts = [Piece(before), value, Piece(after)]
            result[place] = rewritten(replace(turn, slots=implied), parts)
    return result


def with_crossed_answer(
    turns: list[Turn], could_fill: Callable[[str, str], bool], rng: Random
) -> list[Turn]:
    """A question that gets the answer to the next one, if the dialog has two in a row."""

    def misleads(question: Turn, answer: Turn) -> bool:
        """A bare city after "Where from?" is the origin, whatever it once answered."""
        plain_words = sum(len(text.split()) for text, slot in pieces(answer) if slot is None)
        return plain_words < 4 and any(
            could_fill(asked.name, slot.value)
            for asked in question.requested_slots or ()
            for slot in answer.slots or ()
        )

    answers = _answers(turns)
    places = [p for p in answers if p + 2 in answers and not misleads(turns[p - 1], turns[p + 2])]
    if not places:
        return turns
    place = rng.choice(places)
    return turns[:place] + turns[place + 2 :]


def excerpt(turns: list[Turn], rng: Random) -> list[Turn]:
    """One exchange, as a session that joins a dialog under way would begin."""
    exchanges = [
        p for p in range(1, len(turns)) if turns[p - 1].speaker != turns[p].speaker == "user"
    ]
    answers = _answers(turns)
    place = rng.choice(answers if answers and rng.random() < 0.6 else exchanges or [1])
    return turns[place - 1 : place + 1]


def _answers(turns: list[Turn]) -> list[int]:
    """User turns that only give values, after a system turn that asks for some."""
    return [
        place
        for place, (question, turn) in enumerate(zip(turns, turns[1:]), 1)
        if question.speaker == "system"
        and question.requested_slots
        and turn.speaker == "user"
        and turn.slots
        and len(turn.acts or ()) <= 1
        and not turn.requested_slots
    ]


def _said(number: str, rng: Random) -> str:
    return in_words(int(number)) if len(number) < 4 and rng.random() < 0.5 else number
