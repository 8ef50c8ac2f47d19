"""Splitting a turn into its requests: the targets, and the decisions."""

from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.data.augmentation import Augmentation, speech
from nlu.data.augmentation.composition import connector, joined
from nlu.data.dialogs import Corpus, Dialog, utterance
from nlu.frames import Utterance
from nlu.schema import Schema
from nlu.training.inputs.inventory import collect_schema
from nlu.training.inputs.targets import ExampleMaker
from nlu.understand.calibration import Calibration
from nlu.understand.evidence import Evidence, Scores
from nlu.understand.intents import IntentJudge
from nlu.understand.notes import NO_NOTES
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
SCHEMA = Schema(["a", "b", "c"], 2, speakers=["user"], requests=[["a"], ["b"], ["c"]], cues=True)


def schema_of(dialogs):
    return collect_schema(Corpus(dialogs), Augmentation(rehearsed=0))


def scores(votes, breaks, links=0):
    """Of tokens in `SCHEMA`'s columns: one tag, the votes, and the three cues."""
    chances = np.clip(np.broadcast_arrays(breaks, links, 0), 1e-6, 1 - 1e-6).T
    tokens = [np.zeros(len(votes)), 5 * np.eye(3)[votes], np.log(chances / (1 - chances))]
    return Scores(np.zeros(6), np.column_stack(tokens))


@pytest.fixture(scope="module")
def evidence(folder):
    tokenizer = folder.tokenizer()

    def evidence(text, whole):
        found = Evidence(Utterance(text), NO_NOTES, *tokenizer.split(text), scores=[whole])
        found.parts = find_requests(found, SCHEMA)
        return found

    return evidence


def parts(evidence):
    return [evidence.utterance.text[slice(*part.span)] for part in evidence.parts]


def intents(evidence, *part_votes):
    evidence.part_scores = [scores([vote], [0]) for vote in part_votes]
    requests = IntentJudge(SCHEMA, Calibration()).requests(evidence)
    return [intent.name for request in requests for intent in request.intents]


def test_a_rare_combination_is_a_kind_of_its_own():
    assert schema_of(EXAMPLES).requests == [["balance"], ["balance", "pay"], ["pay"]]


def test_dialogs_and_data_rich_in_combinations_have_no_kinds():
    assert not schema_of(EXAMPLES + EXAMPLES[-1:]).requests
    assert not schema_of([*EXAMPLES, Dialog(EXAMPLES[0].turns * 2)]).requests


def test_mixed_votes_alone_are_one_request(evidence):
    found = evidence("pay my bill", scores([0, 0, 0, 1, 1], [0, 0, 0.1, 0, 0]))
    assert (parts(found), intents(found)) == ([], ["a"])


def test_a_break_counts_though_its_place_is_unsure(evidence):
    found = evidence("pay it say hi", scores([0] * 6, [0, 0.3, 0.3, 0.3, 0, 0]))
    assert parts(found) == ["pay it", "say hi"]


def test_each_part_is_judged_alone_and_without_its_link(evidence):
    found = evidence("pay and hi", scores([0] * 5, [0, 0, 1, 0, 0], [0, 0, 1, 0, 0]))
    assert parts(found) == ["pay", "hi"]
    assert intents(found, 0, 1) == ["a", "b"]
    assert intents(found, 2, 2) == ["a"]  # Parts that agree are one request after all.


@given(st.integers())
def test_a_composed_turns_targets_survive_dictation(folder, evidence, seed):
    rng, schema = Random(seed), schema_of(EXAMPLES)
    turn = speech.dictated(joined(EXAMPLES[0].turns[0], EXAMPLES[2].turns[0], connector(rng)), rng)
    (example,) = ExampleMaker(folder.tokenizer(), schema).steps([turn])
    kinds, breaks, links, _ = example.cues
    first, second = parts(evidence(turn.text, scores(kinds, breaks, links)))
    assert (first.split()[-1], second.split()[0]) == ("bill", "what")
    assert [schema.requests[kind] for kind in kinds[[0, -1]]] == [["pay"], ["balance"]]
