"""Rasa 3's YAML training data.

It is read as YAML nodes, which know their lines and leave an intent named `yes` a string.
"""

import logging
from collections.abc import Iterator

import msgspec
import regex
import yaml

from nlu.data.dialogs import Dialog, LineError, at_line, span_slot, utterance
from nlu.errors import DataError
from nlu.frames import Slot
from nlu.understand.lexicon import Lexicon, normalized

log = logging.getLogger(__name__)

KINDS = ("intent", "synonym", "lookup", "regex")
_ANNOTATION = regex.compile(
    r"\[(?P<text>[^\[\]]+)\]"
    r"(?:\((?P<entity>[^:()]+)(?::(?P<value>[^()]+))?\)|(?P<one>\{[^{}]*\})|(?P<many>\[\s*\{[^\[\]]*\]))"
)
_BROKEN_ANNOTATION = regex.compile(r"\](?:[({]|\[\s*\{)")


class _Entity(msgspec.Struct, forbid_unknown_fields=True):
    entity: str
    value: str | int | float | bool = ""
    role: str = ""
    group: str | int = ""


def read(content: str, lexicon: Lexicon) -> list[Dialog]:
    """The examples. Synonyms, lookups and regexes go into `lexicon`. Stories have neither."""
    dialogs, patterns = [], []
    for item in _items(content):
        fields = _mapping(item)
        kinds = [kind for kind in KINDS if kind in fields]
        if len(kinds) != 1 or "examples" not in fields:
            raise LineError(_line(item), f"an item needs `examples` and one of {', '.join(KINDS)}.")
        kind, name = kinds[0], _scalar(fields[kinds[0]])
        if not name:
            raise LineError(_line(item), f"the {kind} has no name.")
        for line, example in _examples(fields["examples"]):
            with at_line(line):
                if kind == "intent":
                    text, slots = _annotated(example)
                    dialogs.append(utterance(text, map(str.strip, name.split("+")), slots))
                elif kind == "synonym":
                    lexicon.synonyms[normalized(example)] = name
                elif kind == "lookup":
                    lexicon.lookups.setdefault(name, []).append(example)
                else:
                    patterns.append((name, _pattern(example)))
    for name, pattern in patterns:
        lexicon.patterns.setdefault(name, []).append(pattern)
    return dialogs


def _items(content: str) -> Iterator[yaml.Node]:
    try:
        documents = list(yaml.compose_all(content, yaml.SafeLoader))
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise LineError(line, f"not valid YAML: {error.problem}.") from None
    except (yaml.YAMLError, ValueError) as error:
        raise DataError(f"not valid YAML: {error}") from None
    for document in documents:
        section = _mapping(document).get("nlu") if document.value else None
        if isinstance(section, yaml.SequenceNode):
            yield from section.value
        elif section is not None and section.value:
            raise LineError(_line(section), "`nlu` must be a list. Start each item with `- `.")


def _examples(node: yaml.Node) -> Iterator[tuple[int, str]]:
    if isinstance(node, yaml.SequenceNode):  # The form that can carry metadata.
        for entry in node.value:
            text = _mapping(entry).get("text") if isinstance(entry, yaml.MappingNode) else entry
            if text is None:
                raise LineError(
                    _line(entry), "an example needs `text`. Is `examples: |` missing its bar?"
                )
            yield _line(text), _scalar(text)
        return
    if not isinstance(node, yaml.ScalarNode) or (node.value and node.style != "|"):
        raise LineError(_line(node), "write `examples: |`, then an example on each line.")
    for line, written in enumerate(node.value.split("\n"), _line(node) + 1):
        entry = written.strip()
        if entry.startswith("-"):
            if example := entry[1:].strip():
                yield line, example
        elif entry and not entry.startswith("#"):
            raise LineError(line, f"an example must start with `- `: {entry[:80]!r}.")


def _annotated(example: str) -> tuple[str, list[Slot]]:
    text, slots, copied = "", [], 0
    for match in _ANNOTATION.finditer(example):
        text += example[copied : match.start()]
        start, copied = len(text), match.end()
        text += match["text"]
        if match["entity"]:
            entities = [_Entity(match["entity"].strip(), (match["value"] or "").strip())]
        else:
            listed = match["many"] or f"[{match['one']}]"
            entities = msgspec.json.decode(listed, type=list[_Entity])
        for each in entities:
            if each.group:
                log.warning("Entity groups are not learned: %r in %r.", each.group, example)
            slots.append(span_slot(each.entity, text, start, len(text), str(each.value), each.role))
    text += example[copied:]
    if _BROKEN_ANNOTATION.search(text):
        raise DataError(f"an entity annotation is not closed in {example[:80]!r}.")
    return text, slots


def _pattern(source: str) -> str:
    try:
        regex.compile(source)
    except regex.error as error:
        raise DataError(f"{source!r} is not a regular expression: {error}.") from None
    return source


def _mapping(node: yaml.Node) -> dict[str, yaml.Node]:
    if not isinstance(node, yaml.MappingNode):
        raise LineError(_line(node), "expected `key: value`, as in Rasa's training data.")
    fields: dict[str, yaml.Node] = {}
    for key, value in node.value:
        if fields.setdefault(_scalar(key).lower(), value) is not value:
            raise LineError(_line(key), f"`{key.value}` is given twice. Is a `- ` missing?")
    return fields


def _scalar(node: yaml.Node) -> str:
    if not isinstance(node, yaml.ScalarNode):
        raise LineError(_line(node), "expected plain text. Put it in quotes.")
    return str(node.value).strip()


def _line(node: yaml.Node) -> int:
    return int(node.start_mark.line) + 1
