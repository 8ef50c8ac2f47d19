"""Turns a call's transcripts into turns. The Pipecat and LiveKit examples both use it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from nlu_client import AsyncSession, ClientError, Frame
from nlu_client.results import Speaker

log = logging.getLogger(__name__)

OnFrame = Callable[[str, Frame], Awaitable[None]]
Pending = asyncio.Task[Frame | None]


class Listener:
    """Its methods return at once and never raise, so the call's audio never waits for the NLU."""

    def __init__(self, call: AsyncSession, on_frame: OnFrame) -> None:
        """`on_frame` gets the text and the frame of each user turn, partial or final."""
        self._call, self._on_frame = call, on_frame
        self._segments: list[str] = []
        self._latest: Pending | None = None

    def hear(self, transcript: str, is_final: bool) -> None:
        """A recognizer's final transcript ends only a segment. The user may go on after it."""
        if not (transcript := transcript.strip()):
            return
        self._send(" ".join([*self._segments, transcript]), "user", partial=True)
        if is_final:
            self._segments.append(transcript)

    def user_said(self, text: str) -> Pending:
        self._segments.clear()
        return self._send(text, "user")

    def bot_said(self, text: str) -> Pending:
        return self._send(text, "system")

    def _send(self, text: str, speaker: Speaker, partial: bool = False) -> Pending:
        self._latest = asyncio.create_task(self._understand(self._latest, text, speaker, partial))
        return self._latest

    async def _understand(
        self, earlier: Pending | None, text: str, speaker: Speaker, partial: bool
    ) -> Frame | None:
        if earlier:
            await asyncio.wait([earlier])
        if partial and asyncio.current_task() is not self._latest:
            return None  # More has been said since.
        try:
            frame = await self._call.turn(text, speaker, partial=partial)
        except ClientError as error:
            log.warning("A turn was not understood: %s", error)
            return None
        if speaker == "user":
            await self._on_frame(text, frame)
        return frame
