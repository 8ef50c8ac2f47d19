"""The last step to a frame: the caller's options and values, and then each slot's type."""

from collections.abc import Iterator

import regex

from nlu.frames import Frame, Label, Resolved, Slot, Utterance
from nlu.schema import Schema, SlotDefinition
from nlu.text.words import Span
from nlu.understand.choices import find_choices
from nlu.understand.mentions import Mention, overlap, overlapping, with_stances
from nlu.understand.notes import Notes, day_and_clock
from nlu.understand.session_values import find_session_values
from nlu.understand.types import resolve
from nlu.understand.types.dates import is_bare_day
from nlu.understand.types.situation import Situation
from nlu.understand.types.times import day_part_in

MAX_RESOLVED = 16  # Values in one turn. A contrived phrase can take Duckling 0.1 s.

_ON_THE_CLOCK = ("time", "datetime")
_AM_OR_PM = regex.compile(r"(?i) ?[ap]\.? ?m\b")
_RANGE_LINK = regex.compile(r"(?i)\b(?:to|till?|until|through|thru|and|back|out|return\w*)\b|[-–]")


def complete(
    frame: Frame, utterance: Utterance, words: list[Span], notes: Notes, schema: Schema
) -> Frame:
    """Changes and returns the decoder's frame. `notes` include what the utterance brings."""
    text, listening = utterance.text, utterance.speaker == "user"
    has_lists = listening and (notes.options or notes.values)
    types = schema.slot_types
    if not has_lists and not any(s.name in types for s in frame.slots + frame.rejected_slots):
        return frame

    situation = Situation.at(utterance.time, notes.time_zone, schema.language)
    situation = situation._replace(day=notes.day, clock=notes.clock)
    if has_lists:
        choices = find_choices(frame, text, notes, schema, situation) if notes.options else []
        listed = find_session_values(frame, text, words, notes, schema) if notes.values else []
        listed = [m for m in listed if not any(overlap(m.span, each.span) for each in choices)]
        _add_mentions(frame, [*choices, *with_stances(listed, text)], text, schema)
        _add_acts(frame, choices)
    _resolve_slots(frame, utterance, notes, schema, situation)
    return frame


def _add_mentions(frame: Frame, mentions: list[Mention], text: str, schema: Schema) -> None:
    """Each takes the place of whatever the network found in the same words."""
    if not mentions:
        return
    wanted: list[Slot] = []
    rejected: list[Slot] = []
    for mention in mentions:
        slot = _slot(mention, frame, text, schema)
        refused = any(s.name == slot.name for s in overlapping(frame.rejected_slots, mention.span))
        (rejected if refused or mention.stance == "ruled out" else wanted).append(slot)
    names = {slot.name for slot in wanted + rejected}

    def merged(found: tuple[Slot, ...], added: list[Slot]) -> tuple[Slot, ...]:
        kept = [
            slot
            for slot in found
            if (slot.span or slot.name not in names)
            and not any(overlapping([slot], mention.span) for mention in mentions)
        ]
        return tuple(sorted(kept + added, key=lambda slot: (slot.span is None, slot.span or ())))

    frame.slots = merged(frame.slots, wanted)
    frame.rejected_slots = merged(frame.rejected_slots, rejected)
    frame.out_of_scope = False


def _slot(mention: Mention, frame: Frame, text: str, schema: Schema) -> Slot:
    name, (start, end) = schema.answered_by(mention.slot), mention.span
    slot = Slot(name, mention.value, start, end, mention.confidence, text=text[start:end])
    slot.role = schema.slots.get(mention.slot, SlotDefinition()).role
    present = [intent.name for intent in frame.intents]
    fitting = (intent for intent in schema.slot_intents.get(name) or present if intent in present)
    slot.intent = next(fitting, "")
    for found in overlapping(frame.slots + frame.rejected_slots, mention.span):
        if found.name == name:
            slot.role, slot.intent = slot.role or found.role, found.intent
    return slot


def _add_acts(frame: Frame, choices: list[Mention]) -> None:
    if not choices:
        return
    chosen = [each for each in choices if each.stance == "wanted"]
    chosen = [each for each in chosen if overlapping(frame.slots, each.span)]
    contrary = ("SELECT", "REQUEST_ALTS") if chosen else ("SELECT", "AFFIRM")
    kept = [act for act in frame.acts if act.name not in contrary]
    selected = [Label("SELECT", choice.confidence) for choice in chosen[:1]]
    frame.acts = tuple(sorted(kept + selected, key=lambda act: -act.confidence))


def _resolve_slots(
    frame: Frame, utterance: Utterance, notes: Notes, schema: Schema, situation: Situation
) -> None:
    """In the order of the text, so that each value can settle the next: "June 3 to the 7th"."""
    types, text = schema.slot_types, utterance.text
    slots = [slot for slot in frame.slots + frame.rejected_slots if slot.name in types]
    slots = sorted(slots, key=lambda slot: slot.start or 0)[:MAX_RESOLVED]
    if any(types[slot.name] in _ON_THE_CLOCK for slot in slots):
        situation = situation._replace(day_part=day_part_in(text))
    for place, slot in enumerate(slots):
        slot_type, own = types[slot.name], situation
        peers = [each for each in slots[:place] if types[each.name] == slot_type and each.resolved]
        later = [each for each in slots[place + 1 :] if types[each.name] == slot_type]
        if peers and _is_range(peers[-1], slot, text):
            own = situation._replace(side="after")
        elif slot_type == "date" and later and _is_range(slot, later[0], text):
            own = _before(later[0], slot, situation)
        elif slot_type in _ON_THE_CLOCK and not peers and notes.options.get(slot.name):
            # After "7 am or 9 am?", "half past 7" is in the morning.
            offered = resolve(slot_type, notes.options[slot.name][0], situation)
            own = _having_heard(offered, situation) if offered else situation
        readings = (resolve(slot_type, said, own) for said in _wordings(slot, slot_type, text, own))
        slot.resolved = next(filter(None, readings), None)
        if slot.resolved is not None:
            situation = _having_heard(slot.resolved, situation)
            if slot.name in schema.counts and not slot.resolved.end:
                slot.value = slot.resolved.value


def _wordings(slot: Slot, slot_type: str, text: str, situation: Situation) -> Iterator[str]:
    """The best first. Some authors mark "9:30" and leave its "pm" outside the span."""
    on_the_clock = slot_type in _ON_THE_CLOCK and situation.english  # German's "am" means "on".
    if on_the_clock and slot.span and (half := _AM_OR_PM.match(text, slot.end)):
        yield slot.value + half[0]
    yield slot.value
    if slot.text and slot.text != slot.value:
        yield slot.text


def _is_range(start: Slot, end: Slot, text: str) -> bool:
    distinct = (start.name, start.role) != (end.name, end.role)
    spans = start.span is not None and end.span is not None
    return distinct and spans and bool(_RANGE_LINK.search(text[start.end : end.start]))


def _before(end: Slot, start: Slot, situation: Situation) -> Situation:
    """In "the 3rd to the 7th of June", it is the end that names the month."""
    if not is_bare_day(start.value, situation) or is_bare_day(end.value, situation):
        return situation
    resolved = resolve("date", end.value, situation)
    return _having_heard(resolved, situation)._replace(side="before") if resolved else situation


def _having_heard(resolved: Resolved, situation: Situation) -> Situation:
    day, clock = day_and_clock(resolved)
    return situation._replace(day=day or situation.day, clock=clock or situation.clock)
