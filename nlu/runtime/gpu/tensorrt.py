"""Compiles the serving step into one TensorRT engine for each shape."""

import hashlib
import logging
import tempfile
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import torch
import torch_tensorrt
from torch import Tensor

from nlu.runtime.gpu.engine_cache import cached_engine
from nlu.runtime.gpu.runner import Compiled, ServingStep

log = logging.getLogger(__name__)


def compile_step(
    step: torch.nn.Module, inputs: tuple[Tensor, ...], **options: Any
) -> torch.fx.GraphModule:
    """The engine takes its precision from the module's. An operator with no converter raises."""
    program = torch.export.export(step, inputs)
    return torch_tensorrt.dynamo.compile(
        program,
        arg_inputs=list(inputs),
        min_block_size=1,
        require_full_compilation=True,
        timing_cache_path=str(Path(_scratch().name, "timings.bin")),
        **options,
    )


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    """This process's own. By default, all users and processes overwrite one timing cache."""
    return tempfile.TemporaryDirectory(prefix="nlu-tensorrt-")


def code_digest() -> str:
    """Of the code that an engine is compiled from."""
    here = Path(__file__).parent
    sources = [*sorted((here.parents[1] / "model").iterdir()), here / "runner.py"]
    code = b"".join(path.read_bytes() for path in sources if path.suffix == ".py")
    return hashlib.sha256(code).hexdigest()


class TensorRtCompiler:
    def __init__(self, model_id: str) -> None:
        # Torch-TensorRT's own cache ignores operators' arguments, so the key is made here.
        self._key: dict[str, object] = {
            "model": model_id,
            "code": code_digest(),
            "gpu": [torch.cuda.get_device_name(), *torch.cuda.get_device_capability()],
            "libraries": [torch.__version__, version("torch-tensorrt"), version("tensorrt")],
        }

    def __call__(self, step: ServingStep, inputs: tuple[Tensor, ...]) -> Compiled:
        shape = list(inputs[0].shape)

        def build(path: Path) -> None:
            log.info("Building the TensorRT engine for %d turns of %d tokens.", *shape[:2])
            engine = compile_step(step, inputs)
            torch_tensorrt.save(engine, str(path), retrace=False)

        return cached_engine(
            self._key | {"shape": shape},
            build,
            lambda path: torch_tensorrt.load(str(path)).module(),
        )
