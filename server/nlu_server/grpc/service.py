"""The calls of NluService."""

from collections.abc import Awaitable, Callable
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import Caller, Core
from nlu_server.grpc.stream import Stream
from nlu_server.refusals import Refusal, invalid

NAME = pb.DESCRIPTOR.services_by_name["NluService"].full_name
STATUS = {
    pb.Error.CODE_INVALID_TURN: grpc.StatusCode.INVALID_ARGUMENT,
    pb.Error.CODE_TURN_CONFLICT: grpc.StatusCode.ABORTED,
    pb.Error.CODE_HISTORY_LOST: grpc.StatusCode.FAILED_PRECONDITION,
    pb.Error.CODE_OVERLOADED: grpc.StatusCode.RESOURCE_EXHAUSTED,
    pb.Error.CODE_UNAVAILABLE: grpc.StatusCode.UNAVAILABLE,
    pb.Error.CODE_INTERNAL: grpc.StatusCode.INTERNAL,
    pb.Error.CODE_SESSION_DELETED: grpc.StatusCode.NOT_FOUND,
}
Context = grpc.aio.ServicerContext[Any, Any]


class Service:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._streams: set[Stream] = set()
        self._draining = False

    def handler(self) -> grpc.GenericRpcHandler:
        return grpc.method_handlers_generic_handler(
            NAME,
            {
                "Converse": grpc.stream_stream_rpc_method_handler(
                    self._converse, response_serializer=pb.ConverseResponse.SerializeToString
                ),
                "Parse": self._unary(pb.ParseRequest, self._parse),
                "GetSession": self._unary(pb.GetSessionRequest, self._core.history),
                "DeleteSession": self._unary(pb.DeleteSessionRequest, self._delete_session),
                "GetModel": self._unary(pb.GetModelRequest, self._get_model),
                "ListSessions": grpc.unary_stream_rpc_method_handler(self._list_sessions),
            },
        )

    def drain(self) -> None:
        self._draining = True
        for stream in self._streams:
            stream.drain()

    async def _converse(self, _: object, context: Context) -> None:
        caller = (await self._identify(context))._replace(streaming=True)
        try:
            with self._core.admission.stream():
                await self._run(Stream(context, caller, self._core))
        except Refusal as refusal:
            await _abort(context, refusal)

    async def _run(self, stream: Stream) -> None:
        if self._draining:
            stream.drain()
        self._streams.add(stream)
        try:
            await stream.run()
        finally:
            self._streams.remove(stream)

    async def _parse(self, request: pb.ParseRequest, caller: Caller) -> Message:
        if not request.HasField("turn"):
            raise invalid("The request has no turn.")
        return pb.ParseResponse(frame=await self._core.understand(request.turn, caller))

    async def _delete_session(self, request: pb.DeleteSessionRequest, caller: Caller) -> Message:
        await self._core.delete(request.session_id, caller)
        return pb.DeleteSessionResponse()

    async def _get_model(self, request: pb.GetModelRequest, caller: Caller) -> Message:
        return self._core.describe_model()

    async def _list_sessions(self, _: bytes, context: Context) -> None:
        caller = await self._identify(context)
        try:
            with self._core.admission.stream():
                async for batch in self._core.session_ids(caller):
                    response = pb.ListSessionsResponse(session_ids=batch)
                    await context.write(response.SerializeToString())
        except Refusal as refusal:
            await _abort(context, refusal)

    def _unary(
        self, request_type: type[Message], method: Callable[[Any, Caller], Awaitable[Message]]
    ) -> "grpc.RpcMethodHandler[bytes, bytes]":
        async def handle(raw: bytes, context: Context) -> bytes:
            caller = await self._identify(context)
            try:
                return (await method(request_type.FromString(raw), caller)).SerializeToString()
            except DecodeError:
                await _abort(context, invalid("The request is malformed, or is not UTF-8."))
            except Refusal as refusal:
                await _abort(context, refusal)

        return grpc.unary_unary_rpc_method_handler(handle)

    async def _identify(self, context: Context) -> Caller:
        metadata: Any = context.invocation_metadata() or ()
        header = next((value for name, value in metadata if name == "authorization"), "")
        caller = self._core.identify(header, context.peer())
        if caller is None:
            await context.abort(
                grpc.StatusCode.UNAUTHENTICATED,
                "Send a valid token as `authorization: Bearer TOKEN`.",
            )
        return caller


async def _abort(context: Context, refusal: Refusal) -> NoReturn:
    error = refusal.error
    await context.abort(
        STATUS[error.code], error.message, (("nlu-error-bin", error.SerializeToString()),)
    )
