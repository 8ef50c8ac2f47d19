"""Runs the model over a turn in its context, and rebuilds a context from what is stored."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from google.protobuf.message import DecodeError

from nlu.engine import Model
from nlu.errors import InvalidTurnError
from nlu.frames import Utterance
from nlu.runtime.backend import Memory
from nlu.understand.notes import NO_NOTES, Notes
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import messages, records
from nlu_server.core.admission import Ticket
from nlu_server.core.scheduler import Scheduler
from nlu_server.refusals import Refusal, damaged, invalid
from nlu_server.stores import Snapshot

MIN_REACH = 16  # A model with no window still needs some turns, for its notes and after a swap.


class Context(NamedTuple):
    """All that a session's next turn depends on."""

    memory: Memory
    notes: Notes


class Understood(NamedTuple):
    frame: pb.Frame
    context: Context  # After the turn.
    # With these two, any server that has this model can rebuild the memory.
    vectors: bytes
    state: bytes


class Reader:
    def __init__(self, model: Model, scheduler: Scheduler) -> None:
        self.blank = Context(model.blank, NO_NOTES)
        self.reach = max(model.manifest.architecture.reach, MIN_REACH)
        self._model, self._scheduler = model, scheduler
        self._tag = model.id.encode()

    async def read(self, utterance: Utterance, context: Context, ticket: Ticket) -> Understood:
        try:
            reading = self._model.begin(utterance, *context)
        except InvalidTurnError as error:
            raise invalid(str(error)) from None
        await self._scheduler.read(self._model, reading, ticket)
        frame = self._model.frame(reading)
        after = Context(reading.memory, context.notes.after(utterance, frame))
        vectors = self._tag + reading.vectors
        return Understood(messages.frame_message(frame), after, vectors, reading.state)

    async def rebuild(self, snapshot: Snapshot, ticket: Ticket) -> Context:
        """From the stored vectors and frames where this model made them, or else from the text."""
        try:
            notes = messages.to_notes(snapshot.profile)
        except DecodeError:
            raise damaged() from None
        recent = [records.read(entry.record) for entry in snapshot.recent]
        vectors = [entry.vectors for entry in snapshot.recent]
        if all(each.startswith(self._tag) for each in vectors):
            with suppress(ValueError):
                memory = await self._recall(vectors, snapshot.state)
                for stored in recent:
                    notes = notes.after(_as_said(stored.turn), messages.to_frame(stored.frame))
                metrics.cache_misses.inc()
                return Context(memory, notes)
        metrics.cache_rereads.inc()
        context, owns_state = self.blank._replace(notes=notes), vectors[-1].startswith(self._tag)
        for place, stored in enumerate(recent):
            _, context, vectors[place], _ = await self._reread(stored.turn, context, ticket)
        if owns_state:  # It reaches further back than the text that was read.
            with suppress(ValueError):
                return Context(await self._recall(vectors, snapshot.state), context.notes)
        return context

    async def _reread(self, turn: pb.Turn, context: Context, ticket: Ticket) -> Understood:
        utterance = _as_said(turn)
        try:
            return await self.read(utterance, context, ticket)
        except Refusal as refusal:
            if refusal.error.code != pb.Error.CODE_INVALID_TURN:
                raise
        # The turn names a slot that only the last model had.
        return await self.read(replace(utterance, expects=(), options={}), context, ticket)

    async def _recall(self, tagged: Sequence[bytes], state: bytes) -> Memory:
        vectors = b"".join(each[len(self._tag) :] for each in tagged)
        return await self._scheduler.call(partial(self._model.recall, vectors, state))


def _as_said(turn: pb.Turn) -> Utterance:
    """Without its time zone and values, of which the stored profile has the latest."""
    utterance = messages.to_utterance(turn)
    utterance.time_zone, utterance.values = "", {}
    return utterance
