"""From words to the tokens that the encoder reads, in chunks that fit it."""

import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import accumulate, chain
from typing import NamedTuple

import numpy as np
import tokenizers
from numpy.typing import NDArray

from nlu.model.architecture import EXPECTED_SLOTS, WORD_BILSTM, Architecture
from nlu.text.words import Span, find_words

MAX_WORD_TOKENS = 12
CHUNK_MARGIN = 8  # Words that a chunk reads on each side of those that it labels.
SPELLING_LENGTH = 12
SPELLING_ALPHABET = 256
LETTER_CASES = 3  # Lower, capitalized and upper.

Features = Callable[[str], tuple[int, ...]]  # What each token of a word brings besides its id.


class Chunk(NamedTuple):
    """As much of a turn as the encoder reads at once."""

    tokens: NDArray[np.int64]  # [length, token_width]
    word_starts: list[int]  # The first token of each word that was read.
    first_word: int
    own: slice  # Which of `word_starts` this chunk labels. The rest is margin.


class Tokenizer:
    def __init__(self, source: str, config: Architecture) -> None:
        """`source` is a `tokenizer.json`."""
        self.source = source
        self._tokenizer = tokenizers.Tokenizer.from_str(source)
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._tokenizer.encode_special_tokens = True
        features = _features(config)
        self._first, self._last = ((id_, *features("")) for id_ in self._tokenizer.encode("").ids)
        unknown = next(
            token_id
            for token_id, token in self._tokenizer.get_added_tokens_decoder().items()
            if "unk" in token.content.lower()
        )
        self._takes_expected = bool(config.hint_layer)
        self._budget = config.max_tokens - 2
        limit = 1 if config.encoder == WORD_BILSTM else MAX_WORD_TOKENS
        # Not a method: the cycle would keep a swapped-out model's vocabulary in memory.
        encode = partial(_encode_word, self._tokenizer, features, limit, unknown)
        self._word_tokens = lru_cache(maxsize=20_000)(encode)

    def whole_words(self) -> dict[str, int]:
        """The vocabulary's plain words with their ids. Augmentation makes values from them."""
        tokens = sorted(self._tokenizer.get_vocab().items())
        return {word: id_ for word, id_ in tokens if word.isalpha() and word.isascii() and word[2:]}

    def spellings(self, text: str) -> Iterator[tuple[str, list[tuple[int, ...]]]]:
        """Each word, with its tokens."""
        words = (text[start:end][:100] for start, end in find_words(text))
        return ((word, self._word_tokens(" " + word)) for word in words)

    def split(self, text: str, expected: Sequence[int] = ()) -> tuple[list[Span], list[Chunk]]:
        """The words of a text, and at least one chunk. `expected` is as `Schema.slot_ids` gives."""
        words = find_words(text)
        # Byte-level vocabularies spell a word differently after a space. Past 100 characters
        # WordPiece gives up anyway, and the cache should hold nothing that long.
        spelled = [
            (" " + text[start:end] if not start or text[start - 1].isspace() else text[start:end])[
                :100
            ]
            for start, end in words
        ]
        pieces = list(map(self._word_tokens, spelled))
        offsets = list(accumulate(map(len, pieces), initial=0))
        chunks = []
        for first, last, own in _windows(offsets, self._budget):
            rows = [self._first, *chain.from_iterable(pieces[first:last]), self._last]
            tokens = np.array(rows, dtype=np.int64)
            if expected and self._takes_expected:
                tokens[0, -EXPECTED_SLOTS:][: len(expected)] = expected[:EXPECTED_SLOTS]
            shift = 1 - offsets[first]
            chunks.append(Chunk(tokens, [at + shift for at in offsets[first:last]], first, own))
        return words, chunks


def token_width(config: Architecture) -> int:
    return 1 + len(_features(config)(""))


def _encode_word(
    tokenizer: tokenizers.Tokenizer, features: Features, limit: int, unknown: int, word: str
) -> list[tuple[int, ...]]:
    encoding = tokenizer.encode(word, add_special_tokens=False)
    # SentencePiece puts a space before whatever it is given, even in the middle of Japanese.
    ids = [id_ for id_, token in zip(encoding.ids, encoding.tokens) if token != "▁"]
    return [(id_, *features(word)) for id_ in ids[:limit] or [unknown]]


def _windows(offsets: list[int], budget: int) -> Iterator[tuple[int, int, slice]]:
    """Overlapping runs of words within a token budget, so that no span is read only in halves."""
    count, first, labelled = len(offsets) - 1, 0, 0
    while (last := bisect_right(offsets, offsets[first] + budget) - 1) < count:
        margin = min(CHUNK_MARGIN, (last - first) // 4)
        yield first, last, slice(labelled - first, last - margin - first)
        first, labelled = last - 2 * margin, last - margin
    yield first, count, slice(labelled - first, count - first)


def _features(config: Architecture) -> Features:
    """With hints, a letter case and then the expected slots come last, on the first token."""
    parts: list[Features] = [_spelling] if config.encoder == WORD_BILSTM else []
    if config.letter_case and (config.hint_layer or not parts):
        parts.append(_letter_case)
    elif config.hint_layer:
        parts.append(lambda _: (0,))
    if config.hint_layer:
        parts.append(lambda _: (0,) * EXPECTED_SLOTS)
    return lambda word: tuple(chain.from_iterable(part(word) for part in parts))


def _letter_case(word: str) -> tuple[int, ...]:
    word = word.strip()
    return (2 if len(word) > 1 and word.isupper() else int(word[:1].isupper()),)


def _spelling(word: str) -> tuple[int, ...]:
    letters = word.strip().lower()[:SPELLING_LENGTH] or " "
    codes = [zlib.crc32(letter.encode()) % (SPELLING_ALPHABET - 1) + 1 for letter in letters]
    return (*codes, *[0] * (SPELLING_LENGTH - len(codes)))
