"""Kinds of turn that corpora lack, each as a rate over model-written paraphrases.

A floor lets a retrained model miss one or two of them, and no more.
"""

import json
from itertools import chain
from pathlib import Path

import pytest

from benchmarks import talk
from tests.support.turns import names, values

ROOT = Path(__file__).parents[1]
TABLE = ("I'd like to reserve a table at Aria", "How many people is the table for?")
TIME = ("I'd like to reserve a table at Aria", "What time would you like?")
FOOD = ("find me a restaurant in Leeds", "What kind of food?")
RIDE = ("get me a cab to the airport", "Is a shared ride okay?")
TRANSFER = ("send $50 to Ana", "Please confirm: transfer $50 to Ana.")

ACTS = {
    "HOLD": [
        "ok wait a tick",
        "gimme half a minute",
        "yes hold on a mo",
        "let me just go and look",
    ],
    "REPEAT": [
        "sorry can you repeat that one",
        "you said what",
        "once more, slower",
        "i missed it",
    ],
    "CANCEL": [
        "actually cancel that please",
        "let's scrap it all",
        "abort this",
        "stop, forget this",
    ],
    "REQUEST_HUMAN": [
        "can I talk to a human being",
        "fetch a colleague",
        "agent pls",
        "no more bots",
    ],
    "DONT_KNOW": ["i really couldn't tell you", "dunno tbh", "no clue mate", "hmm I'm unsure now"],
}
SLOTS = {
    "any count": [
        (TABLE, text, {"party_size": digits})
        for text, digits in [
            ("8", "8"), ("2", "2"), ("eight of us", "8"), ("we'll be 14", "14"), ("seven", "7"),
            ("twenty three", "23"), ("9 adults", "9"), ("about eleven I think", "11"),
        ]
    ],
    "a bare hour": [(TIME, text, {"time": text}) for text in ("8", "2", "six", "eleven")],
    "a count to work out": [
        (TABLE, "my husband and I", {"party_size": "2"}),
        (TABLE, "only myself tonight", {"party_size": "1", "date": "tonight"}),
        (TABLE, "me and a mate", {"party_size": "2"}),
        (TABLE, "I'm dining alone", {"party_size": "1"}),
    ],
    "a value ruled out": [
        (FOOD, "anything but tapas", {}),
        (FOOD, "not Greek, Korean", {"cuisine": "Korean"}),
        (FOOD, "Indian instead of pizza", {"cuisine": "Indian"}),
        (FOOD, "we're tired of burgers", {}),
    ],
    "yes or no as a value": [
        (RIDE, text, {"shared_ride": value})
        for text, value in [
            ("nope, not for me", "False"), ("I'd rather not share", "False"),
            ("yeah that's ok", "True"), ("sharing suits me", "True"),
        ]
    ],
}  # fmt: skip


@pytest.fixture
def reply(model):
    def reply(exchange, text):
        session = model.session()
        session.user(exchange[0])
        session.system(exchange[1])
        return session.user(text)

    return reply


@pytest.mark.parametrize("act", ACTS)
def test_replies_that_are_no_consent(reply, act):
    assert not any("AFFIRM" in names(reply(TRANSFER, text).acts) for text in ACTS[act])


@pytest.mark.parametrize("act", ACTS)
def test_such_replies_get_their_own_act(reply, act, request):
    if act == "REQUEST_HUMAN":
        reason = "the shipped model takes two of these four for a hold and a no"
        request.applymarker(pytest.mark.xfail(strict=True, reason=reason))
    found = [names(reply(TRANSFER, text).acts) for text in ACTS[act]]
    assert sum(act in acts for acts in found) >= 0.75 * len(found), found


@pytest.mark.parametrize("kind", SLOTS)
def test_values(reply, kind):
    found = [(values(reply(exchange, text)), wanted) for exchange, text, wanted in SLOTS[kind]]
    assert sum(given == wanted for given, wanted in found) >= 0.75 * len(found), found


def test_the_dev_sets(model):
    consent = talk.consent(model, "dev")
    assert talk.conversations(model, "dev")["all"] >= 78
    assert consent["of_consent"] >= 88
    assert consent["of_the_rest"] <= 2
    assert talk.ruled_out(model, "dev")["kept_out_of_slots"] >= 90


def test_the_paraphrases_are_not_training_text():
    files = [*ROOT.glob("recipes/base/talk/*.jsonl"), ROOT / "nlu/data/augmentation/replies.jsonl"]
    lines = (line for file in files for line in file.read_text("utf-8").splitlines())
    trained = {turn["text"].lower() for line in lines for turn in json.loads(line)["turns"]}
    said = [*chain(*ACTS.values()), *(text for rows in SLOTS.values() for _, text, _ in rows)]
    assert not [text for text in said if " " in text and text.lower() in trained]
