"""Reads a session's stored turns, a page at a time."""

import asyncio
import hashlib
import re

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core import records
from nlu_server.refusals import Refusal, invalid
from nlu_server.stores import Store

# A token names the last turn of a page. The next page is read from that turn on, and so proves
# that it continues the same history.
_TOKEN = re.compile(r"([0-9]{1,9}):[0-9a-f]+")


async def read(store: Store, key: str, request: pb.GetSessionRequest) -> pb.GetSessionResponse:
    response = pb.GetSessionResponse(next_page_token=request.page_token)
    await _add_page(response, store, key)
    while response.next_page_token and not request.paged:
        await asyncio.sleep(0)  # The in-process store never yields to other sessions.
        await _add_page(response, store, key)
    return response


async def _add_page(response: pb.GetSessionResponse, store: Store, key: str) -> None:
    token = response.next_page_token
    if token and not _TOKEN.fullmatch(token):
        raise invalid("page_token is not the next_page_token of an earlier response.")
    start = int(token.partition(":")[0] or 0)
    page, more = await store.history(key, start)
    if token and not (page and _token(start, page[0]) == token):
        message = "The session changed while its history was read. Start from the first page."
        raise Refusal(pb.Error.CODE_TURN_CONFLICT, message)
    response.turns.extend(map(records.read, page[1:] if token else page))
    response.next_page_token = _token(start + len(page) - 1, page[-1]) if more else ""


def _token(index: int, record: bytes) -> str:
    return f"{index}:{hashlib.sha256(record).hexdigest()[:16]}"
