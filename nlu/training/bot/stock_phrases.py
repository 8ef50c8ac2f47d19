"""Everyday phrases that a bot's classifier learns beside its author's examples."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files
from random import Random

import msgspec
import numpy as np
from numpy.typing import NDArray

from nlu.data.augmentation import replies
from nlu.understand.acts import EVASIVE_ACTS
from nlu.understand.evidence import Floats

EVASIONS_AN_ACT = 30
# As cosines.
SAME_ACT = 0.85
SAME_PHRASE = 0.9
SAME_PURPOSE = 0.25  # The share of an intent's examples that are such phrases.

Embed = Callable[[Sequence[str]], Floats]


def courtesies(examples: Floats, kinds: Sequence[int], embed: Embed) -> Iterator[tuple[str, int]]:
    """More ways to greet, thank, agree and so on, for the kinds of request that do just that."""
    for phrases in _by_purpose().values():
        cosines = embed(phrases) @ examples.T
        if (kind := _kind_made_of(cosines >= SAME_PHRASE, kinds)) is not None:
            yield from ((phrase, kind) for phrase in _unlabelled(phrases, cosines))


def evasions(examples: Floats, kinds: Sequence[int], embed: Embed) -> Iterator[str]:
    """Replies such as "ok wait", which must not pass for the bot's own intent for a yes.

    An act is left out if the bot seems to have an intent for it.
    """
    for act in EVASIVE_ACTS:
        said = [r.text for r in replies.without_values() if [a.name for a in r.acts or ()] == [act]]
        sample = Random(0).sample([text for text in said if text.count(" ") < 4], EVASIONS_AN_ACT)
        cosines = embed(sample) @ examples.T
        if _kind_made_of(cosines >= SAME_ACT, kinds) is None:
            yield from _unlabelled(sample, cosines)


def _kind_made_of(matches: NDArray[np.bool_], kinds: Sequence[int]) -> int | None:
    """matches: [phrases, examples]."""
    shares = np.bincount(kinds, matches.any(0)) / np.bincount(kinds).clip(min=1)
    return int(shares.argmax()) if shares.max() >= SAME_PURPOSE else None


def _unlabelled(phrases: Sequence[str], cosines: Floats) -> Iterator[str]:
    """What the author has labelled stays as it is."""
    return (phrase for phrase, row in zip(phrases, cosines) if row.max() < SAME_PHRASE)


@cache
def _by_purpose() -> dict[str, list[str]]:
    source = files(__package__).joinpath("stock_phrases.yml").read_bytes()
    return msgspec.yaml.decode(source, type=dict[str, list[str]])
