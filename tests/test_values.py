"""From the decoder's frame to the final one: choices, a session's values, and types in context."""

import re
from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.cli.chat import describe
from nlu.errors import InvalidTurnError
from nlu.frames import Frame, Intent, Label, Slot, Utterance
from nlu.schema import Schema, SlotDefinition
from nlu.text.words import find_words
from nlu.understand import checks
from nlu.understand.notes import TIMES_KEPT_FOR, Notes
from nlu.understand.values import complete

TYPES = {
    "time": "time", "until": "time", "day": "date", "last_day": "date", "when": "datetime",
    "guests": "number", "rooms": "number", "price": "money", "contact": "name", "city": "city",
    "place": "", "fare": "", "drug": "",
}  # fmt: skip
SCHEMA = Schema(
    intents=["call", "weather"],
    spans=[[name, ""] for name in TYPES],
    slot_intents={"contact": ["call"]},
    slots={name: SlotDefinition(slot_type) for name, slot_type in TYPES.items()}
    | {"origin": SlotDefinition("city", entity="city", role="from")},
    counts=["guests"],
)
WEDNESDAY = datetime(2027, 3, 3, 16, tzinfo=UTC)


class Call:
    """A conversation in which the network finds what is marked: `[seven](time)`, or `(-time)`."""

    def __init__(self, **values):
        self.notes = Notes("America/Chicago", values)

    def system(self, text="", expects=(), **options):
        frame = Frame(requested_slots=tuple(map(Label, expects or options)))
        self.notes = self.notes.after(Utterance(text, "system", options=options), frame)
        return self

    def user(self, marked, **decided):
        text, frame = "", Frame(**decided)
        for plain, said, minus, name in re.findall(r"([^[]*)(?:\[(.*?)]\((-?)(\w+)\))?", marked):
            text += plain + said
            found = (Slot(name, said, len(text) - len(said), len(text), 0.8, text=said),)
            frame.slots += found * bool(name and not minus)
            frame.rejected_slots += found * bool(minus)
        utterance = Utterance(text, time=WEDNESDAY)
        frame = complete(frame, utterance, find_words(text), self.notes, SCHEMA)
        self.notes = self.notes.after(utterance, frame)
        return frame


def values(frame):
    return [slot.value for slot in frame.slots] + [f"not {s.value}" for s in frame.rejected_slots]


def resolved(frame):
    return [slot.resolved and slot.resolved.value for slot in frame.slots]


def acts(frame):
    return [act.name for act in frame.acts]


TIMES = {"time": ["8 pm", "noon", "6:30 pm"]}
DAYS = {"day": ["Monday, March 8", "Friday, March 5", "April 2nd"]}
SLOTS = {"when": ["Tuesday at 9 am", "Tuesday at 3 pm", "Friday at 9 am"]}
PLACES = {"place": ["Good Eats Diner", "Casa Azul", "San Remo Trattoria"]}
FARES = {"fare": ["Express, 45 minutes, $30", "Local, 2 hours, $9.50"]}
DOCTORS = {"contact": ["Dr. Adeyemi", "Dr. Rao"]}


