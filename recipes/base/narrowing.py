"""A trained base's encoder is cut down, and then learns to give the vectors that it gave."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.functional import cosine_similarity, mse_loss

from nlu.data.augmentation.keyboard import mistyped
from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.model.bert import Bert
from nlu.model.network import Network
from nlu.training.checkpoint import Checkpoint
from nlu.training.device import fast_arithmetic
from nlu.training.initialization import encoders, pruning
from nlu.training.initialization.encoders import EncoderSource
from recipes.base import distil

log = logging.getLogger(__name__)

HEADS, FEED_FORWARD = 8, 512
PRUNING_TEXTS = 2000
STEPS = 3700
BATCH_TOKENS, BATCHES_IN_A_STEP = 640, 6
MATRIX_RATE, OTHER_RATE, WORD_RATE = 1.5e-3, 1e-3, 1.5e-3
WARM_UP = 0.01
MISTYPED = 0.15
SENTENCE_WEIGHT = 2.0
USUAL_ACTIVATION, OUTLIER_WEIGHT = 6.0, 1e-3


def narrowed(base: ModelFolder, texts: Sequence[str], checkpoint: Checkpoint) -> EncoderSource:
    rng, config = Random(0), base.manifest.architecture
    texts = [*texts, *(mistyped(Turn(t), rng).text for t in texts if rng.random() < MISTYPED)]
    sample = rng.sample(texts, PRUNING_TEXTS)
    source = pruning.with_fewer_heads(encoders.from_model(base, config), config, sample, HEADS)
    source = pruning.with_fewer_neurons(source, config, sample, FEED_FORWARD)
    shape = replace(source.shape, outliers=False)
    student = Bert(shape, config, dropout=0.0).train()
    student.load_state_dict(source.weights)
    stream = distil.batches(texts, base.tokenizer(), shape.vocabulary, BATCH_TOKENS, rng)
    with fast_arithmetic():
        _teach(student, load_network(base).train(), stream, checkpoint)
    return EncoderSource(source.tokenizer, shape, student.state_dict())


def _teach(
    student: Bert, teacher: Network, stream: Iterator[Tensor], checkpoint: Checkpoint
) -> None:
    optimizers, outliers = _optimizers(student), _Outliers(student)
    saved = checkpoint.load() or {"step": 0, "student": student.state_dict()}
    student.load_state_dict(saved["student"])
    for step in range(saved["step"], STEPS):
        for _, tokens in zip(range(BATCHES_IN_A_STEP), stream):
            distances = _distances(student, teacher, tokens)
            (distances.sum() + OUTLIER_WEIGHT * outliers.take()).backward()
        nn.utils.clip_grad_norm_(student.layers.parameters(), 1.0)
        share = min((step + 1) / STEPS / WARM_UP, 1 - step / STEPS)
        for optimizer in optimizers:
            optimizer.param_groups[0]["lr"] = share * optimizer.defaults["lr"]
            optimizer.step()
            optimizer.zero_grad()
        if checkpoint.is_due:
            log.info("Step %d: the distances are %s.", step, distances.detach().numpy().round(3))
            checkpoint.save({"step": step, "student": student.state_dict()})


def _distances(student: Bert, teacher: Network, tokens: Tensor) -> Tensor:
    """Of the sentence vectors, of the token vectors, and of what the tagger makes of those."""

    def for_tagger(early: Tensor, last: Tensor) -> Tensor:
        assert teacher.hints and teacher.join.tokens
        joined: Tensor = teacher.hints.early(early) + teacher.join.tokens(last)
        return joined

    def relative(given: Tensor, wanted: Tensor) -> Tensor:
        return mse_loss(given, wanted) / wanted.var((0, 1)).mean()

    given, wanted = student.read(tokens, None), teacher.encoder.read(tokens, None)
    sentence = 1 - cosine_similarity(given[1].mean(1), wanted[1].mean(1)).mean()
    tagger = relative(for_tagger(*given), for_tagger(*wanted))
    return torch.stack([SENTENCE_WEIGHT * sentence, relative(given[1], wanted[1]) / 2, tagger / 2])


def _optimizers(student: Bert) -> list[torch.optim.Optimizer]:
    matrices = [weight for weight in student.layers.parameters() if weight.dim() == 2]
    others = [w for w in student.parameters() if w not in {*matrices, student.words.weight}]
    student.words.sparse = True  # Word vectors cost a turn no time, so they should learn much.
    return [
        torch.optim.Muon(matrices, MATRIX_RATE, 0, 0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(others, OTHER_RATE, (0.9, 0.99), weight_decay=0, fused=True),
        torch.optim.SparseAdam(student.words.parameters(), WORD_RATE, (0.9, 0.99)),
    ]


class _Outliers:
    """How far each token's largest feed-forward activations pass the usual size."""

    def __init__(self, encoder: Bert) -> None:
        self._largest: list[Tensor] = []
        for layer in encoder.layers:
            layer.get_submodule("contract").register_forward_pre_hook(
                lambda _, given: self._largest.append(given[0].max(-1).values)
            )

    def take(self) -> Tensor:
        largest, self._largest = torch.stack(self._largest).float(), []
        return (largest - USUAL_ACTIVATION).relu().sum(0).mean()
