"""What a turn means for a bot when it raises no goal and only replies to the system."""

import regex

from nlu.frames import Intent, Label, Slot
from nlu.schema import Schema
from nlu.understand.acts import EVASIVE_ACTS
from nlu.understand.evidence import Evidence

# These make sense in any bot. The second kind needs a system turn to reply to.
_ANY_TIME = {"GREET", "THANK_YOU", "GOODBYE", "CANCEL", "REQUEST_HUMAN"}
_IN_REPLY = {"AFFIRM", "AFFIRM_INTENT", "NEGATE", "NEGATE_INTENT", "SELECT", "REQUEST_ALTS"}
_EVASIVE = {*EVASIVE_ACTS, "DONT_CARE"}
_YES_OR_NO = {
    "AFFIRM": "True",
    "AFFIRM_INTENT": "True",
    "NEGATE": "False",
    "NEGATE_INTENT": "False",
}
_LETTER = regex.compile(r"\w")
_NAME = regex.compile(r"([\p{L}\p{M}'’-]{1,30}(?: [\p{L}\p{M}'’-]{1,30})?)[.!。]?")
_FIGURES = regex.compile(r"(\+?\d(?:[\d ,.:-]*\d)?)[.!。]?")
_SHAPES = {"name": _NAME} | dict.fromkeys(("number", "digits", "phone", "money", "time"), _FIGURES)
LAST_RESORT = 0.4  # As a confidence. Not fitted.
SURE_ACT = 0.7
SURE_VALUE = 0.5


def is_conversational(acts: tuple[Label, ...], evidence: Evidence) -> bool:
    """Whether the turn keeps the conversation going, and so is in scope whatever the bot knows."""
    fitting = _ANY_TIME | _IN_REPLY | _EVASIVE if evidence.notes.prompted else _ANY_TIME
    return any(act.name in fitting and act.confidence >= SURE_ACT for act in acts)


def bare_values(slots: list[Slot], evidence: Evidence) -> list[Slot]:
    """The slots, if the turn is nothing else."""
    text = evidence.utterance.text
    said = sum(len(_LETTER.findall(slot.text)) for slot in slots if slot.confidence >= SURE_VALUE)
    return slots if slots and said >= len(_LETTER.findall(text)) else []


def plain_answers(acts: tuple[Label, ...], evidence: Evidence, schema: Schema) -> list[Slot]:
    """The expected values that no tagger finds: a yes or no, or a whole turn of free text."""
    for asked in evidence.notes.expected:
        name = schema.answered_by(asked)
        slot_type = schema.slot_types.get(name)
        if slot_type == "bool":
            said = (act for act in acts if act.name in _YES_OR_NO)
            return [Slot(name, _YES_OR_NO[a.name], confidence=a.confidence) for a in said][:1]
        if slot_type == "text" and not schema.answering(asked):
            leaving = _EVASIVE | {"CANCEL", "REQUEST_HUMAN"}
            if not any(act.name in leaving and act.confidence >= SURE_ACT for act in acts):
                start, end = evidence.words[0][0], evidence.words[-1][1]
                text = evidence.utterance.text[start:end]
                return [Slot(name, text, start, end, SURE_ACT, text=text)]
    return []


def asked_for_anyway(evidence: Evidence, schema: Schema) -> list[Slot]:
    """A short turn that would be refused, taken as the name or number that was asked for."""
    start, end = evidence.words[0][0], evidence.words[-1][1]
    text = evidence.utterance.text[start:end]
    for asked in evidence.notes.expected:
        name = schema.answered_by(asked)
        shape = _SHAPES.get(schema.slot_types.get(name, ""))
        if shape and (match := shape.fullmatch(text)):
            role = schema.slots[asked].role if asked in schema.slots else ""
            end, said = start + match.end(1), match[1]
            return [Slot(name, said, start, end, LAST_RESORT, text=said, role=role)]
    return []


def continued_goal(slots: list[Slot], evidence: Evidence, schema: Schema) -> list[Intent]:
    """The latest goal that takes these slots or, failing that, any slots at all."""
    ties = schema.slot_intents
    for tied in ([ties.get(slot.name, []) for slot in slots], [*ties.values()]):
        for goal in evidence.notes.goals:
            if any(goal in intents for intents in tied) and [goal] != schema.answer:
                sure = min((slot.confidence for slot in slots), default=SURE_ACT)
                return [Intent(goal, sure, is_new=False)]
    return []