@pytest.mark.parametrize(
    ("options", "reply", "expected"),
    [
        (TIMES, "[the second](day) one", ["noon"]),
        (TIMES, "I'll take the first", ["8 pm"]),
        (TIMES, "third, please", ["6:30 pm"]),
        (TIMES, "the last one", ["6:30 pm"]),
        (TIMES, "second to last", ["noon"]),
        (TIMES, "the middle one", ["noon"]),
        (TIMES, "option one", ["8 pm"]),
        (TIMES, "no the second one", ["noon"]),
        (TIMES, "why not the first", ["8 pm"]),
        (TIMES, "the later one", ["8 pm"]),
        (TIMES, "give me the earliest time", ["noon"]),
        (TIMES, "the 8 o'clock", ["8 pm"]),
        (TIMES, "the eight o'clock one", ["8 pm"]),
        (TIMES, "[8](guests)", ["8 pm"]),
        (TIMES, "six thirty works", ["6:30 pm"]),
        (TIMES, "[half past six](time)", ["6:30 pm"]),
        (TIMES, "12 is fine", ["noon"]),
        (TIMES, "the afternoon one", []),
        (TIMES, "not the first", ["not 8 pm"]),
        (TIMES, "the first one doesn't work", ["not 8 pm"]),
        (TIMES, "anything but noon", ["not noon"]),
        (TIMES, "not the first or the second", ["not 8 pm", "not noon"]),
        (TIMES, "not the first the last", ["6:30 pm", "not 8 pm"]),
        (TIMES, "I can't do noon but 8 is good", ["8 pm", "not noon"]),
        (TIMES, "the fourth one", []),
        (TIMES, "wait a second", []),
        (TIMES, "one moment", []),
        (TIMES, "one second", []),
        ({"place": ["Pier 4", "Studio 54 Grill"]}, "the cheaper one", []),
        ({"fare": ["12 inch", "16 inch"]}, "the bigger one", ["16 inch"]),
        (TIMES, "the 2nd please", ["noon"]),
        (TIMES, "can we do it on the second", []),
        (TIMES, "we fly back the 2nd", []),
        (TIMES, "what about the 8th", []),
        (TIMES, "quarter to 8", []),
        (TIMES, "our party is 12", []),
        (TIMES, "first, my last name is wrong", []),
        (TIMES, "anything later?", []),
        (TIMES, "is there an earlier one", []),
        (TIMES, "a table for [8](guests)", ["8"]),
        (TIMES, "we are 8 people", []),
        (TIMES, "[8 am](time)", ["8 am"]),
        (TIMES, "[8:30](time)", ["8:30"]),
        (TIMES, "[6](time)", ["6"]),
        (TIMES, "[the first of May](day)", ["the first of May"]),
        ({"time": ["9 am", "2 pm"]}, "the morning one", ["9 am"]),
        ({"time": ["9 am", "2 pm"]}, "good morning", []),
        ({"time": ["9 am", "9 pm"]}, "[nine](time)", ["nine"]),
        (DAYS, "fri", ["Friday, March 5"]),
        (DAYS, "the eighth", ["Monday, March 8"]),
        (DAYS, "[the 2nd](day)", ["April 2nd"]),
        (DAYS, "the 2nd one", ["Friday, March 5"]),
        (DAYS, "[the 3rd](day)", ["the 3rd"]),
        (DAYS, "[the day after tomorrow](day)", ["Friday, March 5"]),
        (DAYS, "the sooner one", ["Friday, March 5"]),
        (SLOTS, "Friday", ["Friday at 9 am"]),
        (SLOTS, "tuesday at three", ["Tuesday at 3 pm"]),
        (SLOTS, "Tuesday", []),
        (SLOTS, "Friday at 3", []),
        (PLACES, "let's do casa azul", ["Casa Azul"]),
        (PLACES, "the diner", ["Good Eats Diner"]),
        (PLACES, "the tratoria please", ["San Remo Trattoria"]),
        (PLACES, "2", ["Casa Azul"]),
        (PLACES, "number three", ["San Remo Trattoria"]),
        (PLACES, "sounds good", []),
        (PLACES, "something in San Mateo", []),
        (FARES, "the cheaper", ["Local, 2 hours, $9.50"]),
        (FARES, "the less expensive one", ["Local, 2 hours, $9.50"]),
        (FARES, "the fastest", ["Express, 45 minutes, $30"]),
        (FARES, "express", ["Express, 45 minutes, $30"]),
        (FARES, "the earlier one", []),
        (DOCTORS, "doctor rao", ["Dr. Rao"]),
        (DOCTORS, "not Dr. Rao, the other one", ["Dr. Adeyemi", "not Dr. Rao"]),
        (DOCTORS, "[Dr. Novak](contact)", ["Dr. Novak"]),
        (DOCTORS, "the latter", ["Dr. Rao"]),
        ({"price": ["$20", "$50"]}, "fifty bucks", ["$50"]),
        (DOCTORS | {"price": ["$90", "$120"]}, "the cheaper one", ["Dr. Adeyemi", "$90"]),
    ],
)
def test_choices(options, reply, expected):
    frame = Call().system(**options).user(reply)
    assert values(frame) == expected
    offered = [each for listed in options.values() for each in listed]
    assert ("SELECT" in acts(frame)) == any(value in offered for value in expected)


def test_a_choice_is_in_scope_resolved_and_points_at_its_words():
    frame = Call().system(**TIMES).user("um, the later one", out_of_scope=True)
    (slot,) = frame.slots
    assert (slot.name, slot.text, slot.span) == ("time", "the later one", (4, 17))
    assert slot.resolved.value == "20:00"
    assert not frame.out_of_scope


