"""The words of replies and options, in spellings that can be compared."""

from functools import lru_cache
from typing import NamedTuple

import regex

from nlu.text.words import Span
from nlu.understand.mentions import overlap
from nlu.understand.types.dates import MONTH, WEEKDAY
from nlu.understand.types.numerals import in_digits
from nlu.understand.types.situation import Situation
from nlu.understand.types.times import tidied
from nlu.understand.vocabulary import REPLY_WORDS, TITLES, folded

_TOKEN = regex.compile(
    r"(?i)[ap]\.m\b\.?|o['’ ]?clock|\d+(?:[:.,]\d+)*(?:st|nd|rd|th)?|\p{Han}|[\p{L}\p{M}]+|[^\s'’-]"
)
GLUE = frozenset("the a an at on of in and for with oclock".split()) | TITLES
_CALENDAR_NAME = regex.compile(f"{WEEKDAY}|{MONTH}")
_ENGLISH = Situation.at(None, "")


class Token(NamedTuple):
    term: str
    start: int
    end: int
    is_ordinal: bool

    @property
    def span(self) -> Span:
        return self.start, self.end


def tokens_of(text: str) -> list[Token]:
    tokens = []
    for match in _TOKEN.finditer(text):
        term = term_of(match[0])
        is_ordinal = term.isdigit() and match[0].lower().endswith(("st", "nd", "rd", "th"))
        tokens.append(Token(term, *match.span(), is_ordinal))
    return tokens


@lru_cache(4096)
def terms_of(phrase: str) -> frozenset[str]:
    """The words that tell one option from another."""
    terms = {token.term for token in tokens_of(tidied(phrase, _ENGLISH))}
    words = {term for term in terms if term[0].isalnum()}
    return frozenset(words - GLUE or words or terms)


@lru_cache(4096)
def term_of(word: str) -> str:
    """One spelling for "8", "8:00", "8th" and "eight", and one for "Tue" and "Tuesday"."""
    key = folded(word)
    if word[0].isalpha() and key != "one":
        word = in_digits(key, _ENGLISH)
    if word[:1].isdigit():
        return regex.sub(r"(?:st|nd|rd|th|:00)$", "", word.lower())
    return key[:3] if _CALENDAR_NAME.fullmatch(key) else key or word or "?"


def is_all_that_is_said(span: Span, tokens: list[Token]) -> bool:
    """Whether the other words are only those of any short answer."""
    others = (token.term for token in tokens if not overlap(token.span, span))
    return all(term in REPLY_WORDS or not term.isalnum() for term in others)
