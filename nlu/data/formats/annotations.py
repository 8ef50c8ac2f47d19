"""Slots marked in an example's text, as Rasa writes them: `[Friday](day)`."""

import msgspec
import regex

from nlu.data.dialogs import span_slot
from nlu.data.formats.draft import Draft
from nlu.errors import DataError
from nlu.frames import Slot
from nlu.text.words import check_text

_ANNOTATION = regex.compile(
    r"\[(?P<text>[^\[\]]++)\]"
    r"""(?P<gap>\s++(?=\([\w-]++[:)]|\{\s*+"))?(?:"""
    r"\((?P<entity>[^:()\[\]{}]++)(?::(?P<value>(?:[^()]++|\([^()]*+\))++))?\)"
    r"""(?P<second>\{\s*+"entity"[^{}]*+\})?"""
    r"|(?P<one>\{[^{}]*+\})"
    r"|(?P<many>\[\s*+\{[^\[\]]*+\]))"
    r"""|(?<=[^\s\](\[])(?P<loose> ?\{\s*+"entity"[^{}]*+\})(?<!\[[^\[\]]{0,200})"""
)
_BRACKETS = regex.compile(r"\[[^\[\]]++\]")
# What is left of an annotation that lacks a bracket.
_BROKEN_ANNOTATION = regex.compile(r"\](?:[({]|\[\s*+\{)")
_UNCLOSED_TEXT = regex.compile(r"""\[[^\[\]]*?(?:\(\w++[:)]|\{\s*+")[^\[\]]*+(?!\])""")


class Entity(msgspec.Struct, frozen=True):
    entity: str
    value: str | int | float | bool | None = None
    role: str | None = None
    group: str | int | None = None

    def slot(self, text: str, start: int, end: int) -> Slot:
        if not self.entity.strip():
            raise DataError(f"an entity has no name in {text[:80]!r}.")
        value = "" if self.value is None else str(self.value).strip()
        return span_slot(self.entity.strip(), text, start, end, value, self.role or "")


def is_annotated(text: str) -> bool:
    """A Markdown link looks like an annotation, and is not one."""
    found = _ANNOTATION.finditer(text) if "]" in text else ()
    return any(each["text"] and "://" not in each[0] for each in found)


def parse(example: str, draft: Draft, line: int | None) -> tuple[str, list[Slot] | None]:
    """The text without its annotations, and the slots that they mark. None says unknown."""
    text, copied, is_clear = "", 0, True
    slots: list[Slot] = []
    for match in _ANNOTATION.finditer(example):
        text += example[copied : match.start()]
        start, copied = len(text), match.end()
        if match["loose"]:
            draft.note(f"{match[0].strip()[:80]} follows no [text], and is taken out.", line)
            is_clear = False
            continue
        text += match["text"]
        end = start + len(match["text"].rstrip())
        start = end - len(match["text"].strip())
        if match["second"]:
            draft.note(f"{match[0][:80]} has two annotations. The second is read.", line)
        if match["gap"]:
            draft.note(f"{match[0][:80]} is read as an annotation, despite its space.", line)
        for entity in _entities(draft, match, line):
            if entity.group:
                draft.note_once("entity groups are not learned. The entities are.", line)
            slots.append(entity.slot(text, start, end))
    text += example[copied:]
    check_text(text)  # Its limit also bounds the searches below.
    if _BROKEN_ANNOTATION.search(text) or _UNCLOSED_TEXT.search(text):
        raise DataError(f"an annotation is not written as [text](entity) in {example[:80]!r}.")
    if brackets := _BRACKETS.search(text):
        draft.note(f"{brackets[0][:80]} names no entity, so it is plain text.", line)
    return text, slots if slots or is_clear else None


def _entities(draft: Draft, match: regex.Match[str], line: int | None) -> list[Entity]:
    if match["entity"] and not match["second"]:
        return [Entity(match["entity"], match["value"])]
    try:
        records = msgspec.json.decode(match["many"] or f"[{match['one'] or match['second']}]")
        entities = msgspec.convert(records, list[Entity])
    except msgspec.DecodeError as error:
        raise DataError(f"the annotation {match[0][:80]} cannot be read: {error}.") from None
    for key in sorted({key for record in records for key in record} - {*Entity.__struct_fields__}):
        draft.note_once(f"an entity's key {key!r} is not used.", line)
    return list(dict.fromkeys(entities))  # `rasa interactive` writes one for each extractor.
