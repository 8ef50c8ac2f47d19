"""Backends, and the choice between them."""

import logging
from ctypes import CDLL
from importlib.util import find_spec

from nlu.errors import BackendError
from nlu.folder import ModelFolder
from nlu.runtime.backend import Backend

log = logging.getLogger(__name__)

BACKENDS = ("auto", "onnx", "torch", "cuda", "tensorrt")


def open_backend(name: str, folder: ModelFolder) -> Backend:
    """A named backend runs or raises. `auto` takes the fastest that works, and logs why."""
    if name not in BACKENDS:
        raise BackendError(f"There is no backend {name!r}. Choose from {', '.join(BACKENDS)}.")
    if name != "auto":
        return _open(name, folder)
    for candidate in ("tensorrt", "cuda"):
        try:
            backend = _open(candidate, folder)
        except BackendError as error:
            log.info("%s", error)
        else:
            log.info("Using the %s backend, the fastest that works here.", candidate)
            return backend
    log.info("Using the onnx backend, the fastest on a CPU.")
    return _open("onnx", folder)


def _open(name: str, folder: ModelFolder) -> Backend:
    if name == "onnx":
        from nlu.runtime.onnx import OnnxBackend

        return OnnxBackend(folder)
    if name == "torch":
        _require(name, "torch", extra="train")
        from nlu.folder.weights import load_network
        from nlu.runtime.eager import EagerBackend

        return EagerBackend(load_network(folder))
    try:  # Asked first, because importing torch only to find no GPU takes seconds.
        CDLL("libcuda.so.1")
    except OSError:
        raise BackendError(
            f"The {name} backend needs an NVIDIA GPU, and no driver is installed. "
            "On a CPU, use --backend onnx."
        ) from None
    _require(name, "torch", extra="gpu")
    if name == "tensorrt":
        _require(name, "torch_tensorrt", extra="gpu")
    from nlu.runtime.gpu import open_gpu_backend

    return open_gpu_backend(name, folder)


def _require(backend: str, module: str, extra: str) -> None:
    if find_spec(module) is None:
        raise BackendError(
            f"The {backend} backend needs {module}, which is not installed. "
            f"Install the `{extra}` extra: pip install '.[{extra}]'."
        )
