"""Compiled engines on disk. They suit one machine, so they live in the user's cache folder."""

import hashlib
import json
import logging
import os
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

log = logging.getLogger(__name__)

Engine = TypeVar("Engine")


def cache_folder() -> Path:
    return Path(
        os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "streaming-nlu", "engines"
    )


def cached_engine(
    key: dict[str, object], build: Callable[[Path], None], load: Callable[[Path], Engine]
) -> Engine:
    """Loads the engine for `key`. One that is missing, damaged or will not load is built first."""
    name = _digest(json.dumps(key, sort_keys=True).encode())
    folder = cache_folder()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # The file's name holds its checksum, so one rename publishes both.
    for path in folder.glob(f"{name}-*.pt2"):
        try:
            if path.stem != f"{name}-{_digest(path.read_bytes())}":
                raise ValueError("it does not match its checksum")
            return load(path)
        except Exception as error:  # Whatever is wrong with it, a new one is the fix.
            log.warning("Building %s again, because %s.", path.name, error)
            path.unlink(missing_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        built = Path(scratch, "engine.pt2")
        build(built)
        return load(built.replace(folder / f"{name}-{_digest(built.read_bytes())}.pt2"))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
