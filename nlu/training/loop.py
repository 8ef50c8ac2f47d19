"""The optimization loop: epochs, checkpoints, the best weights on dev, and several processes."""

import logging
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any

import torch
from torch import Tensor, distributed
from tqdm import tqdm

from nlu.data.augmentation import Augmenter
from nlu.data.dialogs import Turn
from nlu.model.bert import Bert
from nlu.training.batches import StepMaker, in_batches
from nlu.training.objective import Objective
from nlu.training.recipe import Schedule

log = logging.getLogger(__name__)

CHECKPOINT_INTERVAL_S = 120
WARM_UP = 0.05
TOUCH_UP_RATE = 0.4


def is_leader() -> bool:
    return not distributed.is_initialized() or distributed.get_rank() == 0


class Trainer:
    def __init__(
        self, objective: Objective, maker: StepMaker, checkpoint: Path, fingerprint: str
    ) -> None:
        """A checkpoint is resumed only under the same `fingerprint` of data and settings."""
        self.objective, self.maker, self.schedule = objective, maker, objective.schedule
        self.checkpoint, self.fingerprint = checkpoint, fingerprint
        self.optimizer = _optimizer(objective, self.schedule)
        self.weights = [w for group in self.optimizer.param_groups for w in group["params"]]
        self._batch_turns = self.schedule.batch_turns or 1
        self.epoch = self.batch = 0
        self.best_score = -1.0
        self.best_weights: dict[str, Tensor] = {}
        self._saved_at = time.monotonic()

    def fit(self, augmenter: Augmenter, score_dev: Callable[[], float] | None) -> None:
        """Leaves the leader's objective with the weights that did best on dev."""
        self._resume()
        epochs = self.schedule.epochs or 1
        while self.epoch < epochs:
            self._run_epoch(augmenter.epoch(Random(f"{self.schedule.seed} {self.epoch}")), epochs)
            self.epoch, self.batch = self.epoch + 1, 0
            if is_leader():
                score = score_dev() if score_dev else 0.0
                if score >= self.best_score:
                    weights = self.objective.state_dict()
                    self.best_score = score
                    self.best_weights = {name: w.cpu().clone() for name, w in weights.items()}
                self._save()
        if is_leader():
            self.objective.load_state_dict(self.best_weights)

    def touch_up(self, augmenter: Augmenter) -> None:
        """One more, gentler epoch, in this process alone."""
        batches = list(in_batches(augmenter.epoch(Random(self.schedule.seed)), self._batch_turns))
        for number, batch in enumerate(batches):
            self._step(batch, TOUCH_UP_RATE * (1 - number / len(batches)), shared=False)

    def _run_epoch(self, dialogs: Sequence[list[Turn]], epochs: int) -> None:
        batches = list(in_batches(dialogs, self._batch_turns))
        if shared := distributed.is_initialized():  # Every process must take as many steps.
            rank, count = distributed.get_rank(), distributed.get_world_size()
            batches = [batches[(at + rank) % len(batches)] for at in range(0, len(batches), count)]
        with tqdm(
            desc=f"Epoch {self.epoch + 1}/{epochs}",
            total=len(batches),
            initial=self.batch,
            disable=not is_leader(),
            mininterval=1,
            leave=False,
        ) as bar:
            for batch in batches[self.batch :]:
                progress = (self.epoch + (self.batch + 0.5) / len(batches)) / epochs
                rate = min(progress / WARM_UP, (1 - progress) / (1 - WARM_UP))
                loss = self._step(batch, rate if self.schedule.decay else 1.0, shared)
                self.batch += 1
                bar.set_postfix(loss=f"{loss:.3f}", refresh=False)
                bar.update()
                self._save()

    def _step(self, batch: list[list[Turn]], rate: float, shared: bool) -> float:
        """`rate` is a share of the peak learning rate."""
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * rate
        self.optimizer.zero_grad()
        torch.set_flush_denormal(True)  # The CRF's tiny probabilities are slow to multiply.
        try:
            loss = self.objective.train()([self.maker.steps(turns) for turns in batch])
            loss.backward()
        finally:
            torch.set_flush_denormal(False)
        if shared:
            _average_gradients(self.weights)
        torch.nn.utils.clip_grad_norm_(self.weights, 1.0, foreach=True)
        self.optimizer.step()
        return float(loss.detach())

    def _save(self) -> None:
        finished = self.epoch == self.schedule.epochs
        due = finished or time.monotonic() - self._saved_at > CHECKPOINT_INTERVAL_S
        if not (due and is_leader()):
            return
        state = {
            "fingerprint": self.fingerprint,
            "place": (self.epoch, self.batch),
            "best": (self.best_score, self.best_weights),
            "weights": self.objective.state_dict(),
            "optimizer": self.optimizer.state_dict(),
            "random": torch.get_rng_state(),
        }
        unfinished = self.checkpoint.with_name(self.checkpoint.name + ".part")
        torch.save(state, unfinished)
        unfinished.replace(self.checkpoint)
        self._saved_at = time.monotonic()

    def _resume(self) -> None:
        states: list[dict[str, Any] | None] = [None]
        if is_leader() and self.checkpoint.exists():
            states = [torch.load(self.checkpoint, map_location="cpu", weights_only=True)]
        if distributed.is_initialized():
            distributed.broadcast_object_list(states)
            for weight in self.weights:
                distributed.broadcast(weight.data, 0)
        if (state := states[0]) is None:
            return
        if state["fingerprint"] != self.fingerprint:
            log.warning("%s is from other data or settings. Starting afresh.", self.checkpoint)
            return
        self.epoch, self.batch = state["place"]
        self.best_score, self.best_weights = state["best"]
        self.objective.load_state_dict(state["weights"])
        self.optimizer.load_state_dict(state["optimizer"])
        torch.set_rng_state(state["random"])
        log.info(
            "Resuming from %s after %d epochs and %d batches.", self.checkpoint, *state["place"]
        )


def _optimizer(objective: Objective, schedule: Schedule) -> torch.optim.Optimizer:
    encoder = objective.network.encoder
    encoder.words.requires_grad_(schedule.train_embeddings or not objective.network.shape.layers)
    if isinstance(encoder, Bert) and 0 < (schedule.frozen_layers or 0) < len(encoder.layers):
        encoder.requires_grad_(False)
        encoder.layers[schedule.frozen_layers :].requires_grad_(True)
    in_encoder = set(encoder.parameters())
    trained = [weight for weight in objective.parameters() if weight.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": [w for w in trained if w in in_encoder], "peak": schedule.encoder_learning_rate},
        {"params": [w for w in trained if w not in in_encoder], "peak": schedule.learning_rate},
    ]
    return torch.optim.AdamW(
        groups, betas=(0.9, 0.98), weight_decay=schedule.weight_decay, fused=True
    )


def _average_gradients(weights: list[Tensor]) -> None:
    """By hand, because which heads a batch reaches differs between processes."""
    flat = torch.cat(
        [(torch.zeros_like(w) if w.grad is None else w.grad).flatten() for w in weights]
    )
    distributed.all_reduce(flat)
    flat /= distributed.get_world_size()
    for weight, gradient in zip(weights, flat.split([weight.numel() for weight in weights])):
        weight.grad = gradient.view_as(weight)
