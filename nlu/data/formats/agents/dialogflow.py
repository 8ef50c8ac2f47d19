"""What Dialogflow ES and CX share: system entities, entity entries and the syntax of prompts."""

import re
from collections.abc import Iterable, Sequence

from nlu.data.formats.agents.agent import Agent, EntityType, built_in
from nlu.data.formats.agents.export import Record

OUT_OF_SCOPE = "out_of_scope"  # A fallback intent's phrases are examples of what not to match.
_SYSTEM_TYPES = {
    "date": "date date-period",
    "time": "time time-period",
    "datetime": "date-time",
    "duration": "duration",
    "number": "number cardinal number-integer",
    "money": "unit-currency",
    "digits": "number-sequence",
    "phone": "phone-number",
    "email": "email",
    "name": "person given-name last-name",
    "city": "geo-city geo-capital geo-city-us geo-city-gb",
    "text": "any",
}
_REFERENCE = re.compile(r"(?:\$[^\W\d]|#[\w-]+\.)[\w-]*(?:\.[\w-]+)*")  # $size, #context.size
_ENTITY_REFERENCE = re.compile(r"(?:^|\s)@\w")


class Entry(Record):
    value: str = ""
    synonyms: Sequence[str] = ()


def system_types() -> dict[str, EntityType]:
    return built_in(_SYSTEM_TYPES, "@sys.")


def define(agent: Agent, name: str, entries: Iterable[Entry], is_regexp: bool) -> None:
    """An agent can also add entries to a system entity."""
    kind = agent.entity_types.setdefault(f"@{name}", EntityType())
    for entry in (entry for entry in entries if entry.value.strip()):
        if is_regexp:
            kind.patterns.append(entry.value)
        elif _ENTITY_REFERENCE.search(entry.value):
            agent.leave_out("The entries of composite entities", name)
        else:
            ways = (way.strip() for way in entry.synonyms if way.strip())
            kind.values.setdefault(entry.value.strip(), []).extend(ways)


def without_references(prompt: str) -> str:
    return _REFERENCE.sub("{}", prompt)
