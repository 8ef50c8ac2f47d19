"""Adversarial training, after Miyato, Dai and Goodfellow (2017)."""

from torch import Tensor
from torch.nn.functional import normalize

from nlu.training.inputs.batches import Batch
from nlu.training.loss import Objective


def backward(objective: Objective, batch: Batch[Tensor]) -> Tensor:
    """Adds the gradients of the batch's loss, and of the same with its words nudged to raise it.

    Returns the last of those losses.
    """
    length, words = objective.schedule.adversarial, objective.network.encoder.words
    if not length:
        return _learn(objective, batch)
    runs: list[Tensor] = []

    def watch(_module: object, _ids: object, vectors: Tensor) -> None:
        vectors.requires_grad_().retain_grad()
        runs.append(vectors)

    def nudged(_module: object, _ids: object, vectors: Tensor) -> Tensor:
        slope = runs.pop(0).grad
        assert slope is not None
        return vectors + length * normalize(slope.flatten(1)).view_as(slope)

    with words.register_forward_hook(watch):
        _learn(objective, batch)
    with words.register_forward_hook(nudged):
        return _learn(objective, batch)


def _learn(objective: Objective, batch: Batch[Tensor]) -> Tensor:
    loss: Tensor = objective(batch)
    loss.backward()
    return loss
