"""One call through a real LiveKit AgentSession, with no room. It runs in LiveKit's environment.

A scripted recognizer stands in for a service, and none of LiveKit's hosted models is used.
"""

import asyncio
import json
import sys

from livekit import rtc
from livekit.agents import DEFAULT_API_CONNECT_OPTIONS, AgentSession, stt
from livekit.agents.voice.io import AudioInput

from listener import Listener
from livekit_agent import NluAgent
from nlu_client import AsyncClient

Kind = stt.SpeechEventType


class Silence(AudioInput):
    async def __anext__(self):
        await asyncio.sleep(0.02)
        return rtc.AudioFrame.create(16_000, 1, 320)


class ScriptedRecognizer(stt.STT):
    def __init__(self):
        super().__init__(capabilities=stt.STTCapabilities(streaming=True, interim_results=True))
        self.events = asyncio.Queue()

    def emit_speech(self, kind, text=""):
        self.events.put_nowait(stt.SpeechEvent(kind, alternatives=[stt.SpeechData("en", text)]))

    def stream(self, *, conn_options=DEFAULT_API_CONNECT_OPTIONS, **_):
        return ScriptedStream(stt=self, conn_options=conn_options)

    async def _recognize_impl(self, *_, **__):
        raise NotImplementedError


class ScriptedStream(stt.RecognizeStream):
    async def _run(self):
        while True:
            self._event_ch.send_nowait(await self._stt.events.get())


async def main(address, session_id, question, transcripts):
    ended, recognizer = asyncio.Event(), ScriptedRecognizer()

    async def on_frame(text, frame):
        print(json.dumps([text, frame.partial, [slot.text for slot in frame.slots]]))
        if not frame.partial:
            ended.set()

    handling = {"turn_detection": "stt", "interruption": {"mode": "vad"}}
    session = AgentSession(stt=recognizer, vad=None, turn_handling=handling)
    session.input.audio = Silence(label="silence")
    async with AsyncClient(address) as client:
        agent = NluAgent(Listener(client.session(session_id), on_frame), instructions="")
        await session.start(agent, record=False)
        await session.say(question)
        recognizer.emit_speech(Kind.START_OF_SPEECH)
        for text, is_final in transcripts:
            recognizer.emit_speech(
                Kind.FINAL_TRANSCRIPT if is_final else Kind.INTERIM_TRANSCRIPT, text
            )
            await asyncio.sleep(0.3)
        recognizer.emit_speech(Kind.END_OF_SPEECH)
        await asyncio.wait_for(ended.wait(), 30)
        await session.aclose()


asyncio.run(main(**json.load(sys.stdin)))
