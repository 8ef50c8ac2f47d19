"""One call through a real Pipecat pipeline. It runs in Pipecat's environment.

Frames stand in for the recognizer and the bot's voice. The aggregators are Pipecat's own.
"""

import asyncio
import json
import sys

from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.tests.utils import SleepFrame, run_test
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies

from listener import Listener
from nlu_client import AsyncClient
from pipecat_processor import NluProcessor


def script(question, transcripts):
    yield frames.LLMFullResponseStartFrame()
    yield from (frames.TTSTextFrame(word, "word") for word in question.split())
    yield frames.LLMFullResponseEndFrame()
    yield SleepFrame(0.5)
    yield frames.VADUserStartedSpeakingFrame()
    for text, is_final in transcripts:
        yield SleepFrame(0.3)
        kind = frames.TranscriptionFrame if is_final else frames.InterimTranscriptionFrame
        yield kind(text, "caller", "")
    yield SleepFrame(0.3)
    yield frames.VADUserStoppedSpeakingFrame()
    yield SleepFrame(2)


async def main(address, session_id, question, transcripts):
    async def on_frame(text, frame):
        print(json.dumps([text, frame.partial, [slot.text for slot in frame.slots]]))

    strategies = UserTurnStrategies(stop=[SpeechTimeoutUserTurnStopStrategy()])
    aggregators = LLMContextAggregatorPair(
        LLMContext(), user_params=LLMUserAggregatorParams(user_turn_strategies=strategies)
    )
    async with AsyncClient(address) as client:
        nlu = NluProcessor(Listener(client.session(session_id), on_frame))
        pipeline = Pipeline([nlu, aggregators.user(), aggregators.assistant()])
        await run_test(pipeline, frames_to_send=[*script(question, transcripts)], start_timeout=30)


asyncio.run(main(**json.load(sys.stdin)))
