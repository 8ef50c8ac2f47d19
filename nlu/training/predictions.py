"""Frames for whole dialogs from a network in training, for choosing and calibrating it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from nlu.data.augmentation.history import with_expectations
from nlu.data.dialogs import Turn
from nlu.model.network import Network
from nlu.training.inputs.batches import (
    collate,
    grain_for,
    in_batches,
    longest_first,
    on_device,
    read_batch,
)
from nlu.training.inputs.targets import Example, ExampleMaker
from nlu.understand.evidence import Evidence, Floats, Scores
from nlu.understand.notes import Notes


class Prediction(NamedTuple):
    turn: Turn
    evidence: Evidence  # With no parts, since those would take another pass.


@torch.no_grad()
def predict(
    network: Network, maker: ExampleMaker, dialogs: Sequence[list[Turn]]
) -> Iterator[Prediction]:
    network.eval()
    device = network.speakers.device
    for dialog_batch in in_batches(
        [with_expectations(turns) for turns in dialogs if turns], turns=256
    ):
        by_turn = [[maker.steps([turn]) for turn in turns] for turns in dialog_batch]
        by_dialog = [[step for steps in each for step in steps] for each in by_turn]
        batch = on_device(collate(by_dialog, grain_for(device)), device)
        turn_logits, runs = read_batch(network, batch)
        token_scores = (row for run in runs for row in run.cpu().numpy())
        rows = map(_unpadded, longest_first(by_dialog), turn_logits.cpu().numpy(), token_scores)
        scores = dict(zip(map(id, longest_first(by_dialog)), rows))
        for steps in (steps for each in by_turn for steps in each):
            chunks = [step.chunk for step in steps]
            turn, own = steps[0].turn, [scores[id(step)] for step in steps]
            notes = Notes(expected=turn.expects, prompted=bool(turn.expects))
            yield Prediction(turn, Evidence(turn, notes, steps[0].words, chunks, scores=own))


def _unpadded(example: Example, turn: Floats, tokens: Floats) -> Scores:
    return Scores(turn, tokens[: len(example.chunk.tokens)])
