"""Text that no assistant is meant to understand, for data that has little or none of it."""

import string
from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from importlib.resources import files
from random import Random

import regex
import yaml

from nlu.data.augmentation.keyboard import made_up_word
from nlu.data.augmentation.phrasebooks import phrasebook
from nlu.data.augmentation.speech import EMOJI
from nlu.data.dialogs import MAYBE, Turn, off_topic_turn
from nlu.frames import Label

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm", "bcdfghjklmnpqrstvwxz", string.ascii_lowercase)


def small_talk(rng: Random, language: str = "en") -> str:
    """A fluent sentence, from the language's phrasebook or else from a small English grammar."""
    if book := phrasebook(language):
        return rng.choice(book.off_topic)

    def expand(symbol: str) -> str:
        return regex.sub(r"<(\w+)>", lambda match: expand(match[1]), rng.choice(_grammar()[symbol]))

    return expand("sentence")


def off_topic_remark(text: str) -> Turn:
    """Fluent text that is out of scope may still ask or tell, but does not agree or thank."""
    acts = tuple(Label(name, MAYBE) for name in ("INFORM", "INFORM_INTENT", "REQUEST"))
    return replace(off_topic_turn(text), acts=acts)


def gibberish(words: Sequence[str], rng: Random) -> str:
    def mash(keys: str) -> str:
        return "".join(rng.choices(keys, k=rng.randint(2, 9)))

    kind, count = rng.random(), rng.choice((1, 1, 2, 2, 3, 3, 4, 5, 7))
    if kind < 0.55:
        keys = rng.choice(_KEY_ROWS) + string.digits * (rng.random() < 0.1)
        return " ".join(mash(keys) for _ in range(count)) + mash(keys)[: 3 * (count == 1)]
    if kind < 0.7:
        symbols = rng.sample(string.punctuation + "?!." * 6 + EMOJI, rng.randint(1, 3))
        return "".join(rng.choices(symbols, k=count))
    if kind < 0.85 and words:
        return " ".join(rng.choices(words, k=count + 2))
    return " ".join(made_up_word(rng) for _ in range(count + 2))


@cache
def _grammar() -> dict[str, list[str]]:
    rules = yaml.safe_load(files(__package__).joinpath("small_talk.yml").read_text("utf-8"))
    return {symbol: [each.strip() for each in text.split("|")] for symbol, text in rules.items()}
