"""Two public sets of single utterances in JSON: CLINC150 and NLU++."""

import json
from collections.abc import Iterator

import msgspec

from nlu.data.dialogs import Dialog, span_slot, utterance
from nlu.errors import DataError


class _Value(msgspec.Struct):
    span: tuple[int, int]


class _Example(msgspec.Struct, forbid_unknown_fields=True):
    text: str
    intents: list[str] = []
    slots: dict[str, _Value] = {}


def read_clinc(content: str, part: str) -> Iterator[Dialog]:
    parts = json.loads(content)
    key = "val" if part == "dev" else part
    if key not in parts:
        raise DataError(
            f"has no {key!r} list, as CLINC150 has. If these are dialogs, put each on one line."
        )
    for name in (key, f"oos_{key}"):
        for text, intent in msgspec.convert(parts.get(name, []), list[tuple[str, str]]):
            yield utterance(text, [intent], slots=None)


def read_nlupp(content: str) -> Iterator[Dialog]:
    for example in msgspec.convert(json.loads(content), list[_Example]):
        slots = [
            span_slot(name, example.text, *value.span) for name, value in example.slots.items()
        ]
        yield utterance(example.text, example.intents, slots)
