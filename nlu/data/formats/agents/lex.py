"""An Amazon Lex V2 bot, exported as LexJson: a folder for each locale, intent, slot and type."""

import re
from collections import defaultdict
from collections.abc import Iterator

from nlu.data.formats.agents.agent import Agent, EntityType, built_in, split_placeholders
from nlu.data.formats.agents.export import Export, Record

_BUILT_IN_TYPES = {
    "date": "Date",
    "time": "Time",
    "duration": "Duration",
    "number": "Number",
    "money": "Currency",
    "phone": "PhoneNumber",
    "email": "EmailAddress",
    "name": "FirstName LastName",
    "city": "City",
    "bool": "Confirmation",
    "text": "FreeFormInput",
}
_STAND_INS = {
    "AMAZON.AlphaNumeric": "digits", "AMAZON.UKPostalCode": "digits", "AMAZON.Country": "city",
    "AMAZON.State": "city", "AMAZON.Percentage": "number", "AMAZON.Speed": "number",
    "AMAZON.Weight": "number",
}  # fmt: skip
_INTENT = r"BotLocales/([^/]+)/Intents/[^/]+/Intent\.json"
_PLACEHOLDER = re.compile(r"\{(?P<slot>[^{}]+)\}")
_SESSION_ATTRIBUTE = re.compile(r"\[[^\[\]]*\]")


class _Value(Record):
    value: str = ""


class _Sample(Record):
    utterance: str


class _Intent(Record):
    name: str
    sample_utterances: list[_Sample] | None = None


class _Message(Record):
    plain_text_message: _Value | None = None
    ssml_message: _Value | None = None


class _MessageGroup(Record):
    message: _Message
    variations: list[_Message] | None = None


class _Prompt(Record):
    message_groups_list: list[_MessageGroup] | None = None


class _Elicitation(Record):
    prompt_specification: _Prompt | None = None
    sample_utterances: list[_Sample] | None = None


class _Slot(Record):
    name: str
    slot_type_name: str | None = None
    value_elicitation_setting: _Elicitation | None = None


class _Entry(Record):
    sample_value: _Value
    synonyms: list[_Value] | None = None


class _Filter(Record):
    pattern: str


class _Selection(Record):
    resolution_strategy: str | None = None
    regex_filter: _Filter | None = None


class _SlotType(Record):
    name: str
    slot_type_values: list[_Entry] | None = None
    parent_slot_type_signature: str | None = None
    value_selection_setting: _Selection | None = None


def recognizes(export: Export) -> bool:
    return any(export.find(_INTENT))


def read(export: Export, language: str) -> None:
    types = {name: EntityType(stand_in=ours) for name, ours in _STAND_INS.items()}
    agent = Agent(export.draft, types | built_in(_BUILT_IN_TYPES, "AMAZON."))
    language = agent.choose_language((file[1] for file in export.find(_INTENT)), language)
    locale = f"BotLocales/{re.escape(language)}"
    for file in export.find(rf"{locale}/SlotTypes/[^/]+/SlotType\.json"):
        if slot_type := export.load(file.string, _SlotType):
            agent.entity_types[slot_type.name] = _entity_type(slot_type)
    slot_types: dict[str, dict[str, str]] = defaultdict(dict)  # By the intent's folder.
    for file in export.find(rf"{locale}/Intents/([^/]+)/Slots/[^/]+/Slot\.json"):
        if slot := export.load(file.string, _Slot):
            slot_types[file[1]][slot.name] = type_name = slot.slot_type_name or "no type"
            elicitation = slot.value_elicitation_setting or _Elicitation()
            agent.declare(slot.name, type_name, _prompts(elicitation))
            if elicitation.sample_utterances:
                agent.leave_out("The sample answers to slots' prompts", slot.name)
    for file in export.find(rf"{locale}/Intents/([^/]+)/Intent\.json"):
        if intent := export.load(file.string, _Intent):
            if not intent.sample_utterances:
                agent.leave_out("Intents that have no phrases", intent.name)
            for sample in intent.sample_utterances or ():
                parts = split_placeholders(sample.utterance, _PLACEHOLDER)
                agent.add_template(intent.name, parts, slot_types[file[1]])
    agent.close("Responses, confirmations, contexts, conditions and code hooks")


def _entity_type(slot_type: _SlotType) -> EntityType:
    selection = slot_type.value_selection_setting or _Selection()
    kind = EntityType(stand_in=_STAND_INS.get(slot_type.parent_slot_type_signature or "", "name"))
    if selection.regex_filter:
        kind.patterns.append(selection.regex_filter.pattern)
    # Unless it is told to resolve them, Lex returns a synonym as it was said.
    resolves = (selection.resolution_strategy or "").lower().startswith("top")
    for entry in slot_type.slot_type_values or ():
        value, ways = entry.sample_value.value, [each.value for each in entry.synonyms or ()]
        kind.values |= {value: ways} if resolves else {each: [] for each in (value, *ways)}
    return kind


def _prompts(elicitation: _Elicitation) -> Iterator[str]:
    for group in (elicitation.prompt_specification or _Prompt()).message_groups_list or ():
        for message in (group.message, *(group.variations or ())):
            if text := message.plain_text_message or message.ssml_message:
                yield _SESSION_ATTRIBUTE.sub("{}", text.value)
