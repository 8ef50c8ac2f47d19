"""Zip files, within limits. They are read in memory, so nothing in one is ever written."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from nlu.errors import DataError

MAX_FILES = 50_000
MAX_MEGABYTES = 256


@contextmanager
def opened(path: Path) -> Iterator[ZipFile]:
    _check_size(path.stat().st_size)
    try:
        with ZipFile(path) as archive:
            members = archive.infolist()
            if len(members) > MAX_FILES:
                raise DataError(f"it holds {len(members):,} files, and the limit is {MAX_FILES:,}.")
            _check_size(sum(member.file_size for member in members))
            # Python cannot stop the other methods at a member's stated size.
            if any(m.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for m in members):
                raise DataError("it is not compressed with Deflate. Unpack it first.")
            if any(member.flag_bits & 1 for member in members):
                raise DataError("it has a password. Unpack it first.")
            yield archive
    except (BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise DataError(f"it is damaged, has a password or is another kind: {error}.") from None


def content(archive: ZipFile, member: ZipInfo) -> bytes:
    with archive.open(member) as file:
        return file.read(member.file_size)


def _check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        raise DataError(f"it holds {size / 2**20:,.0f} MB, and the limit is {MAX_MEGABYTES} MB.")
