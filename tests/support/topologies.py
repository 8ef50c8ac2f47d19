"""Redis as operators run it, and a proxy that loses replies."""

import socket
import threading
from contextlib import ExitStack, contextmanager, suppress

from tests.support.processes import Redis, free_port, wait_until

PASSWORD = "hunter2-in-redis"


@contextmanager
def sentinel():
    """Yields the URL and the primary, which has a replica."""
    common = [f"requirepass {PASSWORD}", f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0"]
    with (
        Redis(*common) as primary,
        Redis(*common, f"replicaof 127.0.0.1 {primary.port}") as replica,
    ):
        info = replica.client(password=PASSWORD).info
        wait_until(lambda: info()["master_link_status"] == "up", what="replication")
        with Redis(
            f"sentinel monitor main 127.0.0.1 {primary.port} 1",
            f"sentinel auth-pass main {PASSWORD}",
            "sentinel down-after-milliseconds main 1000",
            "sentinel failover-timeout main 3000",
            "requirepass watcher",
            sentinel=True,
        ) as watcher:
            replicas = watcher.client(password="watcher", protocol=2).sentinel_slaves
            wait_until(lambda: [r for r in replicas("main") if r["master-link-status"] == "ok"])
            query = "?sentinel_password=watcher"
            yield f"redis+sentinel://:{PASSWORD}@127.0.0.1:{watcher.port}/main{query}", primary


@contextmanager
def cluster(*overrides):
    """Yields the URL and one of three primaries, which has a replica."""
    with ExitStack() as stack:
        buses = [free_port() for _ in range(4)]
        config = ["cluster-enabled yes", "cluster-node-timeout 1000", "repl-diskless-sync-delay 0"]
        nodes = [
            stack.enter_context(Redis(*config, *overrides, f"cluster-port {bus}")) for bus in buses
        ]
        clients = [node.client(protocol=2) for node in nodes]

        def ask(client, *words):
            return client.execute_command("CLUSTER", *words)

        for number, (first, last) in enumerate([(0, 5460), (5461, 10922), (10923, 16383)]):
            ask(clients[number], "ADDSLOTSRANGE", first, last)
            ask(clients[number], "SET-CONFIG-EPOCH", number + 1)
        for client in clients[1:]:
            ask(client, "MEET", "127.0.0.1", nodes[0].port, buses[0])
        wait_until(
            lambda: all(b"cluster_state:ok" in ask(c, "INFO") for c in clients), what="a cluster"
        )
        ask(clients[3], "REPLICATE", ask(clients[0], "MYID"))
        wait_until(lambda: clients[3].info().get("master_link_status") == "up", what="replication")
        wait_until(lambda: all(b"slave" in ask(c, "NODES") for c in clients), what="gossip")
        yield "redis+cluster://" + ",".join(f"127.0.0.1:{node.port}" for node in nodes), nodes[0]


class LossyProxy:
    """In front of Redis. After `drop(n)`, n connections end before an append's reply."""

    def __init__(self, port):
        self._port, self._to_drop, self.dropped = port, 0, 0
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def drop(self, count):
        self._to_drop = count

    def close(self):
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                near = self._listener.accept()[0]
                far, doomed = socket.create_connection(("127.0.0.1", self._port)), threading.Event()
                for ends in ((near, far, doomed, True), (far, near, doomed, False)):
                    threading.Thread(target=self._pump, args=ends, daemon=True).start()

    def _pump(self, source, sink, doomed, outbound):
        with suppress(OSError), source:
            while data := source.recv(65536):
                is_append = outbound and b"\r\nappend\r\n" in data
                if is_append and self._to_drop > 0 and not doomed.is_set():
                    self._to_drop -= 1
                    doomed.set()
                elif not outbound and doomed.is_set():
                    self.dropped += 1
                    break
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
