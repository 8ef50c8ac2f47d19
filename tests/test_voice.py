"""What the voice examples share. `make integrations` tries them in the real frameworks."""

import asyncio

from examples.voice.listener import Listener
from nlu_client import AsyncClient
from tests.support.doors import OverHttp


def test_segments_join_stale_partials_are_skipped_and_turns_keep_their_order(server, session_id):
    heard, paused = [], asyncio.Event()

    async def on_frame(text, frame):
        heard.append((text, frame.partial, frame.turn_index))
        paused.set()

    async def call():
        async with AsyncClient(server.address) as client:
            listener = Listener(client.session(session_id), on_frame)
            listener.bot_said("Where to?")
            for transcript in [("to", False), ("to San", True), (" ", True), ("Die", False)]:
                listener.hear(*transcript)
            await paused.wait()
            assert await listener.user_said("x" * 20_000) is None  # The call goes on.
            listener.user_said("to San Diego")
            listener.hear("today", is_final=False)
            await listener.user_said("today")

    asyncio.run(call())
    assert heard == [("to San Die", True, 1), ("to San Diego", False, 1), ("today", False, 2)]
    assert OverHttp(server).texts(session_id) == ["Where to?", "to San Diego", "today"]
