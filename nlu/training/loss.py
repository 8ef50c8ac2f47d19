"""The joint loss: CaBERT-SLU's equations 7 and 10, and MISCA's 17."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from nlu.model.crf import SpanCRF
from nlu.model.network import Encoded, Network
from nlu.training.inputs.batches import Batch, Numbers, gather, read_batch
from nlu.training.inputs.targets import UNKNOWN
from nlu.training.recipe import Schedule

OWNER_WEIGHT = 0.2
CUE_WEIGHT = 2.0


class Objective(nn.Module):
    replayable = True  # Every step with batches of one shape runs the same kernels.

    def __init__(self, network: Network, schedule: Schedule) -> None:
        super().__init__()
        self.network, self.schedule = network, schedule
        self.crf = SpanCRF(network.schema.tag_count)
        for weight in self.crf.parameters():
            nn.init.zeros_(weight)

    def prepare(self, shard: Sequence[Batch[Numbers]]) -> None:
        """Called with the batches that come next."""

    def encode(self, tokens: Tensor, mask: Tensor, speakers: Tensor) -> Encoded:
        return self.network.encode(tokens, mask, speakers)

    def forward(self, batch: Batch[Tensor]) -> Tensor:
        """Nothing here depends on a tensor's values, so a GPU can replay it as a graph."""
        schema, targets = self.network.schema, batch.labels.float()
        logits, runs = read_batch(self.network, batch, self.encode)
        tokens = torch.cat([run.flatten(0, 1) for run in runs])
        turn_loss = self._turn_loss(logits[:, : targets.shape[1]], targets)
        if schema.cues:
            turn_loss = turn_loss + self._cue_loss(tokens, batch.cues)
        slot_loss = self._slot_loss(tokens, batch.words) if schema.spans else 0.0
        weight = self.schedule.intent_weight
        return (weight * turn_loss + (1 - weight) * slot_loss) / batch.lengths.count_nonzero()

    def _turn_loss(self, logits: Tensor, targets: Tensor) -> Tensor:
        columns = self.network.schema.columns
        binary = (targets != UNKNOWN).float()
        binary[:, columns.intent_count] = 0
        if self.schedule.mean_over_intents:
            binary[:, columns.intents] /= max(len(self.network.schema.network_intents), 1)
        positive = targets.clamp(min=0)
        loss = binary_cross_entropy_with_logits(logits, positive, binary, reduction="sum")
        if self.network.schema.network_intents:
            counts = logits[:, columns.intent_count].log_softmax(1)
            loss = loss - (counts * positive[:, columns.intent_count]).sum()
            if self.schedule.rank_intents:  # Each right intent against all the wrong ones.
                intents, right = logits[:, columns.intents], positive[:, columns.intents]
                rivals = (intents - 1e4 * right).logsumexp(1, keepdim=True)
                loss = loss + (nn.functional.softplus(rivals - intents) * right).sum()
        return loss

    def _slot_loss(self, tokens: Tensor, words: Tensor) -> Tensor:
        places, tags, owners = words.long()
        scores = gather(tokens, places)
        columns = self.network.schema.token_columns
        emissions, owner_logits = scores[..., columns.tags], scores[..., columns.owners]
        loss, config = _surprise(emissions, tags), self.network.config
        if config.crf:
            paths = self.crf.negative_log_likelihood(emissions, tags.clamp(min=0), tags != UNKNOWN)
            loss = (loss + paths.sum()) / 2 if config.word_probabilities else paths.sum()
        if self.network.parser.owners is not None:
            loss = loss + OWNER_WEIGHT * _surprise(owner_logits.log_softmax(2), owners)
        return loss

    def _cue_loss(self, tokens: Tensor, targets: Tensor) -> Tensor:
        columns = self.network.schema.token_columns
        places, kinds, breaks, *_ = targets.long()
        scores, cues = gather(tokens, places), targets[2:].permute(1, 2, 0).float()
        missed = binary_cross_entropy_with_logits(
            scores[..., columns.breaks.start :],
            cues.clamp(min=0),
            (cues != UNKNOWN).float(),
            reduction="sum",
        )
        if self.network.parser.votes is None:
            return CUE_WEIGHT * missed
        return CUE_WEIGHT * missed + _vote_loss(scores[..., columns.votes], kinds, breaks)


def _vote_loss(votes: Tensor, kinds: Tensor, breaks: Tensor) -> Tensor:
    """Each request is classified by the mean of its tokens' votes."""
    known, breaks = breaks != UNKNOWN, breaks.clamp(min=0)
    numbers = breaks.cumsum(1) - breaks
    together = (numbers[:, :, None] == numbers[:, None]) & known[:, None]
    share = 1 / together.sum(2).clamp(min=1)
    return _surprise((together.float() @ votes * share[..., None]).log_softmax(2), kinds, share)


def _surprise(log_probabilities: Tensor, targets: Tensor, weight: Tensor | float = 1) -> Tensor:
    chosen = log_probabilities.gather(2, targets.clamp(min=0)[..., None])[..., 0]
    return -(chosen * (targets != UNKNOWN) * weight).sum()
