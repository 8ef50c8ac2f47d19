"""Rows with a column of text and one or more of intents, from a text file or a workbook."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import normalize

from nlu.data.dialogs import Dialog, LineError, Turn, intent_names, utterance
from nlu.data.formats import annotations
from nlu.data.formats.draft import Draft
from nlu.errors import DataError
from nlu.text.words import check_text

HEADER_SEARCH_LINES = 30
# In order of preference, for a file that has several.
TEXT_NAMES = ("text", "utterance", "sentence", "query", "example", "phrase", "message", "question")
INTENT_NAMES = ("intent", "label", "category", "class")
INTENT_SEPARATORS = "+#;,|"
NO_HEADER = "no header row. Name a column `text` and, to train or score, another `intent`."

Row = tuple[int, list[str]]  # Its line, and its cells.


class Header(NamedTuple):
    cells: list[str]
    text: int
    intents: list[int]


def as_header(cells: Sequence[str], line: int, needs_labels: bool) -> Header | None:
    text, intents = _columns(cells, TEXT_NAMES), _columns(cells, INTENT_NAMES)
    if not text or (needs_labels and not intents):
        return None
    if len(text) > 1:
        raise LineError(line, f"two columns are named {cells[text[0]]!r}.")
    return Header(list(cells), text[0], intents)


def read(header: Header, rows: Iterable[Row], draft: Draft) -> None:
    filled = [
        (line, cells + [""] * (len(header.cells) - len(cells)))
        for line, cells in rows
        if any(cells) and cells != header.cells
    ]
    if draft.needs_labels:
        _read_examples(header, filled, draft)
        return
    ids = _columns(header.cells, ("id",))
    for line, cells in filled:
        with draft.entry(line):
            check_text(text := _text(header, cells))
            draft.add(Dialog([Turn(text)], cells[ids[0]] if ids else ""), line)


def _read_examples(header: Header, rows: list[Row], draft: Draft) -> None:
    labels = [[cells[column] for column in header.intents if cells[column]] for _, cells in rows]
    intents = [
        [name for label in row for name in intent_names(label, INTENT_SEPARATORS)] for row in labels
    ]
    usual: dict[str, str] = {}
    for name, _ in Counter(name for names in intents for name in names).most_common():
        usual.setdefault(_folded(name), name)
    # A table with no annotation says nothing of slots. One with any has marked them all.
    has_slots = any(annotations.is_annotated(cells[header.text]) for _, cells in rows)
    for (line, cells), names in zip(rows, intents):
        with draft.entry(line):
            text, slots = _text(header, cells), None
            if not names:
                raise DataError(f"{text[:80]!r} has no intent.")
            if has_slots:
                text, slots = annotations.parse(text, draft, line)
            for name in names:
                if (spelling := usual[_folded(name)]) != name:
                    draft.note_once(f"{name!r} is read as {spelling!r}.", line)
            draft.add(utterance(text, [usual[_folded(name)] for name in names], slots), line)
    alone = {names[0] for names in intents if len(names) == 1}
    for (line, _), row, names in zip(rows, labels, intents):
        if len(row) == 1 < len(names) and alone.isdisjoint(names):
            draft.note_once(
                f"{row[0]!r} is read as {len(names)} intents. If it is one, write it without "
                f"any of {INTENT_SEPARATORS}",
                line,
            )


def _folded(intent: str) -> str:
    """Letter case, full-width letters and a closing period make no other intent."""
    return normalize("NFKC", intent).casefold().removesuffix(".")


def _text(header: Header, cells: list[str]) -> str:
    if not cells[header.text]:
        raise DataError("the row has no text.")
    return cells[header.text]


def _columns(header: Sequence[str], names: tuple[str, ...]) -> list[int]:
    for name in names:
        pattern = rf"\W*((user|training|sample)[\s_-]*)?{name}s?([\s_-]*(name|\d+))?\W*"
        if found := [i for i, cell in enumerate(header) if re.fullmatch(pattern, cell[:80], re.I)]:
            return found
    return []
