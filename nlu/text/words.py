"""Words, which spans are made of.

They are found here and not by the encoder's tokenizer. So offsets refer to the text as sent,
whatever the tokenizer normalizes away.
"""

from bisect import bisect_left, bisect_right

import regex

from nlu.errors import InvalidTurnError

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}\u30fc"
# A run of letters, a run of digits or one other grapheme. Spaces match so as to be skipped whole.
_WORD = regex.compile(rf"(?V1)(?=\s)\X|((?:(?=[\p{{L}}--[{_UNSPACED}]])\X)+|(?:(?=\d)\X)+|\X)")
_ASCII_WORD = regex.compile(r"([A-Za-z]+|[0-9]+|\S)")  # The same for ASCII, and far faster.

MAX_TEXT_LENGTH = 10_000

Span = tuple[int, int]


def check_text(text: str) -> None:
    if not isinstance(text, str):
        raise InvalidTurnError(f"A turn's text must be a str, not {type(text).__name__}.")
    if len(text) > MAX_TEXT_LENGTH:
        raise InvalidTurnError(
            f"The text has {len(text):,} characters, and the limit is {MAX_TEXT_LENGTH:,}. "
            "Send it as several turns."
        )
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise InvalidTurnError(f"The text has a lone surrogate at {error.start}.") from None


def find_words(text: str) -> list[Span]:
    pattern = _ASCII_WORD if text.isascii() else _WORD
    return [match.span() for match in pattern.finditer(text) if match.lastindex]


def covered_words(words: list[Span], span: Span) -> tuple[int, int]:
    """The first word that a span touches, and the one after its last."""
    first = bisect_right(words, span[0], key=lambda word: word[1])
    return first, bisect_left(words, span[1], key=lambda word: word[0])
