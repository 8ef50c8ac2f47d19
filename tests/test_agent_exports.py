"""Dialogflow ES and CX and Lex V2, as folders and as zips."""

import re
import shutil
import zipfile
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nlu.data.formats import archives
from nlu.data.reading import read
from nlu.errors import DataError
from nlu.schema import SlotDefinition
from tests.support.files import examples, read_files, write_files

SIZES = [{"value": "L", "synonyms": ["L", "big"]}, {"value": "@sys.number inch"}]
ES = {
    "agent.json": {"language": "en"},
    "entities/size.json": {"name": "size"},
    "entities/size_entries_en.json": SIZES,
    "entities/code.json": {"name": "code", "isRegexp": True, "entries": [{"value": r"X\d"}]},
    "intents/order.json": {"name": "order+pay", "responses": [{"parameters": [
        {"name": "size", "dataType": "@size",
         "prompts": [{"lang": "en", "value": "What size, $name?"}, {"lang": "de", "value": "Na?"}]},
        {"name": "day", "dataType": "@sys.date", "prompts": ["When?"]},
        {"name": "coupon", "dataType": "@code"}]}]},
    "intents/order_usersays_en.json": [{"data": [
        {"text": " one", "meta": "@sys.ignore"},
        {"text": " big ", "alias": "size", "meta": "@size"}, {"text": "pizza"}]}],
    "intents/order_usersays_de.json": [{"data": [{"text": "eine Pizza"}]}],
    "intents/other.json": {"name": "Fallback", "fallbackIntent": True},
    "intents/other_usersays_en.json": [{"data": [{"text": "sing"}]}],
    "intents/welcome.json": {"name": "welcome"},
}  # fmt: skip
CX = {
    "agent.json": {"defaultLanguageCode": "en"},
    "entityTypes/size/size.json": {"displayName": "size", "kind": "KIND_MAP"},
    "entityTypes/size/entities/en.json": {"entities": SIZES},
    "entityTypes/code/code.json": {"displayName": "code", "kind": "KIND_REGEXP"},
    "entityTypes/code/entities/en.json": {"entities": [{"value": r"X\d"}]},
    "intents/order%2bpay/order%2bpay.json": {
        "displayName": "order+pay", "parameters": [{"id": "size", "entityType": "@size"}]},
    "intents/order%2bpay/trainingPhrases/en.json": {"trainingPhrases": [{"parts": [
        {"text": "one "}, {"text": "big", "parameterId": "size"}, {"text": " pizza"}]}]},
    "intents/order%2bpay/trainingPhrases/de.json": {
        "trainingPhrases": [{"parts": [{"text": "eine Pizza"}]}]},
    "intents/other/other.json": {"displayName": "Negative", "isFallback": True},
    "intents/other/trainingPhrases/en.json": {"trainingPhrases": [{"parts": [{"text": "sing"}]}]},
    "intents/welcome/welcome.json": {"displayName": "welcome"},
    "flows/Start/pages/Order.json": {"form": {"parameters": [
        {"displayName": name, "entityType": kind, "fillBehavior": {"initialPromptFulfillment": {
            "messages": [{"text": {"text": prompts}, "languageCode": "en"}]}}}
        for name, kind, prompts in [("Size", "@size", ["What size, $session.params.name?"]),
                                    ("day", "@sys.date", ["When?"]), ("coupon", "@code", [])]]}},
}  # fmt: skip
LOCALE = "Pizza/BotLocales/en_GB"
LEX = {
    "Manifest.json": {"metaData": {"fileFormat": "LexJson"}},
    f"{LOCALE}/SlotTypes/Size/SlotType.json": {
        "name": "Size", "valueSelectionSetting": {"resolutionStrategy": "TOP_RESOLUTION"},
        "slotTypeValues": [{"sampleValue": {"value": "L"}, "synonyms": [{"value": "big"}]}]},
    f"{LOCALE}/Intents/Order/Intent.json": {"name": "Order", "sampleUtterances": [
        {"utterance": each} for each in ("{count} {size} pizzas", "a pizza", "with {cheese}")]},
    f"{LOCALE}/Intents/Order/Slots/size/Slot.json": {
        "name": "size", "slotTypeName": "Size", "valueElicitationSetting": {"promptSpecification": {
            "messageGroupsList": [{
                "message": {"plainTextMessage": {"value": "What size, [name]?"}},
                "variations": [{"ssmlMessage": {"value": "<speak>How big?</speak>"}}]}]}}},
    f"{LOCALE}/Intents/Order/Slots/count/Slot.json": {
        "name": "count", "slotTypeName": "AMAZON.Number"},
    f"{LOCALE}/Intents/FallbackIntent/Intent.json": {
        "name": "FallbackIntent", "sampleUtterances": None},
}  # fmt: skip


