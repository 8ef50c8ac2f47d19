"""CSV and TSV files with a column of text and one or more of intents."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from nlu.data.dialogs import Dialog, LineError, at_line, utterance

SEPARATORS = "\t,;|"
HEADER_SEARCH_LINES = 30
# In order of preference, for a file that has several.
TEXT_NAMES = ("text", "utterance", "sentence", "query", "example", "phrase", "message", "question")
INTENT_NAMES = ("intent", "label", "category", "class")


def recognizes(content: str) -> bool:
    return _find_header(content) is not None


def read(content: str) -> Iterator[Dialog]:
    found = _find_header(content)
    if found is None:
        raise LineError(1, "no header row. Name a column `text` and another `intent`.")
    header_line, separator = found
    rows = _rows(content, separator, header_line)
    _, header = next(rows)
    text_columns, intent_columns = _columns(header, TEXT_NAMES), _columns(header, INTENT_NAMES)
    if len(text_columns) > 1:
        raise LineError(header_line, f"two columns are named {header[text_columns[0]]!r}.")
    spellings: dict[str, str] = {}
    for line, cells in rows:
        if not any(cells) or cells == header:
            continue
        if any(cells[len(header) :]):
            raise LineError(
                line, f"more cells than the header has. Quote text that has {separator!r}."
            )
        cells += [""] * (len(header) - len(cells))
        text = cells[text_columns[0]]
        listed = (name for column in intent_columns for name in re.split("[+#;,|]", cells[column]))
        intents = [name.strip() for name in listed if name.strip()]
        if not text or not intents:
            raise LineError(line, f"the row has no {'intent' if text else 'text'}.")
        for name in intents:
            if (first := spellings.setdefault(name.casefold(), name)) != name:
                raise LineError(line, f"{name!r} is spelled {first!r} above. Use one spelling.")
        with at_line(line):
            dialog = utterance(text, intents, slots=None)
        yield dialog


def _rows(content: str, separator: str, first_line: int) -> Iterator[tuple[int, list[str]]]:
    source = islice(io.StringIO(content), first_line - 1, None)
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    line = first_line
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = first_line + reader.line_num
    except csv.Error as error:
        raise LineError(line, f'{error}. Write a quote inside a quoted cell as "".') from None


def _find_header(content: str) -> tuple[int, str] | None:
    for number, line in enumerate(islice(io.StringIO(content), HEADER_SEARCH_LINES), 1):
        for separator in SEPARATORS:
            cells = line.split(separator)
            if _columns(cells, TEXT_NAMES) and _columns(cells, INTENT_NAMES):
                return number, separator
    return None


def _columns(header: list[str], names: tuple[str, ...]) -> list[int]:
    for name in names:
        pattern = re.compile(rf"\W*(user[ _])?{name}s?([ _]?(name|\d+))?\W*", re.IGNORECASE)
        if columns := [index for index, cell in enumerate(header) if pattern.fullmatch(cell)]:
            return columns
    return []
