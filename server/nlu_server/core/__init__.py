"""All that the server does, whatever the transport. A turn goes through these in order:

tenants     says whose it is
admission   takes it or sheds it
dispatcher  keeps it behind its session's earlier turns
sessions    finds its context, and stores it with its frame
reader      runs the model over it
scheduler   shares the model between callers
"""

import asyncio
from collections.abc import AsyncIterator, Hashable, Iterator
from contextlib import contextmanager

from nlu.engine import Model
from nlu_api.v1 import nlu_pb2 as pb
from nlu_server import metrics
from nlu_server.core import history, messages
from nlu_server.core.admission import Admission, Arrival
from nlu_server.core.dispatcher import Answer, Caller, Dispatcher, Reply
from nlu_server.core.listing import Listing
from nlu_server.core.sessions import session_key
from nlu_server.core.tenants import Tenants
from nlu_server.refusals import Refusal, invalid
from nlu_server.settings import Settings
from nlu_server.stores import Store

__all__ = ["Answer", "Caller", "Core"]


class Core:
    """What a door calls. Every call is counted in the metrics, and raises only `Refusal`."""

    def __init__(self, model: Model, store: Store, settings: Settings) -> None:
        self.admission = Admission(settings)
        self._store = store
        self._listing = Listing(store, settings)
        self._tenants = Tenants(settings.token_file)
        self._dispatcher = Dispatcher(model, store, self.admission, settings)

    @property
    def model(self) -> Model:
        return self._dispatcher.sessions.model

    def identify(self, authorization: str, peer: Hashable) -> Caller | None:
        """From the header's value and a name for the connection. None without a valid token."""
        tenant = self._tenants.identify(authorization)
        if tenant is None:
            metrics.errors.labels("UNAUTHENTICATED").inc()
            return None
        return Caller(tenant, peer)

    async def understand(self, turn: pb.Turn, caller: Caller) -> pb.Frame:
        """The turn goes on, and may be stored, even if this call is cancelled."""
        answers: asyncio.Queue[Answer] = asyncio.Queue()
        self.submit(turn, caller, answers.put_nowait, Arrival())
        answer = await answers.get()
        if isinstance(answer, pb.Error):
            raise Refusal.of(answer)
        assert isinstance(answer, pb.Frame), "only a stream's partials are superseded"
        return answer

    def submit(self, turn: pb.Turn, caller: Caller, reply: Reply, arrival: Arrival) -> None:
        """`understand` for a stream: `reply` is called once, in the order of the session."""
        self._dispatcher.submit(turn, caller, reply, arrival)

    async def history(self, request: pb.GetSessionRequest, caller: Caller) -> pb.GetSessionResponse:
        with _refusals_counted():
            return await history.read(self._store, _key(request.session_id, caller), request)

    async def session_ids(self, caller: Caller) -> AsyncIterator[list[str]]:
        with _refusals_counted():
            async for batch in self._listing.session_ids(caller.tenant):
                yield batch

    async def delete(self, session_id: str, caller: Caller) -> None:
        with _refusals_counted():
            await self._dispatcher.sessions.delete(_key(session_id, caller))

    def describe_model(self) -> pb.GetModelResponse:
        return messages.model_message(self.model)

    # The rest is for the worker.

    def use(self, model: Model) -> None:
        self._dispatcher.use(model)

    def forget(self, key: str) -> None:
        self._dispatcher.sessions.forget(key)

    def keep_house(self) -> None:
        self._dispatcher.sessions.keep_house()
        metrics.queue_depth.set(self.admission.depth)
        metrics.backlog.set(self.admission.backlog.seconds)
        metrics.streams.set(self.admission.streams)

    async def close(self) -> None:
        await self._dispatcher.close()


def _key(session_id: str, caller: Caller) -> str:
    if not session_id:
        raise invalid("session_id is empty.")
    messages.check_id("session_id", session_id)
    return session_key(caller.tenant, session_id)


@contextmanager
def _refusals_counted() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        metrics.count_error(refusal.error)
        raise
