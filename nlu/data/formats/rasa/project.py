"""Where a Rasa project keeps its files."""

from pathlib import Path

from nlu.data.formats.rasa.yaml_file import SUFFIXES


def is_root(folder: Path) -> bool:
    return bool(domain_files(folder)) or ((folder / "data").is_dir() and bool(config_files(folder)))


def domain_files(root: Path) -> list[Path]:
    """`domain.yml`, or the files of a domain that is split, as in `domain/`."""
    found = (file for path in root.glob("domain*") for file in (path, *path.rglob("*")))
    return sorted(file for file in found if file.suffix in SUFFIXES and file.is_file())


def config_files(root: Path) -> list[Path]:
    return [file for suffix in SUFFIXES if (file := root / f"config{suffix}").is_file()]


def declarations_beside(path: Path) -> list[Path]:
    """The rest of a project's declarations, for a user who names its `data/` or its domain."""
    root = path.parent if path.name not in ("", "..") else path.resolve().parent
    if path.is_dir() and path.resolve().name == "data":
        return config_files(root) + domain_files(root) if is_root(root) else []
    return config_files(root) if path.name.startswith("domain") else []
