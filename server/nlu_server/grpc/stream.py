"""One Converse stream: a reader that applies back-pressure, and a writer."""

import asyncio
import time
from functools import partial

import grpc
from google.protobuf.message import DecodeError

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import Answer, Caller, Core
from nlu_server.core.admission import BURST_S, cost_of
from nlu_server.refusals import invalid
from nlu_server.settings import MAX_ID_LENGTH

WRITE_TIMEOUT_S = 30

Context = grpc.aio.ServicerContext[bytes, pb.ConverseResponse]


class Stream:
    def __init__(self, context: Context, caller: Caller, core: Core) -> None:
        self._context, self._caller, self._core = context, caller, core
        self._share = core.admission.stream_share
        self._outbox: asyncio.Queue[tuple[pb.ConverseResponse, int] | None] = asyncio.Queue()
        self._queued = 0  # The cost of the turns that have no answer yet.
        self._unwritten = 0  # The same, with the answers that the client has not taken.
        self._full_since: float | None = None
        self._progress = asyncio.Event()
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self._outbox.put_nowait(None))

    def drain(self) -> None:
        """Answers what has been read, then ends the stream so that its client goes elsewhere."""
        self._reader.cancel()

    async def run(self) -> None:
        try:
            while self._unwritten or not self._reader.done():
                if item := await self._outbox.get():
                    async with asyncio.timeout(WRITE_TIMEOUT_S):
                        await self._context.write(item[0])
                    self._unwritten -= item[1]
                    self._progress.set()
        except TimeoutError:
            self._end(grpc.StatusCode.RESOURCE_EXHAUSTED, "The client stopped reading its answers.")
        except (grpc.aio.InternalError, grpc.aio.UsageError):
            pass  # The client has gone.
        else:
            if self._reader.cancelled():
                self._end(
                    grpc.StatusCode.UNAVAILABLE,
                    "The server is stopping. Resend what has no answer.",
                )
        finally:
            self._reader.cancel()

    def _end(self, code: grpc.StatusCode, details: str) -> None:
        self._context.set_code(code)
        self._context.set_details(details)

    async def _read(self) -> None:
        while isinstance(raw := await self._context.read(), bytes):
            # Parsed here and not by gRPC, which would end the stream over one bad message.
            try:
                request = pb.ConverseRequest.FromString(raw)
            except DecodeError:
                request = pb.ConverseRequest()
            turn = request.turn
            cost = min(cost_of(turn), self._share)
            response = pb.ConverseResponse(
                request_id=request.request_id,
                session_id=turn.session_id[: 4 * MAX_ID_LENGTH],
                turn_id=turn.turn_id[: 4 * MAX_ID_LENGTH],
            )
            shed = await self._wait_for_room()
            queued = 0 if shed else cost
            self._queued += queued
            self._unwritten += cost
            reply = partial(self._reply, response, queued, cost)
            if request.HasField("turn"):
                self._core.submit(turn, self._caller, reply, shed)
                await asyncio.sleep(0)  # The turn goes first. The next read can start beside Redis.
            else:
                reply(invalid("The request has no turn, or its text is not UTF-8.").error)

    async def _wait_for_room(self) -> bool:
        """Returns True if the stream has been over its share for so long that it must shed."""
        while True:
            if self._queued <= self._share // 2:
                self._full_since = None
            if self._unwritten < 4 * self._share:
                if self._queued < self._share:
                    return False
                self._full_since = self._full_since or time.monotonic()
                if time.monotonic() - self._full_since > BURST_S:
                    return True
            self._progress.clear()
            await self._progress.wait()

    def _reply(self, response: pb.ConverseResponse, queued: int, cost: int, answer: Answer) -> None:
        if isinstance(answer, pb.Frame):
            response.frame.CopyFrom(answer)
        elif isinstance(answer, pb.Error):
            response.error.CopyFrom(answer)
        else:
            response.superseded.SetInParent()
        self._queued -= queued
        self._outbox.put_nowait((response, cost))
