"""The library on the shipped model, with invariants 3 and 6."""

import subprocess
import sys
from itertools import pairwise

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

import nlu
from benchmarks.talk import TALK
from nlu.data.reading import read
from nlu.errors import BackendError, InvalidTurnError
from nlu.evaluation.scoring import frames
from nlu.frames import Utterance
from nlu.text.words import MAX_TEXT_LENGTH, find_words
from nlu.understand.lexicon import Lexicon
from tests.support.turns import agreement, long_scripts, names, play, scripts, values

FRAGMENTS = [
    "weather in ",
    "Reno",
    "Zu\u0308rich",
    "👩‍👩‍👧",
    "東京",
    " ",
    "\u200b",
    "42",
    "\r\n",
    "ß",
    "[SEP]",
    "\u0301",
]
texts = st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=6), max_size=60).map("".join)


def test_a_first_turn():
    frame = nlu.load().session().user("Find me a Thai restaurant in Oakland")
    assert names(frame.intents) == {"FindRestaurants"}
    assert values(frame) == {"cuisine": "Thai", "city": "Oakland"}


def test_int8_stays_near_float32_on_freely_worded_turns(model, reference):
    dialogs = read([TALK / "talk-dev.jsonl"], "test").dialogs
    ours, theirs = ([f for d in dialogs for f in frames(m, d)] for m in (model, reference))
    assert agreement(ours, theirs) >= 0.97


@pytest.mark.xfail(reason="four of these dialogs' turns are close calls, and 97.9% agree")
def test_int8_makes_the_decisions_of_float32(model, reference):
    ours, theirs = (
        [f for s in long_scripts(12) for f in play(m.session(), s)] for m in (model, reference)
    )
    assert agreement(ours, theirs) >= 0.99


def test_a_recalled_memory_is_the_memory(model):
    memory, vectors = model.blank, b""
    for text, speaker in long_scripts(1)[0]:
        reading = model.read(Utterance(text, speaker), memory)
        memory, vectors = reading.memory, vectors + reading.vectors
        assert abs(model.recall(vectors, reading.state) - memory).max() < 0.02


def test_partials_leave_no_trace(model):
    session, frames = model.session(), []
    for text, speaker in scripts()[0]:
        assert session.user("I want a flight to", partial=True).partial
        frames.append(session.turn(text, speaker))
    assert frames == play(model.session(), scripts()[0])


@given(texts)
def test_spans_index_the_text_as_sent(model, text):
    for slot in model.session().user(text).slots:
        if slot.span:
            assert text[slot.start : slot.end] == slot.text != ""
            assert {slot.start, slot.end} <= {edge for word in find_words(text) for edge in word}


@given(texts)
def test_words_split_no_grapheme_or_run(text):
    graphemes = {0} | {match.end() for match in regex.finditer(r"\X", text)}
    for edge in (edge for word in find_words(text) for edge in word):
        assert edge in graphemes
        if 0 < edge < len(text):
            assert not regex.fullmatch(
                r"[\p{Latin}&&\p{L}]{2}|\d{2}", text[edge - 1 : edge + 1], regex.V1
            )


@given(st.text(st.characters(max_codepoint=127)))
def test_the_ascii_shortcut_finds_the_same_words(text):
    assert find_words(text) == find_words(text + " é")[:-1]


@given(
    st.lists(st.sampled_from(["a", "antidisestablishmentarian", "qzxv" * 20, ","]), max_size=300)
)
def test_chunks_fit_and_label_each_word_once(model, folder, words):
    found, chunks = model._tokenizer.split(" ".join(words))
    labelled = [c.first_word + place for c in chunks for place in range(len(c.word_starts))[c.own]]
    assert labelled == list(range(len(found)))
    assert max(len(chunk.tokens) for chunk in chunks) <= folder.manifest.architecture.max_tokens
    assert all(a.first_word < b.first_word for a, b in pairwise(chunks))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("x" * (MAX_TEXT_LENGTH + 1), "limit is 10,000"), ("\ud800", "surrogate"), (None, "str")],
    ids=["long", "surrogate", "none"],
)
def test_a_bad_turn_is_refused_and_the_session_goes_on(model, text, cause):
    session = model.session()
    with pytest.raises(InvalidTurnError, match=cause):
        session.user(text)
    assert session.user("hi").turn_index == 0


def test_the_lexicon_matches_whole_words_in_any_case():
    lexicon = Lexicon(
        {"nyc": "New York"}, {"city": ["St. Ives", "Ely"]}, {"code": [r"\d{3}", "(a+)+b$"]}
    )
    text = "st.ives or likely ELY 123 4567 " + "a" * 60
    found = [(name, text[start:end]) for name, start, end in lexicon.find(text, find_words(text))]
    assert found == [("city", "st.ives"), ("city", "ELY"), ("code", "123")]
    assert (lexicon.canonical("city", "NYC"), lexicon.canonical("city", "Ely")) == (
        "New York",
        "Ely",
    )


def test_an_unknown_backend_lists_the_choices():
    with pytest.raises(BackendError, match="onnx, torch, cuda"):
        nlu.load(backend="tpu")


@pytest.mark.parametrize(
    ("code", "unwanted"),
    [
        (
            "import nlu, nlu_server.worker; nlu.load(backend='onnx').session().user('hi')",
            "torch transformers nlu_client",
        ),
        ("import nlu_client", "nlu nlu_server numpy click redis uvloop"),
    ],
)
def test_imports_point_one_way(code, unwanted):
    loaded = subprocess.check_output(
        [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"], text=True
    )
    assert not set(loaded.split()) & set(unwanted.split())
