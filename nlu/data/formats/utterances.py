"""Two public sets of single utterances in JSON: CLINC150 and NLU++."""

from collections.abc import Iterator
from typing import Any

import msgspec

from nlu.data.dialogs import Dialog, span_slot, utterance
from nlu.errors import DataError


class _Value(msgspec.Struct):
    span: tuple[int, int]


class _Example(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    intents: list[str] = []
    slots: dict[str, _Value] = {}


def read_clinc(parts: dict[str, Any], part: str) -> Iterator[Dialog]:
    key = "val" if part == "dev" else part
    if key not in parts:
        raise DataError(f"has no {key!r} list.")
    for name in (key, f"oos_{key}"):
        for text, intent in msgspec.convert(parts.get(name, []), list[tuple[str, str]]):
            yield utterance(text, [intent], slots=None)


def is_nlupp(records: list[Any]) -> bool:
    """Its slots are a mapping, where those of the project's own format are a list."""
    return any(isinstance(each, dict) and isinstance(each.get("slots"), dict) for each in records)


def read_nlupp(records: list[Any]) -> Iterator[Dialog]:
    for example in msgspec.convert(records, list[_Example]):
        slots = [
            span_slot(name, example.text, *value.span) for name, value in example.slots.items()
        ]
        yield utterance(example.text, example.intents, slots)
