"""Model-written phrases in languages other than English, which augmentation draws on."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files

import msgspec

from nlu.text.words import find_words

LEAST_OVERLAP = 0.3  # Of a bot's words. A language has about half, and its neighbours a fifth.


class Phrasebook(msgspec.Struct, frozen=True):
    off_topic: list[str]
    links: list[str]  # Between two requests. The first is "and".
    prefaces: list[str]
    answers: list[str]  # `_` stands for the value.
    values: dict[str, list[str]]  # By type.


def phrasebook(language: str) -> Phrasebook | None:
    return _phrasebooks().get(language)


def language_of(text: str) -> str:
    """The language whose phrasebook has most of these words, if any has enough."""
    words = _words(text)

    def overlap(language: str) -> float:
        known = set(_words(" ".join(_phrases(_phrasebooks()[language]))))
        return sum(word in known for word in words) / max(len(words), 1)

    likeliest = max(_phrasebooks(), key=overlap)
    return likeliest if overlap(likeliest) >= LEAST_OVERLAP else ""


def _phrases(book: Phrasebook) -> Sequence[str]:
    return [*book.off_topic, *book.links, *book.prefaces, *book.answers]


def _words(text: str) -> list[str]:
    return [text[a:b].casefold() for a, b in find_words(text) if text[a].isalpha()]


@cache
def _phrasebooks() -> dict[str, Phrasebook]:
    found = sorted((file.name, file) for file in files(__package__).iterdir())
    return {
        name.removesuffix(".yml"): msgspec.yaml.decode(file.read_bytes(), type=Phrasebook)
        for name, file in found
        if name.endswith(".yml")
    }
