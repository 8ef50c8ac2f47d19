"""Splitting a turn into its requests: the targets, and the decisions."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.data.augmentation import speech
from nlu.data.augmentation.composition import connector, joined
from nlu.data.dialogs import Dialog, utterance
from nlu.schema import Schema
from nlu.training.inputs.inventory import collect_schema
from nlu.training.inputs.targets import ExampleMaker
from nlu.understand.evidence import Scores
from nlu.understand.requests import find_requests

EXAMPLES = [
    utterance(text, intents, [])
    for text, intents in [
        ("Pay my bill.", ["pay"]),
        ("Send it to Ann", ["pay"]),
        ("What is left?", ["balance"]),
        ("How much do I have", ["balance"]),
        ("Pay it, and what is left?", ["pay", "balance"]),
    ]
]


def kinds(dialogs):
    return collect_schema(dialogs, composed=True, off_topic=False).requests


def scores(votes, breaks):
    chances = np.clip(breaks, 1e-6, 1 - 1e-6)
    return np.column_stack([5 * np.eye(3)[votes], np.log(chances / (1 - chances))])


def test_a_rare_combination_is_a_kind_of_its_own():
    assert kinds(EXAMPLES) == [["balance"], ["balance", "pay"], ["pay"]]


def test_dialogs_and_data_rich_in_combinations_are_not_split():
    assert not kinds(EXAMPLES + EXAMPLES[-1:])
    assert not kinds([*EXAMPLES, Dialog(EXAMPLES[0].turns * 2)])


def test_mixed_votes_alone_are_one_request():
    (request,) = find_requests(scores([0, 0, 0, 1, 1], [0, 0, 0.3, 0, 0]))
    assert request.kind == 0


def test_a_break_counts_though_its_place_is_unsure():
    found = find_requests(scores([0, 0, 0, 1, 1, 1], [0, 0.3, 0.3, 0.3, 0, 0]))
    assert [(each.tokens, each.kind) for each in found] == [(slice(0, 3), 0), (slice(3, 6), 1)]


@given(st.integers())
def test_a_composed_turns_targets_survive_dictation(folder, seed):
    rng, schema = Random(seed), collect_schema(EXAMPLES, composed=True, off_topic=False)
    turn = joined(EXAMPLES[0].turns[0], EXAMPLES[2].turns[0], connector(rng))
    (step,) = ExampleMaker(folder.tokenizer(), schema).steps([speech.dictated(turn, rng)])
    first, second = find_requests(scores(*step.requests))
    assert [schema.requests[each.kind] for each in (first, second)] == [["pay"], ["balance"]]
    opening, _ = step.words[step.chunk.word_starts.index(second.tokens.start)]
    assert step.turn.text[opening:].startswith("what")


@pytest.mark.parametrize(("chance_of_a_break", "expected"), [(0, {"a"}), (1, {"a", "b"})])
def test_the_count_of_intents_is_heard_only_after_a_break(folder, chance_of_a_break, expected):
    schema = Schema(["a", "b", "c"], 2, speakers=["user"], requests=[["a"], ["b"], ["c"]])
    decoder = replace(folder.decoder(), schema=schema)
    words, chunks = folder.tokenizer().split("pay and hi")
    two_intents = np.array([5, 5, -5, 0, 0, 9])
    parts_agree = np.column_stack([np.zeros(5), scores([0] * 5, [0, 0, chance_of_a_break, 0, 0])])
    frame = decoder.decode("pay and hi", "user", words, chunks, [Scores(two_intents, parts_agree)])
    assert {intent.name for intent in frame.intents} == expected
