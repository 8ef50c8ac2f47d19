"""What a bot's classifier would say of each example's intent, had it never seen that example."""

from collections.abc import Sequence
from math import ceil
from random import Random

from scipy.special import softmax
from torch.nn.functional import normalize

from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.training import classifier
from nlu.training.initialization.warm_start import embed
from nlu.training.survey import MAX_BOT_TURNS


def second_opinions(texts: Sequence[str], intents: Sequence[str]) -> list[tuple[str, float]]:
    """For each text, the likeliest intent and its probability."""
    base = ModelFolder.open()
    encoder, tokenizer = load_network(base).encoder, base.tokenizer()
    classes = {name: number for number, name in enumerate(dict.fromkeys(intents))}
    names, opinions = list(classes), {}
    # A fit's cost is cubic, so large data is judged in random shares.
    shuffled = Random(0).sample(range(len(texts)), len(texts))
    shares = ceil(len(texts) / MAX_BOT_TURNS)
    for rows in (shuffled[start::shares] for start in range(shares)):
        said, labels = [texts[row] for row in rows], [classes[intents[row]] for row in rows]
        meanings = normalize(embed(encoder, tokenizer, said)).numpy()
        fitted = classifier.fit(meanings, said, labels, [True] * len(rows), len(names))
        for row, verdict in zip(rows, fitted.left_out):
            probabilities = softmax(verdict.logits)
            opinions[row] = names[probabilities.argmax()], float(probabilities.max())
    return [opinions[row] for row in range(len(texts))]
