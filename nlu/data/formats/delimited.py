"""CSV and TSV: from text to a table's rows."""

import csv
from collections.abc import Iterator

from nlu.data.dialogs import LineError
from nlu.data.formats import table
from nlu.data.formats.draft import Draft

SUFFIXES = (".csv", ".tsv")
MAX_ROW_LINES = 200
SEPARATORS = "\t,;|"


def recognizes(content: str, needs_labels: bool = True) -> bool:
    return _find_header(content.split("\n", table.HEADER_SEARCH_LINES), needs_labels) is not None


def read(content: str, draft: Draft) -> None:
    lines = content.split("\n")
    found = _find_header(lines, True) or _find_header(lines, draft.needs_labels)
    if found is None:
        raise LineError(1, table.NO_HEADER)
    header_line, separator, header = found
    rows = list(_rows(lines, header_line, separator, len(header.cells), draft))
    if separator == "," and header.text + 1 < len(header.cells):
        _note_cut_text(rows, header, lines, draft)
    table.read(header, rows, draft)


def _find_header(lines: list[str], needs_labels: bool) -> tuple[int, str, table.Header] | None:
    for number, line in enumerate(lines[: table.HEADER_SEARCH_LINES], 1):
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):  # A tab, if none.
            cells = [cell.strip().strip('"') for cell in line.split(separator)]
            if header := table.as_header(cells, number, needs_labels):
                return number, separator, header
    return None


def _rows(
    lines: list[str], start: int, separator: str, width: int, draft: Draft
) -> Iterator[table.Row]:
    """Each row gets a reader of its own, so that a stray quote spoils no other row."""
    while start < len(lines):
        source = (lines[index] + "\n" for index in range(start, len(lines))[:MAX_ROW_LINES])
        reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
        line = start = start + 1
        try:
            cells = next(reader)
            if separator == "\t" and any("\n" in cell and "\t" in cell for cell in cells):
                raise csv.Error
        except csv.Error as error:
            if separator != "\t":
                draft.fault(f'{error}. Quote the whole cell, and write a quote in it as "".', line)
                continue
            cells = lines[line - 1].split("\t")  # Most programs write TSV with no quoting.
        else:
            start += reader.line_num - 1
            widths = [each.count(separator) + 1 for each in lines[line - 1 : start]]
            if len(widths) > 1 and min(widths) >= max(width, 2):  # Each line could be a row.
                draft.note(f"a quoted cell runs on to line {start}. Is the quote stray?", line)
        cells = [cell.strip() for cell in cells]
        if any(cells[width:]):
            draft.fault(f"more cells than the header has. Quote text that has {separator!r}.", line)
        else:
            yield line, cells


def _note_cut_text(
    rows: list[table.Row], header: table.Header, lines: list[str], draft: Draft
) -> None:
    """A comma with a space after it is part of the text, unless the file is all written so."""
    filled = [(line, cells) for line, cells in rows if any(cells[header.text + 1 :])]
    cut = [(n, cells) for n, cells in filled if f"{cells[header.text]}, " in lines[n - 1]]
    if 2 * len(cut) <= sum(any(cells) for _, cells in rows):
        for line, cells in cut:
            text = cells[header.text][-80:]
            draft.note(f"the text ends at the comma after {text!r}. If it goes on, quote it.", line)
