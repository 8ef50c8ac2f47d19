"""Prometheus metrics. Every label's values are fixed here, by the contract or by the model."""

import os
from functools import cache

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    multiprocess,
    start_http_server,
)

from nlu.understand.sureness import UNSURE_BELOW, sureness
from nlu_api.v1.nlu_pb2 import SPEAKER_SYSTEM, Error, Frame, Turn
from nlu_server.settings import StartupError

SHARED_FOLDER = "PROMETHEUS_MULTIPROC_DIR"  # Read when a process first imports the library.
_SECONDS = (1e-4, 2.5e-4, 5e-4, 1e-3, 2e-3, 4e-3, 8e-3, 0.016, 0.05, 0.1, 0.25, 1, 2.5)

_stages = Histogram("nlu_stage_seconds", "Time spent on a turn.", ["stage"], buckets=_SECONDS)
total, queue, model, store, rebuild = map(
    _stages.labels, ("total", "queue", "model", "store", "rebuild")
)
batch_size = Histogram("nlu_batch_size", "Chunks in a step.", buckets=(1, 2, 4, 8, 16, 32, 64, 128))
_turns = Counter("nlu_turns", "Turns that were answered without an error.", ["kind"])
finals, partials, superseded = map(_turns.labels, ("final", "partial", "superseded"))
_lookups = Counter("nlu_cache_lookups", "Where a turn's context came from.", ["result"])
cache_hits, cache_misses, cache_rereads = map(_lookups.labels, ("hit", "vectors", "text"))
reused_partials = Counter("nlu_reused_partials", "Turns that repeated a partial, and took no step.")
_understood = Counter("nlu_user_turns", "Final user turns, by what was made of them.", ["result"])
_sure, _unsure, _out_of_scope = map(_understood.labels, ("sure", "unsure", "out_of_scope"))
_intent = cache(Counter("nlu_intents", "Intents in final user turns.", ["intent"]).labels)
errors = Counter("nlu_errors", "Refused requests.", ["code"])
reloads = Counter("nlu_model_reloads", "Attempts to swap the model.", ["result"])
queue_depth = Gauge("nlu_queue_depth", "Work admitted and unfinished.", multiprocess_mode="livesum")
backlog = Gauge("nlu_backlog_seconds", "Until the model is free.", multiprocess_mode="livemax")
streams = Gauge("nlu_streams", "Open Converse streams.", multiprocess_mode="livesum")
cached = Gauge("nlu_cached_sessions", "Sessions in the cache.", multiprocess_mode="livesum")
store_up = Gauge(
    "nlu_store_up", "1 if every worker reaches the store.", multiprocess_mode="livemin"
)


def count_error(error: Error) -> None:
    _errors_with(error.code).inc()


@cache
def _errors_with(code: Error.Code) -> Counter:
    return errors.labels(Error.Code.Name(code))


def count_understood(turn: Turn, frame: Frame) -> None:
    if turn.partial or turn.speaker == SPEAKER_SYSTEM:
        return
    if frame.out_of_scope:
        _out_of_scope.inc()
    else:
        (_unsure if sureness(frame) < UNSURE_BELOW else _sure).inc()
    for intent in frame.intents:
        _intent(intent.name).inc()


def serve(host: str, port: int) -> None:
    """Publishes this process's metrics or, in a supervisor, the sum of its workers'."""
    registry = REGISTRY
    if SHARED_FOLDER in os.environ:
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)
    try:
        start_http_server(port, host, registry)
    except OSError as error:
        raise StartupError(f"Metrics cannot be served on port {port}: {error.strerror}.") from None
