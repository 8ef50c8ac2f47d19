"""Understands a Pipecat call. The processor goes between the recognizer and the user aggregator:

nlu = NluProcessor(Listener(client.session(), on_frame))
Pipeline([transport.input(), stt, nlu, user, llm, tts, transport.output(), assistant])
"""

from pipecat.frames.frames import (
    Frame,
    InterimTranscriptionFrame,
    LLMContextAssistantTurnFrame,
    LLMContextUserTurnFrame,
    TranscriptionFrame,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor

from listener import Listener


class NluProcessor(FrameProcessor):
    def __init__(self, listener: Listener) -> None:
        super().__init__(enable_direct_mode=True)  # A queue would drop turns at an interruption.
        self._listener = listener

    async def process_frame(self, frame: Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        match frame:
            case InterimTranscriptionFrame():
                self._listener.hear(frame.text, is_final=False)
            case TranscriptionFrame():
                self._listener.hear(frame.text, is_final=True)
            # The two aggregators send these back up the pipeline, each when its turn has ended.
            case LLMContextUserTurnFrame():
                self._listener.user_said(frame.text)
            case LLMContextAssistantTurnFrame():
                self._listener.bot_said(frame.text)
        await self.push_frame(frame, direction)
