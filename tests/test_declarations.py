"""What a bot says of its slots: types, values, questions, synonyms, lookups and regexes."""

import pytest

from nlu.errors import DataError
from nlu.schema import SlotDefinition
from nlu.text.words import find_words
from nlu.understand.lexicon import Lexicon
from tests.support.files import read_files

NLU = """\
nlu:
- intent: order
  examples: |
    - a [large](drink:L) cola and a [large](pizza:16in) pizza
    - to [Reno]{"entity": "city", "role": "to"} in [NV](state) for me
"""
RASA_3 = """\
entities: [{city: {roles: [to]}}, time, PERSON]
slots:
  destination:
    type: text
    mappings: [{type: from_entity, entity: city, role: to}]
  when: {type: any, mappings: [{type: from_entity, entity: time}]}
  who: {type: text, mappings: [{type: from_text}, {type: from_entity, entity: PERSON}]}
  drink:
    type: categorical
    values: [S, L]
    mappings: [{type: from_entity, entity: drink}]
  sure: &yes_or_no
    type: any
    mappings:
    - {type: from_intent, intent: affirm, value: ok}
    - {type: from_text}
  really:
    <<: *yes_or_no
  notes: {type: text, mappings: [{type: from_text}]}
  tip: {type: float, mappings: [{type: custom}]}
  internal: {type: text, mappings: [{type: custom}]}
forms:
  order_form: {required_slots: [destination, sure, really, notes, tip]}
responses:
  utter_ask_order_form_destination:
  - text: "Where to, {name}?"
  utter_ask_destination:
  - {text: Which city?, channel: slack}
  - custom: {text: And the town?}
  - image: map.png
"""
RASA_2 = """\
entities: [drink]
slots:
  drink: {type: text}
  destination: {type: text}
  state: {type: text, auto_fill: false}
forms:
  order_form:
    destination: [{type: from_entity, entity: city, role: to}]
    notes: [{type: from_text}]
responses:
  utter_ask_drink: [{text: Which size?}]
"""


def found(corpus, text):
    return [(name, text[a:b]) for name, a, b in corpus.lexicon.find(text, find_words(text))]


def test_a_bot_in_one_file(tmp_path):
    slots = """\
language: de-AT
slots:
  guests: {type: number, ask: [How many?]}
  notes: {type: text}
  seat: {values: {terrace: [outside, patio], bar: []}, ask: Where?}
  pizza: {values: [12in, no]}
"""
    corpus = read_files(tmp_path, {"bot.yml": NLU + slots}, "bot.yml")
    assert corpus.language == "de"
    assert corpus.slots == {
        "guests": SlotDefinition("number", ask=["How many?"]),
        "notes": SlotDefinition("text"),
        "seat": SlotDefinition("", {"terrace": ["outside", "patio"], "bar": []}, ["Where?"]),
        "pizza": SlotDefinition("", {"12in": [], "no": []}),
    }
    assert found(corpus, "on the Patio") == [("seat", "Patio")]
    assert [corpus.lexicon.canonical("seat", said) for said in ("Patio", "BAR")] == [
        "terrace",
        "bar",
    ]


@pytest.mark.parametrize(
    ("slot", "message"),
    [("{type: colour}", "'colour' is not a type"), ("{asks: [Eh?]}", "slot 'a' has `asks`")],
)
def test_a_wrong_declaration_names_its_line(tmp_path, slot, message):
    with pytest.raises(DataError, match=f"line 7: {message}"):
        read_files(tmp_path, {"bot.yml": f"{NLU}slots:\n  a: {slot}\n"})


@pytest.mark.parametrize("named", [["."], ["data"], ["data/nlu.yml", "domain.yml"]])
def test_a_rasa_3_domain(tmp_path, named):
    files = {"data/nlu.yml": NLU, "domain.yml": RASA_3, "config.yml": "language: fr"}
    corpus = read_files(tmp_path, files, *named)
    ask = ["Where to?", "Which city?", "And the town?"]
    assert corpus.language == "fr"
    assert corpus.slots == {
        "destination": SlotDefinition(ask=ask, entity="city", role="to"),
        "when": SlotDefinition("datetime", entity="time"),
        "who": SlotDefinition("name", entity="PERSON"),
        "drink": SlotDefinition(values={"S": [], "L": []}),
        "sure": SlotDefinition("bool"),
        "really": SlotDefinition("bool"),
        "notes": SlotDefinition("text"),
        "tip": SlotDefinition("number"),
    }


def test_a_rasa_2_domain(tmp_path):
    assert read_files(tmp_path, {"data/nlu.yml": NLU, "domain/main.yml": RASA_2}).slots == {
        "drink": SlotDefinition(ask=["Which size?"]),
        "destination": SlotDefinition(entity="city", role="to"),
        "notes": SlotDefinition("text"),
    }


def test_our_declarations_add_to_a_domains(tmp_path):
    ours = "slots: {destination: {type: city}}"
    corpus = read_files(tmp_path, {"data/nlu.yml": NLU, "data/a.yml": ours, "domain.yml": RASA_2})
    assert corpus.slots["destination"] == SlotDefinition("city", entity="city", role="to")


def test_a_synonym_keeps_to_its_slot_unless_it_is_a_block(tmp_path):
    block = "- synonym: XL\n  examples: |\n    - huge\n    - large\n"
    lexicon = read_files(tmp_path, {"nlu.yml": NLU + block}).lexicon
    slots = ("drink", "pizza", "shirt")
    assert [lexicon.canonical(slot, "Large") for slot in slots] == ["L", "16in", "XL"]
    assert {lexicon.canonical(slot, "huge") for slot in slots} == {"XL"}


def test_the_flat_synonyms_of_an_older_manifest_apply_to_every_slot():
    stored = {"synonyms": {"nyc": "New York"}, "lookups": {}, "patterns": {}}
    assert Lexicon(**stored).canonical("any", "NYC") == "New York"


def test_hints_are_named_and_never_extracted(tmp_path, caplog):
    lists = """\
- {regex: all_caps, examples: '- [A-Z]{2,}'}
- {lookup: order, examples: '- parcel'}
- {lookup: city, examples: '- Ely'}
- {regex: ticket, examples: '- T\\d+'}
slots: {ticket: }
"""
    corpus = read_files(tmp_path, {"nlu.yml": NLU + lists})
    assert found(corpus, "MY parcel t7 to ely") == [("city", "ely"), ("ticket", "t7")]
    assert "not used: order." in caplog.text
    assert "not used: all_caps." in caplog.text


def test_a_regex_keeps_its_case_where_that_matters(tmp_path):
    patterns = "- {regex: state, examples: '- [A-Z]{2}'}\n- {regex: pizza, examples: '- \\d+IN'}\n"
    text = "is it CA 12in"
    corpus = read_files(tmp_path, {"data/nlu.yml": NLU + patterns})
    assert found(corpus, text) == [("state", "CA"), ("pizza", "12in")]
    config = "pipeline: [{name: RegexEntityExtractor, case_sensitive: true}]"
    assert found(read_files(tmp_path, {"config.yml": config}), text) == [("state", "CA")]
