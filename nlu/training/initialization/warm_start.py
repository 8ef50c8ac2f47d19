"""Uses what a pretrained encoder already knows, before the first gradient step."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations
from random import Random

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from nlu.data.augmentation.off_topic import small_talk
from nlu.data.augmentation.vocabulary import Vocabulary
from nlu.data.dialogs import Turn
from nlu.model.architecture import Architecture
from nlu.model.bert import Bert
from nlu.model.crf import SpanCRF
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.device import fast_arithmetic
from nlu.training.initialization.encoders import EncoderSource

TOO_SIMILAR = 0.4  # As a cosine between centred sentence vectors.
PROTOTYPE_EXAMPLES = 20
PROTOTYPE_SCALE = 12.0
UNSEEN_TRANSITION = -5.0


@torch.no_grad()
def embed(encoder: nn.Module, tokenizer: Tokenizer, texts: Sequence[str]) -> Tensor:
    """Mean-pooled sentence vectors, [texts, size]. Of a long text, only the first chunk counts."""
    chunks = [torch.from_numpy(tokenizer.split(text)[1][0].tokens) for text in texts]
    lengths, order = torch.tensor([*map(len, chunks)]).sort()
    device, vectors = next(encoder.parameters()).device, []
    for batch, sizes in zip(order.split(32), lengths.to(device)[:, None].split(32)):
        tokens = pad_sequence([chunks[index] for index in batch], batch_first=True).to(device)
        mask = torch.arange(tokens.shape[1], device=device) < sizes
        with fast_arithmetic():
            vectors.append((encoder.eval()(tokens, mask) * mask[..., None]).sum(1) / sizes)
    return torch.cat(vectors).cpu()[order.argsort()]


@torch.no_grad()
def pruned(
    source: EncoderSource,
    tokenizer: Tokenizer,
    texts: Sequence[str],
    config: Architecture,
    keep: int,
) -> EncoderSource:
    """Narrows each feed-forward block to `keep` neurons, distilled by least squares.

    The neurons that move the block's output most on `texts` stay, and their outgoing weights are
    refitted to reproduce the whole block.
    """
    encoder = Bert(source.shape, config, dropout=0.0).eval()
    encoder.load_state_dict(source.weights)
    inputs: dict[nn.Module, list[Tensor]] = defaultdict(list)
    for name, module in encoder.named_modules():
        if name.endswith("contract"):
            module.register_forward_pre_hook(lambda module, args: inputs[module].append(args[0][0]))
    for text in texts:
        encoder(torch.from_numpy(tokenizer.split(text)[1][0].tokens)[None], None)

    weights = dict(source.weights)
    for index, collected in enumerate(inputs.values()):
        block = f"layers.{index}"
        activations, outgoing = torch.cat(collected), weights[f"{block}.contract.weight"]
        kept = (activations.std(0) * outgoing.norm(dim=0)).topk(keep).indices
        mean = activations.mean(0)
        centred = activations - mean
        x = centred[:, kept]
        lost = centred @ outgoing.T - x @ outgoing[:, kept].T
        gram = x.T @ x
        ridge = 0.01 * gram.diagonal().mean() * torch.eye(keep)
        refitted = outgoing[:, kept] + torch.linalg.solve(gram + ridge, x.T @ lost).T
        weights[f"{block}.contract.weight"] = refitted
        shift = outgoing @ mean - refitted @ mean[kept]
        weights[f"{block}.contract.bias"] = weights[f"{block}.contract.bias"] + shift
        for part in ("weight", "bias"):
            weights[f"{block}.expand.{part}"] = weights[f"{block}.expand.{part}"][kept]
    return EncoderSource(source.tokenizer, replace(source.shape, feed_forward=keep), weights)


def vocabulary(network: Network, tokenizer: Tokenizer) -> Vocabulary:
    ids = tokenizer.whole_words()
    if not network.shape.layers:  # Its word vectors are still random.
        return Vocabulary([*ids])
    vectors = network.encoder.words.weight.detach().cpu()[[*ids.values()]]
    return Vocabulary([*ids], nn.functional.normalize(vectors - vectors.mean(0)).numpy())


def unrelated_small_talk(
    encoder: nn.Module, tokenizer: Tokenizer, turns: Sequence[Turn], language: str, rng: Random
) -> list[str]:
    """Generated sentences, less those that might be in scope: a cooking bot keeps its recipes."""
    in_scope = [turn.text for turn in turns if turn.speaker == "user" and not turn.out_of_scope]
    count = min(max(len(in_scope), 200), 3000)
    candidates = list(dict.fromkeys(small_talk(rng, language) for _ in range(count)))
    known = rng.sample(in_scope, min(len(in_scope), 3000))
    if not known:
        return candidates
    vectors = embed(encoder, tokenizer, candidates + known)
    vectors = nn.functional.normalize(vectors - vectors[: len(candidates)].mean(0))
    nearest = (vectors[: len(candidates)] @ vectors[len(candidates) :].T).amax(1)
    return [text for text, similarity in zip(candidates, nearest) if similarity < TOO_SIMILAR]


@torch.no_grad()
def start_heads(network: Network, tokenizer: Tokenizer, turns: Sequence[Turn], rng: Random) -> None:
    """Starts every label as unlikely, and intents as a nearest-centroid classifier."""
    schema, head = network.schema, network.from_sentence
    if schema.spans:
        network.parser.tags.bias[0] = math.log(10 * schema.tag_count)
    if head is None:
        return
    head.weight.zero_()
    head.bias.zero_()
    columns = schema.columns
    for part in (columns.intents, columns.acts, columns.requested_slots, columns.implied):
        head.bias[part] = -math.log(part.stop - part.start + 1)

    examples: dict[str, list[str]] = {name: [] for name in schema.intents}
    for turn in rng.sample(turns, len(turns)):
        for intent in turn.intents or ():
            if intent.is_new and len(examples.get(intent.name, ())) < PROTOTYPE_EXAMPLES:
                examples[intent.name].append(turn.text)
    if len(examples) < 2 or not all(examples.values()):
        return
    vectors = embed(
        network.encoder, tokenizer, [text for each in examples.values() for text in each]
    )
    mean = vectors.mean(0)
    centred = vectors - mean
    centroids = torch.stack(
        [each.mean(0) for each in centred.split([*map(len, examples.values())])]
    )
    weights = nn.functional.normalize(centroids) * PROTOTYPE_SCALE / centred.norm(dim=1).mean()
    head.bias[columns.intents] -= weights @ mean
    if (votes := network.parser.votes) is not None:
        members = torch.tensor([[name in kind for name in examples] for kind in schema.requests])
        votes.weight.copy_(nn.functional.normalize(members.float(), p=1) @ weights)
        votes.bias.copy_(-votes.weight @ mean)
    if (direct := network.parser.direct_intents) is not None:
        direct.weight.copy_(weights)
    else:
        views = head.in_features // len(mean)
        head.weight[columns.intents] = weights.repeat(1, views) / views


@torch.no_grad()
def start_transitions(crf: SpanCRF, schema: Schema, turns: Sequence[Turn]) -> None:
    """Keeps "Ann Lee" in one span, unless the data has that slot's values side by side."""
    side_by_side = {
        left.name
        for turn in turns
        for left, right in permutations(turn.spans, 2)
        if left.name == right.name and turn.text[left.end : right.start].isspace()
    }
    for kind, (name, _) in enumerate(schema.spans):
        if name not in side_by_side:
            crf.transitions[2 * kind + 1 : 2 * kind + 3, 2 * kind + 1] = UNSEEN_TRANSITION
