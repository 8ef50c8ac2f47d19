"""Every data format, clean, as people save it, and broken."""

import json
import re
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.data.formats import jsonl
from nlu.data.reading import part_of, read
from nlu.errors import DataError
from nlu.frames import Frame

RASA = """\
version: "3.1"
nlu:
- intent: yes
  examples: |
    - sure
- intent: fly + pay
  examples: |
    - from [NYC](city:New York) to [Rome]{"entity": "city", "role": "to"}
    - use [visa](card) or [cash][{"entity": "card", "value": "none"}]
- intent: out_of_scope
  examples:
  - text: |
      tell a joke
    metadata: {tone: dry}
- synonym: Rome
  examples: |
    - Roma
- lookup: city
  examples: |
    - Ely
- regex: card
  examples: |
    - \\d{3}
"""
SGD = [{"dialogue_id": "1_0", "turns": [{
    "speaker": "USER", "utterance": "To Reno, just me. Price?", "frames": [{
    "service": "Buses_1", "state": {"active_intent": "FindBus"},
    "slots": [{"slot": "to_location", "start": 3, "exclusive_end": 7}],
    "actions": [{"act": "INFORM", "slot": "to_location", "canonical_values": ["Reno"]},
                {"act": "INFORM", "slot": "travelers", "canonical_values": ["1"]},
                {"act": "REQUEST", "slot": "fare"}]}]}]}]  # fmt: skip
FILES = {
    "nlu.yml": RASA,
    "rows.csv": 'text,intent\n"hi, you",greet\nfly and pay,fly+pay\n',
    "words.txt": "to O\nnew B-city\nyork I-city\nfly#pay\n\nhi O\ngreet\n",
    "movie_all.tsv": "session.ID\tMessage.ID\tMessage.Timestamp\tMessage.From\t"
    "Message.Text\tDialog-Acts\n"
    "1\t1\tnow\tuser\tTwo for Up at 6 or 9\t"
    "request(ticket;moviename=up;starttime={6#9};n=2)\tgreeting()\n",
    "own.jsonl": '{"id": 7, "turns": [{"speaker": "system", "text": "Where?"}, '
    '{"text": "To\u2028Reno", '
    '"intents": ["fly"], '
    '"slots": [{"name": "city", "text": "Reno"}, {"name": "n", "value": 1}]}]}\n',
    "dialogues_001.json": json.dumps(SGD),
    "clinc.json": '{"train": [["hi", "greet"]], "oos_train": [["eh", "oos"]], '
    '"val": [["yo", "greet"]]}',
    "fold0.json": '[{"text": "on Monday", "intents": ["when"], '
    '"slots": {"date": {"span": [3, 9]}}}]',
}


@pytest.fixture
def load(tmp_path):
    def load(name, content=None, use="train", renames=None):
        content = FILES[name] if content is None else content
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read([tmp_path / name], use, renames)

    return load


def gist(corpus):
    return [
        (
            t.text,
            [i.name for i in t.intents or ()],
            [(s.name, s.role, s.text, s.value) for s in t.slots or ()],
        )
        for dialog in corpus.dialogs
        for t in dialog.turns
    ]


def test_rasa(load):
    corpus = load("nlu.yml")
    assert gist(corpus) == [
        ("sure", ["yes"], []),
        (
            "from NYC to Rome",
            ["fly", "pay"],
            [("city", "", "NYC", "New York"), ("city", "to", "Rome", "Rome")],
        ),
        (
            "use visa or cash",
            ["fly", "pay"],
            [("card", "", "visa", "visa"), ("card", "", "cash", "none")],
        ),
        ("tell a joke", [], []),
    ]
    assert corpus.dialogs[-1].turns[0].out_of_scope
    said = [("city", "Roma"), ("city", "nyc"), ("card", "Cash")]
    assert [corpus.lexicon.canonical(*each) for each in said] == ["Rome", "New York", "none"]
    assert (corpus.lexicon.lookups, corpus.lexicon.patterns) == (
        {"city": ["Ely"]},
        {"card": [r"\d{3}"]},
    )


def test_a_rasa_projects_folder(tmp_path, load):
    (tmp_path / "bot/data/nlu").mkdir(parents=True)
    (tmp_path / "bot/domain.yml").write_text("intents: [yes]")
    (tmp_path / "bot/data/nlu/nlu.yml").write_text(RASA)
    (tmp_path / "bot/data/stories.yml").write_text("stories:\n- story: one\n")
    for path in ("bot", "bot/data"):
        assert read([tmp_path / path], "train") == load("nlu.yml")


