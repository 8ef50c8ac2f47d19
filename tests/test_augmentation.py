from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks import robustness
from nlu.data.augmentation import Augmentation, Augmenter, composition, history, speech
from nlu.data.augmentation.editing import pieces
from nlu.data.augmentation.values import Swaps, ValueSwapper
from nlu.data.augmentation.vocabulary import Vocabulary
from nlu.data.dialogs import LINK_START, REQUEST_BREAK, Corpus, Dialog, Turn, span_slot, utterance
from nlu.data.reading import read
from nlu.frames import Label, Slot
from nlu.schema import Schema
from nlu.training.inputs.inventory import collect_schema, hold_out
from nlu.understand.lexicon import Lexicon


def request(text, intent, name, value):
    start = text.index(value)
    return utterance(text, [intent], [span_slot(name, text, start, start + len(value))]).turns[0]


def test_joined_requests_keep_each_slot_with_its_intent():
    first, second = (
        request("Fly to Rome.", "fly", "city", "Rome"),
        request("Pay Ann", "pay", "who", "Ann"),
    )
    both = composition.joined(first, second, " and ")
    assert both.text.split(REQUEST_BREAK) == [f"Fly to Rome{LINK_START} and", "pay Ann"]
    assert both.requests == (("fly",), ("pay",))
    assert [(both.text[s.start : s.end], s.intent) for s in both.slots] == [
        ("Rome", "fly"),
        ("Ann", "pay"),
    ]


def test_dictation_spells_out_numbers_inside_spans():
    turn = request("On the 22nd, at 7:05 PM!", "book", "time", "7:05 PM")
    said = {speech.dictated(turn, Random(seed)).spans[0].text for seed in range(20)}
    assert said == {"7:05 pm", "seven oh five pm"}
    assert any("twenty second" in speech.dictated(turn, Random(seed)).text for seed in range(20))


def test_the_benchmarks_connectors_are_not_trained_on():
    links = {each.strip(" ,.").lower().removeprefix("and ") for each in robustness.CONNECTORS}
    made = "".join(composition.connector(Random(seed)) for seed in range(3000)).lower()
    assert not [link for link in links if link in made]


@given(st.integers())
def test_spans_stay_true_and_the_corpus_untouched(toy_data, seed):
    corpus = read([f"{toy_data}#test"], "train")
    rates, words = Augmentation(), Vocabulary(["word"])
    augmenter = Augmenter(corpus, collect_schema(corpus, rates), rates, words, ["idle talk"])
    turns = [turn for each in augmenter.varied(augmenter.dialogs, Random(seed)) for turn in each]
    assert all(
        turn.text[slot.start : slot.end] == slot.text for turn in turns for slot in turn.spans
    )
    assert all(len(pieces(turn)) == 2 * len(turn.spans + turn.rejected_spans) + 1 for turn in turns)
    assert not any(turn.intents or turn.slots for turn in turns if turn.out_of_scope)
    assert corpus == read([f"{toy_data}#test"], "train")


def test_a_bare_value_is_not_moved_under_a_question_that_it_could_answer():
    def exchange(slot, value):
        question = Turn("?", "system", requested_slots=(Label(slot),))
        return [question, request(value, "book", slot, value)]

    def crossed(turns):
        swapper = ValueSwapper(
            [*turns, request("Oslo", "book", "from", "Oslo")], Lexicon(), Schema(), Vocabulary()
        )
        return [
            turn.text for turn in history.with_crossed_answer(turns, swapper.could_fill, Random(0))
        ]

    assert crossed(exchange("from", "Lima") + exchange("day", "Monday")) == ["?", "Monday"]
    assert crossed(exchange("from", "Lima") + exchange("to", "Oslo")) == ["?", "Lima", "?", "Oslo"]


def test_known_values_are_drawn_as_often_as_they_are_said_or_listed():
    turns = [request(f"to {place}", "ride", "to", place) for place in ["Oslo"] * 18 + ["please"]]
    swapper = ValueSwapper(turns, Lexicon(lookups={"to": ["Oslo", "Lima"]}), Schema(), Vocabulary())
    rng = Random(0)
    drawn = Counter(swapper.swapped(turns[:1], Swaps(1, 0, 0), rng)[0].text for _ in range(1000))
    assert 25 < drawn["to please"] < 75
    assert 25 < drawn["to Lima"] < 75


def test_a_bots_known_values_are_drawn_evenly():
    turns = [request(f"to {place}", "ride", "to", place) for place in ["Oslo"] * 18 + ["Lima"]]
    swapper, rng = ValueSwapper(turns, Lexicon(), Schema(classified=True), Vocabulary()), Random(0)
    drawn = Counter(swapper.swapped(turns[:1], Swaps(1, 0, 0), rng)[0].text for _ in range(1000))
    assert 450 < drawn["to Lima"] < 550


def test_dialogs_outside_the_augmented_share_change_only_in_their_known_values():
    cities = ["Oslo", "Lima", "Cairo", "Quito"]
    turns = [request(f"Take me to {city}", "ride", "to", city) for city in cities * 50]
    corpus, rates = Corpus([Dialog([turn]) for turn in turns]), Augmentation(recased=1)
    augmenter = Augmenter(corpus, collect_schema(corpus, rates), rates, Vocabulary(["word"]), [])

    def untouched(share):
        dialogs = augmenter.varied(augmenter.dialogs, Random(0), share)
        return sum(each in augmenter.dialogs for each in dialogs)

    assert untouched(1) < 30
    assert 150 <= untouched(0.25) < 170
    assert untouched(0) == 200


def test_names_are_invented_for_a_slot_that_also_holds_addresses():
    places = ["Oslo", "Lima", "Cairo", "Quito", "12 Elm Street"]
    turns = [request(f"to {place}", "ride", "to", place) for place in places]
    swapped = ValueSwapper(turns, Lexicon(), Schema(), Vocabulary()).swapped(
        turns, Swaps(0, 1, 0), Random(0)
    )
    assert {turn.spans[0].text for turn in swapped} & {*places} == {"12 Elm Street"}


@pytest.mark.parametrize("tagged", [True, False])
def test_a_count_that_is_cut_to_its_number_is_a_span_if_the_slot_has_spans(tagged):
    question = Turn("How many?", "system", requested_slots=(Label("guests"),))
    answer = Turn("my wife and I", slots=(Slot("guests", "2"),))
    _, cut = history.with_short_answers(
        [question, answer], 1, {"guests"} if tagged else (), Random(0)
    )
    assert [slot.span is not None for slot in cut.slots] == [tagged]


def test_dev_takes_no_scarce_label():
    dialogs = [
        utterance(f"{name} {n}", [name], [])
        for name, count in [("a", 50), ("b", 2)]
        for n in range(count)
    ]
    train, dev = hold_out(dialogs, seed=0)
    assert {dialog.turns[0].intents[0].name for dialog in dev} == {"a"}
    assert len(train) + len(dev) == len(dialogs)
