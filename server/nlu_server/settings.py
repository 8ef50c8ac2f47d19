"""How one server is run. `docs/operations.md` explains each limit."""

import ipaddress
from dataclasses import dataclass, field
from pathlib import Path

from nlu.errors import NluError

MAX_ID_LENGTH = 256
MIN_DELETION_MEMORY_S = 3600


class StartupError(NluError):
    """The server cannot start as it was asked to."""


@dataclass(frozen=True)
class Settings:
    model: Path | None = None
    backend: str = "auto"
    host: str = "127.0.0.1"
    port: int = 50051
    http_port: int | None = None
    workers: int = 1
    redis: str | None = field(default=None, repr=False)
    session_ttl: float = 1800
    time_zone: str = ""
    metrics_port: int | None = None
    drain_seconds: float = 5

    tls_cert: Path | None = None
    tls_key: Path | None = None
    client_ca: Path | None = None
    token_file: Path | None = None
    allow_unauthenticated: bool = False
    allow_plaintext: bool = False
    allow_origin: tuple[str, ...] = ()

    deadline_ms: float = 250
    max_turns: int = 20_000
    max_streams: int = 4096
    max_queue: int = 4096
    cache_mb: float = 256
    store_mb: float = 1024

    @property
    def address(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def deletion_ttl(self) -> float:
        return max(self.session_ttl, MIN_DELETION_MEMORY_S)

    def check(self) -> None:
        if self.workers > 1 and not self.redis:
            raise StartupError("Workers share their sessions through Redis. Add --redis URL.")
        if bool(self.tls_cert) != bool(self.tls_key) or (self.client_ca and not self.tls_cert):
            raise StartupError("TLS needs both --tls-cert and --tls-key.")
        if _is_loopback(self.host):
            return
        if not (self.token_file or self.client_ca or self.allow_unauthenticated):
            raise StartupError(
                f"On {self.host}, anyone who can connect could read every session. "
                "Add --token-file or --client-ca, or else --allow-unauthenticated."
            )
        if self.token_file and not (self.tls_cert or self.allow_plaintext):
            raise StartupError(
                f"On {self.host}, tokens would cross the network in the clear. "
                "Add --tls-cert and --tls-key or, if a proxy encrypts, --allow-plaintext."
            )


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