def test_sgd(load):
    corpus = load(
        "dialogues_001.json", renames={"Buses_1": {"to_location": "destination", "fare": "price"}}
    )
    slots = [("destination", "", "Reno", "Reno"), ("travelers", "", "", "1")]
    assert gist(corpus) == [("To Reno, just me. Price?", ["FindBus"], slots)]
    (turn,) = corpus.dialogs[0].turns
    assert [each.name for each in (*turn.acts, *turn.requested_slots)] == [
        "INFORM",
        "REQUEST",
        "price",
    ]
    assert not turn.intents[0].is_new


def test_mdc(load):
    (dialog,) = load("movie_all.tsv").dialogs
    (turn,) = dialog.turns
    assert dialog.id == "movie-1"
    assert [(s.name, s.text) for s in turn.spans] == [
        ("moviename", "Up"),
        ("starttime", "6"),
        ("starttime", "9"),
    ]
    assert [(s.name, s.value) for s in turn.implied] == [("n", "2")]
    assert [each.name for each in (*turn.acts, *turn.requested_slots)] == [
        "greeting",
        "request",
        "ticket",
    ]


def test_mdcs_lists_of_options(load):
    header = FILES["movie_all.tsv"].partition("\n")[0]
    row = "1\t1\tnow\tagent\tPool$9 or XL$12\t"
    row += "inform(mc_list={car=Pool||cost=$9}#{car=XL||cost=$12})"
    ((_, _, slots),) = gist(load("taxi_all.tsv", f"{header}\n{row}"))
    found = {(name, text) for name, _, text, _ in slots}
    assert found == {("car", "Pool"), ("cost", "$9"), ("car", "XL"), ("cost", "$12")}


def test_both_bio_layouts(load, tmp_path):
    expected = [
        ("to new york", ["fly", "pay"], [("city", "", "new york", "new york")]),
        ("hi", ["greet"], []),
    ]
    assert gist(load("words.txt")) == expected
    for name, content in {
        "seq.in": "to new york\nhi\n",
        "seq.out": "O B-city I-city\nO\n",
        "label": "fly#pay\ngreet",
    }.items():
        (tmp_path / name).write_text(content)
    assert gist(read([tmp_path], "train")) == expected


def test_json_lines(load):
    corpus = load("own.jsonl")
    assert gist(corpus)[1] == (
        "To\u2028Reno",
        ["fly"],
        [("city", "", "Reno", "Reno"), ("n", "", "", "1")],
    )
    assert [turn.labelled for turn in corpus.dialogs[0].turns] == [False, True]


def test_json_lines_keep_what_a_caller_sends_with_a_turn(load):
    asking = {"speaker": "system", "text": "6 or 8?", "expects": ["at"], "options": {"at": ["8"]}}
    asking |= {"time": "2026-03-01T09:30:00-06:00", "time_zone": "UTC", "values": {"who": ["Rao"]}}
    answer = {"text": "the later", "slots": [{"name": "at", "text": "later", "value": "8"}]}
    corpus = load("own.jsonl", json.dumps({"turns": [asking, answer]}))
    (dialog,) = corpus.dialogs
    assert (dialog.turns[0].expects, dialog.turns[0].time.hour) == (("at",), 9)
    assert json.loads(jsonl.write(dialog, [Frame()] * 2))["turns"][0].items() >= asking.items()
    assert corpus.lexicon.canonical("at", "later") == "later"


def test_clinc_and_nlupp(load):
    assert [text for text, *_ in gist(load("clinc.json"))] == ["hi", "eh"]
    assert gist(load("clinc.json", use="dev")) == [("yo", ["greet"], [])]
    assert gist(load("fold0.json")) == [("on Monday", ["when"], [("date", "", "Monday", "Monday")])]


def test_parts_split_a_file_whole(toy_data):
    parts = {
        part: read([f"{toy_data}#{part}"], "train").dialogs for part in ("train", "dev", "test")
    }
    assert sum(map(len, parts.values())) == len(read([toy_data], "train").dialogs)
    assert all(part_of(dialog) == part for part, dialogs in parts.items() for dialog in dialogs)


