"""From all that was read to a corpus. These rules need every file, so they come last."""

from collections.abc import Iterator
from dataclasses import replace

from nlu.data.dialogs import Corpus, Dialog, Notice
from nlu.data.formats.draft import Draft
from nlu.data.patterns import vetted
from nlu.frames import Slot
from nlu.schema import SlotDefinition
from nlu.understand.lexicon import Lexicon, normalized

FILES_NAMED = 20
CONFLICTS_NAMED = 3


def settle(draft: Draft) -> Corpus:
    draft.file = ""
    turns = [turn for dialog in draft.dialogs for turn in dialog.turns]
    annotated = {slot.name for turn in turns for slot in turn.slots or ()}
    slots = draft.domain.definitions(annotated)
    for name, declared in draft.slots.items():
        given = {key: value for key, value in vars(declared).items() if value}
        slots[name] = replace(slots.get(name, declared), **given)
    # A slot's name in frames is that of the entity that fills it.
    in_frames = {name: slot.entity or name for name, slot in slots.items()}
    in_frames |= {name: name for name in (*annotated, *in_frames.values())}

    lookups = _of_slots(draft, "lookups", draft.lookups, in_frames)
    for name, slot in slots.items():
        for value, ways in slot.values.items():
            lookups.setdefault(slot.entity or name, []).extend((value, *ways))
    patterns = _of_slots(draft, "regexes", draft.patterns, in_frames)
    lexicon = Lexicon(
        {normalized(value): value for value in draft.synonyms.values()} | draft.synonyms,
        {name: list(dict.fromkeys(values)) for name, values in lookups.items()},
        vetted(draft, patterns, turns),
        _slot_synonyms(draft, slots),
    )
    _note_spellings(draft)
    if passed := sorted(str(p) for p in draft.passed_over if p.resolve() not in draft.referenced):
        draft.note(f"Not read as training data: {_some(passed, FILES_NAMED)}.")
    notices = list(dict.fromkeys(draft.notices))
    return Corpus(draft.dialogs, lexicon, slots, draft.language, notices)


def _of_slots(
    draft: Draft, kind: str, lists: dict[str, list[str]], in_frames: dict[str, str]
) -> dict[str, list[str]]:
    """To Rasa, a list with any other name is a hint for its classifier, and is never returned."""
    kept: dict[str, list[str]] = {}
    for name, entries in lists.items():
        if name in in_frames:
            kept.setdefault(in_frames[name], []).extend(entries)
    if hints := [name for name in lists if name not in in_frames]:
        draft.note(
            f"These {kind} are named after no annotated entity or declared slot, so they are "
            f"taken for Rasa's hints and not used: {', '.join(hints)}. "
            "To have one extracted, name it under `slots`."
        )
    return kept


def _slot_synonyms(draft: Draft, slots: dict[str, SlotDefinition]) -> dict[str, dict[str, str]]:
    synonyms: dict[str, dict[str, str]] = {}
    conflicts: dict[str, list[str]] = {}

    def learn(slot: str, phrase: str, value: str) -> None:
        first = synonyms.setdefault(slot, {}).setdefault(normalized(phrase), value)
        if first != value:
            conflicts.setdefault(slot, []).append(f"{phrase!r} is {first!r} and not {value!r}")

    for name, slot in slots.items():
        own_names = [(value, value) for value in slot.values]
        for phrase, value in own_names + [(w, v) for v, ways in slot.values.items() for w in ways]:
            learn(slot.entity or name, phrase, value)
    for dialog in draft.dialogs:
        for span in _renamed_spans(dialog):
            learn(span.name, span.text, span.value)
    for name, phrases in conflicts.items():
        draft.note(
            f"A phrase that stands for several values of {name!r} keeps the first: "
            f"{_some(phrases, CONFLICTS_NAMED)}."
        )
    return synonyms


def _renamed_spans(dialog: Dialog) -> Iterator[Slot]:
    """A value that came from a session's own options or lists is no synonym for other callers."""
    given: set[str] = set()
    for turn in dialog.turns:
        given.update(*turn.options.values(), *turn.values.values())
        for slot in turn.spans:
            if slot.value != slot.text and slot.value not in given:
                yield slot


def _some(names: list[str], count: int) -> str:
    names = list(dict.fromkeys(names))
    rest = f" and {len(names) - count:,} more" if len(names) > count else ""
    return ", ".join(names[:count]) + rest


def _note_spellings(draft: Draft) -> None:
    first: dict[tuple[str, str], str] = {}
    seen: set[tuple[str, str]] = set()
    for dialog in draft.dialogs:
        for turn in dialog.turns:
            names = [("intent", each.name) for each in turn.intents or ()]
            for kind, name in names + [("slot", each.name) for each in turn.slots or ()]:
                if (kind, name) not in seen:
                    seen.add((kind, name))
                    if (other := first.setdefault((kind, normalized(name)), name)) != name:
                        text = f"the {kind} {name!r} is also spelled {other!r}. They count as two."
                        draft.notices.append(Notice(dialog.place, text))
