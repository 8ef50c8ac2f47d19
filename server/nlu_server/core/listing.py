"""Finds a caller's sessions. Nothing is indexed for this, so it adds no work to a turn."""

import asyncio
from collections.abc import AsyncIterator

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import records
from nlu_server.core.sessions import session_key
from nlu_server.refusals import Refusal, invalid
from nlu_server.settings import Settings
from nlu_server.stores import Store

KEY_PREFIX = session_key("", "").rpartition(":")[0] + ":"


class Listing:
    def __init__(self, store: Store, settings: Settings) -> None:
        self._store = store
        knows_callers = settings.token_file or settings.client_ca
        self._is_open_to_anyone = settings.allow_unauthenticated and not knows_callers
        self._one_read = asyncio.Lock()  # However many callers list, turns keep the store.

    async def session_ids(self, tenant: str) -> AsyncIterator[list[str]]:
        """A key is a digest of the tenant and the id, and the session's first turn holds the id."""
        if self._is_open_to_anyone:
            raise invalid(
                "With --allow-unauthenticated, only its id guards a session, so ids are not "
                "listed. Name the sessions, or start the server with --token-file."
            )
        async for keys in self._store.keys(KEY_PREFIX):
            ids = [await self._id_at(key) for key in keys]
            if own := [each for each, key in zip(ids, keys) if session_key(tenant, each) == key]:
                yield own

    async def _id_at(self, key: str) -> str:
        """Empty for a session that is deleted or damaged, or has just expired."""
        async with self._one_read:
            await asyncio.sleep(0)  # The in-process store never yields to other sessions.
            try:
                page = await self._store.history(key, 0)
                return records.read(page.records[0]).turn.session_id if page.records else ""
            except Refusal as refusal:
                if refusal.error.code == pb.Error.CODE_UNAVAILABLE:
                    raise
                return ""
