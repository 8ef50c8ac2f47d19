"""How to reach the servers: addresses, TLS, the token and gRPC's options."""

import ipaddress
import os
import random
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import cycle
from pathlib import Path
from typing import Any

import grpc

from nlu_client.errors import AuthenticationError, ClientError, seconds

KEEPALIVE_S = 300.0  # gRPC's own servers and the proxies built on them refuse more frequent pings.
OPTIONS = [
    ("grpc.http2.max_pings_without_data", 0),
    ("grpc.initial_reconnect_backoff_ms", 100),
    ("grpc.max_reconnect_backoff_ms", 1000),
    ("grpc.min_reconnect_backoff_ms", 3000),  # Despite its name, the time allowed to connect.
    ("grpc.max_receive_message_length", -1),  # For the history from a server that has no pages.
    ("grpc.use_local_subchannel_pool", 1),  # A connection of its own: workers share out those.
]
_ADDRESS = re.compile(r"(?:dns:(?:///)?|ipv[46]:)?(?P<host>\[.*\]|[^:]*)(?::\d+)?")
PathLike = str | os.PathLike[str]


@dataclass(frozen=True)
class Tls:
    """Paths of PEM files. `ca` defaults to the public authorities. The rest is for mutual TLS."""

    ca: PathLike | None = None
    cert: PathLike | None = None
    key: PathLike | None = None


class Channels:
    """Opens a channel to each of the servers in turn."""

    def __init__(
        self,
        api: Any,
        target: str | Sequence[str],
        token: str | None,
        tls: Tls | bool | None,
        keepalive: float | None,
    ) -> None:
        """`api` is `grpc` or `grpc.aio`."""
        self.targets = [
            each.strip() for each in (target.split(",") if isinstance(target, str) else target)
        ]
        if not self.targets:
            raise ClientError("The list of servers is empty.")
        random.shuffle(self.targets)
        if token and not re.fullmatch(r"[!-~]+", token := token.strip()):
            raise AuthenticationError("A token must be ASCII with no spaces.")
        self.metadata = (("authorization", f"Bearer {token}"),) if token else ()
        if tls is None:  # Unless told to, a token never crosses a network in the clear.
            tls = bool(token) and not all(map(_is_local, self.targets))
        self._credentials = _credentials(Tls() if tls is True else tls) if tls else None
        ping_ms = round(min(1000 * seconds("keepalive", keepalive), 2**31 - 1))  # gRPC's "never".
        self._options = [*OPTIONS, ("grpc.keepalive_time_ms", ping_ms)]
        self._api, self._next_target = api, cycle(self.targets)

    def open_next(self) -> tuple[str, Any]:
        target = next(self._next_target)
        # gRPC would send even a loopback call, which has no TLS, to the environment's proxy.
        options = [*self._options, ("grpc.enable_http_proxy", int(not _is_local(target)))]
        if self._credentials is None:
            return target, self._api.insecure_channel(target, options)
        return target, self._api.secure_channel(target, self._credentials, options)


def _is_local(target: str) -> bool:
    if target.startswith(("unix:", "unix-abstract:")):
        return True
    host = match["host"].strip("[]") if (match := _ADDRESS.fullmatch(target)) else ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.lower() == "localhost"
    return address.is_loopback or address.is_unspecified


def _credentials(tls: Tls) -> grpc.ChannelCredentials:
    ca, key, cert = (
        Path(path).read_bytes() if path else None for path in (tls.ca, tls.key, tls.cert)
    )
    if (key is None) != (cert is None):
        raise AuthenticationError("Mutual TLS needs both a certificate and its key.")
    return grpc.ssl_channel_credentials(ca, key, cert)
