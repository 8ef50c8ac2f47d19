"""What is wrong or thin in training data, found before any training."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from nlu.data.dialogs import Corpus, Turn
from nlu.understand.lexicon import normalized

ENOUGH_EXAMPLES = 10
SURE = 0.9  # A second opinion this sure, against the label, makes a probable mislabel.
OVERLAP_SHARE = 0.2  # Of an intent's examples that are taken for one other intent.
OVERLAP_EXAMPLES = 3
OUT_OF_SCOPE = "out_of_scope"
ERRORS = ("unsound", "conflict")  # The other kinds are advice.


@dataclass(frozen=True)
class Finding:
    kind: str
    text: str
    place: str = ""


class Example(NamedTuple):
    turn: Turn
    after: str  # The text of the turn before, which can rightly change a turn's meaning.
    place: str

    @property
    def intents(self) -> tuple[str, ...]:
        """Those that the turn itself raises."""
        if self.turn.out_of_scope:
            return (OUT_OF_SCOPE,)
        return tuple(sorted(each.name for each in self.turn.intents or () if each.is_new))


def examples_of(corpus: Corpus) -> list[Example]:
    return [
        Example(turn, before.text if before else "", dialog.place)
        for dialog in corpus.dialogs
        for before, turn in zip([None, *dialog.turns], dialog.turns)
        if turn.labelled and turn.speaker == "user"
    ]


def unsound_entries(corpus: Corpus) -> Iterator[Finding]:
    return (Finding("unsound", each.text, each.place) for each in corpus.notices if each.is_fault)


def conflicts(examples: Sequence[Example]) -> Iterator[Finding]:
    first: dict[tuple[str, ...], tuple[str, Example]] = {}
    for example in examples:
        turn, said = example.turn, (_words(example.after), _words(example.turn.text))
        labels = {}
        if turn.intents is not None:
            labels["intents"] = " + ".join(example.intents) or "no new intent"
        if turn.slots is not None and not turn.out_of_scope:
            spans = (f"{s.name}{':' * bool(s.role)}{s.role}={_words(s.text)}" for s in turn.spans)
            labels["slots"] = ", ".join(sorted(spans)) or "no slots"
        for kind, label in labels.items():
            other_label, other = first.setdefault((kind, *said), (label, example))
            if other_label != label:
                text = f"{turn.text!r} has {label} here, and {other_label} in {other.place}."
                yield Finding("conflict", text, example.place)
                break


def distinct_requests(examples: Sequence[Example]) -> list[Example]:
    """Those of one intent, each wording once, so that no copy of an example can vouch for it."""
    single = (each for each in reversed(examples) if len(each.intents) == 1)
    return list({_words(each.turn.text): each for each in single}.values())[::-1]


def mislabels_and_overlaps(
    requests: Sequence[Example], opinions: Sequence[tuple[str, float]]
) -> Iterator[Finding]:
    """Each opinion is an intent and its probability, by a classifier without that example."""
    sizes = Counter(each.intents[0] for each in requests)
    taken_for: Counter[tuple[str, str]] = Counter()
    doubts = []
    for example, (guess, probability) in zip(requests, opinions, strict=True):
        label = example.intents[0]
        if (
            guess != label and sizes[label] > 1
        ):  # Nothing could have taught a lone example's intent.
            taken_for[label, guess] += 1
            if probability >= SURE:
                doubts.append((probability, guess, example))
    for probability, guess, example in sorted(doubts, key=lambda doubt: -doubt[0]):
        text = f"{example.turn.text!r} is {example.intents[0]}, but reads as {guess}"
        yield Finding("mislabel", f"{text} ({probability:.2f}).", example.place)
    for (label, guess), count in taken_for.most_common():
        if count >= max(OVERLAP_EXAMPLES, OVERLAP_SHARE * sizes[label]):
            yield Finding(
                "overlap", f"{count} of {label}'s {sizes[label]} examples read as {guess}."
            )


def thin_intents(examples: Sequence[Example]) -> Iterator[Finding]:
    wordings: dict[str, set[str]] = defaultdict(set)
    for example in examples:
        for intent in set(example.intents) - {OUT_OF_SCOPE}:
            wordings[intent].add(_words(example.turn.text))
    for count, intent in sorted((len(each), intent) for intent, each in wordings.items()):
        if count < ENOUGH_EXAMPLES:
            yield Finding(
                "thin", f"{intent} has {count} of the {ENOUGH_EXAMPLES} examples advised."
            )


def unasked_slots(corpus: Corpus) -> Iterator[Finding]:
    turns = [turn for dialog in corpus.dialogs for turn in dialog.turns]
    asked = {name for name, slot in corpus.slots.items() if slot.ask}
    for turn in (turn for turn in turns if turn.speaker == "system"):
        asked.update(turn.expects, turn.options, (s.name for s in turn.requested_slots or ()))
    declared = {slot.entity or name for name, slot in corpus.slots.items()}
    annotated = {slot.name for turn in turns for slot in turn.slots or ()}
    for name in sorted((corpus.slots.keys() | (annotated - declared)) - asked):
        yield Finding("unasked", f"{name} has no question. If the bot asks for it, add an `ask`.")


def _words(text: str) -> str:
    """Letter case, spacing and closing punctuation make no other example."""
    return normalized(text).rstrip(" .!?")
