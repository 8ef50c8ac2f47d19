"""`python -m benchmarks.gpu`: checks each GPU backend against float32, then times its step.

It needs only torch and the model's own dependencies, and no network.
"""

import copy
from collections.abc import Iterator
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import click
import torch

from benchmarks.timing import cabert_sized, median, milliseconds, p99, table, workload
from nlu.engine import Model
from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.model.network import Network
from nlu.runtime.backend import Backend, Step
from nlu.runtime.eager import EagerBackend
from nlu.runtime.gpu import as_it_is
from nlu.runtime.gpu.runner import BATCH_SIZES, Runner
from tests.support.turns import agreement, play


def backends(network: Network, identity: str, device: str) -> Iterator[Backend]:
    yield EagerBackend(copy.deepcopy(network).to(device))
    on_gpu = device == "cuda"
    compact = copy.deepcopy(network).to(device, torch.float16 if on_gpu else torch.float32)
    yield Runner(
        "cuda" if on_gpu else "runner, no graphs",
        compact,
        as_it_is,
        BATCH_SIZES if on_gpu else (1, 2),
    )
    if on_gpu and find_spec("tensorrt"):
        from nlu.runtime.gpu.tensorrt import TensorRtCompiler

        yield Runner("tensorrt", compact, TensorRtCompiler(identity))


def step_times(backend: Backend, folder: ModelFolder, texts: list[str]) -> list[float]:
    """Host to host: the median and p99 at batch 1, turns a second in full batches, and the
    median from text to frame.
    """
    model, tokenizer = Model(folder, backend), folder.tokenizer()
    steps = [Step(tokenizer.split(text)[1][0].tokens, 0, model.blank) for text in texts]
    steps = [step._replace(memory=backend.step([step])[0].memory) for step in steps]
    alone = milliseconds(backend.step, ([step] for step in steps))
    batches = [steps[at : at + backend.max_batch] for at in range(0, len(steps), backend.max_batch)]
    rate = 1000 * len(steps) / sum(milliseconds(backend.step, batches))
    whole = milliseconds(model.session().user, texts)
    return [median(alone), p99(alone), rate, median(whole)]


@click.command()
@click.option(
    "--device",
    type=click.Choice(["cuda", "cpu"]),
    default="cuda",
    help="cpu only tries the script out.",
)
@click.option("--turns", default=1024, show_default=True)
@click.option(
    "--model", "trained", type=click.Path(exists=True, path_type=Path), help="Also time this one."
)
def main(device: str, turns: int, trained: Path | None) -> None:
    if device == "cuda" and not torch.cuda.is_available():
        raise click.ClickException("There is no GPU.")
    folder = ModelFolder.open()
    scripts = workload(None, turns // 4 + 1)
    texts = [text for script in scripts for text, speaker in script if speaker == "user"][:turns]

    def checked_rows(name: str, folder: ModelFolder) -> Iterator[list[object]]:
        def frames(backend: Backend) -> list[object]:
            model = Model(folder, backend)
            return [frame for script in scripts[:40] for frame in play(model.session(), script)]

        network = load_network(folder)
        expected = frames(EagerBackend(network))
        for backend in backends(network, folder.id, device):
            same = 100 * agreement(frames(backend), expected)
            yield [name, backend.name, *step_times(backend, folder, texts), same]
            if same < 99:
                raise click.ClickException(f"{backend.name} disagrees with float32.")

    def rows() -> Iterator[list[object]]:
        yield from checked_rows("shipped", folder)
        if trained:
            yield from checked_rows(trained.name, ModelFolder.open(trained))
        large = cabert_sized(folder.manifest.schema)
        resized = replace(folder, manifest=replace(folder.manifest, architecture=large.config))
        for backend in backends(large, "cabert-sized, seed 0", device):
            yield [
                "cabert size, random weights",
                backend.name,
                *step_times(backend, resized, texts),
                "",
            ]

    machine = torch.cuda.get_device_name() if device == "cuda" else "CPU"
    header = ["Model", "Backend", "Step ms", "p99", "Batched turns/s", "Turn ms", "% as float32"]
    table(f"{machine}, torch {torch.__version__}", header, rows())


if __name__ == "__main__":
    main()
