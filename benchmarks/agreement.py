"""Invariants 3 and 4 on real dialogs: `python -m benchmarks.agreement DATA`."""

from pathlib import Path

import click
import torch

import nlu
from benchmarks.timing import Script, table, workload
from nlu.engine import Model
from nlu.folder import ModelFolder
from nlu.folder.weights import load_network
from nlu.frames import Frame, Utterance
from nlu.runtime.gpu import as_it_is
from nlu.runtime.gpu.runner import Runner
from tests.support.turns import agreement, play


def moved_before_every_turn(model: Model, script: Script) -> list[Frame]:
    frames, vectors, memory = [], b"", model.blank
    for text, speaker in script:
        reading = model.read(Utterance(text, speaker), memory)
        frames.append(model.frame(reading))
        vectors += reading.vectors
        memory = model.recall(vectors, reading.state)
    return frames


@click.command()
@click.argument("data", type=click.Path(exists=True, path_type=Path))
@click.option("--dialogs", default=200, show_default=True)
def main(data: Path, dialogs: int) -> None:
    torch.set_num_threads(1)
    scripts, folder, int8 = workload(data, dialogs), ModelFolder.open(), nlu.load(backend="onnx")
    float16 = Model(folder, Runner("float16", load_network(folder).half(), as_it_is, [1], slots=64))
    served, exact, halved = (
        [frame for script in scripts for frame in play(model.session(), script)]
        for model in (int8, nlu.load(backend="torch"), float16)
    )
    moved = [frame for script in scripts for frame in moved_before_every_turn(int8, script)]
    pairs = {
        "int8 beside float32": (served, exact),
        "The GPU runner in float16, on the CPU, beside float32": (halved, exact),
        "int8, recalled before every turn, beside unmoved": (moved, served),
    }
    table(
        f"{len(served):,} turns",
        ["", "% the same"],
        ([name, 100 * agreement(*pair)] for name, pair in pairs.items()),
    )


if __name__ == "__main__":
    main()
