"""Histories that real callers send and tidy corpora lack."""

from dataclasses import replace
from random import Random

from nlu.data.augmentation.editing import pieces, rewritten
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


def user_side(turns: list[Turn]) -> list[Turn]:
    return [turn for turn in turns if turn.speaker == "user"] or turns


def with_short_answers(turns: list[Turn], share: float, rng: Random) -> list[Turn]:
    """Cuts that share of plain answers down to their value."""
    result = list(turns)
    for place in _answers(turns):
        turn = turns[place]
        asked = {label.name for label in turns[place - 1].requested_slots or ()}
        if len(turn.spans) == 1 and asked == {turn.spans[0].name} and rng.random() < share:
            before, after = rng.choice(_WRAPPINGS)
            lead, value, end = pieces(turn)
            parts = [lead._replace(text=before), value, end._replace(text=after)]
            result[place] = rewritten(replace(turn, slots=tuple(turn.spans)), parts)
    return result


def with_crossed_answer(turns: list[Turn], rng: Random) -> list[Turn]:
    """A question that gets the answer to the next one, if the dialog has two in a row."""
    answers = _answers(turns)
    places = [place for place in answers if place + 2 in answers]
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
        and turn.spans
        and len(turn.acts or ()) <= 1
        and not turn.requested_slots
    ]
