"""`nlu compile`."""

from pathlib import Path

import click

import nlu
from nlu.cli import options
from nlu.runtime.gpu.engine_cache import cache_folder


@click.command()
@options.model
def compile_engines(model: Path | None) -> None:
    """Build and check this GPU's TensorRT engines, so that a server starts without building."""
    loaded = nlu.load(model, "tensorrt")
    click.echo(f"The engines of model {loaded.id} are in {cache_folder()}.")
