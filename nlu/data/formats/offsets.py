"""Offsets that a file gives, in text whose accents may since have been stored another way.

Some editors and systems save `é` as two code points (NFD). That moves the text and not the offsets.
"""

from itertools import accumulate
from typing import Annotated
from unicodedata import is_normalized, normalize

import msgspec
import regex

from nlu.errors import DataError
from nlu.text.words import Span, find_words

Offset = Annotated[float, msgspec.Meta(multiple_of=1)]  # Data frames write 12 as 12.0.


def composed(text: str) -> str:
    return normalize("NFC", text)


def located(text: str, start: Offset, end: Offset, said: str = "") -> Span:
    """The span that the offsets were meant to give. `said` is its text or value, if known."""
    stored = int(start), int(end)
    if is_normalized("NFC", text):
        return stored
    letters = regex.findall(r"\X", text)
    places = dict(
        zip(
            accumulate((len(composed(each)) for each in letters), initial=0),
            accumulate(map(len, letters), initial=0),
        )
    )
    if not places.keys() >= {*stored}:
        return stored
    readings = {stored, (places[stored[0]], places[stored[1]])}
    starts, ends = {a for a, _ in find_words(text)}, {b for _, b in find_words(text)}
    fitting = [(a, b) for a, b in readings if composed(text[a:b]) == composed(said)]
    fitting = sorted(fitting or [(a, b) for a, b in readings if a in starts and b in ends])
    if len(fitting) > 1:
        raise DataError(
            f"the offsets {stored} give {' or '.join(repr(text[a:b]) for a, b in fitting)}, as an "
            "accent is counted or not. Save the file as composed Unicode (NFC), and check them."
        )
    return fitting[0] if fitting else stored
