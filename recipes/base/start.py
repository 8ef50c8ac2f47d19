"""Puts an earlier model's context layers and parser on the new encoder.

They took 14 epochs on a GPU to learn. The few layers that read the encoder are refitted by least
squares, so that the rest gets about the inputs that it is used to.
"""

from collections.abc import Sequence

import torch
from sklearn.linear_model import Ridge
from torch import Tensor, nn

from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.model.network import Encoded, Network
from nlu.text.tokens import LETTER_CASES, Tokenizer
from nlu.training.initialization.transfer import transfer
from nlu.training.loss import Objective
from recipes.base.distil import by_length

RIDGE = 0.01
BATCH_TOKENS = 200


@torch.no_grad()
def graft(
    earlier: ModelFolder, objective: Objective, tokenizer: Tokenizer, texts: Sequence[str]
) -> None:
    old, new = load_network(earlier), objective.network.eval()
    transfer(earlier, objective)
    before = _encoded(old, earlier.tokenizer(), texts)
    after = _encoded(new, tokenizer, texts)
    old_tokens, tokens, early, cases = (
        torch.cat([getattr(each, field).flatten(0, 1) for each in encoded])
        for encoded, field in (
            (before, "tokens"),
            (after, "tokens"),
            (after, "early"),
            (after, "features"),
        )
    )
    assert (
        old.join.tokens
        and new.join.tokens
        and new.hints
        and old.pooling.views
        and new.pooling.views
    )

    cases = nn.functional.one_hot(cases[:, 1], LETTER_CASES)
    weight, bias = _fitted(torch.cat([tokens, early, cases], 1), old.join.tokens(old_tokens))
    from_tokens, from_early, from_cases = weight.split(new.encoder.size, 1)
    new.join.tokens.load_state_dict({"weight": from_tokens, "bias": bias})
    new.hints.early.weight.copy_(from_early)
    new.hints.cases.weight.copy_(from_cases.T)

    new.pooling.views.weight.copy_(_fitted(tokens, old.pooling.views(old_tokens))[0])
    pooled = torch.cat([new.pooling(each.tokens, None) for each in after])
    weight, bias = _fitted(pooled, torch.cat([each.pooled for each in before]))
    for layer in filter(None, (new.sentence, new.from_sentence)):
        layer.bias.add_(layer.weight @ bias)
        layer.weight.copy_(layer.weight @ weight)


def _encoded(network: Network, tokenizer: Tokenizer, texts: Sequence[str]) -> list[Encoded]:
    chunks = (torch.from_numpy(tokenizer.split(text)[1][0].tokens) for text in texts)
    batches = by_length(chunks, BATCH_TOKENS)
    return [network.encode(tokens, None, tokens.new_zeros(len(tokens))) for tokens in batches]


def _fitted(inputs: Tensor, outputs: Tensor) -> tuple[Tensor, Tensor]:
    regression = Ridge(RIDGE * len(inputs) * float(inputs.var(0).mean())).fit(inputs, outputs)
    return torch.tensor(regression.coef_).float(), torch.tensor(regression.intercept_).float()