@pytest.mark.parametrize("reply", ["how much is the second one?", "not the second one"])
def test_a_question_or_a_refusal_is_no_consent(reply):
    frame = Call().system(**PLACES).user(reply, acts=(Label("SELECT"), Label("AFFIRM")))
    assert [slot.value for slot in frame.slots + frame.rejected_slots] == ["Casa Azul"]
    assert acts(frame) == []


def test_options_last_until_the_system_speaks_again():
    call = Call().system(**PLACES)
    assert values(call.user("hmm")) == []
    assert values(call.user("the second")) == ["Casa Azul"]
    assert values(call.system("Anything else?").user("the second")) == []


def test_an_option_of_a_slot_that_an_entity_fills():
    (slot,) = Call().system(origin=["Oslo", "Lima"]).user("the second").slots
    assert (slot.name, slot.role, slot.resolved.value) == ("city", "from", "Lima")


CONTACTS = ["Adeyemi", "Will", "Walter", "Mary Ann O'Brien", "José Núñez", "Maria", "Rao", "Marta"]


@pytest.mark.parametrize(
    ("asked", "reply", "expected"),
    [
        (False, "ring rao for me", ["Rao"]),
        (False, "ring adeyemmi", ["Adeyemi"]),
        (False, "ring maryann obrien", ["Mary Ann O'Brien"]),
        (False, "ring [jose](contact) nunes now", ["José Núñez"]),
        (False, "ring [Nunez](contact)", ["José Núñez"]),
        (False, "ring [Dr. Rao](contact)", ["Rao"]),
        (False, "ring [Maria Lopez](contact)", ["Maria Lopez"]),
        (False, "ring [Marla](contact)", ["Marla"]),  # It is as near to Marta as to Maria.
        (False, "ring Will", ["Will"]),
        (False, "ring [will](contact)", ["Will"]),
        (False, "Will you ring someone about the water", []),
        (False, "ring Rao, not Walter", ["Rao", "not Walter"]),
        (False, "[waltr](-contact) was a mistake", ["not Walter"]),
        (False, "my metforman and aspirin", ["Metformin", "aspirin"]),
        (False, "vitamin B13", []),
        (True, "will", ["Will"]),
        (True, "it's waltr", ["Walter"]),
        (True, "I will think about it", []),
        (True, "water", []),
    ],
)
def test_session_values(asked, reply, expected):
    call = Call(contact=CONTACTS, drug=["Metformin", "aspirin", "Vitamin B12"])
    assert values(call.system(expects=["contact"] * asked).user(reply)) == expected


def test_a_session_value_needs_an_intent_that_takes_it_or_a_question():
    call = Call(contact=CONTACTS)
    assert values(call.user("rain in Rao", intents=(Intent("weather"),))) == []
    assert call.user("Rao", out_of_scope=True).out_of_scope
    assert call.user("ring Rao", intents=(Intent("call"),)).slots[0].intent == "call"
    frame = call.system(expects=["contact"]).user("Rao", out_of_scope=True)
    assert (values(frame), frame.out_of_scope) == (["Rao"], False)


def test_lists_that_a_session_kept_from_another_model_give_no_slots():
    assert values(Call(friend=["Rao"]).system(seat=["aisle"]).user("aisle for Rao")) == []


def test_only_a_count_has_its_value_in_digits():
    frame = Call().user("[two](rooms) rooms for [eight of us](guests), not [six](-guests)")
    assert values(frame) == ["two", "8", "not 6"]
    assert resolved(frame) == ["2", "8"]


@pytest.mark.parametrize(
    ("turns", "expected"),
    [
        (["[8](time)"], ["08:00"]),
        (["dinner at [8](time)"], ["20:00"]),
        (["good evening, [8](time)"], ["08:00"]),
        (["at [09:30](time)pm"], ["21:30"]),
        (["dinner was at 8, so [six](time) A.M. then"], ["06:00"]),
        (["from [10](time) p.m. to [2](until)"], ["22:00", "02:00"]),
        (["[Friday at 9](when) pm"], ["2027-03-05T21:00:00-06:00"]),
        (["[7](time) amigos"], ["19:00"]),
        (["[7](time), am I late?"], ["19:00"]),
        (["a table tonight", "[8](time)"], ["20:00"]),
        (["[7 pm](time)", "ok", "make it [8](time)"], ["20:00"]),
        (["[7 pm](time)", *["ok"] * TIMES_KEPT_FOR, "[8](time)"], ["08:00"]),
        (["from [10 pm](time) to [2](until)"], ["22:00", "02:00"]),
        (["[June 10](day)", "[the 12th](last_day)"], ["2027-06-12"]),
        (["[the 28th](day) to [June 3](last_day)"], ["2027-05-28", "2027-06-03"]),
        (["[Saturday](day) until [Thursday](last_day)"], ["2027-03-06", "2027-03-11"]),
        (["[Saturday](day) and [Thursday](day)"], ["2027-03-06", "2027-03-04"]),
        (["[Friday](day)", "[7 pm](when)"], ["2027-03-05T19:00:00-06:00"]),
    ],
)
def test_values_settle_each_other(turns, expected):
    call = Call()
    assert resolved([call.user(turn) for turn in turns][-1]) == expected


