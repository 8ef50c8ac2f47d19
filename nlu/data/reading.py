"""Reads the files behind a path, each with the reader of its kind."""

import gc
import hashlib
import json
import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

import msgspec

from nlu.data.dialogs import Corpus, Dialog, LineError, Notice, Part, UnknownKindError
from nlu.data.formats import archives, bio, delimited, json_file, jsonl, mdc, sgd, workbook
from nlu.data.formats.agents import dialogflow_cx, dialogflow_es, lex
from nlu.data.formats.agents.export import Export
from nlu.data.formats.draft import Draft
from nlu.data.formats.rasa import markdown_file, yaml_file
from nlu.data.settling import settle
from nlu.data.walking import Found, walk
from nlu.errors import DataError, InvalidTurnError

log = logging.getLogger(__name__)

TEXT_SUFFIXES = (*jsonl.SUFFIXES, *yaml_file.SUFFIXES, *delimited.SUFFIXES, ".json", ".md", ".txt")


@dataclass(frozen=True)
class _Source:
    """A path as the user names it, and how to read what is behind it."""

    path: Path
    use: Part
    renames: sgd.Renames
    part: Part | None = None
    language: str = ""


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
def read(
    sources: Iterable[str | Path],
    use: Part,
    renames: sgd.Renames | None = None,
    *,
    needs_labels: bool = True,
) -> Corpus:
    """Reads files and folders. Whatever is left out or changed is logged, and kept in `notices`.

    `PATH#train`, `#dev` and `#test` take a fixed part of one, and `PATH#de` a language of an
    export. `use` picks the part of a file that brings its own split.
    """
    draft = Draft(needs_labels=needs_labels)
    named = [_source(str(source), use, renames or {}) for source in sources]
    for source in named:
        before, path = len(draft.dialogs), source.path
        with blaming(path):
            files = list(walk(path, draft))
        for found in files:
            _read_found(found, source, draft)
        may_only_declare = path.suffix in yaml_file.SUFFIXES or path.name.startswith("domain")
        if len(draft.dialogs) == before and not may_only_declare:
            raise _no_examples([source], draft)
    if not draft.dialogs:
        raise _no_examples(named, draft)
    corpus = settle(draft)
    log_notices(corpus.notices)
    return corpus


def log_notices(notices: Iterable[Notice]) -> None:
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


def check_encoding(content: str) -> None:
    if "\0" in content:
        raise DataError("not UTF-8 text (it has zero bytes). Save it as UTF-8.")


def _source(named: str, use: Part, renames: sgd.Renames) -> _Source:
    name, _, fragment = named.rpartition("#")
    for part in get_args(Part):
        if name and fragment == part:
            return _Source(Path(name), use, renames, part)
    if name and re.fullmatch(r"[a-z]{2,3}([-_]\w+)?", fragment) and not Path(named).exists():
        return _Source(Path(name), use, renames, language=fragment)
    return _Source(Path(named), use, renames)


def _no_examples(sources: list[_Source], draft: Draft) -> DataError:
    paths = ", ".join(str(source.path) for source in sources)
    summary = f"{paths}: no examples found. See docs/data.md for the formats."
    return DataError("\n".join([*map(str, settle(draft).notices), summary]))


def _read_found(found: Found, source: _Source, draft: Draft) -> None:
    path, before = found.path, len(draft.dialogs)
    is_named, draft.file = path == source.path, str(path)
    try:
        with blaming(path):
            try:
                is_split = _read_file(path, source, draft, is_named)
            except UnknownKindError:
                if is_named:
                    raise
                draft.passed_over.append(path)
                return
    except DataError as error:
        if not found.is_optional:
            raise
        del draft.dialogs[before:]
        draft.notices.append(Notice("", str(error), is_fault=True))
        return
    if source.part and not is_split:
        added = draft.dialogs[before:]
        draft.dialogs[before:] = [dialog for dialog in added if part_of(dialog) == source.part]


def _read_file(path: Path, source: _Source, draft: Draft, is_named: bool) -> bool:
    """Returns whether the file brought its own split."""
    suffix = path.suffix.lower()
    if path.is_dir():
        _read_export(Export.of_folder(path, draft), source.language)
    elif suffix == ".zip" and is_named:
        with archives.opened(path) as archive:
            _read_export(Export.of_zip(path, archive, draft), source.language)
    elif suffix in workbook.SUFFIXES:
        workbook.read(path, draft)
    elif path.name == "seq.in":
        beside = (path.with_name("seq.out"), path.with_name("label"))
        tags, labels = (_text(file) if file.exists() else None for file in beside)
        draft.extend(bio.read_aligned(_text(path), tags, labels))
    elif suffix in TEXT_SUFFIXES:
        return _read_text(_text(path), path, source, draft, is_named)
    elif is_named:
        try:  # Its content may still tell its kind, as that of a pipe does.
            content = _text(path)
        except (UnicodeDecodeError, DataError):
            raise UnknownKindError from None
        return _read_text(content, path, source, draft, is_named)
    else:
        raise UnknownKindError
    return False


def _read_text(content: str, path: Path, source: _Source, draft: Draft, is_named: bool) -> bool:
    suffix = path.suffix.lower()
    if suffix in yaml_file.SUFFIXES:
        yaml_file.read(content, draft, path)
    elif suffix == ".md" and markdown_file.recognizes(content):
        markdown_file.read(content, draft)
    elif jsonl.recognizes(content, suffix):
        jsonl.read(content, draft)
    elif suffix in (".json", *jsonl.SUFFIXES):
        return json_file.read(content, draft, source.part or source.use, source.renames)
    elif mdc.recognizes(content):
        draft.extend(mdc.read(content, domain=path.stem.split("_")[0]))
    elif suffix == ".md":
        raise UnknownKindError
    elif (is_named and suffix in delimited.SUFFIXES) or delimited.recognizes(content):
        delimited.read(content, draft)
    elif suffix == ".txt" and bio.recognizes(content):
        draft.extend(bio.read_word_per_line(content))
    else:
        raise UnknownKindError
    return False


def _read_export(export: Export, language: str) -> None:
    for product in (lex, dialogflow_cx, dialogflow_es):
        if product.recognizes(export):
            product.read(export, language)
            return
    raise UnknownKindError


def _text(path: Path) -> str:
    content = path.read_text(encoding="utf-8-sig")
    check_encoding(content)
    return content
