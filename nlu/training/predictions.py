"""Frames for whole dialogs from a network in training, for choosing and calibrating it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import torch

from nlu.data.dialogs import Turn
from nlu.decoding import Decoder, Scores
from nlu.frames import Frame
from nlu.model.network import Network
from nlu.text import Chunk, Span
from nlu.training.batches import StepMaker, in_batches, read_dialogs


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
    network: Network, maker: StepMaker, dialogs: Sequence[list[Turn]]
) -> Iterator[Prediction]:
    network.eval()
    for batch in in_batches([turns for turns in dialogs if turns], turns=256):
        by_turn = [[maker.steps([turn]) for turn in turns] for turns in batch]
        groups = read_dialogs(network, [[s for steps in each for s in steps] for each in by_turn])
        scores = {
            id(step): Scores(turn_logits, token_scores)
            for group in groups
            for step, turn_logits, token_scores in zip(
                group.steps, group.turn_logits.cpu().numpy(), group.token_scores.cpu().numpy()
            )
        }
        for steps in (steps for each in by_turn for steps in each):
            chunks = [step.chunk for step in steps]
            yield Prediction(steps[0].turn, steps[0].words, chunks, [scores[id(s)] for s in steps])
