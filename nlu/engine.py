"""A loaded model: text and a memory in, a frame and the next memory out."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from nlu.folder import ModelFolder
from nlu.frames import SPEAKERS, Frame, Speaker
from nlu.runtime.backend import Backend, Memory, Step
from nlu.text.tokens import Chunk
from nlu.text.words import Span, check_text
from nlu.understand.decoder import Scores

STORED_FLOAT = np.dtype("<f4")


@dataclass(slots=True)
class Reading:
    """A turn on its way through the network, a chunk a step. Most turns are one chunk."""

    text: str
    speaker: Speaker
    words: list[Span]
    chunks: list[Chunk]
    memory: Memory
    scores: list[Scores] = field(default_factory=list)
    # With these two, `Model.recall` can rebuild the memory anywhere.
    vectors: bytes = b""
    state: bytes = b""

    @property
    def done(self) -> bool:
        return len(self.scores) == len(self.chunks)

    @property
    def next_chunk(self) -> Chunk:
        return self.chunks[len(self.scores)]


class Model:
    def __init__(self, folder: ModelFolder, backend: Backend) -> None:
        self.id = folder.id
        self.manifest = folder.manifest
        self.backend = backend
        self.decoder = folder.decoder()
        self._tokenizer = folder.tokenizer()
        self._config = folder.manifest.architecture
        self.blank = backend.adopt(np.zeros(self._config.memory_size, np.float32))

    def session(self) -> "Session":
        return Session(self)

    def read(self, text: str, speaker: Speaker, memory: Memory) -> Reading:
        reading = self.begin(text, speaker, memory)
        while not reading.done:
            self.advance([reading])
        return reading

    def begin(self, text: str, speaker: Speaker, memory: Memory) -> Reading:
        check_text(text)
        return Reading(text, speaker, *self._tokenizer.split(text), memory)

    def advance(self, readings: Sequence[Reading]) -> None:
        """Reads the next chunk of each, as one batch of at most `backend.max_batch`."""
        steps = [Step(r.next_chunk.tokens, SPEAKERS.index(r.speaker), r.memory) for r in readings]
        for reading, result in zip(readings, self.backend.step(steps)):
            reading.scores.append(result.scores)
            reading.memory = result.memory
            if self._config.remembers:
                reading.vectors += result.sentence.astype(STORED_FLOAT, copy=False).tobytes()
                reading.state = result.state.astype(STORED_FLOAT, copy=False).tobytes()

    def frame(self, reading: Reading, turn_index: int = 0, partial: bool = False) -> Frame:
        frame = self.decoder.decode(
            reading.text, reading.speaker, reading.words, reading.chunks, reading.scores
        )
        frame.turn_index, frame.partial, frame.model_id = turn_index, partial, self.id
        return frame

    def recall(self, vectors: bytes, state: bytes) -> Memory:
        """The memory after turns with these joined `vectors`, the last of which left `state`.

        Raises ValueError if they cannot have come from this model.
        """
        config = self._config
        memory = np.zeros(config.memory_size, np.float32)
        memory[: config.state_size] = np.frombuffer(state, STORED_FLOAT).reshape(config.state_size)
        if config.context_layers:
            sentences = np.frombuffer(vectors, STORED_FLOAT).reshape(-1, config.context_size)
            if not len(sentences) or not np.isfinite(sentences).all():
                raise ValueError("the sentence vectors are missing or not finite")
            memory[config.state_size :] = self.backend.recall(sentences[-config.reach :])
        if not np.isfinite(memory).all():
            raise ValueError("the memory is not finite")
        return self.backend.adopt(memory)


class Session:
    """One conversation, held in this process. It has the calls of the SDK's session."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self._memory = model.blank
        self.turn_count = 0

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def user(self, text: str, *, partial: bool = False) -> Frame:
        return self.turn(text, "user", partial=partial)

    def system(self, text: str) -> Frame:
        return self.turn(text, "system")

    def turn(self, text: str, speaker: Speaker, *, partial: bool = False) -> Frame:
        reading = self._model.read(text, speaker, self._memory)
        frame = self._model.frame(reading, self.turn_count, partial)
        if not partial:
            self._memory = reading.memory
            self.turn_count += 1
        return frame
