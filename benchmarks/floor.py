"""The least that any server could do: answer each request on a stream, after one Redis call.

With `model` as its last argument it first runs the model, and so pays for sharing a core with it.
"""

import sys
from collections.abc import AsyncIterator

import grpc
import uvloop
from redis.asyncio import Redis

import nlu
from nlu_api.v1.nlu_pb2 import ConverseRequest


async def main(port: str, url: str, work: str) -> None:
    session = nlu.load(backend="onnx").session() if work == "model" else None
    redis = Redis.from_url(url, socket_timeout=None)

    async def converse(
        _: AsyncIterator[bytes], context: grpc.aio.ServicerContext[bytes, bytes]
    ) -> None:
        while isinstance(raw := await context.read(), bytes):
            if session:
                session.user(ConverseRequest.FromString(raw).turn.text)
            await redis.set("floor", 1)
            await context.write(b"")

    methods: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
        "Converse": grpc.stream_stream_rpc_method_handler(converse)
    }
    server = grpc.aio.server(
        handlers=[grpc.method_handlers_generic_handler("nlu_api.v1.NluService", methods)]
    )
    server.add_insecure_port(f"127.0.0.1:{port}")
    await server.start()
    await server.wait_for_termination()


if __name__ == "__main__":
    uvloop.run(main(*sys.argv[1:]))
