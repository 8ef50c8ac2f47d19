"""What each path does. The handlers' docstrings go into the OpenAPI document."""

import asyncio

from aiohttp import web
from msgspec import Raw, json

from nlu.frames import Frame
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import Caller, Core, messages
from nlu_server.http import rasa, shapes
from nlu_server.http.errors import HttpError
from nlu_server.http.routing import Route, read_json
from nlu_server.refusals import invalid


class Api:
    def __init__(self, core: Core) -> None:
        self.serving = False
        self._core = core

    async def add_turn(self, request: web.Request) -> Frame:
        """Understands a turn in its session's context. The first final turn creates the session."""
        caller = self._identify(request)
        turn = (await read_json(request, shapes.Turn)).to_wire()
        turn.session_id = _session_id(request)
        return await self._understand(turn, caller)

    async def parse(self, request: web.Request) -> Frame:
        """Understands a turn on its own, and stores nothing."""
        caller = self._identify(request)
        return await self._understand((await read_json(request, shapes.LoneTurn)).to_wire(), caller)

    async def get_session(self, request: web.Request) -> dict[str, object]:
        """Gives the stored turns and their frames. An unknown session has none."""
        caller, session_id = self._identify(request), _session_id(request)
        query, turns = pb.GetSessionRequest(session_id=session_id, paged=True), []
        while True:  # Each page is encoded on its own, so that other sessions run in between.
            page = await self._core.history(query, caller)
            turns += [Raw(json.encode(shapes.LabelledTurn.from_wire(each))) for each in page.turns]
            if not page.next_page_token:
                return {"id": session_id, "turns": turns}
            query.page_token = page.next_page_token
            await asyncio.sleep(0)

    async def delete_session(self, request: web.Request) -> None:
        """Deletes the session, so that no resend or replay can bring it back."""
        caller = self._identify(request)
        await self._core.delete(_session_id(request), caller)

    async def get_model(self, request: web.Request) -> shapes.Model:
        """Gives the model's labels, and each slot's type and questions."""
        self._identify(request)
        return shapes.Model.from_wire(self._core.describe_model())

    async def parse_for_rasa(self, request: web.Request) -> rasa.RasaReply:
        """Stands in for Rasa's NLU. `message_id`, where Rasa puts the sender, is the session."""
        message = await read_json(request, rasa.RasaMessage)
        caller = self._identify(request, message.token or request.query.get("token"))
        if reply := rasa.reply_to_payload(message.text):
            return reply
        session_id = "" if message.message_id is None else str(message.message_id)
        turn = pb.Turn(session_id=session_id, text=message.text)
        frame = await self._understand(turn, caller)
        return rasa.reply_to_text(message.text, frame, self._core.model.manifest.schema.requests)

    async def check_health(self, request: web.Request) -> shapes.Health:
        """Says whether turns can be answered now. Use it for readiness, not for liveness."""
        if not self.serving:
            raise HttpError("UNAVAILABLE", "The server is stopping, or cannot reach its store.")
        return shapes.Health("SERVING")

    async def _understand(self, turn: pb.Turn, caller: Caller) -> Frame:
        return messages.to_frame(await self._core.understand(turn, caller))

    def _identify(self, request: web.Request, token: str | None = None) -> Caller:
        header = f"Bearer {token}" if token else request.headers.get("Authorization", "")
        caller = self._core.identify(header, request.protocol.peername)
        if caller is None:
            raise HttpError(
                "UNAUTHENTICATED", "Send a valid token as `Authorization: Bearer TOKEN`."
            )
        return caller


def _session_id(request: web.Request) -> str:
    if not request.raw_path.isascii():
        raise invalid("Percent-encode the session id as UTF-8.")
    return request.match_info["id"]


ROUTES = [
    Route("POST", "/v1/sessions/{id}/turns", Api.add_turn, takes=shapes.Turn, gives=Frame),
    Route("GET", "/v1/sessions/{id}", Api.get_session, gives=shapes.Dialog),
    Route("DELETE", "/v1/sessions/{id}", Api.delete_session),
    Route("POST", "/v1/parse", Api.parse, takes=shapes.LoneTurn, gives=Frame),
    Route("GET", "/v1/model", Api.get_model, gives=shapes.Model),
    Route("POST", "/model/parse", Api.parse_for_rasa, takes=rasa.RasaMessage, gives=rasa.RasaReply),
    Route("GET", "/healthz", Api.check_health, gives=shapes.Health, public=True),
]
