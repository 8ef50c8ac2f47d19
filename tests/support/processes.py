"""Real servers on loopback. The benchmarks use these too."""

import asyncio
import fcntl
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from functools import cache
from pathlib import Path

TOOLS = Path(__file__).parents[2] / ".tools"


def wait_until(condition, seconds=30, what="a condition"):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"timed out waiting for {what}"
        time.sleep(0.02)
    return result


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@cache
def program(name):
    """From the PATH or, with no need for root, from conda-forge."""
    if found := shutil.which(name):
        return found
    path = TOOLS / name / "bin" / name
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # Test processes run side by side.
        if not path.exists():
            # In a process of its own, which keeps rattler's threads out of the tests'.
            subprocess.run([sys.executable, __file__, name], check=False)
    assert path.exists(), f"{name} is not on the PATH, and conda-forge did not supply it"
    return str(path)


async def _install(name):
    import rattler

    virtual = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], [name], virtual_packages=virtual)
    await rattler.install(records, TOOLS / name, show_progress=False)


class Process:
    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.send_signal(signal.SIGCONT)
        self.process.terminate()
        try:
            return self.process.wait(15)
        except subprocess.TimeoutExpired:
            self.kill()
            raise


class Redis(Process):
    def __init__(self, *config, sentinel=False):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        self._folder = tempfile.TemporaryDirectory()
        file = Path(self._folder.name, "redis.conf")
        common = [f"port {self.port}", "bind 127.0.0.1", f"dir {self._folder.name}"]
        file.write_text("\n".join([*common, *([] if sentinel else ['save ""']), *config]))
        self._command = [program("redis-server"), file, *["--sentinel"] * sentinel]
        self.start()

    def start(self):
        self.process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        wait_until(lambda: listening(self.port), what="Redis")

    def client(self, **options):
        import redis

        return redis.Redis.from_url(self.url, **options)


class Server(Process):
    def __init__(self, *arguments, env=None, wait=True):
        self._arguments = [str(each) for each in arguments]
        self._env = os.environ | (env or {})
        self.port = 0
        self.start() if wait else self._launch()

    def start(self):
        """Again after a stop, on the same port."""
        self._launch()
        wait_until(self.has_settled, 90, "the server")
        assert self.process.poll() is None, self.log
        self.address = self.events("Serving.")[0]["address"]
        self.port = int(self.address.rpartition(":")[2])

    def _launch(self):
        self._log = tempfile.NamedTemporaryFile()  # noqa: SIM115
        command = [sys.executable, "-m", "nlu", "serve", "--port", str(self.port), *self._arguments]
        self.process = subprocess.Popen(command, stderr=self._log, env=self._env)

    def has_settled(self):
        return self.events("Serving.") or self.process.poll() is not None

    @property
    def log(self):
        return Path(self._log.name).read_text()

    @property
    def url(self):
        """With --http-port."""
        return self.events("Serving.")[0]["url"]

    def events(self, message):
        lines = [line for line in self.log.split("\n")[:-1] if line.startswith("{")]
        return [event for event in map(json.loads, lines) if event["message"] == message]

    def reload(self, expect="Loaded the model."):
        before = len(self.events(expect))
        self.process.send_signal(signal.SIGHUP)
        wait_until(lambda: len(self.events(expect)) > before, what=expect)


def run_nlu(*arguments, stdin=None, check=True):
    command = [sys.executable, "-m", "nlu", *map(str, arguments)]
    result = subprocess.run(command, input=stdin, capture_output=True, text=True, timeout=240)
    assert "Traceback" not in result.stderr, result.stderr
    assert check in (None, result.returncode == 0), result.stdout + result.stderr
    return result


if __name__ == "__main__":
    asyncio.run(_install(sys.argv[1]))
