"""What the data leaves unsaid: its language, its slots' types, and how best to learn from it."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from nlu.data.augmentation import replies
from nlu.data.augmentation.composition import Composer
from nlu.data.augmentation.editing import pieces
from nlu.data.augmentation.phrasebooks import language_of
from nlu.data.dialogs import Corpus
from nlu.schema import FOREIGN, SlotDefinition
from nlu.text.tokens import Tokenizer
from nlu.understand.types.inference import infer_type

log = logging.getLogger(__name__)

SAMPLED_DIALOGS = 2000
ENGLISH_WHOLE_WORDS = 0.78  # English has about 0.95 in an English vocabulary, and German 0.5.
MOST_UNREADABLE = 0.1
MAX_BOT_TURNS = 3000  # The classifier compares a turn with each example.
MAX_BOT_DIALOG_TURNS = 1000  # From here on, the context layers can learn from a bot's dialogs.


class Legibility(NamedTuple):
    """Shares of the data's words, as a tokenizer reads them."""

    whole: float
    unreadable: float  # Unknown, or spelled out letter by letter.


def legibility(corpus: Corpus, tokenizer: Tokenizer) -> Legibility:
    whole = unreadable = count = 0
    for text in _wording(corpus):
        for word, tokens in tokenizer.spellings(text):
            if word[0].isalpha():
                count += 1
                foreign = not word.isascii() and len(tokens) >= max(len(word) - 1, 1)
                whole += len(tokens) == 1 and word.isascii()
                unreadable += foreign and (len(word) > 2 or word > "\u0370")
    return Legibility(whole / count, unreadable / count) if count else Legibility(1.0, 0.0)


def with_language(corpus: Corpus, legible: Legibility) -> Corpus:
    if corpus.language or legible.whole >= ENGLISH_WHOLE_WORDS:
        return replace(corpus, language=corpus.language or "en")
    if language := language_of(" ".join(_wording(corpus))):
        log.info("The data's language looks like %r. If it is not, name its `language`.", language)
    else:
        log.info(
            "The data does not look like English. Name its `language`, so that values resolve."
        )
    return replace(corpus, language=language)


def _wording(corpus: Corpus) -> Iterator[str]:
    """Values are left out, since names and codes are rare words in any language."""
    step = len(corpus.dialogs) // SAMPLED_DIALOGS + 1
    for turn in (turn for dialog in corpus.dialogs[::step] for turn in dialog.turns):
        yield " ".join(text for text, slot in pieces(turn) if slot is None)


def with_slot_types(corpus: Corpus) -> Corpus:
    """Every annotated slot gets a definition, and a type if its values show one."""
    values = defaultdict(list)
    for slot in (s for dialog in corpus.dialogs for turn in dialog.turns for s in turn.spans):
        if not slot.name.startswith(FOREIGN):
            values[slot.name].append(slot.text)
    filled = {slot.entity or name for name, slot in corpus.slots.items()}
    slots = corpus.slots | {name: SlotDefinition() for name in values if name not in filled}

    def typed(name: str, slot: SlotDefinition) -> SlotDefinition:
        if slot.type or slot.values:
            return slot
        said = values[slot.entity or name]
        found = (infer_type(each, said, corpus.language) for each in (slot.entity or name, name))
        return replace(slot, type=next(filter(None, found), ""))

    found = {name: typed(name, slot) for name, slot in slots.items()}
    if any(slot.type == "time" for slot in found.values()):  # Then the hour has a slot of its own.
        for name, definition in found.items():
            if definition.type == "datetime" and not slots[name].type:
                found[name] = replace(definition, type="date")
    return replace(corpus, slots=found)


def has_own_acts(corpus: Corpus) -> bool:
    acts = {act.name for dialog in corpus.dialogs for t in dialog.turns for act in t.acts or ()}
    return not acts <= replies.acts()


def reason_to_train_jointly(corpus: Corpus) -> str:
    """Why a bot's heads would not do for this data, or nothing if they would."""
    turns = [t for d in corpus.dialogs for t in d.turns if t.speaker == "user" and t.labelled]
    in_dialogs = sum(t.speaker == "user" for d in corpus.dialogs if d.turns[1:] for t in d.turns)
    yes_or_no = {slot.entity or name for name, slot in corpus.slots.items() if slot.type == "bool"}
    reasons = {
        "is large": len(turns) > MAX_BOT_TURNS,
        "has many dialogs": in_dialogs > MAX_BOT_DIALOG_TURNS,
        "has no labelled user turns": not turns,
        "has acts of its own": has_own_acts(corpus),
        "has values with no span": any(s.name not in yes_or_no for t in turns for s in t.implied),
        "has users asking for slots": any(turn.requested_slots for turn in turns),
        "often has several intents": any(t.intents for t in turns)
        and not Composer(corpus.dialogs).needed,
    }
    return next((reason for reason, holds in reasons.items() if holds), "")
