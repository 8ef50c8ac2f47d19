"""One Converse call, shared by the threads of a blocking client.

A thread of its own for reading would add a hand-off to every turn. So one of the waiting callers
reads, passes on the answers of the others, and leaves the job to the next when it has its own.
"""

import math
import threading
import time
from itertools import count
from queue import Empty, SimpleQueue

import grpc

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client.errors import ClientError, UnavailableError, from_status
from nlu_client.links import Link

WATCH_INTERVAL_S = 0.1
Mailbox = SimpleQueue[pb.ConverseResponse | None]  # None says that nobody is reading.


class SharedStream:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._ids = count(1)
        self._requests: SimpleQueue[pb.ConverseRequest | None] = SimpleQueue()
        self._mailboxes: dict[int, Mailbox] = {}
        self._reading = threading.Lock()
        self._read_until = math.inf
        self._call = link.stub.Converse(iter(self._requests.get, None), metadata=link.metadata)
        threading.Thread(target=self._watch, daemon=True).start()

    def has_ended(self) -> bool:
        return self._call.done()

    def exchange(self, request: pb.ConverseRequest, timeout: float) -> pb.ConverseResponse:
        request.request_id = number = next(self._ids)
        mailbox = self._mailboxes[number] = SimpleQueue()
        deadline = time.monotonic() + timeout
        try:
            self._requests.put(request)
            while not self._reading.acquire(blocking=False):
                if response := mailbox.get(timeout=max(deadline - time.monotonic(), 0)):
                    return response
            try:
                return self._read(mailbox, deadline)
            finally:
                self._read_until = math.inf
                self._reading.release()
        except Empty:
            raise self._no_answer() from None
        finally:
            del self._mailboxes[number]
            if self._mailboxes and not self._reading.locked():
                for successor in list(self._mailboxes.values())[:1]:
                    successor.put(None)

    def _read(self, own: Mailbox, deadline: float) -> pb.ConverseResponse:
        self._read_until = deadline
        while True:
            while not own.empty():
                if response := own.get():
                    return response
            try:
                response = next(self._call)
            except (grpc.RpcError, StopIteration) as end:
                raise self._failure(end) from None
            except BaseException:  # Such as KeyboardInterrupt. gRPC cannot resume this read.
                self._call.cancel()
                raise
            if mailbox := self._mailboxes.get(response.request_id):
                mailbox.put(response)

    def _watch(self) -> None:
        """A read has no timeout of its own, so this ends the call when one takes too long."""
        while not self._call.done() and (left := self._read_until - time.monotonic()) > 0:
            time.sleep(min(left, WATCH_INTERVAL_S))
        self._link.failed = True
        self._call.cancel()
        self._requests.put(None)

    def _failure(self, end: Exception) -> ClientError:
        if not isinstance(end, grpc.RpcError):
            return UnavailableError(f"{self._link.target}: the stream ended.")
        return self._no_answer() if self._call.cancelled() else from_status(end, self._link.target)

    def _no_answer(self) -> UnavailableError:
        return UnavailableError(f"{self._link.target}: no answer in time.")
