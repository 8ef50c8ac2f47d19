"""What the readers gather, file by file, before it is settled into a corpus."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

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

    def add(self, dialog: Dialog, line: int | None = None) -> None:
        dialog.place = place(self.file, line)
        self.dialogs.append(dialog)

    def extend(self, dialogs: Iterable[Dialog]) -> None:
        for dialog in dialogs:
            self.add(dialog)

    def note(self, text: str, line: int | None = None) -> None:
        self.notices.append(Notice(place(self.file, line), text))

    def fault(self, cause: str, line: int | None = None) -> None:
        self.notices.append(Notice(place(self.file, line), cause, is_fault=True))

    @contextmanager
    def entry(self, line: int | None = None, about: str = "") -> Iterator[None]:
        """An entry that turns out unsound is named and left out, and reading goes on."""
        try:
            yield
        except (DataError, InvalidTurnError, msgspec.DecodeError) as error:
            cause = f"{about}: {error}" if about else str(error)
            self.fault(cause, error.line if isinstance(error, LineError) else line)
