"""Oddities of public Rasa projects, each written again in a few words of our own."""

import json
from unicodedata import normalize

import pytest

from nlu.text.words import find_words
from tests.support.files import examples, read_files

CITY = '{"entity": "city"}'


def bot(*lines, more=""):
    return "nlu:\n- intent: go\n  examples: |\n" + "".join(f"    - {x}\n" for x in lines) + more


@pytest.mark.parametrize(
    ("written", "expected", "notice"),
    [
        (f"to [Ely](town){CITY} now", "to [Ely](city) now", "two annotations"),
        (f"to Ely{CITY} now", "to Ely now", "follows no [text]"),
        (f"from [Ely](city) to Ayr {CITY}.", "from [Ely](city) to Ayr.", "follows no [text]"),
        ("to [Ely] now", "to [Ely] now", "[Ely] names no entity"),
        ("to (Ely)[city]", "to (Ely)[city]", "[city] names no entity"),
        (f"to [Ely][{CITY}, {CITY}]", "to [Ely](city)", ""),
        ("to[ Ely ](city)now", "to [Ely](city) now", ""),
    ],
)
def test_an_odd_annotation_keeps_its_example(tmp_path, written, expected, notice):
    corpus = read_files(tmp_path, {"nlu.yml": bot(written)})
    assert examples(corpus) == [f"go: {expected}"]
    said = [(n.place[-6:], notice in n.text, n.is_fault) for n in corpus.notices]
    assert said == [("line 4", True, False)] * bool(notice)


def test_a_value_that_lost_its_brackets_is_not_taught_as_no_value(tmp_path):
    corpus = read_files(tmp_path, {"nlu.yml": bot(f"to Ely{CITY}", "away")})
    assert [dialog.turns[0].slots for dialog in corpus.dialogs] == [None, ()]


@pytest.mark.parametrize(
    ("pattern", "is_used"),
    [("[A-Za-z ]+", False), ("[A-Za-z]+", False), ("[A-Z][a-z]+", True), ("Mc[a-z]+", True)],
)
def test_a_regex_that_the_examples_contradict_is_only_a_hint(tmp_path, pattern, is_used):
    hint = f"- regex: who\n  examples: |\n    - {pattern}\n"
    lines = "put it under [Ann Ito](who)", "this is [Bo](who)"
    corpus = read_files(tmp_path, {"nlu.yml": bot(*lines, more=hint)})
    assert bool(corpus.lexicon.patterns) == is_used
    assert any("is not used" in each.text for each in corpus.notices) != is_used


@pytest.mark.parametrize(
    ("clean", "typed"),
    [("go\n", "go\t\n"), (": go", ":\tgo"), ("|\n", "| \t# Trips\n"), ("nlu:\n", "nlu:\n\t\n")],
)
def test_a_tab_may_stand_for_a_space_in_yaml(tmp_path, clean, typed):
    (tmp_path / "nlu.yml").write_text(bot("away").replace(clean, typed))
    assert examples(read_files(tmp_path, {})) == ["go: away"]


def test_a_slots_type_may_be_the_name_of_rasas_class(tmp_path):
    domain = """
        entities: [sure, count]
        slots:
          sure: {type: rasa.shared.core.slots.BooleanSlot}
          count: {type: rasa.core.slots.FloatSlot}
    """
    slots = read_files(tmp_path, {"data/nlu.yml": bot("away"), "domain.yml": domain}).slots
    assert (slots["sure"].type, slots["count"].type) == ("bool", "number")


def test_a_project_with_no_data_folder_trains_despite_its_other_files(tmp_path):
    files = {"nlu.yml": bot("away"), "domain.yml": "responses: [", "web/tsconfig.json": "{/**/}"}
    corpus = read_files(tmp_path, files)
    assert examples(corpus) == ["go: away"]
    assert [each.is_fault for each in corpus.notices] == [True, True]


def offset_files(text, slot):
    example = {"text": text, "intent": "go"}
    entity = {key: slot[key] for key in slot.keys() - {"text"}} | {"entity": "city"}
    return {
        "a.jsonl": json.dumps(example | {"slots": [slot | {"name": "city"}]}),
        "b.json": {"rasa_nlu_data": {"common_examples": [example | {"entities": [entity]}]}},
    }


@pytest.mark.parametrize("counted_in", ["NFC", "NFD"])
@pytest.mark.parametrize("given", [None, "text", "value"])
@pytest.mark.parametrize(("before", "city"), [("Zoë's café in ", "Málaga"), ("내일 ", "부산")])
def test_offsets_outlast_decomposed_letters(tmp_path, counted_in, given, before, city):
    start, end = (len(normalize(counted_in, each)) for each in (before, before + city))
    slot = {"start": start, "end": float(end)} | ({given: city} if given else {})
    corpus = read_files(tmp_path, offset_files(normalize("NFD", f"{before}{city} ok"), slot))
    assert examples(corpus) == [normalize("NFD", f"go: {before}[{city}](city) ok")] * 2


def test_offsets_that_give_whole_words_either_way_are_not_guessed(tmp_path):
    files = offset_files(normalize("NFD", "é é a b"), {"start": 6, "end": 7})
    corpus = read_files(tmp_path, files | {"nlu.yml": bot("away")})
    assert examples(corpus) == ["go: away"]
    assert ["'a' or 'b'" in each.text for each in corpus.notices] == [True, True]


@pytest.mark.parametrize(("saved", "said"), [("NFD", "NFC"), ("NFC", "NFD")])
def test_lists_match_however_their_accents_are_stored(tmp_path, saved, said):
    slots = normalize(saved, "slots: {seat: {values: {deck: [véranda]}}}")
    lexicon = read_files(tmp_path, {"nlu.yml": bot("away", more=slots)}).lexicon
    text = normalize(said, "véranda")
    assert [*lexicon.find(text, find_words(text))] == [("seat", 0, len(text))]
    assert lexicon.canonical("seat", text) == "deck"


def test_a_name_with_a_stray_space_is_pointed_out(tmp_path):
    lines = [json.dumps({"text": "hi", "intents": [name]}) for name in ("greet", "greet ")]
    (notice,) = read_files(tmp_path, {"a.jsonl": "\n".join(lines)}).notices
    assert "'greet ' is also spelled 'greet'" in notice.text


def test_json_lines_may_be_saved_as_one_array(tmp_path):
    files = {"a.jsonl": json.dumps([{"text": "hi", "intent": "greet"}], indent=2)}
    assert examples(read_files(tmp_path, files)) == ["greet: hi"]
