"""Turns to be labelled, as logs hold them. Lines are read one by one, so any size will do."""

import re
from collections.abc import Iterator
from itertools import chain
from pathlib import Path
from typing import IO

from nlu.data.dialogs import Dialog, Turn
from nlu.data.formats import bio, delimited, jsonl, mdc
from nlu.data.formats.draft import Draft
from nlu.data.reading import check_encoding
from nlu.text.words import check_text

_LINE_SUFFIXES = (*jsonl.SUFFIXES, ".txt", ".log", "")
_RECORD = re.compile(r'\{\s*"')
_OPENING = 10_000  # Characters that are enough to tell a file's kind.


def holds_lines(path: Path) -> bool:
    """Whether each line of the file is a turn or a dialog."""
    if not path.exists() or path.is_dir() or path.suffix.lower() not in _LINE_SUFFIXES:
        return False
    if not path.is_file():  # A pipe can be read only once.
        return True
    with path.open(encoding="utf-8-sig") as file:
        opening = file.read(_OPENING)
    return not any(each.recognizes(opening) for each in (bio, delimited, mdc))


def read_lines(file: IO[str], draft: Draft) -> Iterator[Dialog]:
    """JSON Lines or plain text, whichever the first line is. Unsound lines are noted in `draft`."""
    lines = ((number, line.strip()) for number, line in enumerate(file, 1) if line.strip())
    first = next(lines, None)
    if first is None:
        return
    check_encoding(first[1])
    is_json = _RECORD.match(first[1]) or draft.file.lower().endswith(jsonl.SUFFIXES)
    for number, line in chain([first], lines):
        with draft.entry(number):
            if not is_json:
                check_text(line)
            dialog = jsonl.parse(line, draft) if is_json else Dialog([Turn(line)])
            yield dialog
