"""The JSON that Rasa trains on: its own older format, and the exports of LUIS and Wit."""

from typing import Any

import msgspec

from nlu.data.dialogs import intent_names, span_slot, utterance
from nlu.data.formats.annotations import Entity
from nlu.data.formats.draft import Draft
from nlu.data.formats.offsets import Offset, located
from nlu.data.formats.rasa import entries
from nlu.text.words import Span


class _Entity(Entity, kw_only=True, frozen=True):
    start: Offset
    end: Offset

    def span(self, text: str) -> Span:
        return located(text, self.start, self.end, str(self.value or ""))


class _Example(msgspec.Struct):
    text: str
    intent: str | None = None
    entities: list[_Entity] | None = None


class _Synonym(msgspec.Struct):
    value: str
    synonyms: list[str] = []


class _Regex(msgspec.Struct):
    name: str
    pattern: str


class _Lookup(msgspec.Struct):
    name: str
    elements: list[str] | str  # Or the path of a file.


class _RasaData(msgspec.Struct):
    common_examples: list[Any] = []
    entity_synonyms: list[_Synonym] = []
    regex_features: list[_Regex] = []
    lookup_tables: list[_Lookup] = []


class _LuisEntity(msgspec.Struct, rename="camel"):
    entity: str
    start_pos: int
    end_pos: int  # Inclusive.
    role: str = ""


class _LuisExample(msgspec.Struct):
    text: str
    intent: str = "None"
    entities: list[_LuisEntity] = []


class _LuisRegex(msgspec.Struct, rename="camel"):
    name: str
    regex_pattern: str


class _Hosted(msgspec.Struct):
    utterances: list[Any]
    luis_schema_version: str = ""
    regex_entities: list[_LuisRegex] = []


def recognizes(document: Any) -> bool:
    return isinstance(document, dict) and bool(document.keys() & {"rasa_nlu_data", "utterances"})


def read(document: dict[str, Any], draft: Draft) -> None:
    if "rasa_nlu_data" in document:
        _read_rasa(msgspec.convert(document["rasa_nlu_data"], _RasaData), draft)
        return
    export = msgspec.convert(document, _Hosted)
    add = _add_luis_example if export.luis_schema_version else _add_wit_example
    for number, record in enumerate(export.utterances, 1):
        with draft.entry(about=f"example {number}"):
            add(record, draft)
    for each in export.regex_entities:
        entries.add(draft, "regex", each.name, each.regex_pattern, None)
    draft.note("As in Rasa, only the utterances and regex entities are read.")


def _read_rasa(data: _RasaData, draft: Draft) -> None:
    for number, record in enumerate(data.common_examples, 1):
        with draft.entry(about=f"example {number}"):
            example = msgspec.convert(record, _Example)
            slots = [
                each.slot(example.text, *each.span(example.text)) for each in example.entities or ()
            ]
            intents = intent_names(example.intent, "+") if example.intent else None
            draft.add(utterance(example.text, intents, slots))
    for synonym in data.entity_synonyms:
        for phrase in synonym.synonyms:
            entries.add(draft, "synonym", synonym.value, phrase, None)
    for feature in data.regex_features:
        entries.add(draft, "regex", feature.name, feature.pattern, None)
    for table in data.lookup_tables:
        if isinstance(table.elements, str):
            entries.add_lookup_file(draft, table.name, table.elements, None)
        else:
            draft.lookups.setdefault(table.name, []).extend(table.elements)


def _add_luis_example(record: Any, draft: Draft) -> None:
    example = msgspec.convert(record, _LuisExample)
    text = example.text
    slots = [
        span_slot(
            each.entity, text, *located(text, each.start_pos, each.end_pos + 1), role=each.role
        )
        for each in example.entities
    ]
    intent = "out_of_scope" if example.intent == "None" else example.intent
    draft.add(utterance(text, [intent], slots))


def _add_wit_example(record: Any, draft: Draft) -> None:
    example, slots = msgspec.convert(record, _Example), []
    for each in example.entities or ():
        name, _, role = each.entity.partition(":")
        slots.append(span_slot(name, example.text, *each.span(example.text), role=role))
    draft.add(utterance(example.text, [example.intent or "out_of_scope"], slots))
