"""A loaded model: text and a memory in, a frame and the next memory out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from nlu.folder import ModelFolder
from nlu.frames import SPEAKERS, Frame, Speaker, Utterance
from nlu.runtime.backend import Backend, Memory, Step
from nlu.text.tokens import Chunk
from nlu.text.words import Span
from nlu.understand import types
from nlu.understand.checks import check_utterance, copied_list, copied_lists
from nlu.understand.evidence import Evidence
from nlu.understand.notes import NO_NOTES, Notes

STORED_FLOAT = np.dtype("<f4")
Values = Mapping[str, Sequence[str]]  # By slot.


@dataclass(slots=True)
class Reading(Evidence):
    """A turn on its way through the network: a step for each chunk, then for each of its parts.

    Most turns are one chunk and have no parts.
    """

    past: Memory  # As the turn found it.
    memory: Memory  # As it leaves it.
    unread: list[Chunk]
    # With these two, `Model.recall` can rebuild the memory anywhere.
    vectors: bytes = b""
    state: bytes = b""

    @property
    def done(self) -> bool:
        return not self.unread

    @property
    def next_chunk(self) -> Chunk:
        return self.unread[0]

    @property
    def next_step(self) -> Step:
        memory = self.past if self.parts else self.memory
        return Step(self.next_chunk.tokens, SPEAKERS.index(self.utterance.speaker), memory)


class Model:
    def __init__(self, folder: ModelFolder, backend: Backend) -> None:
        self.id = folder.id
        self.manifest = folder.manifest
        self.backend = backend
        self.decoder = folder.decoder()
        self._tokenizer = folder.tokenizer()
        self._config = folder.manifest.architecture
        self.blank = backend.adopt(np.zeros(self._config.memory_size, np.float32))
        types.prepare(self.decoder.schema.slot_types.values(), self.decoder.schema.language)
        self.session().user("Warm up, before the first caller.")

    def session(self, *, time_zone: str = "", values: Values | None = None) -> "Session":
        settings = Utterance("", time_zone=time_zone, values=copied_lists("values", values))
        check_utterance(settings, self.decoder.schema)
        return Session(self, NO_NOTES.given(settings))

    def read(self, utterance: Utterance, memory: Memory, notes: Notes = NO_NOTES) -> Reading:
        reading = self.begin(utterance, memory, notes)
        while not reading.done:
            self.advance([reading])
        return reading

    def begin(self, utterance: Utterance, memory: Memory, notes: Notes = NO_NOTES) -> Reading:
        """`memory` and `notes` are as the turn before left them. Raises InvalidTurnError."""
        check_utterance(utterance, self.decoder.schema)
        words, chunks = self._split(utterance, notes, utterance.text)
        return Reading(utterance, notes.given(utterance), words, chunks, memory, memory, [*chunks])

    def advance(self, readings: Sequence[Reading]) -> None:
        """Takes the next step of each, as one batch of at most `backend.max_batch`."""
        for reading, result in zip(readings, self.backend.step([r.next_step for r in readings])):
            del reading.unread[0]
            if reading.parts:
                reading.part_scores.append(result.scores)
                continue
            reading.scores.append(result.scores)
            reading.memory = result.memory
            if self._config.remembers:
                reading.vectors += result.sentence.astype(STORED_FLOAT, copy=False).tobytes()
                reading.state = result.state.astype(STORED_FLOAT, copy=False).tobytes()
            if reading.done:
                self._queue_parts(reading)

    def frame(self, reading: Reading, turn_index: int = 0, partial: bool = False) -> Frame:
        frame = self.decoder.decode(reading)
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

    def _queue_parts(self, reading: Reading) -> None:
        reading.parts = self.decoder.parts(reading)
        for part in reading.parts:
            text = reading.utterance.text[slice(*part.span)]
            reading.part_chunks.append(self._split(reading.utterance, reading.notes, text)[1][0])
        reading.unread += reading.part_chunks

    def _split(
        self, utterance: Utterance, notes: Notes, text: str
    ) -> tuple[list[Span], list[Chunk]]:
        expected = notes.expected if utterance.speaker == "user" else ()
        return self._tokenizer.split(text, self.manifest.schema.slot_ids(expected))


class Session:
    """One conversation, held in this process. It has the calls of the SDK's session."""

    def __init__(self, model: Model, notes: Notes) -> None:
        self._model, self._memory, self._notes = model, model.blank, notes
        self.turn_count = 0

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def user(
        self,
        text: str,
        *,
        partial: bool = False,
        time: datetime | None = None,
        values: Values | None = None,
    ) -> Frame:
        utterance = Utterance(text, time=time, values=copied_lists("values", values))
        return self.hear(utterance, partial=partial)

    def system(
        self, text: str, *, expects: Sequence[str] = (), options: Values | None = None
    ) -> Frame:
        asked, offered = tuple(copied_list("`expects`", expects)), copied_lists("options", options)
        return self.hear(Utterance(text, "system", expects=asked, options=offered))

    def turn(self, text: str, speaker: Speaker, *, partial: bool = False) -> Frame:
        return self.hear(Utterance(text, speaker), partial=partial)

    def hear(self, utterance: Utterance, *, partial: bool = False) -> Frame:
        reading = self._model.read(utterance, self._memory, self._notes)
        frame = self._model.frame(reading, self.turn_count, partial)
        if not partial:
            self._memory, self._notes = reading.memory, self._notes.after(utterance, frame)
            self.turn_count += 1
        return frame
