"""Which words are ordinary ones, and so are unlikely to be a name or a slip for one."""

import gzip
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from unicodedata import normalize

import msgspec
import regex
from jellyfish import damerau_levenshtein_distance

EVERYDAY_WORDS = 8_000
KNOWN_WORDS = 30_000

# The words around a short answer, as in "okay, I'll take the window one then, please".
REPLY_WORDS = frozenset(
    """
    a about actually ah alright am an and at be best better book but can choose could d do don er
    fine for give go good great guess have how hmm i ideal is it just keep let lets like ll m make
    maybe me much no nope not of oh ok okay on one ones option or perfect pick please prefer
    probably rather s say see should so sounds suits sure t take than thank thanks that the then
    think this to try uh um us want we well will with work works would yeah yep yes you
    """.split()
)
TITLES = frozenset("doc doctor dr miss mr mrs ms mx nurse prof professor sir".split())

_NOT_PLAIN = regex.compile(r"[^\p{L}\p{N}]+")


def folded(phrase: str) -> str:
    """Its letters and digits, without case or accents."""
    return _NOT_PLAIN.sub("", normalize("NFKD", phrase).casefold())


def is_everyday(word: str, language: str) -> bool:
    """`word` is folded."""
    return word in REPLY_WORDS or _ranks(language).get(word, KNOWN_WORDS) < EVERYDAY_WORDS


def is_known(word: str, language: str) -> bool:
    return word in REPLY_WORDS or word in _ranks(language)


def slip_for(word: str, listed: Iterable[str]) -> str | None:
    """The listed word that this one is a slip for, unless another is as near."""
    slips = {
        each: count
        for each in listed
        if abs(len(each) - len(word)) <= (allowed := _allowed_slips(each))
        and (count := damerau_levenshtein_distance(word, each)) <= allowed
    }
    nearest = [each for each, count in slips.items() if count == min(slips.values())]
    return nearest[0] if len(nearest) == 1 else None


def _allowed_slips(word: str) -> int:
    """How many letters may be wrong, missing, extra or swapped. Numbers must be right."""
    return 0 if len(word) < 5 or not word.isalpha() else 1 if len(word) < 9 else 2


@cache
def _ranks(language: str) -> dict[str, int]:
    """From pyspellchecker's word counts, which its own class is far slower to load."""
    source = files("spellchecker").joinpath("resources", f"{language or 'en'}.json.gz")
    if not source.is_file():
        return {}
    counts = msgspec.json.decode(gzip.decompress(source.read_bytes()), type=dict[str, int])
    words = sorted(counts, key=counts.__getitem__, reverse=True)[:KNOWN_WORDS]
    plain = [word if word.isascii() and word.isalpha() else folded(word) for word in words]
    return {word: rank for rank, word in reversed([*enumerate(plain)])}
