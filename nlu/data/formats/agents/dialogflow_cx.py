"""A Dialogflow CX agent, exported as a JSON package: a folder for each intent, type and flow."""

from collections.abc import Iterator, Sequence
from urllib.parse import unquote

import msgspec

from nlu.data.formats.agents import dialogflow
from nlu.data.formats.agents.agent import Agent
from nlu.data.formats.agents.export import Export, Record

_PHRASES = r"intents/([^/]+)/trainingPhrases/([\w-]+)\.json"


class _Settings(Record):
    default_language_code: str = ""


class _EntityType(Record):
    display_name: str
    kind: str = ""


class _Entries(Record):
    entities: Sequence[dialogflow.Entry] = ()


class _IntentParameter(Record):
    id: str
    entity_type: str = ""


class _Intent(Record):
    display_name: str
    parameters: Sequence[_IntentParameter] = ()
    is_fallback: bool = False
    priority: int = 0


class _Part(Record):
    text: str = ""
    parameter_id: str = ""


class _Phrase(Record):
    parts: Sequence[_Part] = ()


class _Phrases(Record):
    training_phrases: Sequence[_Phrase] = ()


class _Text(Record):
    text: Sequence[str] = ()


class _Message(Record):
    text: _Text = msgspec.field(default_factory=_Text)
    language_code: str = ""


class _Fulfillment(Record):
    messages: Sequence[_Message] = ()


class _FillBehavior(Record):
    initial_prompt_fulfillment: _Fulfillment = msgspec.field(default_factory=_Fulfillment)


class _FormParameter(Record):
    display_name: str
    entity_type: str = ""
    fill_behavior: _FillBehavior = msgspec.field(default_factory=_FillBehavior)


class _Form(Record):
    parameters: Sequence[_FormParameter] = ()


class _Page(Record):
    form: _Form = msgspec.field(default_factory=_Form)


def recognizes(export: Export) -> bool:
    return any(export.find(_PHRASES))


def read(export: Export, language: str) -> None:
    agent = Agent(export.draft, dialogflow.system_types())
    settings = next((export.load(f.string, _Settings) for f in export.find(r"agent\.json")), None)
    default = settings.default_language_code if settings else ""
    language = agent.choose_language((f[2] for f in export.find(_PHRASES)), language, default)
    spellings: dict[str, str] = {}

    def slot(name: str) -> str:
        """CX ignores the letter case of a parameter's name."""
        return spellings.setdefault(name.casefold(), name)

    for file in export.find(r"entityTypes/[^/]+/[^/]+\.json"):
        if kind := export.load(file.string, _EntityType):
            listed = export.load(f"{_folder(file.string)}/entities/{language}.json", _Entries)
            entries = listed.entities if listed else []
            dialogflow.define(agent, kind.display_name, entries, kind.kind == "KIND_REGEXP")
    for intent, phrases in _intents(export, language):
        if intent.priority < 0 or not phrases:
            agent.leave_out("Intents that have no phrases or are ignored", intent.display_name)
            continue
        for parameter in intent.parameters:
            agent.declare(slot(parameter.id), parameter.entity_type)
        name = dialogflow.OUT_OF_SCOPE if intent.is_fallback else intent.display_name
        for phrase in phrases:
            agent.add_phrase(name, [(part.text, slot(part.parameter_id)) for part in phrase.parts])
    for file in export.find(r"flows/[^/]+/pages/[^/]+\.json"):
        for each in (export.load(file.string, _Page) or _Page()).form.parameters:
            agent.declare(slot(each.display_name), each.entity_type, _prompts(each, language))
    agent.close("Routes, responses, playbooks, webhooks and test cases")


def _intents(export: Export, language: str) -> Iterator[tuple[_Intent, Sequence[_Phrase]]]:
    """A built-in intent can have phrases and no file of its own."""
    own_files = {_folder(f.string): f.string for f in export.find(r"intents/[^/]+/[^/]+\.json")}
    with_phrases = {_folder(_folder(file.string)) for file in export.find(_PHRASES)}
    for folder in sorted(with_phrases | own_files.keys()):
        intent = export.load(own_files.get(folder, ""), _Intent)
        phrases = export.load(f"{folder}/trainingPhrases/{language}.json", _Phrases) or _Phrases()
        yield intent or _Intent(unquote(folder.rpartition("/")[2])), phrases.training_phrases


def _prompts(parameter: _FormParameter, language: str) -> Iterator[str]:
    for message in parameter.fill_behavior.initial_prompt_fulfillment.messages:
        if message.language_code in ("", language):
            yield from map(dialogflow.without_references, message.text.text)


def _folder(name: str) -> str:
    return name.rpartition("/")[0]
