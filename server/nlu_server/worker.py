"""One serving process, from loading the model to draining its streams."""

import asyncio
import ctypes
import gc
import logging
import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import grpc
import uvloop
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

import nlu
from nlu.engine import Model
from nlu.errors import NluError
from nlu.frames import Utterance
from nlu_server import metrics, security, service
from nlu_server.dispatcher import Dispatcher
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings, StartupError
from nlu_server.stores import Store
from nlu_server.stores.memory import MemoryStore

log = logging.getLogger(__name__)

CHECK_INTERVAL_S = 0.25
FULL_COLLECTION_S = 60  # At most about this often: with 2,000 streams, one takes 150 ms.
GRPC_OPTIONS = {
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


def run(settings: Settings, on_ready: Callable[[], None] = lambda: None) -> None:
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # Until the loop takes it, it would be fatal.

    async def main() -> None:
        await Worker(settings).serve(on_ready)

    uvloop.run(main())


class Worker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._store = _open_store(settings)
        self._dispatcher = Dispatcher(self._load_model(), self._store, settings)
        self._service = service.Service(self._dispatcher, settings)
        self._health = health.aio.HealthServicer()
        self._store_up: bool | None = None
        self._stop, self._reload = asyncio.Event(), asyncio.Event()

    async def serve(self, on_ready: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self._stop.set)
        loop.add_signal_handler(signal.SIGINT, self._stop.set)
        loop.add_signal_handler(signal.SIGHUP, self._reload.set)
        if supervisor := multiprocessing.parent_process():
            loop.add_reader(supervisor.sentinel, self._stop.set)

        server, address = self._bind()
        await self._check_store()
        await server.start()
        _release_freed_memory()
        gc.freeze()  # Modules are most of the heap, and every full collection would walk them.
        gc.set_threshold(*gc.get_threshold()[:2], round(FULL_COLLECTION_S / CHECK_INTERVAL_S))
        chores = [
            asyncio.create_task(self._keep_house()),
            asyncio.create_task(self._swap_models()),
            asyncio.create_task(self._store.watch_deletions(self._forget)),
        ]
        log.info("Serving.", extra={"address": address, **self._describe_model()})
        on_ready()

        await self._stop.wait()
        log.info("Draining.", extra={"streams": len(self._service.streams)})
        if supervisor:
            loop.remove_reader(supervisor.sentinel)
        for chore in chores:
            chore.cancel()
        await self._health.enter_graceful_shutdown()
        self._service.drain()  # `stop` alone would wait out its grace on idle streams.
        await server.stop(self._settings.drain_seconds)
        await self._dispatcher.close()
        await self._store.close()

    def _bind(self) -> tuple[grpc.aio.Server, str]:
        settings = self._settings
        options = GRPC_OPTIONS | {"grpc.so_reuseport": int(settings.workers > 1)}
        server = grpc.aio.server(handlers=[self._service.handler()], options=list(options.items()))
        health_pb2_grpc.add_HealthServicer_to_server(self._health, server)
        names = (service.NAME, health.SERVICE_NAME, reflection.SERVICE_NAME)
        reflection.enable_server_reflection(names, server)
        tls = security.credentials(settings)
        try:
            port = (
                server.add_secure_port(settings.address, tls)
                if tls
                else server.add_insecure_port(settings.address)
            )
        except RuntimeError:
            causes = "the port is in use" + (", or the TLS files are not a PEM pair" if tls else "")
            raise StartupError(f"Cannot listen on {settings.address}. Perhaps {causes}.") from None
        return server, replace(settings, port=port).address

    def _load_model(self) -> Model:
        model = nlu.load(self._settings.model, self._settings.backend)
        reading = model.read(Utterance("Warm up before the first caller.", "user"), model.blank)
        model.frame(reading)
        list(model.decoder.lexicon.find(reading.utterance.text, reading.words))  # Builds its index.
        model.recall(reading.vectors, reading.state)
        return model

    def _describe_model(self) -> dict[str, str]:
        model = self._dispatcher.sessions.model
        return {"model_id": model.id, "backend": model.backend.name}

    def _forget(self, key: str) -> None:
        self._dispatcher.sessions.cache.forget(key)

    async def _swap_models(self) -> None:
        # Always the same thread, so that each model reuses the heap that the last one freed.
        loader = ThreadPoolExecutor(1, "loader")
        while await self._reload.wait():
            self._reload.clear()
            try:
                model = await asyncio.wrap_future(loader.submit(self._load_model))
            except Exception as error:  # Whatever is wrong with it, the old model keeps serving.
                metrics.reloads.labels("refused").inc()
                cause = str(error) if isinstance(error, NluError) else type(error).__name__
                log.error("Refused the new model.", extra={"cause": cause})
                continue
            if model.id != self._dispatcher.sessions.model.id:
                self._dispatcher.use(model)
            del model
            metrics.reloads.labels("loaded").inc()
            log.info("Loaded the model.", extra=self._describe_model())
            await asyncio.sleep(CHECK_INTERVAL_S)  # Turns in hand let go of the old model.
            await asyncio.wrap_future(loader.submit(_release_freed_memory))

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(CHECK_INTERVAL_S)
            self._dispatcher.sessions.cache.expire()
            metrics.cached.set(len(self._dispatcher.sessions.cache))
            metrics.queue_depth.set(self._dispatcher.depth)
            metrics.streams.set(len(self._service.streams))
            # Turnover hides new objects from the collector's own count, until they take 40 ms.
            gc.collect(1)
            await self._check_store()

    async def _check_store(self) -> None:
        cause = None
        try:
            await self._store.check()
        except Refusal as refusal:
            cause = str(refusal)
        if (up := cause is None) == self._store_up:
            return
        if not up:
            log.error("The store is down.", extra={"cause": cause})
        elif self._store_up is not None:
            log.info("The store is back.")
        self._store_up = up
        metrics.store_up.set(up)
        statuses = health_pb2.HealthCheckResponse
        for name in ("", service.NAME):
            await self._health.set(name, statuses.SERVING if up else statuses.NOT_SERVING)


def _release_freed_memory() -> None:
    """Loading frees several times a model's size, which glibc would keep for itself."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _open_store(settings: Settings) -> Store:
    if not settings.redis:
        return MemoryStore(settings.session_ttl, settings.deletion_ttl, settings.store_mb * 2**20)
    from nlu_server.stores.redis import RedisStore

    return RedisStore(settings.redis, settings.session_ttl, settings.deletion_ttl)
