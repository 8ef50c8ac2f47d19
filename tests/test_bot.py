"""A user's own bot, really trained from the README's one file."""

import json
import subprocess
import sys
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import nlu
from benchmarks import talk
from nlu.data.augmentation import replies
from nlu.data.augmentation.edges import Edges
from nlu.data.dialogs import Corpus, span_slot, utterance
from nlu.data.reading import read
from nlu.folder import ModelFolder
from nlu.folder.export import prepared_folder
from nlu.folder.weights import load_network, quantized
from nlu.schema import SlotDefinition
from nlu.training import classifier, survey
from nlu.training.bot.examples import without_unmarked_values
from nlu.understand.classifier import Classifier
from nlu.understand.requests import find_questions
from nlu_client import Client
from tests.support.processes import Server
from tests.support.turns import agreement, names, play, values

BOT = Path(__file__).parents[1] / "clients/examples/restaurant.yml"
CASES = Path(__file__).parent / "cases/bots"
A_WEDNESDAY = datetime(2030, 5, 15, 18, tzinfo=UTC)


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    """The folder, and what the command printed. It must need no download."""
    out = tmp_path_factory.mktemp("bot") / "restaurant"
    code = "import sys, nlu.cli; sys.modules['huggingface_hub'] = None; nlu.cli.main()"
    command = [sys.executable, "-c", code, "train", BOT, "--out", out]
    return out, subprocess.run(command, capture_output=True, text=True, check=True)


@pytest.fixture(scope="module")
def bot(trained):
    return nlu.load(trained[0], "onnx")


@pytest.fixture
def reply(bot):
    def reply(question, text, **given):
        session = bot.session(time_zone="UTC")
        session.user("I'd like to reserve a table")
        session.system(question, **given)
        return session.user(text, time=A_WEDNESDAY)

    return reply


def test_training_says_what_it_understood(trained):
    _, printed = trained
    assert "Slot 'guests': number, 1 question." in printed.stderr
    assert "Cross-validated intent accuracy" in printed.stderr
    assert json.loads(printed.stdout)["dev"]["intent_accuracy"] >= 75


def test_every_example_is_understood(bot):
    for dialog in read([BOT], "train").dialogs:
        (turn,) = dialog.turns
        frame = bot.session().user(turn.text)
        assert names(frame.intents) == names(turn.intents), turn.text
        assert {(s.name, s.span) for s in frame.slots} == {(s.name, s.span) for s in turn.slots}


@pytest.mark.parametrize(
    ("question", "slot", "resolved"),
    [
        ("How many people?", "guests", "7"),
        ("What time?", "time", "19:00"),
        ("Lovely, that day is free. And how big is your group?", "guests", "7"),
        ("At what hour should we expect you?", "time", "19:00"),
    ],
)
def test_the_question_decides_what_a_bare_number_is(reply, question, slot, resolved):
    frame = reply(question, "seven")
    assert [(s.name, s.resolved.value[:5]) for s in frame.slots] == [(slot, resolved)]
    assert [(intent.name, intent.is_new) for intent in frame.intents] == [("book", False)]


def test_expects_overrules_the_text(reply):
    assert values(reply("Go on.", "nine", expects=["time"])) == {"time": "nine"}
    assert values(reply("What time?", "nine", expects=["guests"])) == {"guests": "nine"}


def test_a_turn_that_asks_for_nothing_expects_nothing(bot):
    for text in ("Your table is booked.", "Is there anything else I can help with?"):
        assert not bot.session().system(text).requested_slots


@pytest.mark.parametrize("name", ["Zbigniew", "li wei", "Aoife O'Rourke", "Jean-Paul Mbeki"])
def test_a_name_that_was_asked_for_is_never_refused(reply, name):
    assert values(reply("What name shall I put it under?", name)) == {"name": name}


def test_the_user_may_answer_something_else_or_change_the_subject(reply):
    assert values(reply("What time?", "next Tuesday")) == {"day": "next Tuesday"}
    assert names(reply("What time?", "when does your kitchen shut").intents) == {"opening_hours"}
    assert reply("What time?", "who painted the mona lisa").out_of_scope


def test_a_listed_value_gets_its_own_name(reply):
    assert values(reply("Where would you like to sit?", "outside please")) == {"seat": "terrace"}


def test_a_correction(reply):
    frame = reply("Which day?", "not Monday, Thursday")
    assert [slot.resolved.value for slot in frame.slots] == ["2030-05-16"]
    assert [slot.value for slot in frame.rejected_slots] == ["Monday"]


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("hang on a second", "HOLD"),
        ("say that again?", "REPEAT"),
        ("get me a person", "REQUEST_HUMAN"),
    ],
)
def test_it_has_the_bases_acts(reply, text, act):
    frame = reply("What name shall I put it under?", text)
    assert (names(frame.acts), frame.slots, frame.out_of_scope) == ({act}, (), False)


def test_consent_and_ruled_out_values_carry_over(bot):
    consent = talk.consent(bot, "dev")
    assert consent["of_consent"] >= 85
    assert consent["of_the_rest"] <= 3
    assert talk.ruled_out(bot, "dev")["kept_out_of_slots"] >= 90


def test_two_requests_own_their_slots(bot):
    frame = bot.session().user(
        "cancel my booking for Friday and reserve a table for five on Sunday"
    )
    assert {slot.value: slot.intent for slot in frame.slots} == {
        "Friday": "cancel_booking",
        "five": "book",
        "Sunday": "book",
    }


