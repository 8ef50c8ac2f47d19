"""Rasa's request and reply, for a bot whose `endpoints.yml` has `nlu: url:`."""

import re
from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec import Raw, Struct

from nlu.frames import Frame, Resolved, Slot
from nlu.text.words import MAX_TEXT_LENGTH
from nlu_server.http.shapes import Id, Text

EXTRACTOR = "streaming-nlu"
FALLBACK = "nlu_fallback"
# What a button sends: /intent, then perhaps @confidence, then perhaps {"entity": "value"}.
PAYLOAD = re.compile(r"/([^\s{@]+)\s*(?:@(\d+(?:\.\d+)?)\s*)?(\{.*\})?", re.DOTALL)


class RasaMessage(Struct):
    text: Text
    message_id: Id | int | None = None
    token: str | None = None


class RasaIntent(Struct):
    name: str
    confidence: float


class RasaEntity(Struct, omit_defaults=True):
    entity: str
    value: Any
    start: int
    end: int
    confidence_entity: float
    extractor: str
    role: str = ""
    additional_info: Resolved | None = None


class RasaReply(Struct, omit_defaults=True):
    text: str
    intent: RasaIntent
    intent_ranking: list[RasaIntent]
    entities: list[RasaEntity]
    response_selector: dict[str, Any] = {}
    frame: Frame | None = None  # For custom actions: all that Rasa's shape has no place for.


def reply_to_text(text: str, frame: Frame, requests: Sequence[Sequence[str]]) -> RasaReply:
    """`requests` are the groups of intents that the bot's examples have, such as `a+b`."""
    ranking = _rank(frame, requests)
    selector = _select_response(ranking[0])
    ranking = [RasaIntent(each.name.partition("/")[0], each.confidence) for each in ranking]
    entities = [_entity(slot, text) for slot in frame.slots]
    return RasaReply(text, ranking[0], ranking, entities, selector, frame)


def reply_to_payload(text: str) -> RasaReply | None:
    """Rasa leaves these to its NLU. Without them, no button and no /restart would work."""
    match = PAYLOAD.fullmatch(text.strip()) if len(text) <= MAX_TEXT_LENGTH else None
    if not match:
        return None
    try:
        given = msgspec.json.decode(match[3] or "{}", type=dict[str, Raw])
        entities = [
            RasaEntity(name, value, 0, len(text), 1.0, EXTRACTOR)
            for name, raw in given.items()
            for value in _as_list(raw)
        ]
    except (msgspec.DecodeError, RecursionError):
        return None
    intent = RasaIntent(match[1], min(float(match[2] or 1), 1.0))
    return RasaReply(text, intent, [intent], entities)


def _rank(frame: Frame, requests: Sequence[Sequence[str]]) -> list[RasaIntent]:
    """Rasa acts on each turn's first intent, so a goal that only continues is not one."""
    goals = {each.name: each.confidence for each in frame.intents if each.is_new}
    labels = goals or {act.name.lower(): act.confidence for act in frame.acts}
    ranking = [RasaIntent(*each) for each in sorted(labels.items(), key=lambda each: -each[1])]
    for request in requests:
        if len(request) > 1 and goals.keys() == set(request):
            return [RasaIntent("+".join(request), ranking[-1].confidence), *ranking]
    return ranking or [RasaIntent(FALLBACK, 1.0)]


def _select_response(intent: RasaIntent) -> dict[str, Any]:
    """The retrieval intent `faq/hours` is the intent `faq`, with a response chosen for it."""
    topic, slash, _ = intent.name.partition("/")
    if not slash:
        return {}
    choice = {"intent_response_key": intent.name, "confidence": intent.confidence}
    response = choice | {"utter_action": f"utter_{intent.name}"}
    return {"all_retrieval_intents": [topic], topic: {"response": response, "ranking": [choice]}}


def _entity(slot: Slot, text: str) -> RasaEntity:
    start, end = slot.span or (0, len(text))  # Rasa has no implied values.
    return RasaEntity(
        slot.name, slot.value, start, end, slot.confidence, EXTRACTOR, slot.role, slot.resolved
    )


def _as_list(raw: Raw) -> list[Raw]:
    return msgspec.json.decode(raw, type=list[Raw]) if bytes(raw).startswith(b"[") else [raw]
