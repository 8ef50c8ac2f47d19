"""Imports are late, so that the GPU tests run where only torch and the model's needs exist."""

import os
import uuid

import hypothesis
import pytest

from tests.support import toy
from tests.support.processes import Redis, Server

os.environ.setdefault("OMP_NUM_THREADS", "1")
# A busy machine would otherwise shed turns at random. The tests of shedding set their own.
os.environ["NLU_DEADLINE_MS"] = "60000"
hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=80,
    suppress_health_check=list(hypothesis.HealthCheck),
)  # fmt: skip
hypothesis.settings.load_profile("seeded")


@pytest.fixture(scope="session")
def folder():
    from nlu.folder import ModelFolder

    return ModelFolder.open()


@pytest.fixture(scope="session")
def model():
    import nlu

    return nlu.load(backend="onnx")


@pytest.fixture(scope="session")
def reference():
    import nlu

    return nlu.load(backend="torch")


@pytest.fixture(scope="session")
def toy_encoder(tmp_path_factory):
    return toy.write_encoder(tmp_path_factory.mktemp("encoder"))


@pytest.fixture(scope="session")
def toy_data(tmp_path_factory):
    return toy.write_dialogs(tmp_path_factory.mktemp("data") / "train.jsonl", 90)


@pytest.fixture(scope="session")
def toy_model(tmp_path_factory, toy_encoder, toy_data):
    """The folder of a small model that was really trained."""
    from nlu.data.reading import read
    from nlu.training.train import train

    out = tmp_path_factory.mktemp("toy") / "model"
    recipe = toy.recipe(toy_encoder, epochs=28, augmentation=toy.PLAIN)
    train(read([toy_data], "train"), out, recipe)
    return out


@pytest.fixture(scope="session")
def redis():
    with Redis() as process:
        yield process


@pytest.fixture(scope="session")
def server(redis):
    with Server("--redis", redis.url, "--backend", "onnx", "--http-port", 0) as process:
        yield process


@pytest.fixture
def client(server):
    from nlu_client import Client

    with Client(server.address) as connected:
        yield connected


@pytest.fixture(scope="session")
def stub(server):
    import grpc

    from nlu_api.v1.nlu_pb2_grpc import NluServiceStub

    with grpc.insecure_channel(server.address) as channel:
        yield NluServiceStub(channel)


@pytest.fixture
def session_id():
    return uuid.uuid4().hex