@pytest.mark.parametrize("files", [ES, CX], ids=["ES", "CX"])
def test_dialogflow(tmp_path, caplog, files):
    corpus = read_files(tmp_path, files)
    assert examples(corpus) == ["order+pay: one [big](size) pizza", "-: sing"]
    assert corpus.slots == {
        "size": SlotDefinition("", {"L": ["big"]}, ["What size?"]),
        "day": SlotDefinition("date", ask=["When?"]),
        "coupon": SlotDefinition(),
    }
    assert (corpus.language, corpus.lexicon.patterns) == ("en", {"coupon": [r"X\d"]})
    assert corpus.lexicon.canonical("size", "Big") == "L"
    assert all(f"are left out: {name}." in caplog.text for name in ("de", "size", "welcome"))
    german = read([f"{tmp_path}#de"], "train")
    assert (german.language, examples(german)) == ("de", ["order+pay: eine Pizza"])
    with pytest.raises(DataError, match="no phrases in 'fr', only in de, en"):
        read([f"{tmp_path}#fr"], "train")


def test_a_parameter_with_two_types_gives_values_as_they_were_said(tmp_path):
    parameter = {"name": "size", "dataType": "@sys.number"}
    template = {"isTemplate": True, "data": [{"text": "shoes in @sys.number:size"}]}
    shoes = {"name": "shoes", "responses": [{"parameters": [parameter]}], "userSays": [template]}
    corpus = read_files(tmp_path, ES | {"intents/shoes.json": shoes})
    assert (corpus.slots["size"].type, corpus.lexicon.canonical("size", "big")) == ("", "big")
    assert re.fullmatch(r"shoes: shoes in \[[^@]+\]\(size\)", examples(corpus)[-1])


def test_a_parameter_with_two_types_keeps_letter_case_and_takes_unlisted_values(tmp_path):
    parameter = {"name": "size", "dataType": "@sys.any"}
    other = {"name": "a", "responses": [{"parameters": [parameter]}], "userSays": [{"data": []}]}
    corpus = read_files(tmp_path, ES | {"intents/a.json": other})
    assert (corpus.slots["size"].values, corpus.lexicon.lookups["size"]) == ({}, ["L", "big"])
    assert corpus.lexicon.canonical("size", "l") == "l"


def test_a_phrase_fills_the_parameter_that_takes_its_alias(tmp_path):
    parameter = {"name": "cup", "dataType": "@size", "value": "$how-big"}
    parts = [{"text": "big", "alias": "how-big", "meta": "@size"}, {"text": " for "}]
    parts += [{"text": "two", "alias": "guests", "meta": "@sys.number"}]
    tea = {"name": "tea ", "responses": [{"parameters": [parameter]}]}
    files = {"intents/tea.json": tea, "intents/tea_usersays_en.json": [{"data": parts}]}
    corpus = read_files(tmp_path, ES | files)
    assert examples(corpus)[-1] == "tea: [big](cup) for [two](guests)"
    assert corpus.slots["guests"].type == "number"


def test_lex(tmp_path, caplog):
    corpus = read_files(tmp_path, LEX)
    *filled, plain = examples(corpus)
    assert (len(filled), plain) == (3, "Order: a pizza")
    assert all(
        re.fullmatch(r"Order: \[.+\]\(count\) \[(L|big)\]\(size\) pizzas", f) for f in filled
    )
    assert corpus.slots == {
        "count": SlotDefinition("number"),
        "size": SlotDefinition("", {"L": ["big"]}, ["What size?", "How big?"]),
    }
    assert "no slot 'cheese'" in caplog.text
    assert "are left out: FallbackIntent." in caplog.text


@pytest.mark.parametrize("files", [ES, CX, LEX], ids=["ES", "CX", "Lex"])
@pytest.mark.parametrize("wrapped", [False, True])
def test_a_zip_reads_as_its_folder_and_writes_nothing(tmp_path, files, wrapped):
    folder = write_files(tmp_path / "outer" / "bot", files)
    archive = shutil.make_archive(tmp_path / "bot", "zip", folder.parent if wrapped else folder)
    with zipfile.ZipFile(archive, "a") as file:
        file.writestr("../outside.json", "{}")
    before = set(tmp_path.rglob("*"))
    assert read([archive], "train") == read([folder], "train")
    assert set(tmp_path.rglob("*")) == before


@pytest.mark.parametrize("name", ["big.zip", "big.xlsx"])
@pytest.mark.parametrize(
    ("members", "size", "message"), [(1, 2**21, "limit is 1 MB"), (11, 1, "limit is 10")]
)
def test_a_zip_past_a_limit_is_refused(tmp_path, monkeypatch, name, members, size, message):
    monkeypatch.setattr(archives, "MAX_MEGABYTES", 1)
    monkeypatch.setattr(archives, "MAX_FILES", 10)
    with zipfile.ZipFile(tmp_path / name, "w", zipfile.ZIP_DEFLATED) as file:
        for number in range(members):
            file.writestr(f"intents/{number}.json", " " * size)
    with pytest.raises(DataError, match=message):
        read([tmp_path / name], "train")


@pytest.fixture(scope="module")
def zipped(tmp_path_factory):
    folder = write_files(tmp_path_factory.mktemp("export"), ES)
    return folder.with_name(shutil.make_archive(folder, "zip", folder).rpartition("/")[2])


@given(st.data())
def test_a_damaged_zip_is_read_or_refused(zipped, data):
    content = bytearray(zipped.read_bytes())
    content[data.draw(st.integers(0, len(content) - 1))] = data.draw(st.integers(0, 255))
    zipped.with_name("damaged.zip").write_bytes(content)
    with suppress(DataError):
        assert read([zipped.with_name("damaged.zip")], "train").dialogs
