"""Words with BIO tags: a word on each line, or `seq.in`, `seq.out` and `label` side by side."""

from collections.abc import Iterator
from itertools import zip_longest

from nlu.data.dialogs import Dialog, LineError, at_line, span_slot, utterance
from nlu.errors import DataError


def recognizes(content: str) -> bool:
    """Whether most of the first lines are tagged words, not counting lines of intents."""
    rows = [row for line in content.lstrip().split("\n", 20)[:20] if len(row := line.split()) > 1]
    return 2 * sum(len(row) == 2 and _is_tag(row[1]) for row in rows) > len(rows)


def read_word_per_line(content: str) -> Iterator[Dialog]:
    """`word TAG` lines, closed by a line of intents or, if there are none, an empty line."""
    rows = [line.split() for line in content.split("\n")] + [[]]
    has_intents = any(len(row) == 1 for row in rows)
    words: list[str] = []
    tags: list[str] = []
    for number, row in enumerate(rows, 1):
        if len(row) == 2:
            with at_line(number):
                tags.append(_checked(row[1]))
            words.append(row[0])
        elif len(row) > 2 or (row and not words):
            raise LineError(number, f"expected a word and its tag, not {' '.join(row)[:80]!r}.")
        elif words and (row or not has_intents):
            yield _example(words, tags, row[0] if row else None)
            words, tags = [], []
        elif words and (number == len(rows) or len(rows[number]) != 1):
            raise LineError(number, "the words above are not followed by a line of intents.")


def read_aligned(texts: str, tags: str | None, labels: str | None) -> Iterator[Dialog]:
    if tags is None and labels is None:
        raise DataError("needs `seq.out` or `label` beside it.")
    columns = [
        [
            (number, line)
            for number, line in enumerate((content or "").split("\n"), 1)
            if line.strip()
        ]
        for content in (texts, tags, labels)
    ]
    for name, content, column in zip(("seq.out", "label"), (tags, labels), columns[1:]):
        if content is not None and len(column) != len(columns[0]):
            raise DataError(f"has {len(columns[0])} lines of text, but `{name}` has {len(column)}.")
    for (number, text), tagged, label in zip_longest(*columns):
        with at_line(number):
            words, intents = text.split(), label[1].strip() if label else None
            word_tags = [_checked(tag) for tag in tagged[1].split()] if tagged else None
            if word_tags is not None and len(word_tags) != len(words):
                raise DataError(f"{len(words)} words, but `seq.out` has {len(word_tags)} tags.")
            dialog = _example(words, word_tags, intents)
        yield dialog


def _is_tag(tag: str) -> bool:
    return tag.upper() == "O" or (tag[:2].upper() in ("B-", "I-") and len(tag) > 2)


def _checked(tag: str) -> str:
    if _is_tag(tag):
        return tag[0].upper() + tag[1:]
    raise DataError(f"{tag!r} is not a tag. Use O, B-slot or I-slot.")


def _example(words: list[str], tags: list[str] | None, intents: str | None) -> Dialog:
    text = " ".join(words)
    spans: list[tuple[str, int, int]] = []
    start, previous = 0, "O"
    for word, tag in zip(words, tags or ()):
        end = start + len(word)
        if tag[0] == "I" and tag[2:] == previous[2:]:
            spans[-1] = (tag[2:], spans[-1][1], end)
        elif tag != "O":  # As in conlleval, a stray I- begins a span.
            spans.append((tag[2:], start, end))
        start, previous = end + 1, tag
    slots = None if tags is None else [span_slot(name, text, a, b) for name, a, b in spans]
    return utterance(text, None if intents is None else intents.split("#"), slots)
