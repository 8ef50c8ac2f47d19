"""A Dialogflow ES agent: `intents/NAME.json` beside `NAME_usersays_LANGUAGE.json`, and entities."""

import re
from collections.abc import Sequence

from nlu.data.formats.agents import dialogflow
from nlu.data.formats.agents.agent import Agent, split_placeholders
from nlu.data.formats.agents.export import Export, Record

_INTENT = r"intents/(?![^/]*_usersays_)[^/]+\.json"
_ENTITY = r"entities/(?![^/]*_entries_)[^/]+\.json"
_PLACEHOLDER = re.compile(r"(?P<type>@[\w.-]+):(?P<slot>[\w-]+)")


class _Settings(Record):
    language: str = ""


class _Part(Record):
    text: str = ""
    alias: str | None = None
    meta: str | None = None  # The entity type.


class _Phrase(Record):
    data: Sequence[_Part] = ()
    is_template: bool = False


class _Prompt(Record):
    value: str = ""
    lang: str = ""


class _Parameter(Record):
    name: str = ""
    data_type: str | None = None
    value: str | None = None  # `$alias`, which need not be its name.
    prompts: Sequence[_Prompt | str] = ()


class _Response(Record):
    parameters: Sequence[_Parameter] = ()


class _Intent(Record):
    name: str
    contexts: Sequence[str] = ()
    responses: Sequence[_Response] = ()
    priority: int = 0
    fallback_intent: bool = False
    user_says: Sequence[_Phrase] = ()  # Older exports keep the phrases here.


class _Entity(Record):
    name: str
    is_regexp: bool = False
    entries: Sequence[dialogflow.Entry] = ()  # Older exports keep them here.


def recognizes(export: Export) -> bool:
    return any(export.find(_INTENT))


def read(export: Export, language: str) -> None:
    agent = Agent(export.draft, dialogflow.system_types())
    settings = next((export.load(f.string, _Settings) for f in export.find(r"agent\.json")), None)
    default = settings.language if settings else ""
    tags = [file[1] for file in export.find(r"intents/[^/]*_usersays_([\w-]+)\.json")]
    language = agent.choose_language(tags or [default], language, default)
    for file in export.find(_ENTITY):
        if entity := export.load(file.string, _Entity):
            name = f"{file.string.removesuffix('.json')}_entries_{language}.json"
            entries = export.load(name, list[dialogflow.Entry]) or entity.entries
            dialogflow.define(agent, entity.name, entries, entity.is_regexp)
    for file in export.find(_INTENT):
        if intent := export.load(file.string, _Intent):
            name = f"{file.string.removesuffix('.json')}_usersays_{language}.json"
            phrases = export.load(name, list[_Phrase]) or intent.user_says
            _read_intent(agent, intent, phrases, language)
    agent.close("Responses, events and fulfillment")


def _read_intent(agent: Agent, intent: _Intent, phrases: Sequence[_Phrase], language: str) -> None:
    if intent.priority < 0 or not phrases:
        agent.leave_out("Intents that have no phrases or are ignored", intent.name)
        return
    if intent.contexts:
        agent.remark("Intents that need an input context can now match at any turn", intent.name)
    slots: dict[str, str] = {}  # By the alias that phrases use.
    for parameter in (each for response in intent.responses for each in response.parameters):
        if parameter.name and parameter.data_type:
            prompts = (_Prompt(p, language) if isinstance(p, str) else p for p in parameter.prompts)
            texts = (dialogflow.without_references(p.value) for p in prompts if p.lang == language)
            agent.declare(parameter.name, parameter.data_type, texts)
            slots[parameter.name] = parameter.name
            slots.setdefault((parameter.value or "").removeprefix("$"), parameter.name)

    def slot(part: _Part) -> str:
        if not part.meta or part.meta == "@sys.ignore":
            return ""
        alias = part.alias or part.meta.removeprefix("@").removeprefix("sys.")
        if alias not in slots:
            agent.declare(alias, part.meta)
        return slots.setdefault(alias, alias)

    name = dialogflow.OUT_OF_SCOPE if intent.fallback_intent else intent.name
    for phrase in phrases:
        if phrase.is_template:
            text = "".join(part.text for part in phrase.data)
            types = {match["slot"]: match["type"] for match in _PLACEHOLDER.finditer(text)}
            agent.add_template(name, split_placeholders(text, _PLACEHOLDER), types)
        else:
            agent.add_phrase(name, [(part.text, slot(part)) for part in phrase.data])
