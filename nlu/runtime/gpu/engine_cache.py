"""Compiled engines on disk. They suit one machine, so they live in the user's cache folder."""

import grp
import hashlib
import json
import logging
import os
import pwd
import stat
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from nlu.errors import BackendError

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
    folder = _private_folder()
    # The file's name holds its checksum, so one rename publishes both.
    for path in folder.glob(f"{name}-*.pt2"):
        try:
            if path.lstat().st_uid != os.getuid():
                raise ValueError("it is another user's")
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


def _private_folder() -> Path:
    """Loading an engine unpickles it, so whoever can replace one can run code as this user."""
    folder = cache_folder().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for path in (folder, *folder.parents):
        status, above = path.stat(), path != folder
        if status.st_uid != os.getuid() and not (above and status.st_uid == 0):
            raise BackendError(
                f"Engines cannot be kept in {folder}, because {path} is another user's. "
                "Set XDG_CACHE_HOME to a folder of your own."
            )
        # In a sticky folder such as /tmp, others can add files but cannot replace ours.
        if _others_can_write(status) and not (above and status.st_mode & stat.S_ISVTX):
            raise BackendError(
                f"Engines cannot be kept in {folder}, because other users can write to {path}. "
                f"Run `chmod go-w {path}`, or set XDG_CACHE_HOME to a private folder."
            )
    return folder


def _others_can_write(status: os.stat_result) -> bool:
    try:  # Many systems give each user a group of the same name, and let it write.
        own_group = grp.getgrgid(status.st_gid).gr_name == pwd.getpwuid(os.getuid()).pw_name
    except KeyError:
        own_group = False
    return bool(status.st_mode & (stat.S_IWOTH if own_group else stat.S_IWOTH | stat.S_IWGRP))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:24]
