"""The CPU backend: ONNX Runtime on one thread, in int8."""

from collections.abc import Sequence

import numpy as np
import onnxruntime

from nlu.errors import ModelError
from nlu.folder import RECALL_GRAPH, STEP_GRAPH, WEIGHTS, ModelFolder
from nlu.runtime.backend import Step, Stepped
from nlu.understand.evidence import Floats, Scores

STEP_INPUTS = ["tokens", "speakers", "memory"]
STEP_OUTPUTS = ["turn_logits", "token_scores", "sentence", "next_memory"]
SLOWER_FUSIONS = ["SkipLayerNormFusion"]  # Its kernel takes twice as long as the two it replaces.

onnxruntime.disable_telemetry_events()  # For a program that imported it before this package.


class OnnxBackend:
    name = "onnx"
    # Activations are quantized over a whole call, so in a batch one caller's text would move
    # another's frame. Batches gain little on a CPU anyway.
    max_batch = 1

    def __init__(self, folder: ModelFolder) -> None:
        self._state_size = folder.manifest.architecture.state_size
        self._step = _session(folder, STEP_GRAPH)
        self._recall = _session(folder, RECALL_GRAPH) if RECALL_GRAPH in folder.files else None
        self._speakers = [np.array([index], np.int64) for index in range(2)]

    def step(self, steps: Sequence[Step]) -> list[Stepped]:
        results = []
        for tokens, speaker, memory in steps:
            inputs = {"tokens": tokens[None], "speakers": self._speakers[speaker], "memory": memory}
            turn, scores, sentence, memory = self._step.run(STEP_OUTPUTS, inputs)
            # Outputs live in the session's arena, where a cached one would pin a whole block.
            memory = memory.copy()
            state = memory[0, : self._state_size]
            results.append(Stepped(Scores(turn[0], scores[0]), sentence[0], state, memory))
        return results

    def recall(self, sentences: Floats) -> Floats:
        assert self._recall is not None
        cache: Floats = self._recall.run(None, {"sentences": sentences[None]})[0][0]
        return cache

    def adopt(self, memory: Floats) -> Floats:
        return memory[None]


def _session(folder: ModelFolder, graph: str) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Cores are better spent on more workers.
    options.log_severity_level = 3
    weights = folder.files[WEIGHTS]
    options.add_external_initializers_from_files_in_memory([WEIGHTS], [weights], [len(weights)])
    try:
        return onnxruntime.InferenceSession(
            folder.files[graph],
            options,
            ["CPUExecutionProvider"],
            disabled_optimizers=SLOWER_FUSIONS,
        )
    except Exception as error:  # Its errors share no base class.
        raise ModelError(f"ONNX Runtime cannot load {graph}: {error}") from None
