"""The network before its first gradient step."""

from random import Random

from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.model.architecture import WORD_BILSTM
from nlu.model.network import Network
from nlu.schema import Schema
from nlu.text.tokens import Tokenizer
from nlu.training.initialization import encoders, warm_start
from nlu.training.initialization.transfer import transfer
from nlu.training.loss import Objective
from nlu.training.recipe import Recipe

PRUNING_TURNS = 2000


def start(
    recipe: Recipe, schema: Schema, turns: list[Turn], base: ModelFolder | None, rng: Random
) -> tuple[Objective, Tokenizer]:
    config, schedule = recipe.model, recipe.training
    texts = [turn.text for turn in turns]
    if base is not None:
        source = encoders.from_model(base)
    elif config.encoder == WORD_BILSTM:
        source = encoders.from_words(texts, schedule.word_size)
    else:
        source = encoders.from_pretrained(config)
    tokenizer = Tokenizer(source.tokenizer, config)
    if (keep := config.encoder_feed_forward) and keep < source.shape.feed_forward:
        sample = rng.sample(texts, min(len(texts), PRUNING_TURNS))
        source = warm_start.pruned(source, tokenizer, sample, config, keep)
    network = Network(
        config, source.shape, schema, schedule.dropout, schedule.encoder_dropout or 0.0
    )
    if source.weights:
        network.encoder.load_state_dict(source.weights)
        warm_start.start_heads(network, tokenizer, turns, rng)
    objective = Objective(network, schedule)
    warm_start.start_transitions(objective.crf, schema, turns)
    if base is not None:
        transfer(base, objective)
    return objective, tokenizer
