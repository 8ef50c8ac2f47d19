"""Frames for whole dialogs from a network in training, for choosing and calibrating it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from nlu.data.dialogs import Turn
from nlu.frames import Frame
from nlu.model.network import Network
from nlu.text.tokens import Chunk
from nlu.text.words import Span
from nlu.training.inputs.batches import (
    collate,
    grain_for,
    in_batches,
    longest_first,
    on_device,
    read_batch,
)
from nlu.training.inputs.targets import ExampleMaker
from nlu.understand.decoder import Decoder, Scores


class Prediction(NamedTuple):
    turn: Turn
    words: list[Span]
    chunks: list[Chunk]
    scores: list[Scores]

    def frame(self, decoder: Decoder) -> Frame:
        return decoder.decode(
            self.turn.text, self.turn.speaker, self.words, self.chunks, self.scores
        )


@torch.no_grad()
def predict(
    network: Network, maker: ExampleMaker, dialogs: Sequence[list[Turn]]
) -> Iterator[Prediction]:
    network.eval()
    device = network.speakers.device
    for dialog_batch in in_batches([turns for turns in dialogs if turns], turns=256):
        by_turn = [[maker.steps([turn]) for turn in turns] for turns in dialog_batch]
        by_dialog = [[step for steps in each for step in steps] for each in by_turn]
        batch = on_device(collate(by_dialog, grain_for(device)), device)
        turn_logits, runs = read_batch(network, batch)
        token_scores = (row for run in runs for row in run.cpu().numpy())
        rows = map(Scores, turn_logits.cpu().numpy(), token_scores)
        scores = dict(zip(map(id, longest_first(by_dialog)), rows))
        for steps in (steps for each in by_turn for steps in each):
            chunks = [step.chunk for step in steps]
            yield Prediction(steps[0].turn, steps[0].words, chunks, [scores[id(s)] for s in steps])
