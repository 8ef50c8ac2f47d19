"""One gradient step. On a GPU, launching its thousands of small kernels would take far longer
than running them, so the step is recorded for each shape of batch and replayed as a CUDA graph.
"""

from typing import Any

import torch
from torch import Tensor, distributed

from nlu.model.bert import Bert
from nlu.training.adversary import backward
from nlu.training.device import fast_arithmetic
from nlu.training.inputs.batches import Batch, Numbers, on_device
from nlu.training.loss import Objective

Shapes = tuple[tuple[int, ...], ...]


class Updater:
    def __init__(self, objective: Objective, replay: bool) -> None:
        self._replay = replay
        self._objective, self._device = objective, objective.network.speakers.device
        self.optimizer = _optimizer(objective)
        self.weights = [w for group in self.optimizer.param_groups for w in group["params"]]
        self.loss = torch.zeros((), device=self._device)  # Of the latest step.
        self._seen: set[Shapes] = set()
        self._graphs: dict[Shapes, tuple[torch.cuda.CUDAGraph, Batch[Tensor]]] = {}

    def update(self, batch: Batch[Numbers], rate: float, shared: bool = False) -> None:
        """`rate` is a share of the peak learning rate. `shared` averages over all processes."""
        for group in self.optimizer.param_groups:
            group["lr"].fill_(group["peak"] * rate)
        shapes = tuple(array.shape for array in batch.arrays())
        if shapes not in self._seen:  # Libraries choose kernels on a shape's first step.
            self._step(on_device(batch, self._device), shared)
            if self._replay:
                self._seen.add(shapes)
            return
        if shapes not in self._graphs:
            self._graphs[shapes] = self._record(on_device(batch, self._device))
        graph, inputs = self._graphs[shapes]
        for buffer, array in zip(inputs.arrays(), batch.arrays()):
            buffer.copy_(torch.from_numpy(array), non_blocking=True)
        graph.replay()

    def _record(self, inputs: Batch[Tensor]) -> tuple[torch.cuda.CUDAGraph, Batch[Tensor]]:
        # Only weights outlive a step, so all the graphs can work in the same memory.
        pool = next((graph.pool() for graph, _ in self._graphs.values()), None)
        graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(graph, pool):
            self._step(inputs, shared=False)
        return graph, inputs

    def _step(self, batch: Batch[Tensor], shared: bool) -> None:
        with fast_arithmetic():
            loss = backward(self._objective.train(), batch)
        if shared:
            _average([weight.grad for weight in self.weights if weight.grad is not None])
        torch.nn.utils.clip_grad_norm_(self.weights, 1.0, foreach=True)
        self.optimizer.step()
        self.optimizer.zero_grad()
        self.loss.copy_(loss.detach())


def _optimizer(objective: Objective) -> torch.optim.Optimizer:
    encoder, schedule = objective.network.encoder, objective.schedule
    encoder.words.requires_grad_(schedule.train_embeddings or not objective.network.shape.layers)
    if isinstance(encoder, Bert) and schedule.frozen_layers:
        encoder.requires_grad_(False)
        encoder.layers[schedule.frozen_layers :].requires_grad_(True)
    in_encoder, device = set(encoder.parameters()), objective.network.speakers.device
    trained = [weight for weight in objective.parameters() if weight.requires_grad]
    groups: list[dict[str, Any]] = [
        {"params": [w for w in trained if w in in_encoder], "peak": schedule.encoder_learning_rate},
        {"params": [w for w in trained if w not in in_encoder], "peak": schedule.learning_rate},
    ]
    return torch.optim.AdamW(
        # A graph keeps the numbers that it was recorded with, but reads a tensor afresh.
        [group | {"lr": torch.zeros((), device=device)} for group in groups],
        betas=(0.9, 0.98),
        weight_decay=schedule.weight_decay,
        fused=True,
        capturable=device.type == "cuda",
    )


def _average(gradients: list[Tensor]) -> None:
    flat = torch.cat([gradient.flatten() for gradient in gradients])
    distributed.all_reduce(flat)
    flat /= distributed.get_world_size()
    for gradient, mean in zip(gradients, flat.split([each.numel() for each in gradients])):
        gradient.copy_(mean.view_as(gradient))
