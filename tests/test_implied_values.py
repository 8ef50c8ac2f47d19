"""Values that follow from a turn without being in its words."""

import pytest

from nlu.understand.types.people import find_party
from nlu.understand.types.situation import Situation
from tests.support.turns import values

ENGLISH = Situation.at(None, "", "en")


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("a cab for my sister and me at 9", 2),
        ("it's me, my old dad and two cousins", 4),
        ("My in-laws and I", 3),
        ("myself plus 3 of my colleagues", 4),
        ("me and some friends", None),
        ("the choir and my wife and me", None),
        ("me, my son and whoever he brings", None),
        ("my wife and my son", None),
        ("tell me my son's balance", None),
    ],
)
def test_a_party_is_counted_only_if_all_of_it_can_be(text, size):
    party = find_party(text, ENGLISH)
    assert (party and party.size) == size


def test_a_number_inside_a_party_is_not_its_size(model):
    frame = model.session().user("book a table for me and three friends")
    assert values(frame) == {"party_size": "4"}


def test_a_count_that_is_said_outright_stands(model):
    frame = model.session().user("book a table for six, my wife and I are bringing guests")
    assert values(frame) == {"party_size": "6"}


@pytest.mark.parametrize(
    ("slot", "question", "text", "value"),
    [
        ("star_rating", "How many stars?", "I don't mind", "dontcare"),
        ("has_wifi", "Do you need wifi?", "yes please", "True"),
    ],
)
def test_a_plain_answer_is_about_the_slot_that_was_asked_for(model, slot, question, text, value):
    session = model.session()
    session.user("find me a hotel in Porto")
    session.system(question, expects=[slot])
    assert values(session.user(text)) == {slot: value}
