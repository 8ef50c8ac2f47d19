"""How to reach the servers: addresses, TLS, the token and gRPC's options."""

import os
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc

from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_client.errors import AuthenticationError, UnavailableError

OPTIONS = [
    # Notices a silent server in time to retry within the default timeout.
    ("grpc.keepalive_time_ms", 4000),
    ("grpc.http2.ping_timeout_ms", 3000),
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.min_reconnect_backoff_ms", 3000),  # Despite its name, the time allowed to connect.
    ("grpc.max_receive_message_length", -1),  # For a long session's history.
    ("grpc.use_local_subchannel_pool", 1),  # A connection of its own: workers share out those.
]
_LOCAL = re.compile(r"(localhost|127(\.\d+){3}|\[::1\])(:\d+)?|unix:.*")
PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Tls:
    """Paths of PEM files. `ca` defaults to the public authorities. The rest is for mutual TLS."""

    ca: PathLike | None = None
    cert: PathLike | None = None
    key: PathLike | None = None


class Channels:
    """A channel to each server. One is used until it fails, and then the next."""

    def __init__(
        self, api: Any, target: str | Sequence[str], token: str | None, tls: Tls | bool | None
    ) -> None:
        """`api` is `grpc` or `grpc.aio`."""
        self._targets = [
            each.strip() for each in (target.split(",") if isinstance(target, str) else target)
        ]
        random.shuffle(self._targets)
        if token and not re.fullmatch(r"[!-~]+", token := token.strip()):
            raise AuthenticationError("A token must be ASCII with no spaces.")
        self.metadata = (("authorization", f"Bearer {token}"),) if token else ()
        if tls is None:  # Unless told to, a token never crosses a network in the clear.
            tls = bool(token) and not all(map(_LOCAL.fullmatch, self._targets))
        self._credentials = _credentials(Tls() if tls is True else tls) if tls else None
        self._api = api
        self._current = 0
        self._stubs: dict[str, Any] = {}
        self.opened: list[Any] = []

    def current(self) -> tuple[str, Any]:
        target = self._targets[self._current]
        if target not in self._stubs:
            if self._credentials is None:
                channel = self._api.insecure_channel(target, OPTIONS)
            else:
                channel = self._api.secure_channel(target, self._credentials, OPTIONS)
            self.opened.append(channel)
            self._stubs[target] = NluServiceStub(channel)
        return target, self._stubs[target]

    def report(self, target: str, error: Exception) -> None:
        if isinstance(error, UnavailableError) and target == self._targets[self._current]:
            self._current = (self._current + 1) % len(self._targets)


def _credentials(tls: Tls) -> grpc.ChannelCredentials:
    ca, key, cert = (
        Path(path).read_bytes() if path else None for path in (tls.ca, tls.key, tls.cert)
    )
    if (key is None) != (cert is None):
        raise AuthenticationError("Mutual TLS needs both a certificate and its key.")
    return grpc.ssl_channel_credentials(ca, key, cert)
