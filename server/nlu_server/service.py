"""The five calls of NluService."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NoReturn

import grpc
from google.protobuf.message import DecodeError, Message

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics, wire
from nlu_server.dispatcher import Answer, Caller, Dispatcher
from nlu_server.refusals import STATUS, Refusal, invalid
from nlu_server.security import Tenants
from nlu_server.sessions import session_key
from nlu_server.settings import Settings
from nlu_server.stream import Stream

NAME = pb.DESCRIPTOR.services_by_name["NluService"].full_name
Context = grpc.aio.ServicerContext[Any, Any]


class Service:
    def __init__(self, dispatcher: Dispatcher, settings: Settings) -> None:
        self.streams: set[Stream] = set()
        self._dispatcher, self._settings = dispatcher, settings
        self._tenants = Tenants(settings.token_file)
        self._draining = False

    def handler(self) -> grpc.GenericRpcHandler:
        return grpc.method_handlers_generic_handler(
            NAME,
            {
                "Converse": grpc.stream_stream_rpc_method_handler(
                    self._converse, response_serializer=pb.ConverseResponse.SerializeToString
                ),
                "Parse": self._unary(pb.ParseRequest, self._parse),
                "GetSession": self._unary(pb.GetSessionRequest, self._get_session),
                "DeleteSession": self._unary(pb.DeleteSessionRequest, self._delete_session),
                "GetModel": self._unary(pb.GetModelRequest, self._get_model),
            },
        )

    def drain(self) -> None:
        self._draining = True
        for stream in self.streams:
            stream.drain()

    async def _converse(self, _: object, context: Context) -> None:
        caller = await self._identify(context, streaming=True)
        if len(self.streams) >= self._settings.max_streams:
            message = f"The worker has its limit of {len(self.streams):,} streams (--max-streams)."
            metrics.errors.labels("CODE_OVERLOADED").inc()
            await _abort(context, pb.Error(code=pb.Error.CODE_OVERLOADED, message=message))
        stream = Stream(context, caller, self._dispatcher, max(self._settings.max_queue // 4, 1))
        if self._draining:
            stream.drain()
        self.streams.add(stream)
        try:
            await stream.run()
        finally:
            self.streams.remove(stream)

    async def _parse(self, request: pb.ParseRequest, caller: Caller) -> Message:
        if not request.HasField("turn"):
            raise invalid("The request has no turn.")
        answers: asyncio.Queue[Answer] = asyncio.Queue()
        self._dispatcher.submit(request.turn, caller, answers.put_nowait)
        answer = await answers.get()
        return pb.ParseResponse(frame=answer) if isinstance(answer, pb.Frame) else answer

    async def _get_session(self, request: pb.GetSessionRequest, caller: Caller) -> Message:
        turns = await self._dispatcher.sessions.history(_key(request.session_id, caller))
        return pb.GetSessionResponse(turns=turns)

    async def _delete_session(self, request: pb.DeleteSessionRequest, caller: Caller) -> Message:
        await self._dispatcher.sessions.delete(_key(request.session_id, caller))
        return pb.DeleteSessionResponse()

    async def _get_model(self, request: pb.GetModelRequest, caller: Caller) -> Message:
        model = self._dispatcher.sessions.model
        schema = model.manifest.schema
        return pb.GetModelResponse(
            model_id=model.id,
            backend=model.backend.name,
            intents=schema.intents,
            acts=schema.acts,
            slots=schema.slot_names,
        )

    def _unary(
        self, request_type: type[Message], method: Callable[[Any, Caller], Awaitable[Message]]
    ) -> "grpc.RpcMethodHandler[bytes, bytes]":
        async def handle(raw: bytes, context: Context) -> bytes:
            caller = await self._identify(context, streaming=False)
            try:
                response = await method(request_type.FromString(raw), caller)
            except DecodeError:
                response = invalid("The request is malformed, or its text is not UTF-8.").error
            except Refusal as refusal:
                metrics.errors.labels(pb.Error.Code.Name(refusal.error.code)).inc()
                response = refusal.error
            if isinstance(response, pb.Error):
                await _abort(context, response)
            return response.SerializeToString()

        return grpc.unary_unary_rpc_method_handler(handle)

    async def _identify(self, context: Context, streaming: bool) -> Caller:
        tenant = self._tenants.identify(context.invocation_metadata() or ())
        if tenant is None:
            metrics.errors.labels("UNAUTHENTICATED").inc()
            await context.abort(
                grpc.StatusCode.UNAUTHENTICATED,
                "Send a valid token as `authorization: Bearer TOKEN`.",
            )
        return Caller(tenant, context.peer(), streaming)


def _key(session_id: str, caller: Caller) -> str:
    if not session_id:
        raise invalid("session_id is empty.")
    wire.check_id("session_id", session_id)
    return session_key(caller.tenant, session_id)


async def _abort(context: Context, error: pb.Error) -> NoReturn:
    await context.abort(
        STATUS[error.code], error.message, (("nlu-error-bin", error.SerializeToString()),)
    )
