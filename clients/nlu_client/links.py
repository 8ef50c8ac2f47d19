"""Which connection a call uses. One serves every call until it fails, and then the next does."""

import os
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Generic, TypeVar

from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_client.channels import Channels
from nlu_client.errors import ClientError

ROUND_S = 1.0  # In an outage, the client goes round its servers no faster than this.


class Link:
    """A connection to one server. Each client adds its own way to call over it."""

    can_follow_a_fork = True  # Whether a child process can open another of its kind.

    def __init__(self, channels: Channels) -> None:
        self.target, self.channel = channels.open_next()
        self.stub, self.metadata = NluServiceStub(self.channel), channels.metadata
        self.failed = False  # The server or its store has not answered.
        self.calls = 0

    def close(self) -> None:
        self.channel.close()


AnyLink = TypeVar("AnyLink", bound=Link)
# A forked child has its parent's connections without their threads. Even to close one would hang.
_inherited: list[Link] = []


class Links(Generic[AnyLink]):
    def __init__(self, channels: Channels, connect: Callable[[Channels], AnyLink]) -> None:
        self._channels, self._connect = channels, connect
        self._open: list[AnyLink] = []  # The last takes new calls. The others are finishing theirs.
        self._moves = deque([-ROUND_S] * len(channels.targets), len(channels.targets))
        self._lock, self._pid = threading.Lock(), os.getpid()
        self._unusable = ""  # The reason, once there is one.

    def take(self) -> AnyLink:
        """Each is followed by a `give_back`."""
        self._disown_if_forked()
        with self._lock:
            if self._unusable:
                raise ClientError(self._unusable)
            if not self._open or (self._open[-1].failed and self._may_move()):
                self._open.append(self._connect(self._channels))
            link = self._open[-1]
            link.calls, link.failed = link.calls + 1, False
            return link

    def give_back(self, link: AnyLink) -> None:
        with self._lock:
            link.calls -= 1
            finished = [each for each in self._open[:-1] if not each.calls]
            for each in finished:
                self._open.remove(each)
        for each in finished:
            each.close()

    def close(self) -> None:
        self._disown_if_forked()
        with self._lock:
            self._unusable, links, self._open = "The client is closed.", self._open, []
        for link in links:
            link.close()

    def _may_move(self) -> bool:
        if allowed := time.monotonic() - self._moves[0] >= ROUND_S:
            self._moves.append(time.monotonic())
        return allowed

    def _disown_if_forked(self) -> None:
        if self._pid != os.getpid():
            if not all(link.can_follow_a_fork for link in self._open):
                self._unusable = "This client was used before a fork. Make it after the fork."
            _inherited.extend(self._open)
            self._open, self._lock, self._pid = [], threading.Lock(), os.getpid()
