"""`nlu check`."""

import json
from itertools import product
from random import Random

import pytest
from click.testing import CliRunner

from nlu.cli.check import check
from nlu.training import second_opinion
from tests.support.files import write_files

CITIES = ("Oslo", "Lima", "Reno", "Cairo", "Paris", "Delhi", "Quito", "Perth")
WEATHER = [
    f"{a} {b}" for a, b in product(("weather in", "will it rain in", "is it hot in"), CITIES)
]
TRAINS = [f"{a} {b}" for a, b in product(("a train to", "book a train to", "trains for"), CITIES)]


def bot(rest="", **intents):
    items = (
        f"- intent: {name}\n  examples: |\n" + "".join(f"    - {each}\n" for each in texts)
        for name, texts in intents.items()
    )
    return "nlu:\n" + "".join(items) + rest


@pytest.fixture
def run(tmp_path):
    def run(content, *options, name="bot.yml"):
        write_files(tmp_path, {name: content})
        result = CliRunner().invoke(check, [str(tmp_path / name), "--json", *options])
        findings = json.loads(result.stdout)["findings"]
        return [(each["kind"], each["text"]) for each in findings], result.exit_code

    return run


def test_sound_data_has_no_findings(run):
    assert run(bot(weather=WEATHER, train=TRAINS), "--strict") == ([], 0)


@pytest.mark.parametrize("share", [1000, 30])
def test_a_mislabel_is_found_though_it_is_repeated(run, monkeypatch, share):
    monkeypatch.setattr(second_opinion, "MAX_BOT_TURNS", share)
    ((kind, text),), status = run(bot(weather=WEATHER + ["a train to Bern"] * 3, train=TRAINS))
    assert (kind, status) == ("mislabel", 0)
    assert text.startswith("'a train to Bern' is weather, but reads as train")


def test_two_names_for_one_intent_overlap(run):
    mixed = Random(0).sample(WEATHER, len(WEATHER))
    findings, _ = run(bot(weather=mixed[::2], forecast=mixed[1::2], train=TRAINS))
    overlaps = [text for kind, text in findings if kind == "overlap"]
    assert overlaps
    assert all("weather" in text and "forecast" in text for text in overlaps)


def test_errors_fail_and_advice_fails_only_on_request(run):
    slots = "slots: {day: {ask: [When?]}, seat: {type: text}}"
    advice = bot(slots, weather=WEATHER, greet=["hi", "Hi!", "hello [Al](name)"])
    findings, status = run(advice)
    assert [(kind, text.partition(" has ")[0]) for kind, text in findings] == [
        ("thin", "greet"),
        ("unasked", "name"),
        ("unasked", "seat"),
    ]
    assert "has 2 of" in findings[0][1]
    assert (status, run(advice, "--strict")[1]) == (0, 1)
    findings, status = run(
        bot(a=["Hello!", "to [Ely](city", "to Ely"], b=["hello"], c=["to [Ely](x)"])
    )
    assert ([kind for kind, _ in findings[:3]], status) == (["unsound", "conflict", "conflict"], 1)


def test_the_same_words_may_mean_another_thing_after_another_question(run):
    def dialog(question, slot):
        answer = {"text": "Reno", "slots": [{"name": slot, "text": "Reno"}]}
        return json.dumps(
            {"turns": [{"speaker": "system", "text": question, "expects": [slot]}, answer]}
        )

    lines = [dialog("From?", "origin"), dialog("To?", "goal")]
    assert run("\n".join(lines), name="a.jsonl") == ([], 0)
    findings, _ = run("\n".join([*lines, dialog("To?", "origin")]), name="a.jsonl")
    assert [kind for kind, _ in findings] == ["conflict"]
