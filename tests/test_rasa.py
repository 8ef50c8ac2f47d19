"""Rasa's request and reply, and the example broker. `make integrations` tries the real Rasa."""

import asyncio
from types import SimpleNamespace

import msgspec
import pytest

from examples.rasa.nlu_broker import NluBroker
from nlu.frames import Frame, Intent, Label, Resolved, Slot
from nlu_server.http import rasa
from tests.support.doors import OverHttp, request
from tests.support.processes import free_port


def parse(server, text, sender=None):
    message = {"text": text, "token": None, "message_id": sender}
    return request(server.url, "POST", "/model/parse", message).json


def reply_to(frame, requests=(), text="the text"):
    return msgspec.to_builtins(rasa.reply_to_text(text, frame, requests))


def broker_for(url):
    return asyncio.run(NluBroker.from_endpoint_config(SimpleNamespace(url=url, token=None)))


def test_the_sender_is_the_session_and_the_broker_adds_the_bots_turns(server, model, session_id):
    sender, broker = f"+1 555/{session_id}", broker_for(f"{server.url}/")
    question, answer = "Which city are you leaving from?", "Portland"
    for event in [
        {"event": "bot", "text": question},
        {"event": "bot", "text": None, "data": {"image": "map.png"}},
        {"event": "user", "text": "Rasa has already sent this one."},
    ]:
        broker.publish(event | {"sender_id": sender})
    (entity,) = parse(server, answer, sender)["entities"]
    library = model.session()
    library.system(question)
    (slot,) = library.user(answer).slots
    assert [entity[name] for name in ("entity", "value", "start", "end")] == [
        slot.name,
        answer,
        0,
        8,
    ]
    assert OverHttp(server).texts(sender) == [question, answer]
    broker.publish({"event": "restart", "sender_id": sender})
    assert OverHttp(server).texts(sender) == []


def test_a_message_with_no_sender_has_no_history(server):
    assert [parse(server, "hello")["frame"]["turn_index"] for _ in range(2)] == [0, 0]


def test_the_broker_lets_the_bot_go_on_without_the_server(caplog):
    broker = broker_for(f"http://127.0.0.1:{free_port()}")
    broker.publish({"event": "bot", "text": "Which day?", "sender_id": "a"})
    assert "did not take" in caplog.text


@pytest.mark.parametrize(
    ("text", "intent", "entities"),
    [
        ("/restart", ["restart", 1], []),
        (" /affirm@0.5 ", ["affirm", 0.5], []),
        (
            '/book{"n": 3, "to": ["A", {"b": 1}]}',
            ["book", 1],
            [["n", 3], ["to", "A"], ["to", {"b": 1}]],
        ),
    ],
)
def test_a_buttons_payload_is_read_as_rasa_would(server, text, intent, entities):
    reply = parse(server, text)
    assert [*reply["intent"].values()] == intent
    assert [[each["entity"], each["value"]] for each in reply["entities"]] == entities


@pytest.mark.parametrize("text", ["/", "/ sorry", "/ab is my code", "/a{no json}", "a/b"])
def test_other_text_with_a_slash_goes_to_the_model(server, text):
    assert "frame" in parse(server, text)


@pytest.mark.parametrize(
    ("frame", "ranking"),
    [
        (Frame((Intent("book", 0.7), Intent("greet", 0.9))), ["greet", "book"]),
        (Frame((Intent("pay", 0.7), Intent("thank", 0.9))), ["thank+pay", "thank", "pay"]),
        (Frame((Intent("book", is_new=False),), (Label("AFFIRM"),)), ["affirm"]),
        (Frame(out_of_scope=True), ["nlu_fallback"]),
    ],
)
def test_rasa_gets_one_intent_that_it_can_act_on(frame, ranking):
    reply = reply_to(frame, requests=[["book"], ["thank", "pay"]])
    assert [each["name"] for each in reply["intent_ranking"]] == ranking
    assert reply["intent"] == reply["intent_ranking"][0]


def test_a_retrieval_intent_selects_its_response():
    reply = reply_to(Frame((Intent("faq/hours"),)))
    assert reply["intent"]["name"] == "faq"
    assert reply["response_selector"]["faq"]["response"]["utter_action"] == "utter_faq/hours"


def test_entities_have_roles_and_resolved_values_and_are_never_rejected_ones():
    day = Slot("day", "Sunday", 12, 18, role="back", resolved=Resolved("date", "2026-03-01"))
    frame = Frame(slots=(day, Slot("guests", "1")), rejected_slots=(Slot("day", "Friday", 4, 10),))
    spelled, implied = reply_to(frame, text="not Friday, Sunday, just me")["entities"]
    assert (spelled["role"], spelled["additional_info"]["value"]) == ("back", "2026-03-01")
    assert (implied["value"], implied["start"], implied["end"]) == ("1", 0, 27)
    assert "role" not in implied
