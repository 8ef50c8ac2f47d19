"""What a corpus has to teach: its labels, and which part of it to hold out."""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from random import Random

from nlu.data.augmentation import Augmentation, replies
from nlu.data.augmentation.composition import Composer
from nlu.data.dialogs import Corpus, Dialog, Turn
from nlu.errors import DataError
from nlu.frames import SPEAKERS
from nlu.schema import FOREIGN, Schema
from nlu.text.words import covered_words, find_words

log = logging.getLogger(__name__)

DEV_SHARE = 0.1
MAX_DEV_DIALOGS = 2000
MAX_VALUES_OF_A_SLOT = 20
MAX_COMPOSED_INTENTS = 3


def collect_schema(corpus: Corpus, rates: Augmentation) -> Schema:
    """The labels of the data, and those that augmentation will add."""
    dialogs = corpus.dialogs
    composer = Composer(dialogs)
    composed = rates.composed > 0 and bool(composer) and composer.needed
    turns = [turn for dialog in dialogs for turn in dialog.turns if turn.labelled]
    intents = [intent for turn in turns for intent in turn.intents or ()]
    most = max((len(turn.intents or ()) for turn in turns), default=0)
    acts = {act.name for turn in turns for act in turn.acts or ()}
    spans = {(s.name, s.role) for turn in turns for s in (*turn.spans, *turn.rejected_spans)}
    spans |= {
        (slot.entity or name, slot.role)
        for name, slot in corpus.slots.items()
        if (slot.values or slot.type not in ("", "text"))
        and slot.type != "bool"
        and (slot.role or all(other != (slot.entity or name) for other, _ in spans))
    }
    schema = Schema(
        intents=sorted({intent.name for intent in intents}),
        max_intents=max(most + 1, MAX_COMPOSED_INTENTS) if rates.composed else most,
        intents_continue=not all(intent.is_new for intent in intents),
        acts=sorted(acts | replies.acts() if rates.rehearsed else acts),
        requested_slots=sorted(
            {each.name for turn in turns for each in turn.requested_slots or ()}
        ),
        spans=[[name, role] for name, role in sorted(spans) if not name.startswith(FOREIGN)],
        implied=_implied_values(turns),
        out_of_scope=rates.off_topic > 0 or any(turn.out_of_scope for turn in turns),
        speakers=sorted(SPEAKERS if rates.rehearsed else {turn.speaker for turn in turns}),
        slot_intents=slot_intents(turns),
        requests=_kinds_of_request(dialogs) if composed else [],
        composed=composed,
        tags_system_turns=any(t.speaker == "system" and t.slots is not None for t in turns),
        cues=composed or rates.rehearsed > 0 or any(turn.rejected_spans for turn in turns),
        slots=corpus.slots,
        language=corpus.language,
    )
    if not (schema.intents or schema.acts or schema.slot_names):
        raise DataError("The data has no intents, acts or slots to learn.")
    return schema


def slot_intents(turns: Sequence[Turn]) -> dict[str, list[str]]:
    """By slot, the intents that take it, the commonest first."""
    owners: dict[str, Counter[str]] = defaultdict(Counter)
    # Turns with one intent come first, since they tell whose a slot is in a turn with several.
    for turn in sorted(turns, key=lambda turn: len(turn.intents or ())):
        for slot in (slot for slot in turn.slots or () if not slot.name.startswith(FOREIGN)):
            present = [slot.intent] if slot.intent else [i.name for i in turn.intents or ()]
            known = owners[slot.name]
            known.update([name for name in present if name in known] or present)
    return {slot: [name for name, _ in owners[slot].most_common()] for slot in sorted(owners)}


def _kinds_of_request(dialogs: Sequence[Dialog]) -> list[list[str]]:
    """Only lone utterances that mostly have one intent show what one request looks like."""
    turns = [turn for dialog in dialogs for turn in dialog.turns]
    continued = any(not intent.is_new for turn in turns for intent in turn.intents or ())
    if len(turns) > len(dialogs) or continued:
        return []
    kinds = {t.requests[0] for t in turns if t.intents is not None and not t.out_of_scope}
    return [[*kind] for kind in sorted(kinds)] if len(kinds) > 1 else []


def _implied_values(turns: list[Turn]) -> list[list[str]]:
    """Each is a class of its own, so a slot with free-text values keeps only the common ones."""
    counts = Counter((slot.name, slot.value) for turn in turns for slot in turn.implied)
    variety = Counter(name for name, _ in counts)
    kept = [
        pair for pair, n in counts.items() if n >= 5 or variety[pair[0]] <= MAX_VALUES_OF_A_SLOT
    ]
    if rare := sorted(counts.keys() - set(kept)):
        log.warning(
            "%d values with no span are too rare to learn, such as %s = %r.", len(rare), *rare[0]
        )
    return [[*pair] for pair in sorted(kept)]


def hold_out(dialogs: Sequence[Dialog], seed: int) -> tuple[list[Dialog], list[Dialog]]:
    """Train and dev parts. Dev is spread over the labels, and takes none that is scarce."""
    shuffled = Random(seed).sample(dialogs, len(dialogs))
    names = [_label_names(dialog) for dialog in shuffled]
    totals = Counter(name for each in names for name in each)
    taken: Counter[str] = Counter()
    share = min(DEV_SHARE, MAX_DEV_DIALOGS / len(dialogs))
    train: list[Dialog] = []
    dev: list[Dialog] = []
    for dialog, each in zip(shuffled, names):
        spare = all(
            taken[name] + 1 <= max(1.5 * share * totals[name], totals[name] >= 6) for name in each
        )
        if each and spare and len(dev) < share * len(dialogs):
            dev.append(dialog)
            taken.update(each)
        else:
            train.append(dialog)
    return train, dev


def _label_names(dialog: Dialog) -> set[str]:
    return {
        f"{kind} {label.name}"
        for turn in dialog.turns
        for kind in ("intents", "acts", "slots")
        for label in getattr(turn, kind) or ()
    } | {"out of scope" for turn in dialog.turns if turn.out_of_scope}


def warn_of_unlearnable_spans(turns: list[Turn]) -> None:
    widened, overlapping = [], []
    for turn in (turn for turn in turns if turn.spans):
        words, taken = find_words(turn.text), set[int]()
        for slot in turn.spans:
            first, end = covered_words(words, slot.span or (0, 0))
            if turn.text[words[first][0] : words[end - 1][1]] != slot.text.strip():
                widened.append((slot.text, turn.text))
            if taken & (covered := set(range(first, end))):
                overlapping.append((slot.text, turn.text))
            taken |= covered
    if widened:
        log.warning(
            "%d spans end inside a word and are widened, such as %r in %r.",
            len(widened),
            *widened[0],
        )
    if overlapping:
        log.warning(
            "%d spans overlap another and are not learned, such as %r in %r.",
            len(overlapping), *overlapping[0],
        )  # fmt: skip
