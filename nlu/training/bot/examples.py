"""A corpus as a bot learns from it: single utterances, questions, and the schema that they give."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

from nlu.data.augmentation import Augmentation
from nlu.data.augmentation.history import with_expectations
from nlu.data.dialogs import Corpus, Dialog, Turn
from nlu.schema import Schema
from nlu.training.inputs.inventory import collect_schema
from nlu.understand.types.inference import may_hold


def questions_of(corpus: Corpus) -> dict[str, list[str]]:
    """By slot, those that the bot declares and those that its dialogs show."""
    questions = defaultdict(
        list, {name: [*slot.ask] for name, slot in corpus.slots.items() if slot.ask}
    )
    for turn in (t for dialog in corpus.dialogs for t in dialog.turns if t.speaker == "system"):
        for name in turn.expects or [slot.name for slot in turn.requested_slots or ()]:
            questions[name].append(turn.text)
    return {name: [*dict.fromkeys(texts)] for name, texts in questions.items()}


def utterances_of(dialogs: Sequence[Dialog]) -> list[Dialog]:
    """Each labelled user turn alone, with the slots that were expected and the goals it raises."""

    def alone(turn: Turn) -> Turn:
        new = turn.intents and tuple(intent for intent in turn.intents if intent.is_new)
        slots = turn.slots and tuple(turn.spans)
        intents = new if new or turn.out_of_scope or slots else None
        return replace(turn, intents=intents, acts=None, slots=slots, requested_slots=None)

    return [
        Dialog([alone(turn)], dialog.id)
        for dialog in dialogs
        for turn in with_expectations(dialog.turns)
        if turn.speaker == "user" and turn.labelled
    ]


def without_unmarked_values(corpus: Corpus) -> Corpus:
    """Rasa projects leave dates and amounts to Duckling. Those must not be taught as no value."""
    turns = [dialog.turns[0] for dialog in corpus.dialogs]
    marked = {slot.name for turn in turns for slot in turn.spans}
    types = {s.type for name, s in corpus.slots.items() if (s.entity or name) not in marked}
    types -= {"", "text", "bool", "name", "city"}

    def vetted(turn: Turn) -> Turn:
        doubtful = not turn.spans and any(may_hold(turn.text, each) for each in types)
        return replace(turn, slots=None) if doubtful else turn

    return replace(corpus, dialogs=[Dialog([vetted(turn)]) for turn in turns])


def bot_schema(corpus: Corpus, rates: Augmentation, acts: list[str]) -> Schema:
    turns = [dialog.turns[0] for dialog in corpus.dialogs]
    schema, answer = collect_schema(corpus, rates), _answer_intents(turns)
    kinds = {turn.requests[0] for turn in turns if turn.intents}
    return replace(
        schema,
        acts=acts,
        out_of_scope=schema.out_of_scope and bool(schema.intents),
        speakers=["system", "user"],
        slot_intents={
            slot: [*dict.fromkeys(tied + answer)]
            for slot, tied in schema.slot_intents.items()
            if tied
        },
        requests=[[*kind] for kind in sorted(kinds)] if schema.intents else [],
        classified=True,
        answer=answer,
        cues=True,
    )


def _answer_intents(turns: Sequence[Turn]) -> list[str]:
    """The intents of a turn that only gives a value, as Rasa's `inform` does. Perhaps none."""
    counts = Counter(turn.requests[0] for turn in turns if turn.intents)
    bare = Counter(turn.requests[0] for turn in turns if turn.intents and _is_bare(turn))
    fitting = [kind for kind, count in bare.most_common() if count >= max(counts[kind] / 4, 2)]
    return [*next(iter(fitting or counts.keys() & {("inform",)}), ())]


def _is_bare(turn: Turn) -> bool:
    said = sum(len(slot.text.split()) for slot in turn.spans)
    return said > 0 and said == len(turn.text.split())
