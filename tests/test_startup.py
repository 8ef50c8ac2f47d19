"""What may happen to a server before it serves."""

import signal

import psutil
import pytest

from nlu_server.cli import serve
from tests.support.processes import Server, free_port, wait_until


def test_two_supervisors_that_start_together_cannot_share_a_port(redis):
    arguments = ("--redis", redis.url, "--workers", 2, "--port", free_port())
    with Server(*arguments, wait=False) as one, Server(*arguments, wait=False) as two:
        for server in (one, two):
            wait_until(server.has_settled, 90)
        (refused,) = [server for server in (one, two) if server.process.poll() is not None]
        assert "already in use" in refused.log


@pytest.mark.parametrize("workers", [1, 2])
def test_hangups_during_start_up_end_nothing(redis, workers):
    with Server("--redis", redis.url, "--workers", workers, wait=False) as server:
        process = psutil.Process(server.process.pid)
        # No program can do anything about a signal until its interpreter has started.
        wait_until(lambda: any("numpy" in each.path for each in process.memory_maps()))

        def hang_up_until_serving():
            server.process.send_signal(signal.SIGHUP)
            return len(server.events("Serving.")) == workers or server.process.poll() is not None

        wait_until(hang_up_until_serving, 90)
        assert server.process.poll() is None
        assert not server.events("Replacing a worker.")


def test_the_variables_of_a_kubernetes_service_are_not_settings(monkeypatch):
    for name in ("NLU_PORT", "NLU_METRICS_PORT"):
        monkeypatch.setenv(name, "tcp://10.0.0.11:50051")
    monkeypatch.setenv("NLU_WORKERS", "3")
    settings = serve.make_context("serve", []).params
    assert (settings["port"], settings["metrics_port"], settings["workers"]) == (50051, None, 3)
