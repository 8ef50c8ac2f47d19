"""One serving process, from loading the model to draining its streams."""

import asyncio
import ctypes
import gc
import logging
import multiprocessing
import signal
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import uvloop

import nlu
from nlu.engine import Model
from nlu.errors import NluError
from nlu.frames import Utterance
from nlu_server import hangups, metrics
from nlu_server.core import Core
from nlu_server.door import Door
from nlu_server.grpc import GrpcDoor
from nlu_server.preemption import Preemption
from nlu_server.refusals import Refusal
from nlu_server.settings import Settings
from nlu_server.stores import Store
from nlu_server.stores.memory import MemoryStore

log = logging.getLogger(__name__)

CHECK_INTERVAL_S = 0.25
# With 2,000 streams one stalls every turn for 150 ms, and turns leave it almost nothing to find.
FULL_COLLECTION_S = 600


def run(settings: Settings, on_ready: Callable[[], None] = lambda: None) -> None:
    async def main() -> None:
        await Worker(settings).serve(on_ready)

    uvloop.run(main())


class Worker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._store = _open_store(settings)
        self._core = Core(self._load_model(), self._store, settings)
        # Each by the name under which the log gives its address.
        self._doors: dict[str, Door] = {"address": GrpcDoor(self._core, settings)}
        if settings.http_port is not None:
            from nlu_server.http import HttpDoor

            self._doors["url"] = HttpDoor(self._core, settings)
        self._store_up: bool | None = None
        self._stop, self._reload = asyncio.Event(), asyncio.Event()

    async def serve(self, on_ready: Callable[[], None]) -> None:
        loop = asyncio.get_running_loop()
        loop.add_signal_handler(signal.SIGTERM, self._stop.set)
        loop.add_signal_handler(signal.SIGINT, self._stop.set)
        loop.add_signal_handler(signal.SIGHUP, self._reload.set)
        hangups.release()
        if supervisor := multiprocessing.parent_process():
            loop.add_reader(supervisor.sentinel, self._stop.set)

        await self._check_store()
        addresses = {name: await door.open() for name, door in self._doors.items()}
        _release_freed_memory()
        gc.freeze()  # Modules are most of the heap, and every full collection would walk them.
        gc.set_threshold(*gc.get_threshold()[:2], 2**30)  # `_keep_house` times the full ones.
        chores = [
            asyncio.create_task(self._keep_house()),
            asyncio.create_task(self._watch_store()),
            asyncio.create_task(self._swap_models()),
            asyncio.create_task(self._store.watch_deletions(self._core.forget)),
        ]
        log.info("Serving.", extra=addresses | self._describe_model())
        on_ready()

        await self._stop.wait()
        log.info("Draining.", extra={"streams": self._core.admission.streams})
        if supervisor:
            loop.remove_reader(supervisor.sentinel)
        for chore in chores:
            chore.cancel()
        await asyncio.gather(*(door.drain() for door in self._doors.values()))
        await self._core.close()
        await self._store.close()

    def _load_model(self) -> Model:
        model = nlu.load(self._settings.model, self._settings.backend)
        # This also refuses a time zone that does not exist.
        first = Utterance("Warm up before the first caller.", time_zone=self._settings.time_zone)
        reading = model.read(first, model.blank)
        model.frame(reading)
        model.recall(reading.vectors, reading.state)
        return model

    def _describe_model(self) -> dict[str, str]:
        model = self._core.model
        return {"model_id": model.id, "backend": model.backend.name}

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
            if model.id != self._core.model.id:
                self._core.use(model)
            del model
            metrics.reloads.labels("loaded").inc()
            log.info("Loaded the model.", extra=self._describe_model())
            await asyncio.sleep(CHECK_INTERVAL_S)  # Turns in hand let go of the old model.
            await asyncio.wrap_future(loader.submit(_release_freed_memory))

    async def _keep_house(self) -> None:
        preemption = Preemption()
        for tick in count(1):
            await asyncio.sleep(CHECK_INTERVAL_S)
            self._core.keep_house()
            preemption.suit(self._core.admission.turns)
            # Turnover hides new objects from the collector's own count, until they take 40 ms.
            gc.collect(1 if tick % round(FULL_COLLECTION_S / CHECK_INTERVAL_S) else 2)

    async def _watch_store(self) -> None:
        while True:
            await asyncio.sleep(CHECK_INTERVAL_S)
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
        for door in self._doors.values():
            await door.report_health(up)


def _release_freed_memory() -> None:
    """Loading frees several times a model's size, which glibc would keep for itself."""
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)


def _open_store(settings: Settings) -> Store:
    if not settings.redis:
        return MemoryStore(settings.session_ttl, settings.deletion_ttl, settings.store_mb * 2**20)
    from nlu_server.stores.redis import RedisStore

    return RedisStore(settings.redis, settings.session_ttl, settings.deletion_ttl)
