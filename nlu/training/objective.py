"""The joint loss: CaBERT-SLU's equations 7 and 10, and MISCA's 17."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, nll_loss
from torch.nn.utils.rnn import pad_sequence

from nlu.model.crf import SpanCRF
from nlu.model.network import Network
from nlu.training.batches import UNKNOWN, Group, Step, read_dialogs
from nlu.training.recipe import Schedule


class Objective(nn.Module):
    def __init__(self, network: Network, schedule: Schedule) -> None:
        super().__init__()
        self.network, self.schedule = network, schedule
        self.crf = SpanCRF(network.labels.tag_count)
        for weight in self.crf.parameters():
            nn.init.zeros_(weight)

    def forward(self, dialogs: Sequence[list[Step]]) -> Tensor:
        device = self.network.speakers.device
        groups = read_dialogs(self.network, dialogs)
        steps = [step for group in groups for step in group.steps]
        targets = torch.from_numpy(np.stack([step.labels for step in steps])).to(device)
        logits = torch.cat([group.turn_logits for group in groups])
        turn_loss = self._turn_loss(logits[:, : targets.shape[1]], targets)
        slot_loss = self._slot_loss(groups) if self.network.labels.spans else 0.0
        weight = self.schedule.intent_weight
        return (weight * turn_loss + (1 - weight) * slot_loss) / len(steps)

    def _turn_loss(self, logits: Tensor, targets: Tensor) -> Tensor:
        columns = self.network.labels.columns
        binary = (targets != UNKNOWN).float()
        binary[:, columns.intent_count] = 0
        positive = targets.clamp(min=0)
        loss = binary_cross_entropy_with_logits(logits, positive, binary, reduction="sum")
        if self.network.labels.intents:
            counts = logits[:, columns.intent_count].log_softmax(1)
            loss = loss - (counts * positive[:, columns.intent_count]).sum()
            if self.schedule.rank_intents:  # Each right intent against all the wrong ones.
                intents, right = logits[:, columns.intents], positive[:, columns.intents]
                rivals = (intents - 1e4 * right).logsumexp(1, keepdim=True)
                loss = loss + (nn.functional.softplus(rivals - intents) * right).sum()
        return loss

    def _slot_loss(self, groups: list[Group]) -> Tensor | float:
        steps, picked = [], []
        for group in groups:
            length = group.token_scores.shape[1]
            rows = [
                (row, s) for row, s in enumerate(group.steps) if s.tags and s.tags[0] != UNKNOWN
            ]
            places = [
                row * length + start for row, step in rows for start in step.chunk.word_starts
            ]
            picked.append(group.token_scores.flatten(0, 1)[places])
            steps += [step for _, step in rows]
        if not steps:
            return 0.0
        words, tag_count = torch.cat(picked), self.network.labels.tag_count
        emissions, owner_logits = words.split([tag_count, words.shape[1] - tag_count], 1)
        tags = torch.tensor([tag for step in steps for tag in step.tags], device=words.device)
        # Also with a CRF, each word learns its tag alone: decoding prunes by those probabilities.
        loss = nll_loss(emissions, tags, reduction="sum")
        if self.network.config.crf:
            lengths = [len(step.tags) for step in steps]
            places = torch.arange(len(tags), device=words.device).split(lengths)
            grid = pad_sequence(list(places), batch_first=True, padding_value=-1)
            likelihood = self.crf.negative_log_likelihood(emissions[grid], tags[grid], grid >= 0)
            loss = (loss + likelihood.sum()) / 2
        if owner_logits.shape[1]:
            owners = torch.tensor([o for step in steps for o in step.owners], device=words.device)
            loss = loss + 0.2 * cross_entropy(
                owner_logits, owners, ignore_index=UNKNOWN, reduction="sum"
            )
        return loss
