"""Turns for the shipped model, and ways to compare its frames."""

import json
from functools import cache
from pathlib import Path
from random import Random

BUILT_IN = Path(__file__).parents[2] / "clients/nlu_client/loadtest/dialogs.jsonl"


@cache
def scripts():
    """The load tester's dialogs, each a list of (text, speaker)."""
    dialogs = map(json.loads, BUILT_IN.read_text().splitlines())
    return [[(turn["text"], turn["speaker"]) for turn in dialog["turns"]] for dialog in dialogs]


def long_scripts(count):
    """Several dialogs in one session, which runs past the attention window."""
    rng = Random(0)
    return [[turn for script in rng.sample(scripts(), 4) for turn in script] for _ in range(count)]


def play(session, script):
    return [session.turn(text, speaker) for text, speaker in script]


def decided(frame):
    """A frame without its confidences. It may come from the library, the SDK or the wire."""
    return (
        sorted((each.name, each.is_new) for each in frame.intents),
        sorted(each.name for each in frame.acts),
        sorted((each.name, each.value, each.start or 0, each.intent) for each in frame.slots),
        sorted(each.name for each in frame.requested_slots),
        frame.out_of_scope,
    )


def agreement(frames, others):
    assert len(frames) == len(others)
    return sum(decided(a) == decided(b) for a, b in zip(frames, others)) / len(frames)


def names(labels):
    return {label.name for label in labels}


def values(frame):
    return {slot.name: slot.value for slot in frame.slots}
