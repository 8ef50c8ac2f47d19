"""One example, synonym, lookup value or regex, which Rasa's syntaxes all write alike."""

import msgspec
import regex

from nlu.data.dialogs import intent_names, span_slot, utterance
from nlu.data.formats.draft import Draft
from nlu.errors import DataError
from nlu.frames import Slot
from nlu.understand.lexicon import normalized

KINDS = ("intent", "synonym", "lookup", "regex")
GROUPS_NOTE = "entity groups are not learned. The entities themselves are."
_ANNOTATION = regex.compile(
    r"\[(?P<text>[^\[\]]++)\](?:"
    r"\((?P<entity>[^:()\[\]]++)(?::(?P<value>(?:[^()]++|\([^()]*+\))++))?\)"
    r"|(?P<one>\{[^{}]*+\})"
    r"|(?P<many>\[\s*+\{[^\[\]]*+\]))"
)
# What is left of an annotation that lacks a bracket, or has a space after its text.
_BROKEN_ANNOTATION = regex.compile(r"""\](?:[({]|\[\s*+\{|\s++(?:\(\w++[:)]|\{\s*+"))""")
_UNCLOSED_TEXT = regex.compile(r"""\[[^\[\]]*?(?:\(\w++[:)]|\{\s*+")[^\[\]]*+(?!\])""")
_ESCAPES = regex.compile(r"(?<!\\)(?:\\u[0-9a-fA-F]{4}|\\U000[0-9a-fA-F]{5})++")


class Entity(msgspec.Struct):
    entity: str
    value: str | int | float | bool | None = None
    role: str | None = None
    group: str | int | None = None

    def slot(self, text: str, start: int, end: int) -> Slot:
        if not self.entity.strip():
            raise DataError(f"an entity has no name in {text[:80]!r}.")
        value = "" if self.value is None else str(self.value).strip()
        return span_slot(self.entity.strip(), text, start, end, value, self.role or "")


def add(draft: Draft, kind: str, name: str, entry: str, line: int | None) -> None:
    with draft.entry(line):
        if kind == "intent":
            text, slots = _annotated(draft, unescaped(entry), line)
            draft.add(utterance(text, intent_names(name, "+"), slots), line)
        elif kind == "synonym":
            phrase = normalized(unescaped(entry))
            if (earlier := draft.synonyms.get(phrase, name)) != name:
                draft.note(f"{entry!r} now stands for {name!r}, and no longer {earlier!r}.", line)
            draft.synonyms[phrase] = name
        elif kind == "lookup":
            draft.lookups.setdefault(name, []).append(unescaped(entry))
        else:
            pattern = _checked_pattern(entry)
            draft.patterns.setdefault(name, []).append(pattern)


def unescaped(text: str) -> str:
    """Rasa reads `\\u00e9` as a character even where YAML does not."""

    def characters(escapes: regex.Match[str]) -> str:
        halves = escapes[0].encode().decode("raw_unicode_escape")
        return halves.encode("utf-16", "surrogatepass").decode("utf-16")

    try:
        return _ESCAPES.sub(characters, text) if "\\" in text else text
    except UnicodeDecodeError:
        raise DataError(f"an escape gives only half of a character in {text[:80]!r}.") from None


def _annotated(draft: Draft, example: str, line: int | None) -> tuple[str, list[Slot]]:
    text, slots, copied = "", [], 0
    for match in _ANNOTATION.finditer(example):
        text += example[copied : match.start()]
        start, copied = len(text), match.end()
        text += match["text"]
        for entity in _entities(draft, match, line):
            if entity.group:
                draft.note(GROUPS_NOTE)
            slots.append(entity.slot(text, start, len(text)))
    text += example[copied:]
    if _BROKEN_ANNOTATION.search(text) or _UNCLOSED_TEXT.search(text):
        raise DataError(f"an annotation is not written as [text](entity) in {example[:80]!r}.")
    return text, slots


def _entities(draft: Draft, match: regex.Match[str], line: int | None) -> list[Entity]:
    if match["entity"]:
        return [Entity(match["entity"], match["value"])]
    try:
        records = msgspec.json.decode(match["many"] or f"[{match['one']}]")
        entities = msgspec.convert(records, list[Entity])
    except msgspec.DecodeError as error:
        raise DataError(f"the annotation {match[0][:80]} cannot be read: {error}.") from None
    for key in sorted({key for record in records for key in record} - {*Entity.__struct_fields__}):
        draft.note(f"an entity's key {key!r} is not used.", line)
    return entities


def _checked_pattern(source: str) -> str:
    try:
        regex.compile(source)
    except (regex.error, OverflowError) as error:
        raise DataError(f"{source[:80]!r} is not a regular expression: {error}.") from None
    return source
