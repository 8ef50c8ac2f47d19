"""The network before its first gradient step."""

from collections.abc import Sequence
from random import Random

from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.model.architecture import WORD_BILSTM
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.initialization import encoders, warm_start
from nlu.training.initialization.encoders import EncoderSource
from nlu.training.initialization.transfer import transfer
from nlu.training.loss import Objective
from nlu.training.recipe import Recipe

PRUNING_TURNS = 2000


def find_encoder(recipe: Recipe, texts: Sequence[str], origin: ModelFolder | None) -> EncoderSource:
    """That of the model to start from or, without one, the one that the recipe names."""
    config = recipe.model
    if origin is not None:
        source = encoders.from_model(origin, config)
    elif config.encoder == WORD_BILSTM:
        source = encoders.from_words(texts, recipe.training.word_size)
    else:
        source = encoders.from_pretrained(config)
    if (keep := config.encoder_feed_forward) and keep < source.shape.feed_forward:
        sample = Random(recipe.training.seed).sample(texts, min(len(texts), PRUNING_TURNS))
        return warm_start.pruned(source, Tokenizer(source.tokenizer, config), sample, config, keep)
    return source


def start(
    recipe: Recipe, schema: Schema, turns: list[Turn], rng: Random, origin: ModelFolder | None
) -> tuple[Objective, Tokenizer]:
    config, schedule = recipe.model, recipe.training
    source = find_encoder(recipe, [turn.text for turn in turns], origin)
    tokenizer = Tokenizer(source.tokenizer, config)
    network = Network(
        config, source.shape, schema, schedule.dropout, schedule.encoder_dropout or 0.0
    )
    if source.weights:
        network.encoder.load_state_dict(source.weights)
        warm_start.start_heads(network, tokenizer, turns, rng)
    objective = Objective(network, schedule)
    warm_start.start_transitions(objective.crf, schema, turns)
    if origin is not None:
        transfer(origin, objective)
    return objective, tokenizer
