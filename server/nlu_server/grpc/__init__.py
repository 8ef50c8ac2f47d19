"""The gRPC door: NluService, the standard health check and reflection, on one port."""

from dataclasses import replace

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from nlu_server.core import Core
from nlu_server.grpc.service import NAME, Service
from nlu_server.settings import Settings, StartupError

OPTIONS = {
    # Below the SDK's interval, or its pings would end idle streams.
    "grpc.http2.min_ping_interval_without_data_ms": 2000,
    "grpc.keepalive_permit_without_calls": 1,
    # Finds the streams of clients that vanished.
    "grpc.keepalive_time_ms": 60_000,
    "grpc.http2.ping_timeout_ms": 20_000,
    "grpc.http2.max_pings_without_data": 0,
    # Turns are small. A window that grew would only hide a backlog in the transport.
    "grpc.http2.bdp_probe": 0,
    # Past these defaults of 1,000 and 3,000, gRPC cancels calls in a burst of reconnects.
    "grpc.server.max_pending_requests": 10_000,
    "grpc.server.max_pending_requests_hard_limit": 20_000,
}


class GrpcDoor:
    def __init__(self, core: Core, settings: Settings) -> None:
        self._settings = settings
        self._service = Service(core)
        self._health = health.aio.HealthServicer()
        options = OPTIONS | {"grpc.so_reuseport": int(settings.workers > 1)}
        self._server = grpc.aio.server(
            handlers=[self._service.handler()], options=list(options.items())
        )
        health_pb2_grpc.add_HealthServicer_to_server(self._health, self._server)
        names = (NAME, health.SERVICE_NAME, reflection.SERVICE_NAME)
        reflection.enable_server_reflection(names, self._server)

    async def open(self) -> str:
        address, tls = self._settings.address, _credentials(self._settings)
        try:
            port = (
                self._server.add_secure_port(address, tls)
                if tls
                else self._server.add_insecure_port(address)
            )
        except RuntimeError:
            causes = "the port is in use" + (", or the TLS files are not a PEM pair" if tls else "")
            raise StartupError(f"Cannot listen on {address}. Perhaps {causes}.") from None
        await self._server.start()
        return replace(self._settings, port=port).address

    async def report_health(self, serving: bool) -> None:
        statuses = health_pb2.HealthCheckResponse
        for name in ("", NAME):
            await self._health.set(name, statuses.SERVING if serving else statuses.NOT_SERVING)

    async def drain(self) -> None:
        await self._health.enter_graceful_shutdown()
        self._service.drain()  # `stop` alone would wait out its grace on idle streams.
        await self._server.stop(self._settings.drain_seconds)


def _credentials(settings: Settings) -> grpc.ServerCredentials | None:
    if settings.tls_cert is None or settings.tls_key is None:
        return None
    pair = (settings.tls_key.read_bytes(), settings.tls_cert.read_bytes())
    authority = settings.client_ca.read_bytes() if settings.client_ca else None
    return grpc.ssl_server_credentials([pair], authority, require_client_auth=authority is not None)
