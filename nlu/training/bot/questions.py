"""A bot's classifier of system turns: which slot, if any, does each ask for?"""

from collections.abc import Mapping, Sequence
from random import Random

import numpy as np

from nlu.data.augmentation import replies
from nlu.schema import Schema
from nlu.training import classifier
from nlu.training.bot.requests import in_words
from nlu.training.bot.stock_phrases import Embed
from nlu.understand.classifier import Tables

OTHER_TURNS = 120
MAX_QUESTIONS = 30  # For a slot.
TOO_SIMILAR = 0.5  # Another business's question that is this near may well be the bot's own.

_UNMISTAKABLE = {"date", "time", "duration", "number", "money", "phone", "email", "name", "city"}
_ANY = ("What is the _?", "Which _ would you like?", "Please tell me your _.", "And the _?")
_BY_TYPE = {
    "date": ("What day?", "On which date would you like that?", "When is it for?"),
    "birth_date": ("When were you born?", "What is your date of birth?"),
    "time": ("What time?", "At what time would you like that?", "Which hour suits you?"),
    "datetime": ("When?", "What day and time would you like?"),
    "duration": ("For how long?", "How many days?"),
    "number": ("How many?", "How many _?", "For how many is that?"),
    "money": ("How much?", "What amount?"),
    "digits": ("What is the _ number?",),
    "phone": ("What number can we call you on?",),
    "email": ("Where should we email it?",),
    "name": ("What is the name?", "Who is it for?", "Who am I speaking to?"),
    "city": ("Which city?", "Where?"),
    "bool": ("Do you want _?",),
}


def fit_questions(schema: Schema, asked: Mapping[str, Sequence[str]], embed: Embed) -> Tables:
    """The classes are the schema's slot names, and then one for a turn that asks for none."""
    rows = [
        (question, kind)
        for kind, name in enumerate(schema.slot_names)
        for question in [*asked.get(name, ())][:MAX_QUESTIONS] + _made_up(name, schema)
    ]
    texts, classes = [text for text, _ in rows], [kind for _, kind in rows]
    meanings = embed(texts)

    prompts = {t.text: t for d in replies.dialogs() for t in d.turns if t.speaker == "system"}
    others = Random(0).sample([*prompts.values()], OTHER_TURNS)
    other_meanings = embed([turn.text for turn in others])
    asks = np.array([any(act.name == "REQUEST" for act in turn.acts or ()) for turn in others])
    unlike = ~asks | ((other_meanings @ meanings.T).max(1, initial=0) < TOO_SIMILAR)
    texts += [turn.text for turn, kept in zip(others, unlike) if kept]
    none = len(schema.slot_names)
    classes += [none] * int(unlike.sum())
    meanings = np.vstack([meanings, other_meanings[unlike]])
    return classifier.fit(meanings, texts, classes, [True] * len(texts), none + 1).tables


def _made_up(name: str, schema: Schema) -> list[str]:
    """Questions from the slot's name, and from its type if no other slot has that type."""
    if schema.language != "en":
        return []
    types = [schema.slot_types.get(schema.answered_by(each)) for each in schema.slot_names]
    own = schema.slot_types.get(schema.answered_by(name), "")
    stand_ins = {slot.entity for other, slot in schema.slots.items() if other != slot.entity}
    if name in stand_ins and not (name in schema.slots and schema.slots[name].ask):
        return []  # The bot asks for this entity under the name of a slot.
    typed = [each for each in _BY_TYPE.get(own, ()) if "_" in each or types.count(own) == 1]
    alone = own in _UNMISTAKABLE and types.count(own) == 1
    borrowed = replies.questions_for(own)[:MAX_QUESTIONS] if alone else []
    return [template.replace("_", in_words(name)) for template in (*_ANY, *typed)] + borrowed
