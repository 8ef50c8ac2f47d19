"""Which files lie behind a path that a user names."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nlu.data.formats.draft import Draft
from nlu.data.formats.rasa import project

_NOT_TRAINING_DATA = {"tests", "train_test_split"}
_NOT_DATA = {"node_modules", "venv", "__pycache__", "__macosx"}
_DESCRIPTIONS = {"schema.json", "ontology.json", "domains.json"}  # Of the public corpora.


class Found(NamedTuple):
    path: Path  # A file, or the folder of an export.
    is_optional: bool = False  # A project's examples train even if this file cannot be read.


def walk(path: Path, draft: Draft) -> Iterator[Found]:
    beside = project.declarations_beside(path)
    yield from (Found(file, is_optional=True) for file in beside)
    yield from _walk(path, draft, set(), in_project=path.is_dir() and bool(beside))


def _walk(path: Path, draft: Draft, seen: set[Path], in_project: bool) -> Iterator[Found]:
    if path.resolve() in seen:  # A link, or a project's imports, can lead back.
        return
    seen.add(path.resolve())
    if in_project and path.is_file():
        if project.may_train_on(path):
            yield Found(path, is_optional=not project.holds_examples(path))
        else:
            draft.passed_over.append(path)
    elif not path.is_dir() or _is_export(path):
        yield Found(path)
    elif (path / "seq.in").exists():
        yield Found(path / "seq.in")
    elif (path / "data").is_dir() and project.is_root(path):
        draft.passed_over += project.examples_outside_data(path)
        for child in project.contents(path):
            yield from _walk(child, draft, seen, in_project=True)
    else:
        is_root = project.is_root(path)
        set_aside = _NOT_TRAINING_DATA | (project.OTHER_FOLDERS if is_root else set())
        for child in filter(_may_be_data, sorted(path.iterdir())):
            if child.name in set_aside and not (in_project and "data" in path.parts):
                draft.passed_over.append(child)
            else:
                for found in _walk(child, draft, seen, in_project):
                    is_spare = is_root and project.is_setting(found.path)
                    yield Found(found.path, found.is_optional or is_spare)


def _is_export(folder: Path) -> bool:
    is_dialogflow = (folder / "intents").is_dir() and (
        (folder / "agent.json").exists() or (folder / "flows").is_dir()
    )
    return is_dialogflow or (folder / "BotLocales").is_dir() or any(folder.glob("*/BotLocales"))


def _may_be_data(path: Path) -> bool:
    name = path.name.lower()
    is_hidden = name.startswith((".", "~$"))  # Excel keeps `~$NAME` beside an open workbook.
    describes = name in _DESCRIPTIONS or path.stem.lower() in ("license", "readme")
    return not (is_hidden or describes or name in _NOT_DATA)