@pytest.mark.parametrize("name", FILES)
def test_a_bom_crlf_and_empty_lines_change_nothing(load, name):
    assert load(name, "\ufeff" + FILES[name].replace("\n", "\r\n") + "\r\n\r\n") == load(name)


@pytest.mark.parametrize(
    "content",
    [
        "Text;Intent\nhi, you;greet\n;\nfly and pay;fly+pay\n",
        "My examples\n\nid\tLABELS\tUtterance\n1\tgreet\thi, you\n2\tfly, pay\tfly and pay\n",
        "text | intent 1 | intent 2\nhi, you | greet\nfly and pay | fly | pay",
    ],
)
def test_tables_as_people_save_them(load, content):
    assert gist(load("rows.csv", content)) == [
        ("hi, you", ["greet"], []),
        ("fly and pay", ["fly", "pay"], []),
    ]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "nlu.yml",
            RASA.replace("- intent: fly", "  intent: fly"),
            "line 6: `intent` is given twice",
        ),
        ("nlu.yml", "nlu:\n" + "- " * 5000, "nested too deeply"),
        ("nlu.yml", "stories: []", "no examples found"),
        ("rows.csv", "hi,greet\n", "line 1: no header row"),
        ("rows.csv", "text,intent\nhi, you,greet\n", "line 2: more cells"),
        ("rows.csv", "text,intent\nhi,\n", "line 2: 'hi' has no intent"),
        ("rows.csv", "text,intent\ncafé,x".encode("cp1252"), "not UTF-8"),
        ("words.txt", "go O\nto O\nEly X-city\nfly\n", "line 3: 'X-city' is not a tag"),
        (
            "own.jsonl",
            '\n{"turns": [{"text": "a", "intent": "b"}]}',
            "line 2: .*unknown field `intent`",
        ),
        (
            "own.jsonl",
            '{"turns": [{"text": "a", "slots": [{"name": "b", "start": 0, "end": 5}]}]}',
            "line 1: slot 'b' runs",
        ),
        ("data.xlsx", "PK", "damaged"),
        ("data.xls", b"\xd0\xcf\x11", "no known kind.*Rasa.*Dialogflow.*xlsx"),
        ("data.json", '{"name": "a"}', "no known kind"),
        ("data.txt", "book a table\n", "no known kind"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_an_error_names_the_file_the_line_and_the_cause(load, name, content, message):
    with pytest.raises(DataError, match=f"{name}.*{message}"):
        load(name, content)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("nlu.yml", RASA.replace("    - sure", "    sure"), "line 5: an example must start"),
        ("nlu.yml", RASA.replace("(card)", "(card"), "line 9: an annotation is not written as"),
        ("nlu.yml", RASA.replace("d{3}", "d("), "line 23: .* not a regular expression"),
        ("nlu.yml", RASA.replace("](card)", ']({"entity": "card"})'), "line 9: an annotation is"),
        ("nlu.yml", RASA.replace("](card)", "(card)"), "line 9: an annotation is not written"),
        ("nlu.yml", RASA.replace('"role":', "role:"), "line 8: the annotation .* cannot be read"),
        ("nlu.yml", RASA.replace("- synonym", "- synonyms"), "line 15: an item needs one of"),
        ("rows.csv", 'text,intent\n"hi,greet\nyo,greet\n', "line 2: unexpected end"),
        ("rows.csv", "text,intent\nhi, you,greet\nyo,greet", "line 2: more cells"),
        ("own.jsonl", FILES["own.jsonl"] + '{"turns": [', "line 2: .*truncated"),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_an_unsound_entry_is_named_and_the_rest_are_read(load, caplog, name, content, message):
    assert load(name, content).dialogs
    assert re.search(f"Left out: .*{name}.*{message}", caplog.text)


@pytest.mark.parametrize("name", FILES)
@given(st.data())
def test_a_damaged_file_is_read_or_refused(load, name, data):
    content = FILES[name].encode()
    start = data.draw(st.integers(0, len(content)))
    junk = data.draw(
        st.binary(max_size=3) | st.text('[]{}":,-\n\t 0&*!', max_size=4).map(str.encode)
    )
    with suppress(DataError):
        for dialog in load(
            name, content[:start] + junk + content[start + data.draw(st.integers(0, 12)) :]
        ).dialogs:
            assert all(t.text[s.start : s.end] == s.text for t in dialog.turns for s in t.spans)
