"""Kinds of turn that break other NLU systems. These examples are never training data."""

import pytest

from tests.support.turns import names, values


@pytest.fixture
def understand(model):
    def understand(text, after=None):
        session = model.session()
        if after:
            session.system(after)
        return session.user(text)

    return understand


def test_two_requests_at_once(understand):
    frame = understand("play some jazz and add lunch to my calendar")
    music, calendar = sorted(names(frame.intents), reverse=True)
    assert music in ("PlaySong", "LookupSong")
    assert calendar == "AddEvent"
    assert {slot.value: slot.intent for slot in frame.slots} == {"jazz": music, "lunch": calendar}


def test_and_inside_one_request(understand):
    frame = understand("play something by Simon and Garfunkel")
    assert len(frame.intents) == 1
    assert [(slot.name, slot.value) for slot in frame.slots] == [("artist", "Simon and Garfunkel")]


@pytest.mark.parametrize("text", ["xkcv lrpt qq", "how long should I boil an egg", "???", ""])
def test_out_of_scope(understand, text):
    frame = understand(text)
    assert frame.out_of_scope
    assert not (frame.intents or frame.acts or frame.slots or frame.requested_slots)


def test_off_topic_in_mid_dialog(understand):
    assert not understand("my cat is asleep", after="What time?").slots


def test_one_word_answer(understand):
    assert values(understand("Denver", after="Where will you pick up the car?")) == {
        "pickup_city": "Denver"
    }


def test_answer_to_another_question(understand):
    frame = understand("make it Friday", after="What time should I book the table for?")
    assert values(frame) == {"date": "Friday"}


def test_elliptical_question(understand):
    (requested,) = understand("and the address?", after="Hotel Aria has 4 stars.").requested_slots
    assert requested.name == "street_address"


@pytest.mark.parametrize(("origin", "destination"), [("Ulm", "Graz"), ("Graz", "Ulm")])
def test_values_never_seen(understand, origin, destination):
    frame = understand(f"a bus from {origin} to {destination}")
    assert values(frame) == {"origin": origin, "destination": destination}


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("weather in Reno,thanks", "Reno"),
        ("Boston's weather", "Boston"),
        ("  🌧️ weather in Zürich", "Zürich"),
        ("  🌧️ weather in Zu\u0308rich", "Zu\u0308rich"),
        ("weather in [SEP] Reno", "Reno"),
        (
            "I have been thinking about this for a while. " * 77 + "What is the weather in Reno",
            "Reno",
        ),
    ],
    ids=lambda text: text[-30:],
)
def test_the_span_is_exactly_the_place(understand, text, place):
    start = text.rindex(place)
    found = [(slot.name, slot.span) for slot in understand(text).slots if slot.span]
    assert found == [("city", (start, start + len(place)))]


def test_the_values_letters_occur_earlier(understand):
    slots = understand("something Romantic to see in Rome").slots
    assert [slot.span for slot in slots if slot.name == "location"] == [(29, 33)]


def test_a_capitalized_adjective_is_no_value(understand):
    assert values(understand("something Romantic to see in Rome")) == {"location": "Rome"}


def test_speech_recognizer_style(understand):
    spoken = understand("uh i need like a hotel in seattle for two nights")
    written = understand("I need a hotel in Seattle for two nights.")
    assert names(spoken.intents) == names(written.intents) != set()
    assert values(spoken) == {"location": "seattle", "number_of_days": "two"}
    assert values(written) == {"location": "Seattle", "number_of_days": "two"}


def test_partials_say_what_is_known_so_far(model):
    session = model.session()
    frame = session.user("I need a bus from Fresno to", partial=True)
    assert names(frame.intents) == {"FindBus"}
    assert values(frame) == {"origin": "Fresno"}


def test_thanks_does_not_book_again(model):
    session = model.session()
    session.user("Book a table for two at Aria in Oakland at 7 pm")
    session.system("Please confirm: a table for 2 at Aria in Oakland today at 7 pm.")
    session.user("Yes, that's right.")
    session.system("Your table is booked.")
    assert not any(intent.is_new for intent in session.user("Thanks!").intents)
