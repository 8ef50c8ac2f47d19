"""Excel workbooks. Every visible sheet that has a table's header is read."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from nlu.data.formats import archives, table
from nlu.data.formats.draft import Draft
from nlu.errors import DataError

SUFFIXES = (".xlsx", ".xlsm")
MAX_COLUMNS = 256
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"')
_Sheet = list[tuple[int, list[Any]]]  # The values in the rows that have any, by row number.


def read(path: Path, draft: Draft) -> None:
    with archives.opened(path) as archive:
        sheets = _sheets(path, archive)
    for title, rows in sheets.items():
        draft.file = f"{path}, sheet {title!r}"
        if rows is None:
            draft.note("it is hidden, and is not read.")
        elif rows:
            _read_sheet(rows, draft)


def _sheets(path: Path, archive: ZipFile) -> dict[str, _Sheet | None]:
    import openpyxl  # It is slow to import, and most runs read no workbook.

    with warnings.catch_warnings(action="ignore"), path.open("rb") as file:
        try:
            book = openpyxl.load_workbook(file, read_only=True, data_only=True)
            return {
                sheet.title: list(_values(sheet, archive))
                if sheet.sheet_state == "visible"
                else None
                for sheet in book.worksheets
            }
        except Exception as error:  # openpyxl has no error of its own for a damaged file.
            raise DataError(f"it is not a whole Excel workbook: {error}.") from None


def _values(sheet: Any, archive: ZipFile) -> Iterator[tuple[int, list[Any]]]:
    """A cell that is merged over several rows, such as an intent's, is given in each."""
    from openpyxl.utils import column_index_from_string

    # A sheet that is streamed does not tell its merged cells.
    merged = _MERGED.findall(archives.content(archive, archive.getinfo(sheet._worksheet_path)))
    ends = {(int(a), column_index_from_string(c.decode()) - 1): int(b) for c, a, b in merged}
    carried: dict[int, tuple[Any, int]] = {}  # By column, a value and its last row.
    sheet.reset_dimensions()  # Some programs state them wrongly.
    for number, row in enumerate(sheet.iter_rows(), 1):
        values = [DataError(c.value) if c.data_type == "e" else c.value for c in row[:MAX_COLUMNS]]
        if any(value is not None for value in values):
            carried |= {
                i: (v, ends[number, i]) for i, v in enumerate(values) if (number, i) in ends
            }
            for column, (value, last) in carried.items():
                if number <= last:
                    values += [None] * (column + 1 - len(values))
                    values[column] = value
            yield number, values


def _read_sheet(rows: _Sheet, draft: Draft) -> None:
    for needs_labels in dict.fromkeys((True, draft.needs_labels)):
        for index, (number, values) in enumerate(islice(rows, table.HEADER_SEARCH_LINES)):
            if header := table.as_header(_texts(values), number, needs_labels):
                table.read(header, _sound_rows(rows[index + 1 :], header, draft), draft)
                return
    draft.note(f"it is not read, since it has {table.NO_HEADER}")


def _sound_rows(rows: _Sheet, header: table.Header, draft: Draft) -> Iterator[table.Row]:
    for number, values in rows:
        used = (values[each] for each in (header.text, *header.intents) if each < len(values))
        changed = [each for each in used if isinstance(each, date | time | timedelta | DataError)]
        if changed:
            cause = f"Excel has turned a cell into {changed[0]}. Format it as text, and retype it."
            draft.fault(cause, number)
        else:
            yield number, _texts(values)


def _texts(values: list[Any]) -> list[str]:
    """Excel stores a carriage return as `_x000D_`, which openpyxl leaves as it is."""
    return ["" if each is None else str(each).replace("_x000D_", "").strip() for each in values]
