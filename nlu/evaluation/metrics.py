"""The papers' metrics, and a few more. `docs/accuracy.md` defines them."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from nlu.data.dialogs import Dialog, Turn
from nlu.frames import Frame, Slot

CALIBRATION_BINS = 10
MISTAKES_KEPT = 50


class Item(NamedTuple):
    """One decision. Two are the same decision if they are equal."""

    label: str
    detail: object = None


@dataclass
class Counts:
    correct: int = 0
    predicted: int = 0
    gold: int = 0

    @property
    def precision(self) -> float:
        return 100 * self.correct / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return 100 * self.correct / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        total = self.predicted + self.gold
        return 200 * self.correct / total if total else 100.0


class Bin(NamedTuple):
    size: int
    confidence: float
    accuracy: float


class Mistake(NamedTuple):
    confidence: float  # Of the surest wrong decision.
    number: int
    previous: Turn | None
    turn: Turn
    frame: Frame


def decisions(frame: Frame | Turn, gold: Turn | None = None) -> dict[str, dict[Item, float]]:
    """By kind, each decision with its confidence. Unlabelled kinds are absent.

    Where `gold` gives a value without its place, a span with that value counts as that decision.
    """
    found: dict[str, dict[Item, float]] = {}
    if frame.intents is not None:
        found["intents"] = {Item(each.name): each.confidence for each in frame.intents}
        found["new_intents"] = {Item(i.name): i.confidence for i in frame.intents if i.is_new}
    for kind, labels in (("acts", frame.acts), ("requested_slots", frame.requested_slots)):
        if labels is not None:
            found[kind] = {Item(each.name): each.confidence for each in labels}
    if frame.slots is not None:
        unplaced = {(slot.name, slot.value) for slot in gold.implied} if gold else set()
        found["spans"], found["implied"] = {}, {}
        for slot in frame.slots:
            if slot.span and (slot.name, slot.value) not in unplaced:
                found["spans"][Item(_slot_label(slot), slot.span)] = slot.confidence
            else:
                found["implied"][Item(slot.name, slot.value)] = slot.confidence
    if frame.rejected_slots is not None:
        found["rejected"] = {Item(s.name, s.span): s.confidence for s in frame.rejected_slots}
    return found


def _slot_label(slot: Slot) -> str:
    return f"{slot.name}:{slot.role}" if slot.role else slot.name


class Tally:
    """Running totals, so that scoring takes no more memory for more turns."""

    def __init__(self) -> None:
        self.turns = 0
        self.mistakes: list[Mistake] = []  # A heap of the most confident ones.
        self.by_label: dict[str, dict[str, Counts]] = defaultdict(lambda: defaultdict(Counts))
        self.confusions: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self._sums: dict[str, list[float]] = defaultdict(lambda: [0.0, 0])
        self._bins: dict[str, list[list[float]]] = defaultdict(
            lambda: [[0, 0.0, 0] for _ in range(CALIBRATION_BINS)]
        )

    def add_dialog(self, dialog: Dialog, frames: Iterable[Frame]) -> None:
        for previous, turn, frame in zip([None, *dialog.turns], dialog.turns, frames):
            self.add(turn, frame, previous)

    def add(self, turn: Turn, frame: Frame, previous: Turn | None = None) -> None:
        if not turn.labelled:
            return
        self.turns += 1
        gold, predicted = decisions(turn), decisions(frame, turn)
        same_scope = turn.out_of_scope == frame.out_of_scope
        exact = {kind: items.keys() == predicted[kind].keys() for kind, items in gold.items()}
        for kind, items in gold.items():
            self._count(kind, items, predicted[kind])
        if "acts" in gold:
            acts = Counts(
                len(gold["acts"].keys() & predicted["acts"]),
                len(predicted["acts"]),
                len(gold["acts"]),
            )
            self._average("act_accuracy", 100 * exact["acts"])
            self._average("act_f1", acts.f1)
        exact.pop("new_intents", None)
        right = same_scope and all(exact.values())
        if turn.speaker == "user":
            self._average("frame_accuracy", 100 * right)
            rate = "out_of_scope_recall" if turn.out_of_scope else "false_out_of_scope"
            self._average(rate, 100 * frame.out_of_scope)
            if "intents" in gold:
                self._average("intent_accuracy", 100 * (same_scope and exact["intents"]))
                if not turn.out_of_scope:
                    self._average("in_scope_accuracy", 100 * (same_scope and exact["intents"]))
        if not right:
            wrong = [
                p for kind in exact for item, p in predicted[kind].items() if item not in gold[kind]
            ]
            keep = heapq.heappush if len(self.mistakes) < MISTAKES_KEPT else heapq.heappushpop
            keep(self.mistakes, Mistake(max(wrong, default=0.0), self.turns, previous, turn, frame))

    def summary(self) -> dict[str, float]:
        """In percent, but for calibration errors. A metric needs gold labels to appear."""
        scores = {name: total / count for name, (total, count) in self._sums.items()}
        for name, kind in (
            ("intent_f1", "intents"),
            ("is_new_f1", "new_intents"),
            ("slot_f1", "spans"),
            ("implied_f1", "implied"),
            ("rejected_f1", "rejected"),
            ("requested_f1", "requested_slots"),
        ):
            if (counts := self.total(kind)).gold:
                scores[name] = counts.f1
        absent = ["act_accuracy", "act_f1"] * (not self.total("acts").gold)
        absent += ["intent_accuracy", "in_scope_accuracy"] * (not self.total("intents").gold)
        absent += ["in_scope_accuracy"] * ("out_of_scope_recall" not in scores)
        absent += ["is_new_f1"] * (self.total("new_intents").gold == self.total("intents").gold)
        scores = {name: round(scores[name], 2) for name in sorted(scores) if name not in absent}
        for group in sorted(self._bins):
            bins = list(self.calibration(group))
            gaps = sum(each.size * abs(each.confidence - each.accuracy) for each in bins)
            scores[f"{group[:-1]}_ece"] = round(gaps / sum(each.size for each in bins), 4)
        return scores

    def total(self, kind: str) -> Counts:
        rows = self.by_label.get(kind, {}).values()
        return Counts(
            sum(row.correct for row in rows),
            sum(row.predicted for row in rows),
            sum(row.gold for row in rows),
        )

    def calibration(self, group: str) -> Iterator[Bin]:
        """`group` is intents, acts or slots."""
        for size, confidence, correct in self._bins.get(group, ()):
            if size:
                yield Bin(int(size), confidence / size, correct / size)

    def _average(self, name: str, value: float) -> None:
        self._sums[name][0] += value
        self._sums[name][1] += 1

    def _count(self, kind: str, gold: dict[Item, float], predicted: dict[Item, float]) -> None:
        rows = self.by_label[kind]
        group = "slots" if kind in ("spans", "implied") else kind
        for item in gold:
            rows[item.label].gold += 1
        for item, confidence in predicted.items():
            rows[item.label].predicted += 1
            rows[item.label].correct += item in gold
            if group in ("intents", "acts", "slots"):
                totals = self._bins[group][
                    min(int(confidence * CALIBRATION_BINS), CALIBRATION_BINS - 1)
                ]
                totals[:] = totals[0] + 1, totals[1] + confidence, totals[2] + (item in gold)
        missed = [item.label for item in gold if item not in predicted]
        spurious = [item.label for item in predicted if item not in gold]
        if missed or spurious:
            self.confusions[kind][" + ".join(sorted(missed)), " + ".join(sorted(spurious))] += 1
