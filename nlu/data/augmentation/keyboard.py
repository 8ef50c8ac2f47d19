"""How people really type a turn: with slips, and in any letter case."""

from random import Random

import regex

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.dialogs import Turn

_LONG_WORD = regex.compile(r"\p{L}{4,}")
_ONSETS = [*"bcdfghjklmnprstvwz", "", "br", "ch", "dr", "gr", "kl", "sh", "st", "th", "tr"]
_VOWELS = [*"aeiouaeio", "ai", "ea", "ou", "y"]
_CODAS = [*"lnrsmtk", "", "", "", "", "", "nd", "rg", "ck", "tz"]


def made_up_word(rng: Random) -> str:
    syllables = range(rng.choice((1, 2, 2, 3)))
    return "".join(
        rng.choice(_ONSETS) + rng.choice(_VOWELS) + rng.choice(_CODAS) for _ in syllables
    )


def mistyped(turn: Turn, rng: Random) -> Turn:
    """One word has a letter dropped, doubled or swapped with the next."""
    parts = pieces(turn)
    words = [(n, match) for n, (text, _) in enumerate(parts) for match in _LONG_WORD.finditer(text)]
    if not words:
        return turn
    place, word = rng.choice(words)
    text, at = parts[place].text, rng.randrange(word.start() + 1, word.end() - 1)
    this, following = text[at], text[at + 1]
    slip = rng.choice((following, this + this + following, following + this, this))
    parts[place] = parts[place]._replace(text=text[:at] + slip + text[at + 2 :])
    return rewritten(turn, parts)


def recased(turn: Turn, rng: Random) -> Turn:
    (change,) = rng.choices((str.lower, str.upper, str.title), (6, 1, 1))
    return rewritten(turn, [Piece(change(text), slot) for text, slot in pieces(turn)])
