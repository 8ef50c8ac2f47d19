"""The optimization loop: epochs, checkpoints, the best weights on dev, and several processes."""

from collections.abc import Callable

import torch
from torch import Tensor, distributed
from tqdm import tqdm

from nlu.data.augmentation import Augmenter
from nlu.training.checkpoint import Checkpoint
from nlu.training.inputs.feed import Feed, Shard
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loss import Objective
from nlu.training.optimizer import Updater

WARM_UP = 0.05
TOUCH_UP_RATE = 0.4


def is_leader() -> bool:
    return not distributed.is_initialized() or distributed.get_rank() == 0


class Trainer:
    def __init__(self, objective: Objective, maker: ExampleMaker, checkpoint: Checkpoint) -> None:
        self.objective, self.maker, self.schedule = objective, maker, objective.schedule
        self.checkpoint = checkpoint
        self.device = objective.network.speakers.device
        alone = not distributed.is_initialized()
        self.updater = Updater(
            objective, replay=self.device.type == "cuda" and alone and objective.replayable
        )
        self.shards_done = 0
        self.best_score = -1.0
        self.best_weights: dict[str, Tensor] = {}

    def fit(self, augmenter: Augmenter, score_dev: Callable[[], float] | None) -> None:
        """Leaves the leader's objective with the weights that did best on dev."""
        self._resume()
        shared = distributed.is_initialized()
        share = (distributed.get_rank(), distributed.get_world_size()) if shared else ()
        feed = Feed(augmenter, self.maker, self.schedule, self.device, *share)
        epochs = self.schedule.epochs or 1
        total = epochs * feed.shards_in_epoch
        with tqdm(
            desc="Training",
            total=epochs,
            initial=self.shards_done / feed.shards_in_epoch,
            bar_format="{l_bar}{bar}| epoch {n:.2f}/{total} [{elapsed}<{remaining}{postfix}]",
            disable=not is_leader(),
            mininterval=1,
            leave=False,
        ) as bar:
            for shard in feed.shards(range(self.shards_done, total)):
                self.objective.prepare(shard)
                for number, batch in enumerate(shard):
                    progress = (self.shards_done + (number + 0.5) / len(shard)) / total
                    fallen = (1 - self.schedule.final_rate) * (progress - WARM_UP) / (1 - WARM_UP)
                    rate = min(progress / WARM_UP, 1 - fallen)
                    self.updater.update(batch, rate if self.schedule.decay else 1.0, shared)
                    bar.update(progress * epochs - bar.n)
                self.shards_done += 1
                bar.set_postfix(loss=f"{self.updater.loss:.3f}", refresh=False)
                if is_leader():
                    if score_dev and self.shards_done % feed.shards_in_epoch == 0:
                        self._keep_if_best(score_dev())
                    self._save(finished=self.shards_done == total)
        if is_leader() and self.best_weights:
            self.objective.load_state_dict(self.best_weights)

    def touch_up(self, augmenter: Augmenter) -> None:
        """One more, gentler epoch of small data, in this process alone."""
        feed = Feed(augmenter, self.maker, self.schedule, self.device)
        batches: Shard = [b for shard in feed.shards(range(feed.shards_in_epoch)) for b in shard]
        self.objective.prepare(batches)
        for number, batch in enumerate(batches):
            self.updater.update(batch, TOUCH_UP_RATE * (1 - number / len(batches)))

    def _keep_if_best(self, score: float) -> None:
        if score >= self.best_score:
            weights = self.objective.state_dict()
            self.best_score = score
            self.best_weights = {name: w.cpu().clone() for name, w in weights.items()}

    def _save(self, finished: bool) -> None:
        if not finished and not self.checkpoint.is_due:
            return
        state = {
            "shards": self.shards_done,
            "best": (self.best_score, self.best_weights),
            "weights": self.objective.state_dict(),
            "optimizer": self.updater.optimizer.state_dict()["state"],
            "random": torch.get_rng_state(),
        }
        self.checkpoint.save(state)

    def _resume(self) -> None:
        states = [self.checkpoint.load() if is_leader() else None]
        if distributed.is_initialized():
            distributed.broadcast_object_list(states)
            for weight in self.updater.weights:
                distributed.broadcast(weight.data, 0)
        if (state := states[0]) is None:
            return
        self.shards_done = state["shards"]
        self.best_score, self.best_weights = state["best"]
        self.objective.load_state_dict(state["weights"])
        optimizer = self.updater.optimizer  # Its settings stay, because they suit this device.
        optimizer.load_state_dict(optimizer.state_dict() | {"state": state["optimizer"]})
        torch.set_rng_state(state["random"])
