"""Runs a model over dialogs, turn by turn as it is served."""

from collections.abc import Iterable, Iterator

from nlu.data.dialogs import Dialog
from nlu.engine import Model
from nlu.evaluation.metrics import Tally
from nlu.frames import Frame


def frames(model: Model, dialog: Dialog) -> Iterator[Frame]:
    session = model.session()
    return map(session.hear, dialog.turns)


def score(model: Model, dialogs: Iterable[Dialog]) -> Tally:
    tally = Tally()
    for dialog in dialogs:
        tally.add_dialog(dialog, frames(model, dialog))
    return tally
