"""Where a Rasa project keeps its files."""

import re
from contextlib import suppress
from pathlib import Path

from nlu.data.formats import jsonl, yaml_nodes
from nlu.data.formats.rasa.yaml_file import SUFFIXES
from nlu.errors import DataError

OTHER_FOLDERS = {"actions", "models", "results"}


def is_root(folder: Path) -> bool:
    return bool(domain_files(folder)) or ((folder / "data").is_dir() and bool(config_files(folder)))


def contents(root: Path) -> list[Path]:
    """What Rasa trains on. The root's configuration comes last, so its language is the one kept."""
    return [*_imports(root), *domain_files(root), root / "data", *config_files(root)]


def examples_outside_data(root: Path) -> list[Path]:
    """Files in the root that a user might expect to be read."""
    files = (file for file in sorted(root.iterdir()) if file.is_file())
    return [file for file in files if file.suffix in jsonl.SUFFIXES or holds_examples(file)]


def _imports(root: Path) -> list[Path]:
    """The other projects that Rasa's `MultiProjectImporter` joins to this one."""
    found = []
    for file in config_files(root):
        with suppress(DataError, UnicodeError, RecursionError):  # Reading the file reports these.
            for document in yaml_nodes.documents(file.read_text(encoding="utf-8-sig")):
                names = yaml_nodes.scalars(yaml_nodes.fields(document).get("imports"))
                found += [root / name for name in names]
    return found


def may_train_on(file: Path) -> bool:
    """`data/` often holds tables and JSON for the bot's own code, which Rasa passes over."""
    if file.suffix == ".json":
        return re.search(rb'"(rasa_nlu_data|utterances)"', file.read_bytes()) is not None
    return file.suffix in (*SUFFIXES, ".md", *jsonl.SUFFIXES)


def is_setting(file: Path) -> bool:
    """YAML or JSON with no examples in it."""
    if file.suffix == ".json":
        return not may_train_on(file)
    return file.suffix in SUFFIXES and not holds_examples(file)


def holds_examples(file: Path) -> bool:
    return file.suffix in SUFFIXES and re.search(rb"\sexamples:", file.read_bytes()) is not None


def domain_files(root: Path) -> list[Path]:
    """`domain.yml` and the files in `domain/` or, failing those, others that are so named."""
    for pattern in ("domain.y*ml", "domain*"):
        paths = {*root.glob(pattern), root / "domain"}
        found = (file for path in paths for file in (path, *path.rglob("*")))
        if files := sorted(file for file in found if file.suffix in SUFFIXES and file.is_file()):
            return files
    return []


def config_files(root: Path) -> list[Path]:
    return [file for suffix in SUFFIXES if (file := root / f"config{suffix}").is_file()]


def declarations_beside(path: Path) -> list[Path]:
    """The rest of a project's declarations, for a user who names its `data/` or its domain."""
    root = path.parent if path.name not in ("", "..") else path.resolve().parent
    if path.is_dir() and path.resolve().name == "data":
        return config_files(root) + domain_files(root) if is_root(root) else []
    return config_files(root) if path.name.startswith("domain") else []
