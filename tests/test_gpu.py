"""The GPU runner on the CPU device and, where there is one, on a GPU."""

import os
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest
import torch

import nlu
from nlu.data.dialogs import span_slot, utterance
from nlu.data.reading import read
from nlu.engine import Model
from nlu.errors import BackendError
from nlu.folder.weights import load_network
from nlu.frames import Utterance
from nlu.runtime.gpu import as_it_is, check_agreement
from nlu.runtime.gpu.engine_cache import cache_folder, cached_engine
from nlu.runtime.gpu.runner import Runner
from nlu.training.inputs.batches import GPU_GRAIN, collate
from nlu.training.inputs.targets import ExampleMaker
from nlu.training.loss import Objective
from nlu.training.optimizer import Updater
from nlu.training.recipe import Recipe, Schedule
from nlu.training.train import train
from tests.support.processes import run_nlu
from tests.support.turns import agreement, long_scripts, play, scripts

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs an NVIDIA GPU")
needs_tensorrt = pytest.mark.skipif(not find_spec("tensorrt"), reason="needs TensorRT")


def on_cpu(folder, dtype=torch.float32, compiler=as_it_is, **options):
    return Model(folder, Runner("cpu", load_network(folder).to(dtype), compiler, (1, 4), **options))


def side_by_side(model, dialogs):
    """Steps all the dialogs together, in batches as large as the backend takes."""
    memories, frames = [model.blank] * len(dialogs), [[] for _ in dialogs]
    for place in range(max(map(len, dialogs))):
        readings = {
            n: model.begin(Utterance(*d[place]), memories[n])
            for n, d in enumerate(dialogs)
            if place < len(d)
        }
        while waiting := [reading for reading in readings.values() if not reading.done]:
            model.advance(waiting[: model.backend.max_batch])
        for number, reading in readings.items():
            memories[number] = reading.memory
            frames[number].append(model.frame(reading))
    return [frame for each in frames for frame in each]


@pytest.fixture(scope="module")
def expected(reference):
    return side_by_side(reference, long_scripts(8))


def test_a_batch_takes_the_smallest_bucket_that_fits(folder):
    runner = on_cpu(folder).backend
    assert [runner.shape_for(*each) for each in [(1, 16), (1, 17), (2, 3), (4, 64)]] == [
        (1, 16),
        (1, 32),
        (4, 16),
        (4, 64),
    ]


def test_padding_slots_and_eviction_change_nothing(folder, reference):
    dialogs = [*scripts(), *scripts()[:5], [("word " * 200, "user"), ("", "user")]]
    frames = side_by_side(on_cpu(folder, slots=8), dialogs)  # Fewer slots than sessions.
    theirs = side_by_side(reference, dialogs)
    assert agreement(frames, theirs) == 1
    assert [a.confidence for f in frames for a in f.acts] == pytest.approx(
        [a.confidence for f in theirs for a in f.acts], abs=1e-3
    )


def test_the_oldest_memory_is_evicted_and_a_dropped_one_frees_its_slot(folder):
    model = on_cpu(folder, slots=8)
    first = model.read(Utterance("a bus", "user"), model.blank).memory
    for _ in range(20):
        model.read(Utterance("a partial", "user"), model.blank)
    assert first.slot is not None
    kept = [model.read(Utterance("a table", "user"), model.blank).memory for _ in range(7)]
    assert first.slot is None
    assert kept[-1].slot is not None


def test_a_recalled_session_goes_on_alike(folder):
    model = on_cpu(folder)
    asked = model.read(Utterance("Which city are you leaving from?", "system"), model.blank)
    answers = [
        model.read(Utterance("Reno", "user"), m)
        for m in (asked.memory, model.recall(asked.vectors, asked.state))
    ]
    assert answers[0].scores[0].turn == pytest.approx(answers[1].scores[0].turn, abs=1e-3)


def test_float16_makes_the_decisions_of_float32(folder, expected):
    model = on_cpu(folder, torch.float16)
    check_agreement(model.backend, folder)
    frames = side_by_side(model, long_scripts(8))
    assert all(
        0 <= each.confidence <= 1 for f in frames for each in f.intents + f.acts + f.slots
    )  # No NaN.
    assert agreement(frames, expected) >= 0.99


@pytest.mark.parametrize("error", [2.0, float("nan")])
def test_a_backend_that_disagrees_will_not_serve(folder, error):
    def miscompile(step, _):
        def wrong(*inputs):
            packed, memory = step(*inputs)
            return packed + error, memory

        return wrong

    with pytest.raises(BackendError, match="disagrees with float32"):
        check_agreement(on_cpu(folder, compiler=miscompile).backend, folder)


