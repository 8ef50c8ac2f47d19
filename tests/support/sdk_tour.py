"""Every call of the SDK, for running in other environments: `python sdk_tour.py HOST:PORT`."""

import asyncio
import sys

from nlu_client import AsyncClient, Client


def tour(address):
    with Client(address) as client:
        slot = client.model().slots[0]
        call = client.session(time_zone="Europe/Oslo", values={slot: ["Rao"]})
        call.system("Which one?", expects=[slot], options={slot: ["a", "b"]})
        assert call.user("the sec", partial=True).partial
        (question,) = call.history()
        assert question.options == {slot: ["a", "b"]}
        assert question.time.utcoffset() is not None
        assert client.parse("hello").turn_index == 0
    asyncio.run(_continue(address, call.id))


async def _continue(address, session_id):
    async with AsyncClient(address) as client, client.session(session_id) as call:
        assert (await call.user("the second")).turn_index == 1
        await call.delete()
        assert await call.history() == []


if __name__ == "__main__":
    tour(sys.argv[1])
