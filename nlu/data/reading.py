"""Finds the files behind a path and picks each one's reader."""

import gc
import hashlib
import json
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, get_args

import msgspec

from nlu.data.dialogs import Corpus, Dialog, LineError, Notice
from nlu.data.formats import bio, jsonl, mdc, sgd, table, utterances
from nlu.data.formats.draft import Draft
from nlu.data.formats.rasa import project, yaml_file
from nlu.data.settling import settle
from nlu.errors import DataError, InvalidTurnError

log = logging.getLogger(__name__)

Part = Literal["train", "dev", "test"]
SUFFIXES = (*jsonl.SUFFIXES, ".json", ".yml", ".yaml", ".csv", ".tsv", ".txt")
_DESCRIPTIONS = {"schema.json", "ontology.json", "domains.json", "license.txt", "readme.txt"}


@contextmanager
def _without_collections() -> Iterator[None]:
    """A corpus has no cycles, and looking for them would take three quarters of a long read."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@_without_collections()
def read(sources: Iterable[str | Path], use: Part, renames: sgd.Renames | None = None) -> Corpus:
    """Reads files and folders. `FILE#train`, `#dev` and `#test` take a fixed part of one.

    `use` picks the part of a file that brings its own split.
    """
    draft = Draft()
    named = [_split_source(str(source)) for source in sources]
    for path, part in named:
        for file in project.declarations_beside(path):
            if all(file != other for other, _ in named):
                _read_file(file, draft, part, use, {})
        before = len(draft.dialogs)
        for file in _files(path):
            _read_file(file, draft, part, use, renames or {})
        may_only_declare = path.suffix in yaml_file.SUFFIXES or path.name.startswith("domain")
        if len(draft.dialogs) == before and not may_only_declare:
            raise _no_examples(str(path), draft)
    if not draft.dialogs:
        raise _no_examples(", ".join(str(path) for path, _ in named), draft)
    corpus = settle(draft)
    _log(corpus.notices)
    return corpus


def _no_examples(source: str, draft: Draft) -> DataError:
    summary = f"{source}: no examples found. See docs/data.md for the formats."
    return DataError("\n".join([*map(str, draft.notices), summary]))


def _log(notices: list[Notice]) -> None:
    for notice in notices:
        log.warning("%s%s", "Left out: " if notice.is_fault else "", notice)


def part_of(dialog: Dialog) -> Part:
    """A 70/10/20 split by id, which is the same on every machine and for any order."""
    key = dialog.id or "\n".join(turn.text for turn in dialog.turns)
    tenth = int(hashlib.sha1(key.encode(), usedforsecurity=False).hexdigest(), 16) % 10
    return "train" if tenth < 7 else "dev" if tenth == 7 else "test"


@contextmanager
def blaming(path: Path | str) -> Iterator[None]:
    """Turns what goes wrong in a file into an error that names it."""
    try:
        yield
    except LineError as error:
        raise DataError(f"{path}, line {error.line}: {error}") from None
    except json.JSONDecodeError as error:
        raise DataError(f"{path}, line {error.lineno}: not valid JSON: {error.msg}") from None
    except UnicodeDecodeError as error:
        raise DataError(
            f"{path}: not UTF-8 text (byte {error.object[error.start]:#x}). Save it as UTF-8."
        ) from None
    except RecursionError:
        raise DataError(f"{path}: nested too deeply.") from None
    except OSError as error:
        raise DataError(f"{path}: {error.strerror}.") from None
    except (msgspec.DecodeError, DataError, InvalidTurnError) as error:
        raise DataError(f"{path}: {error}") from None


def _split_source(source: str) -> tuple[Path, Part | None]:
    name, _, fragment = source.rpartition("#")
    for part in get_args(Part):
        if name and fragment == part:
            return Path(name), part
    return Path(source), None


def _files(path: Path) -> Iterator[Path]:
    if not path.is_dir():
        yield path
    elif (path / "seq.in").exists():
        yield path / "seq.in"
    elif (path / "data").is_dir() and project.is_root(path):
        yield from project.config_files(path) + project.domain_files(path)
        yield from _files(path / "data")
    else:
        for child in sorted(path.iterdir()):
            wanted = child.is_dir() or child.suffix.lower() in SUFFIXES
            if (
                wanted
                and not child.name.startswith(".")
                and child.name.lower() not in _DESCRIPTIONS
            ):
                yield from _files(child)


def _text(path: Path) -> str:
    with blaming(path):
        content = path.read_text(encoding="utf-8-sig")
        if "\0" in content:
            raise DataError("not UTF-8 text (it has zero bytes). Save it as UTF-8.")
        return content


def _read_file(
    path: Path, draft: Draft, part: Part | None, use: Part, renames: sgd.Renames
) -> None:
    content, suffix = _text(path), path.suffix.lower()
    beside = []
    if path.name == "seq.in":
        files = (path.with_name("seq.out"), path.with_name("label"))
        beside = [_text(file) if file.exists() else None for file in files]
    dialogs: Iterable[Dialog] = ()
    draft.file, before = str(path), len(draft.dialogs)
    with blaming(path):
        if beside:
            dialogs = bio.read_aligned(content, *beside)
        elif suffix in yaml_file.SUFFIXES:
            yaml_file.read(content, draft, any(p.startswith("domain") for p in path.parts[-2:]))
        elif suffix in jsonl.SUFFIXES or jsonl.recognizes(content):
            dialogs = jsonl.read(content.split("\n"))
        elif suffix == ".json" and content.lstrip().startswith("{"):
            dialogs, part = utterances.read_clinc(content, part or use), None
        elif suffix == ".json" and '"dialogue_id"' in content:
            dialogs = sgd.read(content, renames)
        elif suffix == ".json":
            dialogs = utterances.read_nlupp(content)
        elif mdc.recognizes(content):
            dialogs = mdc.read(content, domain=path.stem.split("_")[0])
        elif suffix in (".csv", ".tsv") or table.recognizes(content):
            dialogs = table.read(content)
        elif suffix == ".txt":
            dialogs = bio.read_word_per_line(content)
        else:
            raise DataError(f"unknown format. Use a file that ends in {', '.join(SUFFIXES)}.")
        draft.extend(dialogs)
    if part:
        draft.dialogs[before:] = [each for each in draft.dialogs[before:] if part_of(each) == part]
