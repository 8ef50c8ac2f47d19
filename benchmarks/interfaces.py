"""Each way of sending turns, as a function from a dialog to its turns' times."""

import asyncio
import json
import time
import uuid
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from queue import SimpleQueue
from typing import Any

import grpc
import torch

from benchmarks.timing import Script, cabert_sized, milliseconds
from nlu.data.dialogs import Turn
from nlu.folder import ModelFolder
from nlu.frames import Speaker
from nlu.training.inputs.batches import CPU_GRAIN, collate, on_device, read_batch
from nlu.training.inputs.targets import ExampleMaker
from nlu_api.v1 import nlu_pb2 as pb
from nlu_api.v1.nlu_pb2_grpc import NluServiceStub
from nlu_client import AsyncClient
from nlu_client.turns import SPEAKERS

Interface = Callable[[Script], list[float]]


def sessions_of(source: Any, rehearsed: bool = False) -> Interface:
    """For the SDK's `Client` and the library's `Model` alike.

    If `rehearsed`, each user turn is first sent as a partial, which is not timed.
    """

    def play(script: Script) -> list[float]:
        session = source.session()

        def turns() -> Iterator[tuple[str, Speaker]]:
            for text, speaker in script:
                if rehearsed and speaker == "user":
                    session.user(text, partial=True)
                yield text, speaker

        return milliseconds(lambda turn: session.turn(*turn), turns())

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


def raw_stream(address: str, rehearsed: bool = False) -> Interface:
    requests: SimpleQueue[pb.ConverseRequest] = SimpleQueue()
    responses = NluServiceStub(grpc.insecure_channel(address)).Converse(iter(requests.get, None))

    def send(turn: pb.Turn) -> None:
        requests.put(pb.ConverseRequest(turn=turn))
        assert not next(responses).HasField("error")

    def turns(script: Script) -> Iterator[pb.Turn]:
        for turn in _turns(script):
            if rehearsed and turn.speaker == pb.SPEAKER_USER:
                turn.partial = True
                send(turn)
                turn.partial = False
            yield turn

    return lambda script: milliseconds(send, turns(script))


def raw_parse(address: str) -> Interface:
    stub = NluServiceStub(grpc.insecure_channel(address))
    return lambda script: milliseconds(
        lambda turn: stub.Parse(pb.ParseRequest(turn=turn)), _turns(script)
    )


def raw_http(url: str) -> Interface:
    """On one kept-alive connection, with the client and the JSON library that call Rasa."""
    connection = HTTPConnection(url.removeprefix("http://"))

    def send(request: tuple[str, dict[str, object]]) -> None:
        path, turn = request
        connection.request("POST", path, json.dumps(turn).encode())
        assert "error" not in json.loads(connection.getresponse().read())

    def requests(script: Script) -> Iterator[tuple[str, dict[str, object]]]:
        for turn, (text, speaker) in zip(_turns(script), script):
            place = {n: getattr(turn, n) for n in ("turn_id", "turn_index", "previous_turn_id")}
            yield (
                f"/v1/sessions/{turn.session_id}/turns",
                place | {"text": text, "speaker": speaker},
            )

    return lambda script: milliseconds(send, requests(script))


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
            previous_turn_id=str(index - 1) if index else "",
            text=text,
            speaker=SPEAKERS[speaker],
        )
