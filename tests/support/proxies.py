"""A proxy that ends HTTP/2, as nginx does, and so answers pings whatever is behind it."""

from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

import grpc


class Balancer(grpc.GenericRpcHandler):
    """Gives each new call to the next replica."""

    def __init__(self, *replicas):
        self._channels = [grpc.insecure_channel(each) for each in replicas]
        self._next = cycle(self._channels)
        options = [("grpc.http2.max_ping_strikes", 0)]
        self._server = grpc.server(ThreadPoolExecutor(8), [self], options=options)
        self.address = f"127.0.0.1:{self._server.add_insecure_port('127.0.0.1:0')}"
        self._server.start()

    def service(self, details):
        call = next(self._next).stream_stream(details.method)
        return grpc.stream_stream_rpc_method_handler(lambda requests, _: call(requests))

    def close(self):
        self._server.stop(0)
        for channel in self._channels:
            channel.close()
