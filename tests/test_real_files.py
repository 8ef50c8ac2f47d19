"""Projects, tables and logs as people really have them. The fixtures are model-written."""

import datetime
import json
from pathlib import Path

import openpyxl
import pytest
from click.testing import CliRunner

from nlu.cli.predict import predict
from nlu.data.reading import read
from nlu.errors import DataError
from tests.support.files import examples, read_files, write_files

CASES = Path(__file__).parent / "fixtures" / "data"
HELLO = "nlu:\n- intent: greet\n  examples: |\n    - hello\n"


@pytest.mark.parametrize(
    ("name", "expected", "notices"),
    [
        ("domain-folder", ["greet: hello"], []),
        ("lookup-txt", ["greet: hello"], ["cities.txt"]),
        (
            "markdown-beside-yaml",
            ["bye: bye", "bye: see you", "greet: hi", "greet: hello", "help: I need [help](topic)"],
            [],
        ),
        ("quoted_examples.yml", ["greet: hello", "greet: good day"], []),
        ("no_examples_key.yml", ["greet: hello"], ["line 5: the intent 'later' has no examples"]),
        ("extra_entity_key.yml", ["buy: one [latte](drink)"], ["'extractor' is not used"]),
        ("rasa_legacy.json", ["greet: hello"], []),
        ("unicode_escapes.yml", ["greet: hi 😀", "greet: café please"], []),
        (
            "plus_in_name.yml",
            ["buy: a [latte](drink)", "buy: I like [c++](language)", "ask_c++: tell me about it"],
            [],
        ),
        (
            "symbols_in_names.csv",
            [
                "learn_C#: learn c sharp",
                "learn_C++: learn cpp",
                "learn_C: learn c",
                "Billing & refunds: refund",
            ],
            ["line 5: 'Billing, refunds' is read as 2 intents"],
        ),
        (
            "two_typos.yml",
            ["greet: hi", "greet: hello", "help: I need [help](topic)"],
            ["line 10: an annotation", "line 11: an annotation"],
        ),
        (
            "two_spellings.yml",
            ["Greet: hi", "greet: hello"],
            ["line 7: the intent 'greet' is also"],
        ),
        ("unquoted_comma.csv", ["greet: hello", "leave: bye"], ["line 2: the text ends at"]),
        ("stray_quotes.tsv", ['greet: "hi there', "leave: bye", 'order: a pizza, 12"'], []),
    ],
)
def test_a_file_gives_its_examples_and_names_the_rest(name, expected, notices):
    corpus = read([CASES / name], "train")
    assert examples(corpus) == expected
    assert all(part in str(each) for part, each in zip(notices, corpus.notices, strict=True))


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("wrong_top_key.yml", "line 2: examples must be under `nlu:`"),
        ("repeats_a_key.jsonl", "line 1: `intents` is given twice"),
        ("unlabelled.csv", "line 1: no header row"),
    ],
)
def test_a_file_with_nothing_sound_is_refused(name, message):
    with pytest.raises(DataError, match=message):
        read([CASES / name], "train")


def test_hints_and_retrieval_intents():
    corpus = read([CASES / "feature_regex.yml"], "train")
    assert not corpus.lexicon.lookups | corpus.lexicon.patterns
    assert {each.partition(":")[0] for each in examples(corpus)} == {
        "track_parcel",
        "faq/opening_hours",
        "-",
    }


def test_one_phrase_is_a_synonym_in_two_slots():
    lexicon = read([CASES / "synonym_per_slot.yml"], "train").lexicon
    assert lexicon.canonical("month", "APR") == "April"
    assert lexicon.canonical("term", "APR") == "annual_percentage_rate"


def test_all_that_rasa_trains_on(tmp_path):
    entity = {"entity": "city", "start": 3, "end": 6, "value": "Reno", "confidence": 1}
    old = {
        "common_examples": [{"text": "to RNO", "intent": "fly", "entities": [entity]}, {"text": 1}],
        "entity_synonyms": [{"value": "Oslo", "synonyms": ["OSL"]}],
        "lookup_tables": [{"name": "city", "elements": "data/cities.txt"}],
    }
    luis = {"text": "in Ely", "intent": "stay"}
    luis["entities"] = [{"entity": "city", "startPos": 3, "endPos": 5}]
    wit = {"text": "at Ely", "entities": [{"entity": "city:at", "start": 3, "end": 6}]}
    story = "stories:\n- story: a\n  steps:\n  - {user: '%s', intent: greet}\n  - intent: fly\n"
    files = {
        "config.yml": "language: en\nimports: [skill, .]",
        "skill/data/nlu.yml": HELLO,
        "skill/domain.yml": "intents: [greet]",
        "data/a.json": {"rasa_nlu_data": old},
        "data/b.json": {"luis_schema_version": "7.0.0", "utterances": [luis]},
        "data/c.json": {"utterances": [wit | {"intent": "stay"}]},
        "data/d.md": "<!-- a\n- b -->\n## intent:bye\n* bye\n## lookup:city\n- Lima\n",
        "data/e.yml": "nlu:\n- intent: ok\n  examples: >\n    - fine\n    - good\nversion: '2.0'",
        "data/cities.txt": "Bad Ems\n\n",
        "data/broken.yml": "responses: [",
        "data/faq.csv": "question,category\nwhy,general",
        "data/f.yml": HELLO.replace("hello", "[hey] (word)"),
        "domain.yml": "responses: {utter_ask_a: [{custom: [1]}, {text: null}]}",
        "domain_old.yml": "slots: [",
        "data/stories.yml": story % "good day",
        "data/test_stories.yml": story % "a test",
        "stray.yml": HELLO,
    }
    corpus = read_files(tmp_path, files)
    assert examples(corpus) == [
        "greet: hello",
        "fly: to [RNO](city)",
        "stay: in [Ely](city)",
        "stay: at [Ely](city)",
        "bye: bye",
        "ok: fine",
        "ok: good",
        "greet: [hey](word)",
        "greet: good day",
    ]
    assert corpus.lexicon.lookups == {"city": ["Bad Ems", "Lima"]}
    assert [corpus.lexicon.canonical("city", each) for each in ("rno", "osl")] == ["Reno", "Oslo"]
    said = "\n".join(map(str, corpus.notices))
    assert all(
        part in said for part in ("example 2", "broken.yml", "faq.csv", "stray.yml", "space")
    )
    assert not any(part in said for part in ("cities.txt", "domain"))


