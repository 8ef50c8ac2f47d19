"""What the readers gather, file by file, before it is settled into a corpus."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

import msgspec

from nlu.data.dialogs import Dialog, LineError, Notice, place
from nlu.data.formats.rasa.domain import Domain
from nlu.errors import DataError, InvalidTurnError
from nlu.schema import SlotDefinition


@dataclass
class Draft:
    dialogs: list[Dialog] = field(default_factory=list)
    synonyms: dict[str, str] = field(default_factory=dict)  # For every slot, as in Rasa.
    lookups: dict[str, list[str]] = field(default_factory=dict)
    patterns: dict[str, list[str]] = field(default_factory=dict)
    slots: dict[str, SlotDefinition] = field(default_factory=dict)
    domain: Domain = field(default_factory=Domain)
    language: str = ""
    notices: list[Notice] = field(default_factory=list)
    file: str = ""  # The one being read.
    needs_labels: bool = True  # False for turns that a model is about to label.
    passed_over: list[Path] = field(default_factory=list)  # Files in a folder that are no data.
    referenced: set[Path] = field(default_factory=set)  # Files that were read through another.
    _noted: set[tuple[str, str]] = field(default_factory=set)

    def add(self, dialog: Dialog, line: int | None = None) -> None:
        dialog.place = place(self.file, line)
        self.dialogs.append(dialog)

    def extend(self, dialogs: Iterable[Dialog]) -> None:
        for dialog in dialogs:
            self.add(dialog)

    def note(self, text: str, line: int | None = None) -> None:
        self.notices.append(Notice(place(self.file, line), text))

    def note_once(self, text: str, line: int | None) -> None:
        """For what may hold on many lines of a file. It is said of the first."""
        if (self.file, text) not in self._noted:
            self._noted.add((self.file, text))
            self.note(text, line)

    def fault(self, cause: str, line: int | None = None) -> None:
        self.notices.append(Notice(place(self.file, line), cause, is_fault=True))

    @contextmanager
    def entry(self, line: int | None = None, about: str = "") -> Iterator[None]:
        """An entry that turns out unsound is named and left out, and reading goes on."""
        try:
            yield
        except (DataError, InvalidTurnError, msgspec.DecodeError, UnicodeError) as error:
            cause = f"{about}: {error}" if about else str(error)
            self.fault(cause, error.line if isinstance(error, LineError) else line)
