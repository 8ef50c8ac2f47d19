"""What the three products have in common: entity types, parameters and phrases made of parts."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random

from nlu.data.augmentation.typed_values import example
from nlu.data.dialogs import span_slot, utterance
from nlu.data.formats.declarations import checked_pattern, language_code, questions
from nlu.data.formats.draft import Draft
from nlu.errors import DataError
from nlu.schema import SlotDefinition

FILLINGS = 3  # Examples that are made from one phrase with placeholders.
Part = tuple[str, str]  # Some of a phrase's text, and the slot that it fills, if any.


@dataclass
class EntityType:
    type: str = ""  # Ours.
    values: dict[str, list[str]] = field(default_factory=dict)
    patterns: list[str] = field(default_factory=list)
    stand_in: str = "name"  # The type that fills its placeholders, if it has no type or values.

    @cached_property
    def listed(self) -> list[str]:
        return list(self.values)


class Agent:
    def __init__(self, draft: Draft, entity_types: dict[str, EntityType]) -> None:
        self.entity_types = entity_types
        self._draft, self._file = draft, draft.file
        self._types_of: dict[str, list[str]] = {}  # By slot.
        self._remarks: dict[str, dict[str, None]] = {}  # The names that each remark is about.

    def choose_language(self, available: Iterable[str], wanted: str, default: str = "") -> str:
        """A model has one language: the one asked for, the agent's own, or else English."""
        tags = sorted(set(available))
        goal = (wanted or default or "en-US").lower().replace("_", "-")
        matching = [tag for tag in tags if tag.lower().replace("_", "-") == goal]
        matching += [tag for tag in tags if language_code(tag) == language_code(goal)]
        if wanted and not matching:
            raise DataError(f"it has no phrases in {wanted!r}, only in {', '.join(tags)}.")
        chosen = next(iter(matching or tags), "")
        for tag in tags:
            if tag != chosen:
                self.leave_out("Other languages (choose one with PATH#LANGUAGE)", tag)
        self._draft.language = language_code(chosen)
        return chosen

    def declare(self, slot: str, type_name: str, prompts: Iterable[str] = ()) -> None:
        """Intents that have a parameter of the same name share one slot."""
        kind = self._entity_type(type_name)
        known = self._draft.slots.get(slot, SlotDefinition(kind.type))
        type_names = self._types_of.setdefault(slot, [])
        if type_name not in type_names:
            type_names.append(type_name)
            for value, ways in kind.values.items():
                known.values.setdefault(value, []).extend(way for way in ways if way != value)
            for source in kind.patterns:
                with self._draft.entry():
                    pattern = checked_pattern(source)
                    self._draft.patterns.setdefault(slot, []).append(pattern)
        asked = questions(re.sub(r"<[^<>]*>", " ", each) for each in prompts)
        self._draft.slots[slot] = replace(
            known,
            type=known.type if known.type == kind.type else "",
            ask=list(dict.fromkeys([*known.ask, *asked])),
        )

    def add_phrase(self, intent: str, parts: Sequence[Part], template: str = "") -> None:
        text, slots = "".join(piece for piece, _ in parts), []
        with self._draft.entry(about=f"the phrase {text[:80]!r}"):
            start = len(text.lstrip()) - len(text)
            for piece, slot in parts:
                if slot and piece.strip():
                    first = start + len(piece) - len(piece.lstrip())
                    slots.append(span_slot(slot, text.strip(), first, first + len(piece.strip())))
                start += len(piece)
            if not text.strip():
                raise DataError("it is empty.")
            dialog = utterance(text.strip(), [intent.strip()], slots)
            dialog.id = template  # The fillings of one phrase stay together when data is split.
            self._draft.add(dialog)

    def add_template(self, intent: str, parts: Sequence[Part], types: Mapping[str, str]) -> None:
        """A phrase whose slots' parts are placeholders. `types` names each slot's entity type."""
        template = "".join(piece for piece, _ in parts)
        if unknown := [slot for _, slot in parts if slot and slot not in types]:
            self._draft.fault(f"the phrase {template[:80]!r} has no slot {unknown[0]!r} to fill.")
            return
        rng = Random(template)
        fillings = (
            tuple((self._value(types[slot], rng) if slot else piece, slot) for piece, slot in parts)
            for _ in range(FILLINGS)
        )
        for filled in dict.fromkeys(fillings):
            self.add_phrase(intent, filled, template)

    def leave_out(self, what: str, name: str) -> None:
        self.remark(f"{what} are left out", name)

    def remark(self, what: str, name: str) -> None:
        self._remarks.setdefault(what, {})[name] = None

    def close(self, rest: str) -> None:
        """Says what was not taken as it stands. `rest` is what no model has a use for."""
        for name, types in self._types_of.items():
            if len(types) > 1:  # A city is no synonym of its airport where a train is meant.
                slot = self._draft.slots[name]
                phrases = (each for value, ways in slot.values.items() for each in (value, *ways))
                self._draft.lookups.setdefault(name, []).extend(phrases)
                self._draft.slots[name] = replace(slot, values={})
                self.remark(
                    "Parameters with several types take the values of all, with no synonyms",
                    f"{name} ({', '.join(types)})",
                )
        self._draft.file = self._file
        for what, names in self._remarks.items():
            self._draft.note(f"{what}: {', '.join(names)}.")
        self._draft.note(f"{rest} are not read.")

    def _entity_type(self, name: str) -> EntityType:
        kind = self.entity_types.get(name, EntityType())
        if not (kind.type or kind.values or kind.patterns):
            self.remark("Types that have no counterpart here are learned from the phrases", name)
        return kind

    def _value(self, type_name: str, rng: Random) -> str:
        kind = self.entity_types.get(type_name, EntityType())
        if kind.values:
            value = rng.choice(kind.listed)
            return rng.choice([value, *kind.values[value]])
        if not kind.type:
            self.remark("Placeholders of types with no known values get stand-ins", type_name)
        elif self._draft.language != "en":
            self.remark("Placeholders of built-in types are filled in English", type_name)
        return example(kind.type or kind.stand_in, rng)


def built_in(types: Mapping[str, str], prefix: str) -> dict[str, EntityType]:
    """From our types, each with the names that a product has for it."""
    return {prefix + n: EntityType(ours) for ours, names in types.items() for n in names.split()}


def split_placeholders(phrase: str, placeholder: re.Pattern[str]) -> list[Part]:
    """The pattern's group `slot` names each placeholder's slot."""
    parts, copied = [], 0
    for match in placeholder.finditer(phrase):
        parts += [(phrase[copied : match.start()], ""), (match[0], match["slot"])]
        copied = match.end()
    return [*parts, (phrase[copied:], "")]
