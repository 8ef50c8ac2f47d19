"""The state of an unfinished run, which only the same data and settings may resume."""

import hashlib
import logging
import os
import pickle
import time
from pathlib import Path
from typing import Any

import msgspec
import torch

log = logging.getLogger(__name__)

INTERVAL_S = 120


class Checkpoint:
    def __init__(self, out: Path, *inputs: object) -> None:
        """It lies beside the model's folder. `inputs` is everything that the result depends on."""
        self.path = out.with_name(out.name + ".checkpoint")
        identity = msgspec.json.encode(
            [*inputs, os.getenv("WORLD_SIZE", "1")], order="deterministic"
        )
        self._fingerprint = hashlib.sha256(identity).hexdigest()
        self._saved_at = time.monotonic()

    def of_stage(self, name: str) -> "Checkpoint":
        """For an earlier stage of the same run."""
        return Checkpoint(self.path.with_suffix(f".{name}"), self._fingerprint)

    @property
    def is_due(self) -> bool:
        return time.monotonic() - self._saved_at >= INTERVAL_S

    def save(self, state: dict[str, Any]) -> None:
        unfinished = self.path.with_name(self.path.name + ".part")
        torch.save(state | {"fingerprint": self._fingerprint}, unfinished)
        unfinished.replace(self.path)
        self._saved_at = time.monotonic()

    def load(self) -> dict[str, Any] | None:
        if not self.path.exists():
            return None
        try:
            state: dict[str, Any] = torch.load(self.path, map_location="cpu", weights_only=True)
            fingerprint = state["fingerprint"]
        except (OSError, EOFError, RuntimeError, LookupError, TypeError, pickle.UnpicklingError):
            log.warning("%s is damaged. Starting afresh.", self.path)
            return None
        if fingerprint != self._fingerprint:
            log.warning("%s is from other data or settings. Starting afresh.", self.path)
            return None
        log.info("Resuming from %s.", self.path)
        return state
