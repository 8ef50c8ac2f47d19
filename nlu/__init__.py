"""Contextual, multi-intent language understanding.

frame = nlu.load().session().user("Find me a bus to Fresno")
"""

import os
from typing import TYPE_CHECKING

from nlu.errors import NluError
from nlu.frames import Frame, Intent, Label, Resolved, Slot

if TYPE_CHECKING:
    from nlu.engine import Model

__all__ = ["Frame", "Intent", "Label", "NluError", "Resolved", "Slot", "load"]

# The product contacts only what it is told to. These libraries read their switches when imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("DISABLE_SAFETENSORS_CONVERSION", "1")  # It calls a service beside the hub.


def load(path: str | os.PathLike[str] | None = None, backend: str = "auto") -> "Model":
    """Opens a model folder, or without one the shipped model."""
    from nlu.engine import Model
    from nlu.folder import ModelFolder
    from nlu.runtime import open_backend

    folder = ModelFolder.open(path)
    return Model(folder, open_backend(backend, folder))
