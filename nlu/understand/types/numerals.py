"""Numbers in words, rewritten in digits."""

import regex
from text_to_num import alpha2digit

from nlu.understand.types.situation import Situation

_LANGUAGES = frozenset("da de en es fr it nl pt".split())  # Those that text2num reads.
_SCALES = {"k": 10**3, "grand": 10**3, "hundred": 100, "thousand": 10**3, "million": 10**6}
_SCALED = regex.compile(rf"(?<![\d,.])(\d+(?:\.\d+)?) ?({'|'.join(_SCALES)})\b")
_ISH = regex.compile(r"(?<=\d|one|two|three|four|five|six|seven|eight|nine|ten|eleven|ty)-?ish\b")
_A_SCALE = regex.compile(r"\ba (?=hundred|thousand|million|grand)")


def plain(said: str) -> str:
    """In lower case, with single spaces and straight apostrophes."""
    return " ".join(said.lower().replace("’", "'").split())


def in_digits(said: str, situation: Situation, *, scaled: bool = True) -> str:
    """Gives "march 21st" for "March twenty first" and, if `scaled`, "2500" for "2.5k"."""
    phrase = plain(said)
    if situation.english and scaled:
        # text2num would leave "2 hundred" as two numbers.
        phrase = _SCALED.sub(_scaled, _A_SCALE.sub("one ", _ISH.sub("", phrase)))
        phrase = alpha2digit(phrase, "en", 0)
        return _SCALED.sub(_scaled, phrase)
    return alpha2digit(phrase, situation.language or "en", 0) if reads(situation) else phrase


def reads(situation: Situation) -> bool:
    return situation.english or situation.language in _LANGUAGES


def _scaled(match: regex.Match[str]) -> str:
    return f"{float(match[1]) * _SCALES[match[2]]:.0f}"
