"""Runs several workers on one port, passes signals on, and replaces any that dies."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from multiprocessing.connection import wait
from multiprocessing.context import SpawnProcess
from multiprocessing.synchronize import Event

from prometheus_client import multiprocess

from nlu.errors import NluError
from nlu_server import hangups, logs, metrics, worker
from nlu_server.settings import Settings, StartupError

log = logging.getLogger(__name__)

RESTART_PAUSE_S = 0.5


class Supervisor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._spawner = multiprocessing.get_context("spawn")  # gRPC does not survive a fork.
        self._has_served = self._spawner.Event()
        self._workers: list[SpawnProcess] = []
        self._stopping = False

    def run(self) -> None:
        with _reserve_ports(self._settings) as settings, tempfile.TemporaryDirectory() as shared:
            self._settings = settings
            os.environ[metrics.SHARED_FOLDER] = shared
            if self._settings.metrics_port is not None:
                metrics.serve(self._settings.host, self._settings.metrics_port)
            for number in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
                signal.signal(number, self._on_signal)
            try:
                while not self._stopping:
                    self._tend()
            finally:
                self._stop_workers()

    def _tend(self) -> None:
        while len(self._workers) < self._settings.workers:
            process = self._spawner.Process(target=_work, args=(self._settings, self._has_served))
            hangups.hold()  # The worker inherits this, and releases them when it can reload.
            process.start()
            self._workers.append(process)
            hangups.release()
        wait([process.sentinel for process in self._workers], timeout=0.1)
        for process in [each for each in self._workers if not each.is_alive()]:
            self._workers.remove(process)
            multiprocess.mark_process_dead(process.pid)
            if self._stopping:
                return
            if not self._has_served.is_set():
                raise StartupError("A worker could not start. Its log line above has the cause.")
            log.error(
                "Replacing a worker.", extra={"worker": process.pid, "exit": process.exitcode}
            )
            time.sleep(RESTART_PAUSE_S)

    def _on_signal(self, number: int, _: object) -> None:
        if number != signal.SIGHUP:
            self._stopping = True
            return
        for process in self._workers:
            if process.pid and process.is_alive():
                os.kill(process.pid, signal.SIGHUP)

    def _stop_workers(self) -> None:
        for process in self._workers:
            process.terminate()
        for process in self._workers:
            process.join(self._settings.drain_seconds + 2)
            process.kill()


def _work(settings: Settings, has_served: Event) -> None:
    logs.configure()
    try:
        worker.run(settings, has_served.set)
    except NluError as error:
        log.error("Cannot start.", extra={"cause": str(error)})
        sys.exit(1)


@contextmanager
def _reserve_ports(settings: Settings) -> Iterator[Settings]:
    """Yields the settings with a real number in place of each port that is 0."""
    http = settings.http_port
    with (
        _reserve_port(settings) as port,
        nullcontext() if http is None else _reserve_port(replace(settings, port=http)) as http_port,
    ):
        yield replace(settings, port=port, http_port=http_port)


@contextmanager
def _reserve_port(settings: Settings) -> Iterator[int]:
    """Workers share the port with SO_REUSEPORT, and so would a second server, without a word.

    Until they listen, no TCP socket can keep that server out and also let them in. The UDP port of
    the same number is the lock: it can be bound only once.
    """
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    with socket.socket(family, socket.SOCK_DGRAM) as lock, socket.socket(family) as shared:
        try:
            with socket.create_server((settings.host, settings.port), family=family) as alone:
                address = alone.getsockname()
                lock.bind(address)
            shared.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
            shared.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
            shared.bind(address)  # So that the kernel does not hand the port out meanwhile.
        except OSError as error:
            raise StartupError(f"Cannot listen on {settings.address}: {error.strerror}.") from None
        yield address[1]
