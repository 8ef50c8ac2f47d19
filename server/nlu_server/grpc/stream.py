"""One Converse stream: a reader that applies back-pressure, and a writer."""

import asyncio
from collections.abc import Callable
from contextlib import closing
from functools import partial
from time import monotonic

import grpc
from google.protobuf.message import DecodeError

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import Answer, Caller, Core
from nlu_server.core.admission import QUIET_S, Arrival, Transit, cost_of
from nlu_server.refusals import invalid
from nlu_server.settings import MAX_ID_LENGTH
from nlu_server.watchdog import IDLE, Watchdog

WRITE_TIMEOUT_S = 30
MAX_OUTBOX = 32  # An answer that waited behind more would be late, however soon it was ready.
NOTHING_LEAVING = "", 0

Context = grpc.aio.ServicerContext[bytes, pb.ConverseResponse]


class Stream:
    def __init__(self, context: Context, caller: Caller, core: Core) -> None:
        self._context, self._caller, self._core = context, caller, core
        self._outbox: asyncio.Queue[tuple[pb.ConverseResponse, int] | None] = asyncio.Queue()
        self._unwritten = 0  # The cost of the turns whose answers the client has not taken.
        self._leaving = NOTHING_LEAVING  # The session and the cost of the answer that gRPC has.
        self._progress = asyncio.Event()
        self._reader = asyncio.create_task(self._read())
        self._reader.add_done_callback(lambda _: self._outbox.put_nowait(None))

    def drain(self) -> None:
        """Answers what has been read, then ends the stream so that its client goes elsewhere."""
        self._reader.cancel()

    async def run(self) -> None:
        try:
            async with asyncio.timeout(None) as limit:
                await self._write(on_timeout=lambda: limit.reschedule(0))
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

    async def _write(self, on_timeout: Callable[[], None]) -> None:
        with closing(Watchdog(WRITE_TIMEOUT_S, on_timeout)) as watchdog:
            while self._unwritten or not self._reader.done():
                if item := await self._outbox.get():
                    response, cost = item
                    watchdog.waiting_since, self._leaving = monotonic(), (response.session_id, cost)
                    await self._context.write(response)
                    watchdog.waiting_since, self._leaving = IDLE, NOTHING_LEAVING
                    self._unwritten -= cost
                    self._progress.set()

    async def _read(self) -> None:
        transit, max_queue = Transit(), self._core.admission.max_queue
        while isinstance(raw := await self._context.read(), bytes):
            # Parsed here and not by gRPC, which would end the stream over one bad message.
            try:
                request = pb.ConverseRequest.FromString(raw)
            except DecodeError:
                request = pb.ConverseRequest()
            while self._unwritten >= max_queue or self._outbox.qsize() > MAX_OUTBOX:
                self._progress.clear()
                await self._progress.wait()
            turn, is_stamped = request.turn, request.HasField("sent_at_us")
            delay = transit.delay(request.sent_at_us / 1e6) if is_stamped else 0.0
            pipelined = self._is_pipelined(turn, delay)
            self._unwritten += (cost := cost_of(turn))
            reply = partial(self._reply, request, cost)
            if request.HasField("turn"):
                self._core.submit(turn, self._caller, reply, Arrival(pipelined, delay))
                if not pipelined:  # The turn goes first. The next read can start beside Redis.
                    await asyncio.sleep(0)
            else:
                reply(invalid("The request has no turn, or its text is not UTF-8.").error)

    def _is_pipelined(self, turn: pb.Turn, delay: float) -> bool:
        """A prompt caller's next turn can come before gRPC says that the last answer has left."""
        session_id, cost = self._leaving
        is_next = session_id and session_id == turn.session_id and delay < QUIET_S
        return self._unwritten > (cost if is_next else 0)

    def _reply(self, request: pb.ConverseRequest, cost: int, answer: Answer) -> None:
        response = pb.ConverseResponse()
        response.request_id = request.request_id
        response.session_id = request.turn.session_id[: 4 * MAX_ID_LENGTH]
        response.turn_id = request.turn.turn_id[: 4 * MAX_ID_LENGTH]
        if isinstance(answer, pb.Frame):
            response.frame.CopyFrom(answer)
        elif isinstance(answer, pb.Error):
            response.error.CopyFrom(answer)
        else:
            response.superseded.SetInParent()
        self._outbox.put_nowait((response, cost))
