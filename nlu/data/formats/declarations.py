"""The `slots` and `language` of a bot in one YAML file, and what all bots' declarations share."""

import re
from collections.abc import Iterable

import regex
from ruamel.yaml.nodes import MappingNode, Node

from nlu.data.dialogs import LineError
from nlu.data.formats.yaml_nodes import fields, line_of, listed, named, scalar, scalars
from nlu.errors import DataError
from nlu.schema import SLOT_TYPES, SlotDefinition

KEYS = ("type", "values", "ask", "entity", "role")
_PLACEHOLDER = re.compile(r"(?<!\{)\{++[^{}]*+\}+")


def read_slot(name: str, node: Node) -> SlotDefinition:
    given = fields(node)
    for key in given.keys() - KEYS:
        raise LineError(
            line_of(given[key]), f"slot {name!r} has `{key}`. A slot takes {', '.join(KEYS)}."
        )
    kind = scalar(given.get("type")).lower()
    if kind and kind not in SLOT_TYPES:
        raise LineError(
            line_of(given["type"]), f"{kind!r} is not a type. Use one of {', '.join(SLOT_TYPES)}."
        )
    values: dict[str, list[str]] = {}
    for entry in listed(given.get("values")):
        if isinstance(entry, MappingNode):
            values |= {value: scalars(ways) for value, ways in named(entry).items() if value}
        elif value := scalar(entry):
            values.setdefault(value, [])
    entity, role = scalar(given.get("entity")), scalar(given.get("role"))
    return SlotDefinition(kind, values, questions(scalars(given.get("ask"))), entity, role)


def questions(templates: Iterable[str]) -> list[str]:
    """Without their `{placeholders}`, whose names a user never sees."""
    plain = (" ".join(_PLACEHOLDER.sub(" ", template).split()) for template in templates)
    tidy = (re.sub(r",? (?=[,.?!])", "", question) for question in plain)
    return list(dict.fromkeys(question for question in tidy if re.search(r"\w", question)))


def checked_pattern(source: str) -> str:
    try:
        regex.compile(source)
    except (regex.error, OverflowError) as error:
        raise DataError(f"{source[:80]!r} is not a regular expression: {error}.") from None
    return source


def language_code(tag: str) -> str:
    """`de` for `de-AT`, `de_DE` or spaCy's `de_core_news_md`. Empty if it names no language."""
    code = re.split(r"[-_]", tag.strip().lower())[0]
    return code if re.fullmatch(r"[a-z]{2,3}", code) and code != "xx" else ""
