"""A bot from a developer's plain examples, and customers who put things their own way."""

from pathlib import Path
from random import Random

import pytest

import nlu
from benchmarks import cases
from nlu.data.augmentation import roles
from nlu.data.dialogs import Turn, span_slot
from nlu.data.reading import read
from nlu.frames import Slot
from nlu.schema import Schema, SlotDefinition
from nlu.training.recipe import load_recipe
from nlu.training.train import train
from nlu.understand.joins import with_whole_compounds
from tests.support.turns import names

GYM = Path(__file__).parents[1] / "benchmarks/small_bots/gym.yml"


@pytest.fixture(scope="module")
def bot(tmp_path_factory):
    out = tmp_path_factory.mktemp("gym") / "model"
    train(read([GYM], "train"), out, load_recipe())
    return nlu.load(out, "onnx")


def test_most_turns_are_wholly_right_and_few_are_refused(bot):
    outcomes = [*cases.outcomes(bot, GYM.with_suffix(".txt"))]
    refused = [each.line for each in outcomes if each.frame.out_of_scope and not each.right]
    assert sum(each.right for each in outcomes) >= 0.8 * len(outcomes)
    assert len(refused) <= 3


@pytest.mark.parametrize("text", ["ok wait", "sorry, what?", "no idea", "yeah hold on"])
def test_an_evasion_is_not_the_bots_yes_or_no(bot, text):
    session = bot.session()
    session.system("Shall I cancel your membership?")
    assert not names(session.user(text).intents) & {"affirm", "deny"}


def test_the_value_that_a_cancellation_is_about_is_not_ruled_out(bot):
    frame = bot.session().user("I need to stop my membership, the name is Priya Nair")
    assert [slot.text for slot in frame.slots] == ["Priya Nair"]


@pytest.mark.parametrize(
    ("text", "tagged", "expected"),
    [
        ("for Mary-Jo D'Arcy", [("who", "Mary"), ("thing", "Jo D")], ["Mary-Jo D'Arcy"]),
        ("is it Ann's turn", [("who", "Ann")], ["Ann"]),
        ("a non-dairy one", [("thing", "dairy")], ["non-dairy"]),
        ("a Thai-style one", [("thing", "Thai")], ["Thai"]),
        ("open Mon-Fri", [("day", "Mon"), ("day", "Fri")], ["Mon", "Fri"]),
    ],
)
def test_a_compound_stays_whole(text, tagged, expected):
    schema = Schema(
        slots={"who": SlotDefinition("name"), "day": SlotDefinition("date")}, language="en"
    )
    slots = [Slot(name, "", text.index(s), text.index(s) + len(s)) for name, s in tagged]
    mended = with_whole_compounds(slots, text, schema)
    assert [text[slot.start : slot.end] for slot in mended] == expected


def test_a_role_moves_with_the_word_before_it():
    text = "a boat from Ulm to Graz today"
    spans = span_slot("port", text, 12, 15), span_slot("port", text, 19, 23)
    spans[0].role, spans[1].role = "from", "to"
    turn = Turn(text, slots=spans)
    varied = [roles.reordered(turn, Random(seed)) for seed in range(20)]
    assert {each.text for each in varied} == {
        "a boat to Graz from Ulm today",
        "a boat from Ulm today",
        "a boat to Graz today",
    }
    assert {(s.role, s.text) for each in varied for s in each.spans} == {
        ("from", "Ulm"),
        ("to", "Graz"),
    }
    assert roles.leading_words([turn]) == {("port", "from"): ["from "], ("port", "to"): ["to "]}
