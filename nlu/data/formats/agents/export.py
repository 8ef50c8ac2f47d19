"""An export's JSON files, in a folder or a zip."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar
from zipfile import ZipFile

import msgspec

from nlu.data.formats import archives
from nlu.data.formats.draft import Draft

Shape = TypeVar("Shape")


class Record(msgspec.Struct, rename="camel"):
    """A part of an export's JSON. Fields that are not declared are of no use here."""


@dataclass
class Export:
    path: Path
    files: dict[str, Callable[[], bytes]]  # By their paths within it.
    draft: Draft

    @classmethod
    def of_folder(cls, path: Path, draft: Draft) -> "Export":
        found = sorted(file for file in path.rglob("*.json") if file.is_file())
        return cls(path, {f.relative_to(path).as_posix(): f.read_bytes for f in found}, draft)

    @classmethod
    def of_zip(cls, path: Path, archive: ZipFile, draft: Draft) -> "Export":
        members = {each.filename.replace("\\", "/"): each for each in archive.infolist()}
        wanted = sorted(name for name in members if "__MACOSX/" not in name)
        return cls(path, {n: partial(archives.content, archive, members[n]) for n in wanted}, draft)

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        """The files whose paths end so, since a zip may wrap the export in further folders."""
        ending = re.compile(rf"(?:^|(?<=/)){pattern}$")
        return filter(None, map(ending.search, self.files))

    def load(self, name: str, shape: type[Shape]) -> Shape | None:
        """A file that cannot be read is named and left out. Later notices refer to this file."""
        if name not in self.files:
            return None
        self.draft.file = str(self.path / name)
        with self.draft.entry():
            return msgspec.json.decode(self.files[name]().decode("utf-8-sig"), type=shape)
        return None
