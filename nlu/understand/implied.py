"""Values that follow from a turn without being in its words."""

from collections.abc import Collection

from nlu.frames import Label, Slot
from nlu.schema import Schema
from nlu.understand.evidence import Evidence
from nlu.understand.replies import SURE_ACT, plain_answers
from nlu.understand.types import numerals
from nlu.understand.types.people import find_party
from nlu.understand.types.situation import Situation

ANY_VALUE = "dontcare"
COUNTED = 0.85  # As a confidence. Not fitted.


def with_plain_answer(
    slots: list[Slot], acts: tuple[Label, ...], evidence: Evidence, schema: Schema
) -> list[Slot]:
    """A yes, a no or "I don't mind" is about the one slot that was asked for.

    The network has a class for each slot and value, and has seen few of them after each question.
    """
    if len(evidence.notes.expected) != 1:
        return slots
    name = schema.answered_by(evidence.notes.expected[0])
    if any(slot.name == name or slot.span for slot in slots):
        return slots
    indifferent = [act for act in acts if act.name == "DONT_CARE" and act.confidence >= SURE_ACT]
    if indifferent:
        answers = [Slot(name, ANY_VALUE, confidence=indifferent[0].confidence)]
    else:
        is_bool = schema.slot_types.get(name) == "bool"
        answers = plain_answers(acts, evidence, schema) if is_bool else []
    return answers + [slot for slot in slots if slot.value not in {a.value for a in answers}]


def with_party(
    slots: list[Slot], intents: Collection[str], evidence: Evidence, schema: Schema
) -> list[Slot]:
    """Counts "my husband and I", where a count was asked for or an intent takes one of people."""
    asked = map(schema.answered_by, evidence.notes.expected)
    names = [name for name in asked if schema.slot_types.get(name) == "number"]
    if schema.people:
        tied = [n for n in schema.people if any(i in schema.slot_intents[n] for i in intents)]
        guessed = [slot.name for slot in slots]
        names = [n for n in (*guessed, *names) if n in schema.people] or tied
    if not names:
        return slots
    situation = Situation.at(None, "", schema.language)
    party = find_party(evidence.utterance.text, situation)
    said = [slot.text for slot in slots if slot.name == names[0] and slot.span]
    if party is None or any(numerals.in_digits(s, situation) not in party.numbers for s in said):
        return slots
    counted = Slot(names[0], str(party.size), confidence=COUNTED)
    return [*(slot for slot in slots if slot.name != counted.name), counted]