def test_the_readmes_dialog(bot):
    call = bot.session(time_zone="America/Chicago")
    assert names(call.user("I'd like to reserve a table").intents) == {"book"}
    call.system("How many people?")
    assert call.user("seven").slots[0].resolved.value == "7"
    call.system("What time?")
    assert call.user("seven").slots[0].resolved == nlu.Resolved(
        "time", "19:00", alternatives=("07:00",)
    )
    call.system("Which day?")
    frame = call.user("not Monday, Thursday")
    assert (values(frame), frame.rejected_slots[0].value) == ({"day": "Thursday"}, "Monday")
    call.system("Shall I book it?")
    assert names(call.user("ok wait").acts) == {"HOLD"}


def test_backends_and_the_server_agree(trained, bot):
    script = [
        ("a table for two, and when do you close?", "user"),
        ("Until ten. Which day would you like?", "system"),
        ("the 5th of June", "user"),
        ("What time?", "system"),
        ("8", "user"),
    ]
    frames = play(bot.session(), script)
    assert agreement(frames, play(nlu.load(trained[0], "torch").session(), script)) == 1
    with Server("--model", trained[0]) as server, Client(server.address) as client:
        assert agreement(frames, play(client.session(), script)) == 1


def test_its_graphs_were_prepared(trained):
    network = load_network(ModelFolder.open(trained[0]))
    assert prepared_folder(network, quantized(network)).is_dir(), "run recipes.base.graphs"


@given(st.integers(0, 2**32 - 1))
def test_leaving_one_out_equals_fitting_without_it(seed):
    rng = np.random.default_rng(seed)
    meanings = rng.normal(size=(12, 6)).astype(np.float32)
    meanings /= np.linalg.norm(meanings, axis=1, keepdims=True)
    classes = [0, 1, 2] * 4
    left_out = classifier.fit(meanings, ["a"] * 12, classes, [True] * 12, 3).left_out[0]
    without = classifier.fit(meanings[1:], ["a"] * 11, classes[1:], [True] * 11, 3)
    verdict = Classifier(without.tables).judge(meanings[0], "a")
    direction = [each.logits / np.linalg.norm(each.logits) for each in (left_out, verdict)]
    assert np.allclose(*direction, atol=1e-3)  # The two fits choose their own temperatures.
    assert left_out.nearness == pytest.approx(verdict.nearness, abs=1e-5)


def test_the_questions_of_a_longer_turn():
    text = "Dr. Rao has 2.5 hours free. Which day? We open at nine."
    assert [text[slice(*part.span)] for part in find_questions(text)] == ["Which day?"]
    assert not find_questions("Which day?")


def test_made_up_values_follow_the_authors_edges():
    def on(text, value):
        start = text.index(value)
        return utterance(text, ["a"], [span_slot("day", text, start, start + len(value))]).turns[0]

    made_up = on("come the 9th", "the 9th")
    assert Edges([on("on the 5th", "5th")]).conformed(made_up).spans[0].text == "9th"
    assert Edges([on("on the 5th", "the 5th")]).conformed(made_up).spans[0].text == "the 9th"
    marked = on("come the 1st", "the 1st")
    edges = Edges([on("on the 5th", "5th"), on("on the 6th", "6th"), marked])
    assert edges.conformed(marked) == marked


@given(st.integers())
def test_a_reply_keeps_its_stance_with_other_values(seed):
    carrier = Random(seed).choice(replies.with_values("date", rejected=True))
    turn = replies.about(carrier, "day", "", lambda: "Friday")
    assert [turn.text[s.start : s.end] for s in turn.rejected_spans] == ["Friday"] * len(
        carrier.rejected_spans
    )
    assert len(turn.spans) == len(carrier.spans)


@pytest.mark.parametrize(
    ("bot_file", "language", "readable"),
    [("shop", "en", True), ("travel", "en", True), ("de", "de", True), ("zh", "zh", False)],
)
def test_the_language_and_script_are_noticed(folder, bot_file, language, readable):
    corpus = Corpus(read([CASES / f"{bot_file}.yml"], "train").dialogs)
    legible = survey.legibility(corpus, folder.tokenizer())
    assert survey.with_language(corpus, legible).language == language
    assert (legible.unreadable <= survey.MOST_UNREADABLE) == readable


def test_a_value_that_was_left_to_duckling_is_not_taught_as_no_value():
    examples = [utterance(text, ["inform"], []) for text in ("it is a@example.org", "hello")]
    corpus = without_unmarked_values(Corpus(examples, slots={"mail": SlotDefinition("email")}))
    assert [dialog.turns[0].slots for dialog in corpus.dialogs] == [None, ()]


def test_a_few_dialogs_keep_a_bot_on_the_base(toy_data, tmp_path):
    exchange = [
        {"speaker": "system", "text": "How many of you?", "expects": ["guests"]},
        {"text": "9", "acts": ["INFORM"], "slots": [{"name": "guests", "text": "9"}]},
    ]
    (tmp_path / "calls.jsonl").write_text(json.dumps({"turns": exchange}))
    assert not survey.reason_to_train_jointly(read([BOT, tmp_path / "calls.jsonl"], "train"))
    assert survey.reason_to_train_jointly(read([toy_data], "train")) == "has values with no span"
