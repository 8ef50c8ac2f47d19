"""Which turns a model gets wrong, and how that changes from one model to the next."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from nlu.data.dialogs import Dialog, Turn
from nlu.engine import Model
from nlu.evaluation.metrics import Tally, decisions
from nlu.evaluation.scoring import frames
from nlu.frames import Frame


@dataclass(frozen=True)
class WrongTurn:
    place: str  # The file and line of its dialog.
    dialog_id: str
    turn_index: int
    previous: str  # The text of the turn before.
    text: str
    missed: list[str]
    said_instead: list[str]


@dataclass
class Outcome:
    model_id: str
    tally: Tally = field(default_factory=Tally)
    wrong: dict[tuple[int, int], WrongTurn] = field(default_factory=dict)  # By dialog and turn.


@dataclass(frozen=True)
class Comparison:
    """Two models' outcomes on the same dialogs."""

    old: Outcome
    new: Outcome

    @property
    def fixed(self) -> list[WrongTurn]:
        return [turn for key, turn in self.old.wrong.items() if key not in self.new.wrong]

    @property
    def broken(self) -> list[WrongTurn]:
        return [turn for key, turn in self.new.wrong.items() if key not in self.old.wrong]

    @property
    def drop(self) -> float:
        """In the percentage of turns that are wholly right."""
        return 100 * (len(self.new.wrong) - len(self.old.wrong)) / self.new.tally.turns


def judge(model: Model, dialogs: Iterable[Dialog]) -> Outcome:
    outcome = Outcome(model.id)
    for number, dialog in enumerate(dialogs):
        predicted = list(frames(model, dialog))
        outcome.tally.add_dialog(dialog, predicted)
        for index, (turn, frame) in enumerate(zip(dialog.turns, predicted)):
            if turn.labelled and any(errors := differences(turn, frame)):
                previous = dialog.turns[index - 1].text if index else ""
                wrong = WrongTurn(dialog.place, dialog.id, index, previous, turn.text, *errors)
                outcome.wrong[number, index] = wrong
    return outcome


def differences(turn: Turn, frame: Frame) -> tuple[list[str], list[str]]:
    """What the frame misses of the turn's labels, and what it says instead."""
    return _only_in(turn, frame, turn.text), _only_in(frame, turn, turn.text)


def _only_in(one: Frame | Turn, other: Frame | Turn, text: str) -> list[str]:
    mine, theirs = decisions(one), decisions(other)
    shown = ["out of scope"] if one.out_of_scope and not other.out_of_scope else []
    # As in frame accuracy, it is no error to take a new intent for a continued one.
    for kind in (kind for kind in mine if kind in theirs and kind != "new_intents"):
        for label, detail in (item for item in mine[kind] if item not in theirs[kind]):
            value = text[slice(*detail)] if isinstance(detail, tuple) else detail
            shown.append(
                f"{label} = {value}" if value else label + "?" * (kind == "requested_slots")
            )
    return shown
