"""Each way of sending turns, as a function from a dialog to its turns' times."""

import asyncio
import time
import uuid
from collections.abc import Callable, Iterator
from queue import SimpleQueue
from typing import Any

import grpc
import torch

from benchmarks.timing import Script, cabert_sized, milliseconds
from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.training.inputs.batches import CPU_GRAIN, collate, on_device, read_batch
from nlu.training.inputs.targets import ExampleMaker
from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_client import AsyncClient
from nlu_client.turns import SPEAKERS

Interface = Callable[[Script], list[float]]


def sessions_of(source: Any) -> Interface:
    """For the SDK's `Client` and the library's `Model` alike."""

    def play(script: Script) -> list[float]:
        session = source.session()
        return milliseconds(lambda turn: session.turn(*turn), script)

    return play


def async_sdk(address: str, runner: asyncio.Runner) -> Interface:
    client = AsyncClient(address)

    async def play(script: Script) -> list[float]:
        session, times = client.session(), []
        for turn in script:
            started = time.perf_counter()
            await session.turn(*turn)
            times.append(1000 * (time.perf_counter() - started))
        return times

    return lambda script: runner.run(play(script))


def raw_stream(address: str) -> Interface:
    requests: SimpleQueue[pb.ConverseRequest] = SimpleQueue()
    responses = NluServiceStub(grpc.insecure_channel(address)).Converse(iter(requests.get, None))

    def send(turn: pb.Turn) -> None:
        requests.put(pb.ConverseRequest(turn=turn))
        assert not next(responses).HasField("error")

    return lambda script: milliseconds(send, _turns(script))


def raw_parse(address: str) -> Interface:
    stub = NluServiceStub(grpc.insecure_channel(address))
    return lambda script: milliseconds(
        lambda turn: stub.Parse(pb.ParseRequest(turn=turn)), _turns(script)
    )


def stateless(parse: Callable[[str], object]) -> Interface:
    """Rasa has no use for the system's turns, and is not sent them."""
    return lambda script: milliseconds(lambda turn: turn[1] == "user" and parse(turn[0]), script)


def whole_dialog_each_turn(folder: ModelFolder) -> Interface:
    """As CaBERT-SLU's authors run it: BERT-base, eager, over all the dialog so far."""
    network = cabert_sized(folder.manifest.schema)
    maker = ExampleMaker(folder.tokenizer(), network.schema)

    @torch.no_grad()
    def read(turns: list[Turn]) -> None:
        if turns[-1].speaker == "user":
            batch = collate([maker.steps(turns)], CPU_GRAIN)
            read_batch(network, on_device(batch, torch.device("cpu")))

    return lambda script: milliseconds(
        read, ([Turn(*turn) for turn in script[: end + 1]] for end in range(len(script)))
    )


def _turns(script: Script) -> Iterator[pb.Turn]:
    session_id = uuid.uuid4().hex
    for index, (text, speaker) in enumerate(script):
        yield pb.Turn(
            session_id=session_id,
            turn_id=str(index),
            turn_index=index,
            text=text,
            speaker=SPEAKERS[speaker],
        )
