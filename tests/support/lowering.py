"""Runs Torch-TensorRT's own lowering and partitioner on the serving graph, with no GPU.

It puts a stand-in for `tensorrt` in `sys.modules`, so it needs a process of its own. No converter
runs and no engine is built: a pass says nothing about a build's success, numerics or speed.
"""

import importlib.machinery
import importlib.metadata
import operator
import os
import sys
import types
from pathlib import Path
from unittest import mock

import torch

from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.runtime.gpu.runner import ServingStep
from nlu.text.tokens import token_width

# The TensorRT release each Torch-TensorRT release pins; some converters are gated on it.
TRT_VERSION = {"2.13": "11.0.0", "2.14": "11.1.0"}


class _Name(type):
    """Stands in for any tensorrt class or enum member."""

    def __getattr__(cls, name):
        if name.startswith("__"):
            raise AttributeError(name)
        setattr(cls, name, _Name(f"{cls.__name__}.{name}", (), {}))
        return getattr(cls, name)


class _Module(types.ModuleType):
    def __getattr__(self, name):
        if name.startswith("_") or name in ("tensorrt_rtx", "plugin"):
            raise AttributeError(name)
        setattr(self, name, _Name(name, (), {}))
        return getattr(self, name)


def _import_torch_tensorrt():
    minor = ".".join(importlib.metadata.version("torch-tensorrt").split(".")[:2])
    trt = _Module("tensorrt")
    trt.__dict__.update(
        __version__=TRT_VERSION[minor],
        __path__=[],
        __file__="<stand-in>",
        tensorrt=trt,
        __spec__=importlib.machinery.ModuleSpec("tensorrt", None, is_package=True),
    )
    trt.init_libnvinfer_plugins = lambda *a: True
    trt.get_plugin_registry = mock.MagicMock()
    trt.Logger = mock.MagicMock()
    sys.modules["tensorrt"] = trt
    torch.cuda.get_device_capability = lambda *a, **k: (9, 0)
    torch.cuda.current_device = lambda: 0
    torch.cuda.mem_get_info = lambda *a, **k: (1 << 36, 1 << 36)
    if not hasattr(torch._C, "_CudaDeviceProperties"):  # a CPU build; used in an annotation only
        torch._C._CudaDeviceProperties = object
    isfile = os.path.isfile  # hide the C++ runtime, which links against libnvinfer
    with mock.patch("os.path.isfile", lambda p: "libtorchtrt" not in str(p) and isfile(p)):
        import torch_tensorrt
    for name, module in list(sys.modules.items()):  # lowering puts constants on "cuda:0"
        if name.startswith("torch_tensorrt.") and "to_torch_device" in vars(module):
            module.to_torch_device = lambda device: torch.device("cpu")
    return torch_tensorrt


def lower(step, inputs):
    """The lowered graph, which must be a single engine."""
    from nlu.runtime.gpu.tensorrt import compile_step

    dynamo = sys.modules["torch_tensorrt"].dynamo
    with mock.patch.object(dynamo, "compile", wraps=dynamo.compile) as compiling:
        module = compile_step(step, inputs, dryrun=True)
    timings = Path(compiling.call_args.kwargs["timing_cache_path"])
    assert timings.parent.stat().st_mode & 0o077 == 0, "others can reach the timing cache"
    parts = [name for name, _ in module.named_children() if name.startswith("_run_on_")]
    left_over = [
        node.target
        for node in module.graph.nodes
        if node.op == "call_function" and node.target is not operator.getitem
    ]
    assert (parts, left_over) == (["_run_on_acc_0"], []), (
        f"not fully supported: {parts} {left_over}"
    )
    return module


class Planted(torch.nn.Module):
    def __init__(self, step):
        super().__init__()
        self.step = step

    def forward(self, *inputs):
        packed, memory = self.step(*inputs)
        return packed.lgamma(), memory


@torch.no_grad()
def main():
    _import_torch_tensorrt()
    from nlu.runtime.gpu.tensorrt import code_digest

    assert code_digest()  # It names source files, which can move.
    torch.manual_seed(0)
    network = load_network(ModelFolder.open()).half()
    step = ServingStep(network).eval()
    for batch, length in [(8, 32), (1, 16)]:
        ids = torch.randint(1000, 9000, (batch, length))
        tokens = torch.stack([ids, *[ids % 3] * (token_width(network.config) - 1)], -1)
        inputs = (tokens, torch.randint(3, length, (batch,)), torch.randint(2, (batch,)))
        inputs += (step(*inputs, network.blank_memory(batch))[1],)
        torch.testing.assert_close(lower(step, inputs)(*inputs), step(*inputs), atol=0.1, rtol=0.02)
    try:
        lower(Planted(step), inputs)
    except (AssertionError, ValueError) as error:
        assert "not fully supported" in str(error), error
        print("A planted operator was refused.")


if __name__ == "__main__":
    main()
