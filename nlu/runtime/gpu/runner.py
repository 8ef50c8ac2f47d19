"""The GPU runner: static shapes, preallocated buffers, and one CUDA graph for each shape.

It also runs on the CPU device, without the graphs, which is how it is tested with no GPU.
"""

import threading
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from nlu.model.network import Network
from nlu.runtime.backend import Step, Stepped
from nlu.runtime.gpu.memory_pool import BLANK_SLOT, SCRATCH_SLOT, Resident, SlotPool
from nlu.text.tokens import token_width
from nlu.understand.evidence import Floats, Scores

BATCH_SIZES = (1, 8, 32, 128)
LENGTHS = (16, 32, 64)  # And the model's limit. Few, because TensorRT unrolls the LSTMs.
POOL_BYTES = 512 << 20
MAX_SLOTS = 32_768
HEADER = 4  # Each row of input: length, speaker, the slot to read, the slot to write; then tokens.

Compiled = Callable[..., tuple[Tensor, Tensor]]
Compiler = Callable[["ServingStep", tuple[Tensor, ...]], Compiled]


class ServingStep(nn.Module):
    """What a backend compiles: the network, with all that the host needs in one tensor."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, tokens: Tensor, lengths: Tensor, speakers: Tensor, memory: Tensor
    ) -> tuple[Tensor, Tensor]:
        mask = torch.arange(tokens.shape[1], device=tokens.device) < lengths[:, None]
        turn, scores, sentence, memory = self.network(tokens, mask, speakers, memory)
        # One column more than the state, so that a model with no state has no empty tensor.
        state = memory[:, : self.network.config.state_size + 1]
        return torch.cat([x.float() for x in (turn, sentence, state, scores.flatten(1))], 1), memory


class Shape(NamedTuple):
    batch: int
    length: int


class Bucket:
    """The buffers and the compiled step for one shape: one copy in, one copy out."""

    def __init__(self, step: ServingStep, compiler: Compiler, pool: SlotPool, shape: Shape) -> None:
        self._pool, self._shape = pool, shape
        device = pool.memories.device
        on_gpu = device.type == "cuda"
        features = token_width(step.network.config)
        self._host_in = torch.zeros(
            shape.batch, HEADER + shape.length * features, dtype=torch.long, pin_memory=on_gpu
        )
        self._rows = self._host_in.numpy()
        self._fill([], [])
        self._device_in = self._host_in.to(device, copy=True)
        self._compiled = compiler(step, self._inputs())
        self._host_out = torch.empty(self._compiled(*self._inputs())[0].shape, pin_memory=on_gpu)
        self._work()  # Libraries choose kernels on their first calls, which a graph cannot hold.
        self._launch = self._work
        if on_gpu:
            graph = torch.cuda.CUDAGraph()
            # Thread-local, so that another model may go on serving while this one is captured.
            with torch.cuda.graph(
                graph, stream=torch.cuda.current_stream(), capture_error_mode="thread_local"
            ):
                self._work()
            self._launch = graph.replay

    def run(self, steps: Sequence[Step], futures: Sequence[Resident]) -> Floats:
        self._fill(steps, futures)
        self._launch()
        if self._device_in.is_cuda:
            torch.cuda.current_stream().synchronize()
        return self._host_out.numpy()[: len(steps)].copy()

    def _fill(self, steps: Sequence[Step], futures: Sequence[Resident]) -> None:
        rows = self._rows
        rows[:] = 0
        rows[len(steps) :, :HEADER] = (1, 0, BLANK_SLOT, SCRATCH_SLOT)  # One token stays visible.
        for row, (tokens, speaker, past), future in zip(rows, steps, futures):
            row[:HEADER] = (len(tokens), speaker, past.slot, future.slot)
            row[HEADER : HEADER + tokens.size] = tokens.ravel()

    def _inputs(self) -> tuple[Tensor, ...]:
        rows = self._device_in
        tokens = rows[:, HEADER:].reshape(*self._shape, -1)
        memory = self._pool.memories.index_select(0, rows[:, 2])
        # TensorRT wants each input aligned to 256 bytes, as a new allocation is and a slice is not.
        slices = (tokens, rows[:, 0], rows[:, 1])
        return (*(x.clone(memory_format=torch.contiguous_format) for x in slices), memory)

    def _work(self) -> None:
        self._device_in.copy_(self._host_in, non_blocking=True)
        packed, memory = self._compiled(*self._inputs())
        self._pool.memories.index_copy_(0, self._device_in[:, 3], memory)
        self._host_out.copy_(packed, non_blocking=True)


class Runner:
    def __init__(
        self,
        name: str,
        network: Network,
        compiler: Compiler,
        batch_sizes: Sequence[int] = BATCH_SIZES,
        slots: int | None = None,
    ) -> None:
        """Runs on the network's device and in its precision. Every bucket is warm on return."""
        self.name, self.max_batch = name, max(batch_sizes)
        self._network, config, like = network, network.config, network.speakers
        self._lock = threading.Lock()
        self._stream = torch.cuda.Stream(like.device) if like.is_cuda else None
        if like.is_cuda:
            torch.cuda.synchronize()  # The weights arrived on the default stream.
        slots = slots or min(POOL_BYTES // (config.memory_size * like.element_size()), MAX_SLOTS)
        lengths = [*(each for each in LENGTHS if each < config.max_tokens), config.max_tokens]
        shapes = [Shape(batch, length) for batch in sorted(batch_sizes) for length in lengths]
        with torch.no_grad(), self._on_stream():
            self._pool = SlotPool(
                max(slots, 2 * self.max_batch), config.memory_size, like.dtype, like.device
            )
            step = ServingStep(network).eval()
            self._buckets = {
                shape: Bucket(step, compiler, self._pool, shape)
                for shape in tqdm(shapes, f"Preparing {name}", leave=False, disable=None)
            }

    def shape_for(self, batch: int, length: int) -> Shape:
        return next(each for each in self._buckets if each.batch >= batch and each.length >= length)

    def step(self, steps: Sequence[Step]) -> list[Stepped]:
        shape = self.shape_for(len(steps), max(len(step.tokens) for step in steps))
        with self._lock, torch.no_grad(), self._on_stream():
            futures = self._pool.prepare([step.memory for step in steps])
            packed = self._buckets[shape].run(steps, futures)
        config, turn_width = self._network.config, self._network.turn_width
        ends = np.cumsum([turn_width, config.context_size, config.state_size, 1])
        turns, sentences, states, _, flat = np.split(packed, ends, axis=1)
        scores = flat.reshape(len(steps), shape.length, -1)
        return [
            Stepped(Scores(turn, tokens[: len(step.tokens)]), sentence, state, future)
            for step, turn, tokens, sentence, state, future in zip(
                steps, turns, scores, sentences, states, futures
            )
        ]

    def recall(self, sentences: Floats) -> Floats:
        with self._lock, torch.no_grad(), self._on_stream():
            on_device = torch.tensor(sentences).to(self._pool.memories)
            return self._network.recall(on_device[None])[0].float().cpu().numpy()

    def adopt(self, memory: Floats) -> Resident:
        return self._pool.adopt(torch.from_numpy(memory))

    def _on_stream(self) -> AbstractContextManager[object]:
        return nullcontext() if self._stream is None else torch.cuda.stream(self._stream)