def test_a_folder_does_not_train_on_its_tests(tmp_path, caplog):
    files = {"nlu.yml": HELLO, "tests/nlu.yml": HELLO, "requirements.txt": "rasa", "README.md": ""}
    (write_files(tmp_path, files) / "loop").symlink_to(tmp_path)
    assert examples(read([tmp_path], "train")) == ["greet: hello"]
    assert f"{tmp_path / 'requirements.txt'}, {tmp_path / 'tests'}." in caplog.text


def test_a_table_may_mark_slots_and_vary_an_intents_case(tmp_path, caplog):
    rows = 'text,intent\nto [Ely](city),Fly\n"go\nnow",fly\naway,fly\nup,fly.\n'
    corpus = read_files(tmp_path, {"rows.csv": rows})
    assert examples(corpus) == ["fly: to [Ely](city)", "fly: go\nnow", "fly: away", "fly: up"]
    assert "line 2: 'Fly' is read as 'fly'" in caplog.text


def test_a_line_may_be_one_labelled_turn(tmp_path):
    lines = '{"text": "hi", "intent": "greet"}\n{"text": "eh", "intent": "oos"}\n'
    corpus = read_files(tmp_path, {"a.jsonl": lines, "b.json": [{"text": "yo", "intents": ["x"]}]})
    assert examples(corpus) == ["greet: hi", "-: eh", "x: yo"]


def test_a_workbook(tmp_path):
    book = openpyxl.Workbook()
    rows = [["Our examples"], [], ["Intent", "Utterance"], ["greet", "hi"], [None, "hello"]]
    rows += [["count", 12], ["when", datetime.date(2026, 3, 4)], [None, "lost"]]
    for row in rows:
        book.active.append(row)
    book.active.merge_cells("A4:A5")
    for title in ("More", "Old"):
        book.create_sheet(title).append(["text", "intent"])
        book[title].append([title, "other"])
    book["Old"].sheet_state = "hidden"
    book.create_sheet("Notes").append(["Fill in the first sheet."])
    book.save(tmp_path / "book.xlsx")
    corpus = read([tmp_path], "train")
    assert examples(corpus) == ["greet: hi", "greet: hello", "count: 12", "other: More"]
    assert [(each.place.partition("sheet ")[2], each.is_fault) for each in corpus.notices] == [
        ("'Sheet', line 7", True),
        ("'Sheet', line 8", True),
        ("'Old'", False),
        ("'Notes'", False),
    ]


def predicted(*arguments, stdin=None):
    result = CliRunner().invoke(predict, [*map(str, arguments), "--backend", "onnx"], input=stdin)
    turns = [turn for line in result.stdout.splitlines() for turn in json.loads(line)["turns"]]
    return [turn["text"] for turn in turns], result.exit_code


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("log.txt", "type O\n\nhello, you\n"),
        ("log", "\ufefftype O\r\nhello, you"),
        ("log.csv", 'when,Text\n1,type O\n2,"hello, you"\n'),
        ("log.csv", "text\ntype O\nhello, you\n"),
        ("log.tsv", "text\tintent\ntype O\t\nhello, you\tgreet\n"),
        ("log.jsonl", '{"text": "type O", "time": 17, "user": 3}\n{"text": "hello, you"}\n'),
    ],
)
def test_predict_takes_logs(tmp_path, name, content):
    (tmp_path / name).write_bytes(content.encode())
    assert predicted(tmp_path / name) == (["type O", "hello, you"], 0)


def test_a_plain_log_may_open_with_a_brace():
    assert predicted("-", stdin="{sigh} hi\nbye\n") == (["{sigh} hi", "bye"], 0)


def test_predict_goes_on_past_a_bad_line_and_then_fails(caplog):
    assert predicted("-", stdin=f"hi\n{'a' * 10_001}\nbye\n") == (["hi", "bye"], 1)
    assert "stdin, line 2: The text has 10,001 characters" in caplog.text
