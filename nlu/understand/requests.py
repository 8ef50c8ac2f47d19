"""Finds the parts of a turn that should be read again, each as if it had been said alone.

Judged as a whole, one request that fits two intents looks like two requests. Split, it stays one,
and a needless split does no harm if both parts agree.
"""

from bisect import bisect_left, bisect_right
from itertools import accumulate

import regex

from nlu.schema import Schema
from nlu.understand.evidence import Evidence, Part, probability

WORTH_A_LOOK = 0.2  # The chance of a break from which the parts are read.
MAX_BREAKS = 4
_SENTENCE = regex.compile(r"\S.*?(?:[.!?。！？؟]+(?=\s|$)|[。！？]|$)", regex.DOTALL)
_QUESTION_MARKS = ("?", "？", "؟")


def find_requests(evidence: Evidence, schema: Schema) -> list[Part]:
    """The requests of a turn that may have several. The words that join them are left out."""
    columns, (chunk, *more) = schema.token_columns, evidence.chunks
    if more or len(evidence.words) < 2:  # The chunks of a long turn serve as its parts.
        return []
    tokens = evidence.scores[0].tokens
    # Summed, because the network can be sure of a break and not of which word it follows.
    passed = [*accumulate(map(probability, tokens[:, columns.breaks.start].tolist()))]
    expected = passed[-1]
    if not expected >= WORTH_A_LOOK:  # Written so that a broken backend's NaN has no parts.
        return []
    breaks = min(max(round(expected), 1), MAX_BREAKS)
    lasts = (bisect_left(passed, (n + 0.5) * expected / breaks) for n in range(breaks))
    firsts = (bisect_right(chunk.word_starts, last) for last in lasts)
    edges = sorted({0, *firsts, len(evidence.words)})
    links = tokens[chunk.word_starts, columns.links].max(1, initial=0).tolist()
    parts = []
    for first, end in zip(edges, edges[1:]):
        while end - first > 1 and links[end - 1]:
            end -= 1
        while end - first > 1 and links[first]:
            first += 1
        span = evidence.words[first][0], evidence.words[end - 1][1]
        parts.append(Part(span, min(expected / breaks, 1.0)))
    return parts if len(parts) > 1 else []


def find_questions(text: str) -> list[Part]:
    """The sentences of a longer system turn that may ask for a slot: its questions, or its last."""
    sentences = [match.span() for match in _SENTENCE.finditer(text)]
    if len(sentences) < 2:
        return []
    asking = [span for span in sentences if text[span[1] - 1] in _QUESTION_MARKS]
    return [Part(span) for span in (asking or sentences[-1:])[-MAX_BREAKS:]]