def test_the_offered_times_settle_one_that_was_not_offered():
    assert resolved(Call().system(time=["6 am", "9 am"]).user("[7](time)")) == ["07:00"]


WORDS = "the first last one later cheaper not or other number 0 8 2nd 8:30 pm $ . ' - ½ ٣ ́ Rao 一"
PHRASES = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=5).map(" ".join)


@given(st.sampled_from([*TYPES]), st.lists(PHRASES, max_size=3), PHRASES)
def test_any_reply_to_any_list_gives_listed_values_in_their_places(slot, listed, reply):
    for call in (Call().system(**{slot: listed}), Call(**{slot: listed}).system(expects=[slot])):
        frame = call.user(reply)
        for found in frame.slots + frame.rejected_slots:
            assert found.text == reply[found.start : found.end]
            assert found.value in listed or slot == "guests"


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"time_zone": "america/chicgo"}, "such as America/Chicago"),
        ({"time_zone": "../../etc/passwd"}, "no time zone"),
        ({"time": datetime(2027, 3, 3)}, "no offset from UTC"),
        ({"time": "2027-03-03"}, "must be a datetime"),
        ({"time": datetime.max.replace(tzinfo=UTC)}, "1970 to 2199"),
        ({"expects": ("gests",)}, "'gests', which this model lacks. Its slots are city, contact"),
        ({"options": {"hour": ["8"]}}, "`options` names the slot 'hour'"),
        ({"values": {"friend": ["Al"]}}, "`values` names the slot 'friend'"),
        ({"expects": "time"}, "must be a list"),
        ({"values": {"contact": "Rao"}}, "must be a list"),
        ({"values": ["Rao"]}, "a list for each slot"),
        ({"options": {"time": [8]}}, "entry 1 must be a str"),
        ({"options": {"time": ["8", " "]}}, "entry 2 must have from 1 to 200"),
        ({"options": {"time": ["8"] * 51}}, "the limit is 50"),
        ({"values": {"contact": ["Al"] * 2001}}, "the limit is 2,000"),
        ({"values": {"contact": ["\ud800"]}}, "surrogate"),
        ({"speaker": "user", "expects": ("time",)}, "Only a system turn"),
    ],
)
def test_what_a_turn_may_not_bring(fields, message):
    with pytest.raises(InvalidTurnError, match=re.escape(message)):
        checks.check_utterance(Utterance("hi", **{"speaker": "system"} | fields), SCHEMA)


def test_chat_shows_resolved_and_rejected_values():
    frame = Call().user(
        "[seven](time) in [Oslo](city) for [5 to 9 euros](price), not [today](-day)"
    )
    assert describe(frame).splitlines() == [
        "  slots    time='seven' (19:00 or 07:00) 0.80, city='Oslo' 0.80, "
        "price='5 to 9 euros' (5 to 9 EUR) 0.80",
        "  rejected day='today' (2027-03-03) 0.80",
    ]


def test_the_library_takes_options_and_values(model):
    slot = next(name for name, _ in model.decoder.schema.spans if "city" in name)
    session = model.session(time_zone="Europe/Oslo", values={slot: ["Tromsø"]})
    session.system("Where?", expects=[slot])
    assert values(session.user("tromsø")) == ["Tromsø"]
    assert values(session.user("bodø", values={slot: ["Bodø"]})) == ["Bodø"]
    session.system("Bergen or Stavanger?", options={slot: ["Bergen", "Stavanger"]})
    assert values(session.user("the second one")) == ["Stavanger"]
    for refused in (
        lambda: model.session(time_zone="Mars"),
        lambda: model.session(values={slot: "Bodø"}),
        lambda: session.system("Where?", expects=slot),
    ):
        with pytest.raises(InvalidTurnError):
            refused()
