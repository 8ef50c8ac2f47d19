"""The two GPU backends. They share a runner, and differ only in how its step is compiled."""

import numpy as np
import torch
from torch import Tensor

from nlu.errors import BackendError
from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.runtime.backend import Backend, Step
from nlu.runtime.eager import EagerBackend
from nlu.runtime.gpu.runner import Compiled, Compiler, Runner, ServingStep

CHECK_TURNS = (
    "Can you find me a table for two in Portland?",
    "At what time would you like it, and on which day?",
    "Make it half past seven on Friday, and tell me what the weather will be like that evening, "
    "because I would rather sit outside if it is warm enough for that.",
    "Thanks!",
)
TOLERANCE = 0.05  # Of a probability. Float16 stays well inside it.


def open_gpu_backend(name: str, folder: ModelFolder) -> Backend:
    if not torch.cuda.is_available():
        raise BackendError(
            f"The {name} backend needs a GPU, and torch {torch.__version__} sees none. "
            "Install the `gpu` extra and check `nvidia-smi`, or use --backend onnx."
        )
    try:
        compiler: Compiler = as_it_is
        if name == "tensorrt":
            from nlu.runtime.gpu.tensorrt import TensorRtCompiler

            compiler = TensorRtCompiler(folder.id)
        runner = Runner(name, load_network(folder).to("cuda", torch.float16), compiler)
        check_agreement(runner, folder)
    except BackendError:
        raise
    except Exception as error:  # Drivers and compilers raise anything, and `auto` must go on.
        fallback = "cuda" if name == "tensorrt" else "onnx"
        raise BackendError(
            f"The {name} backend could not start: {type(error).__name__}: {error}. "
            f"Check that the driver suits the `gpu` extra, or use --backend {fallback}."
        ) from error
    return runner


def as_it_is(step: ServingStep, _: tuple[Tensor, ...]) -> Compiled:
    return step


def check_agreement(backend: Backend, folder: ModelFolder) -> None:
    """Plays a short dialog, alone and in a full batch, beside float32 on the CPU."""
    tokenizer, reference = folder.tokenizer(), EagerBackend(load_network(folder))
    blank = np.zeros(folder.manifest.architecture.memory_size, np.float32)
    tags = folder.manifest.schema.tag_count
    expected_memory, memory = reference.adopt(blank), backend.adopt(blank)
    for index, text in enumerate(CHECK_TURNS):
        tokens = tokenizer.split(text)[1][0].tokens
        (expected,) = reference.step([Step(tokens, index % 2, expected_memory)])
        for batch in (1, backend.max_batch):
            actual = backend.step([Step(tokens, index % 2, memory)] * batch)[-1]
            ours, theirs = (
                np.append(np.tanh(each.scores.turn / 2) / 2, np.exp(each.scores.tokens[:, :tags]))
                for each in (actual, expected)
            )
            if not (gap := np.abs(ours - theirs).max()) <= TOLERANCE:  # A NaN fails too.
                raise BackendError(
                    f"The {backend.name} backend disagrees with float32 by {gap:.3f} in a "
                    "probability, so it will not serve. Use another --backend."
                )
        expected_memory, memory = expected.memory, actual.memory
