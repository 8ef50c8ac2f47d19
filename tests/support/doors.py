"""The same calls over gRPC and over HTTP, each spoken directly, with results in one form."""

import http.client
import json
import ssl
from contextlib import closing
from typing import NamedTuple
from urllib.parse import quote, urlsplit

import grpc
import msgspec
from google.protobuf.json_format import ParseDict

from nlu.frames import Frame
from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_server.core.messages import to_frame
from tests.support.wire import healthy


class Refused(Exception):
    def __init__(self, code, message="", stored_turns=None, **_):
        super().__init__(f"{code}: {message}")
        self.code, self.stored_turns = code, stored_turns


class Reply(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        assert self.headers.get_content_type() == "application/json"
        return json.loads(self.body)


def connect(url, context=None):
    address = urlsplit(url).netloc
    if context:
        return http.client.HTTPSConnection(address, timeout=60, context=context)
    return http.client.HTTPConnection(address, timeout=60)


def request(url, method, path, body=None, headers=None, context=None):
    """A dict is sent as JSON, and any other body as it is."""
    with closing(connect(url, context)) as connection:
        content = json.dumps(body).encode() if isinstance(body, dict) else body
        connection.request(method, path, content, headers or {})
        response = connection.getresponse()
        return Reply(response.status, response.headers, response.read())


class OverHttp:
    def __init__(self, server, token=None, tls=None):
        self._url, self._context = server.url, None
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}
        if tls:
            self._context = ssl.create_default_context(cafile=tls.ca)
            if tls.cert:
                self._context.load_cert_chain(tls.cert, tls.key)

    def say(self, session_id, text, **fields):
        path = f"{_path(session_id)}/turns" if session_id else "/v1/parse"
        return msgspec.json.decode(
            self._call("POST", path, {"text": text, **fields}).body, type=Frame
        )

    def texts(self, session_id):
        return [turn["text"] for turn in self._call("GET", _path(session_id)).json["turns"]]

    def delete(self, session_id):
        self._call("DELETE", _path(session_id))

    def model(self):
        model = self._call("GET", "/v1/model").json
        questions = {name: slot["ask"] for name, slot in model["slot_definitions"].items()}
        return model["model_id"], model["intents"], questions

    def healthy(self):
        return request(self._url, "GET", "/healthz").status == 200

    def _call(self, method, path, body=None):
        try:
            reply = request(self._url, method, path, body, self._headers, self._context)
        except OSError as error:
            raise Refused("UNAVAILABLE", str(error)) from None
        if reply.status >= 400:
            raise Refused(**reply.json["error"])
        return reply


class OverGrpc:
    def __init__(self, server, token=None, tls=None):
        self._server = server
        self._metadata = [("authorization", f"Bearer {token}")] if token else []
        if tls:
            pems = (path and path.read_bytes() for path in (tls.ca, tls.key, tls.cert))
            channel = grpc.secure_channel(server.address, grpc.ssl_channel_credentials(*pems))
        else:
            channel = grpc.insecure_channel(server.address)
        self._stub = NluServiceStub(channel)

    def say(self, session_id, text, speaker="user", **fields):
        for name in fields.keys() & {"options", "values"}:
            fields[name] = {slot: {"values": each} for slot, each in fields[name].items()}
        turn = pb.Turn(session_id=session_id, text=text, speaker=f"SPEAKER_{speaker.upper()}")
        return to_frame(self._call("Parse", pb.ParseRequest(turn=ParseDict(fields, turn))).frame)

    def texts(self, session_id):
        history = self._call("GetSession", pb.GetSessionRequest(session_id=session_id))
        return [each.turn.text for each in history.turns]

    def delete(self, session_id):
        self._call("DeleteSession", pb.DeleteSessionRequest(session_id=session_id))

    def model(self):
        model = self._call("GetModel", pb.GetModelRequest())
        questions = {slot.name: list(slot.ask) for slot in model.slot_definitions}
        return model.model_id, list(model.intents), questions

    def healthy(self):
        return healthy(self._server)

    def _call(self, method, message):
        try:
            return getattr(self._stub, method)(message, metadata=self._metadata, timeout=60)
        except grpc.RpcError as failure:
            if not (details := dict(failure.trailing_metadata() or ()).get("nlu-error-bin")):
                raise Refused(failure.code().name, failure.details()) from None
        error = pb.Error.FromString(details)
        code = pb.Error.Code.Name(error.code).removeprefix("CODE_")
        stored_turns = error.stored_turns if error.HasField("stored_turns") else None
        raise Refused(code, error.message, stored_turns)


def _path(session_id):
    return f"/v1/sessions/{quote(session_id, safe='')}"
