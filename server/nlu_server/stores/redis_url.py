"""One URL for each way of running Redis. No message here may quote it: it holds passwords."""

from typing import Any
from urllib.parse import unquote, urlsplit

from redis.asyncio import Redis, RedisCluster, Sentinel
from redis.asyncio.cluster import ClusterNode
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff

from nlu_server.settings import StartupError

FORMS = (
    "redis://[user:password@]host[:port][/db], "
    "redis+sentinel://[user:password@]host:port[,host:port]/service[/db], "
    "redis+cluster://[user:password@]host:port[,host:port] or unix:///path. "
    "Write rediss for TLS, and percent-encode the password."
)
SENTINEL_TIMEOUT_S = 0.3
CLUSTER_TIMEOUT_S = 0.5


def connect(url: str) -> Redis | RedisCluster:
    try:
        return _client(url)
    except (ValueError, TypeError, KeyError):
        raise StartupError(f"The Redis URL is not valid. Use {FORMS}") from None


def _client(url: str) -> Redis | RedisCluster:
    # The script is idempotent, so one retry on a fresh connection is safe. The store sets its own
    # deadline over each call, which makes a timer on each socket operation wasted time.
    options: dict[str, Any] = {"retry": Retry(NoBackoff(), 1), "socket_timeout": None}
    parts = urlsplit(url)
    scheme, _, mode = parts.scheme.partition("+")
    if not mode:
        client = Redis.from_url(url, **options)
        client.connection_pool.make_connection()  # Refuses unknown options now.
        return client

    login, at, hosts = parts.netloc.rpartition("@")
    default_port = {"sentinel": 26379, "cluster": 6379}[mode]
    nodes = [urlsplit(f"//{host}") for host in hosts.split(",")]
    addresses = [(node.hostname or "localhost", node.port or default_port) for node in nodes]
    service, _, database = parts.path.strip("/").partition("/")
    options |= parse_url(f"{scheme}://{login}{at}host/{database}?{parts.query}")
    del options["host"]
    options["ssl"] = options.pop("connection_class", None) is not None
    if mode == "cluster":
        # Only a timeout of its own makes this client look for the successor of a silent primary.
        options["socket_timeout"] = options["socket_connect_timeout"] = CLUSTER_TIMEOUT_S
        return RedisCluster(startup_nodes=[ClusterNode(*each) for each in addresses], **options)

    if not service:
        raise ValueError("no service name")
    to_sentinels = {name: value for name, value in options.items() if name.startswith("ssl")} | {
        "username": options.pop("sentinel_username", None),
        "password": options.pop("sentinel_password", None),
        "socket_timeout": SENTINEL_TIMEOUT_S,
        "socket_connect_timeout": SENTINEL_TIMEOUT_S,
        "retry": Retry(NoBackoff(), 0),
    }
    return Sentinel(addresses, sentinel_kwargs=to_sentinels).master_for(unquote(service), **options)