def test_a_stale_or_damaged_engine_is_built_again(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    builds = []

    def build(path):
        builds.append(path)
        path.write_text(f"engine {len(builds)}")

    def engine(version):
        return cached_engine({"tensorrt": version}, build, lambda path: path.read_text())

    assert [engine("10"), engine("10")] == ["engine 1"] * 2
    next(cache_folder().iterdir()).write_text("engine ?")
    assert [engine("10"), engine("11"), engine("10")] == ["engine 2", "engine 3", "engine 2"]


@pytest.mark.parametrize("opened", [".", "..", "../.."])
def test_engines_load_only_from_a_folder_that_nobody_else_can_change(opened, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    loaded = []
    cached_engine({}, lambda path: path.write_text("a pickle"), loaded.append)
    shared = (cache_folder() / opened).resolve()
    shared.chmod(0o777)
    with pytest.raises(BackendError, match=f"chmod go-w {shared}"):
        cached_engine({}, lambda path: path.write_text("a pickle"), loaded.append)
    assert len(loaded) == 1


def test_engines_do_not_load_from_another_users_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(os, "getuid", lambda: tmp_path.stat().st_uid + 1)
    with pytest.raises(BackendError, match="another user"):
        cached_engine({}, lambda path: path.write_text("a pickle"), lambda path: path)


def test_every_input_of_an_engine_starts_its_own_allocation(folder):
    """TensorRT wants addresses aligned to 256 bytes, which on a GPU every allocation is."""
    offsets = set()

    def watching(step, _):
        def watched(*inputs):
            offsets.update(each.storage_offset() for each in inputs)
            return step(*inputs)

        return watched

    on_cpu(folder, compiler=watching)
    assert offsets == {0}


@pytest.mark.skipif(torch.cuda.is_available(), reason="there is a GPU")
@pytest.mark.parametrize("command", [["serve", "--port", 0, "--backend", "cuda"], ["compile"]])
def test_with_no_gpu_a_named_backend_stops_with_the_fix(command):
    assert "--backend onnx" in run_nlu(*command, check=False).stderr
    assert nlu.load().backend.name == "onnx"


@pytest.mark.skipif(
    not find_spec("torch_tensorrt"), reason="needs torch-tensorrt, which is for Linux on x86"
)
def test_tensorrt_lowers_the_serving_graph_to_one_engine():
    """In a process of its own, because it stands in for TensorRT's module."""
    result = subprocess.run(
        [sys.executable, "-m", "tests.support.lowering"], capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr[-4000:]
    assert result.stdout.splitlines()[-1] == "A planted operator was refused."


@needs_gpu
@pytest.mark.parametrize(
    "backend", ["cuda", pytest.param("tensorrt", marks=[needs_tensorrt, pytest.mark.timeout(3600)])]
)
def test_on_a_gpu(backend, expected):
    model = nlu.load(backend=backend)
    batched = side_by_side(model, long_scripts(8))
    alone = [frame for script in long_scripts(8) for frame in play(model.session(), script)]
    assert agreement(batched, expected) >= 0.99
    assert agreement(batched, alone) >= 0.995
    asked = model.read(Utterance("Which city are you leaving from?", "system"), model.blank)
    answer = model.read(Utterance("Reno", "user"), model.recall(asked.vectors, asked.state))
    assert model.frame(answer).slots[0].name == "origin"


@needs_gpu
def test_on_a_gpu_a_bot_trains_and_then_answers_as_on_a_cpu(tmp_path):
    bot = Path(__file__).parent / "cases/bots/travel.yml"
    corpus = read([bot], "train")
    train(corpus, tmp_path / "bot", Recipe())
    turns = [[(dialog.turns[0].text, "user")] for dialog in corpus.dialogs]
    ours, theirs = (
        side_by_side(nlu.load(tmp_path / "bot", backend=name), turns) for name in ("cuda", "torch")
    )
    assert agreement(ours, theirs) >= 0.97
    right = [
        {intent.name for intent in frame.intents} == {i.name for i in dialog.turns[0].intents}
        for frame, dialog in zip(ours, corpus.dialogs)
    ]
    assert sum(right) >= 0.9 * len(right)


@needs_gpu
@pytest.mark.parametrize("adversarial", [0, 0.5])
def test_on_a_gpu_a_replayed_training_step_equals_an_eager_one(adversarial, folder):
    maker = ExampleMaker(folder.tokenizer(), folder.manifest.schema)
    dialogs = [
        utterance(text, ["GetRide"], [span_slot("city", text, 0, 4)]).turns * 2
        for text in ("Reno weather", "Oslo by bus", "Lima, please", "Bern hotels") * 2
    ]

    def losses(replay):
        network = load_network(folder).requires_grad_(True).cuda()
        schedule = Schedule(learning_rate=1e-4, adversarial=adversarial)
        updater = Updater(Objective(network, schedule).cuda(), replay)
        for step, turns in enumerate(dialogs):
            updater.update(collate([maker.steps(turns)], GPU_GRAIN), rate=1 / (1 + step))
            yield updater.loss.item()

    eager = list(losses(replay=False))
    assert list(losses(replay=True)) == pytest.approx(eager, rel=0.02)
    assert eager[4] < 0.9 * eager[0]
