"""What training learns from its dev data: which epoch to keep, and how far to trust the result."""

import logging
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from statistics import fmean

from nlu.data.dialogs import Dialog
from nlu.evaluation.metrics import Tally
from nlu.training.calibration import calibrate
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loss import Objective
from nlu.training.predictions import Prediction, predict
from nlu.understand.calibration import Calibration
from nlu.understand.decoder import Decoder
from nlu.understand.lexicon import Lexicon
from nlu.understand.spans import SpanDecoder

log = logging.getLogger(__name__)

TURNS_PER_EPOCH = 5000
TURNS_TO_CALIBRATE = 25_000
SMALL_DEV_TURNS = 200
SELECTION_METRICS = ("frame_accuracy", "intent_accuracy", "act_accuracy", "slot_f1")


class Validation:
    def __init__(
        self, dev: Sequence[Dialog], objective: Objective, maker: ExampleMaker, lexicon: Lexicon
    ) -> None:
        self._dev, self._objective, self._maker, self._lexicon = dev, objective, maker, lexicon
        self.turns = sum(len(dialog.turns) for dialog in dev)

    @property
    def is_small(self) -> bool:
        """Too small to tell epochs apart: its best one is the luckiest, and the last is better."""
        return self.turns < SMALL_DEV_TURNS

    def score_epoch(self) -> float:
        summary = _summary(self._predictions(TURNS_PER_EPOCH), self._decoder())
        scores = {name: value for name, value in summary.items() if name in SELECTION_METRICS}
        log.info("Dev: %s", ", ".join(f"{name} {value}" for name, value in scores.items()))
        return scores.get(self._objective.schedule.best_by, fmean(scores.values() or [0.0]))

    def calibrate(self) -> tuple[Calibration, dict[str, float]]:
        """Also returns the scores under that calibration."""
        predictions, decoder = list(self._predictions(TURNS_TO_CALIBRATE)), self._decoder()
        calibration = calibrate(decoder, predictions, self._objective.schedule.false_out_of_scope)
        return calibration, _summary(predictions, replace(decoder, calibration=calibration))

    def calibrate_spans(self) -> tuple[Calibration, dict[str, float]]:
        """For a tagger alone."""
        calibration, scores = self.calibrate()
        kept = {name: score for name, score in scores.items() if name.startswith("slot_")}
        return Calibration(calibration.scales), kept

    def _predictions(self, limit: int) -> Iterable[Prediction]:
        rng = Random(0)
        sample = [dialog.turns for dialog in self._dev if rng.random() * self.turns < limit]
        return predict(self._objective.network, self._maker, sample)

    def _decoder(self) -> Decoder:
        network, crf = self._objective.network, self._objective.crf
        transitions = (crf.transitions, crf.start_transitions, crf.end_transitions)
        spans = SpanDecoder(
            *(weight.detach().cpu().numpy() for weight in transitions),
            pruned=network.config.word_probabilities,
        )
        return Decoder(
            network.schema, spans, self._lexicon, Calibration(), network.config.count_decides
        )


def _summary(predictions: Iterable[Prediction], decoder: Decoder) -> dict[str, float]:
    tally = Tally()
    for prediction in predictions:
        tally.add(prediction.turn, decoder.decode(prediction.evidence))
    return tally.summary()
