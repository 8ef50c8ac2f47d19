"""Each epoch's batches, made a shard at a time. A GPU is kept fed by worker processes."""

import os
from collections.abc import Iterator
from random import Random

import torch
from torch.utils.data import DataLoader, Dataset

from nlu.data.augmentation import Augmenter
from nlu.training.inputs.batches import Batch, Numbers, collate, grain_for, in_batches
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.recipe import Schedule

BATCHES_IN_A_SHARD = 50
MAX_WORKERS = 4

Shard = list[Batch[Numbers]]


class Feed(Dataset[Shard]):
    """Shards are numbered across epochs, and each depends only on its number and the seed."""

    def __init__(
        self,
        augmenter: Augmenter,
        maker: ExampleMaker,
        schedule: Schedule,
        device: torch.device,
        rank: int = 0,
        processes: int = 1,
    ) -> None:
        self._augmenter, self._maker, self._device = augmenter, maker, device
        self._seed, self._batch_turns = schedule.seed, schedule.batch_turns or 1
        self._augmented = 1.0 if schedule.augmented is None else schedule.augmented
        self._rank, self._processes = rank, processes
        shard_turns = BATCHES_IN_A_SHARD * self._batch_turns * processes
        wanted = sum(map(len, augmenter.dialogs)) // shard_turns
        self.shards_in_epoch = min(max(wanted, 1), len(augmenter.dialogs))
        self._order: tuple[int, list[int]] = (-1, [])

    def shards(self, numbers: range) -> Iterator[Shard]:
        if self._device.type == "cpu":  # Its cores are busy with the network.
            return map(self.__getitem__, numbers)
        workers = min(MAX_WORKERS, len(os.sched_getaffinity(0)))
        return iter(
            DataLoader(
                self,
                batch_size=None,
                sampler=numbers,
                num_workers=workers,
                collate_fn=list,  # The default would put every array in shared memory.
                multiprocessing_context="fork",
            )
        )

    def __getitem__(self, number: int) -> Shard:
        epoch, shard = divmod(number, self.shards_in_epoch)
        originals = self._augmenter.dialogs
        chosen = [originals[at] for at in self._shuffled(epoch)[shard :: self.shards_in_epoch]]
        rng = Random(f"{self._seed} {epoch} {shard}")
        dialogs = self._augmenter.varied(chosen, rng, self._augmented)
        batches = list(in_batches(dialogs, self._batch_turns))
        # Every process must take as many steps.
        own = range(self._rank, self._rank + len(batches), self._processes)
        grain = grain_for(self._device)
        return [collate([*map(self._maker.steps, batches[at % len(batches)])], grain) for at in own]

    def _shuffled(self, epoch: int) -> list[int]:
        if self._order[0] != epoch:
            count = len(self._augmenter.dialogs)
            self._order = epoch, Random(f"{self._seed} {epoch}").sample(range(count), count)
        return self._order[1]
