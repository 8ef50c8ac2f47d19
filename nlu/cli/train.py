"""`nlu train`."""

import json
from importlib.util import find_spec
from pathlib import Path

import click


@click.command()
@click.argument("data", nargs=-1, required=True)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR",
    required=True,
    help="Where the model goes.",
)
@click.option(
    "--dev",
    multiple=True,
    metavar="DATA",
    help="For choosing and calibrating.  [default: taken from DATA]",
)
@click.option(
    "--preset", default="default", metavar="NAME", help="default, misca, misca-roberta or cabert."
)
@click.option(
    "--config",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="YAML or TOML that adjusts the preset.",
)
@click.option(
    "--init",
    type=click.Path(path_type=Path),
    metavar="MODEL",
    help="Fine-tune this folder, or `shipped`.",
)
@click.option("--epochs", type=click.IntRange(1), help="[default: sized to the data]")
@click.option("--seed", type=click.IntRange(0))
@click.option("--keep-checkpoint", is_flag=True, help="Keep DIR.checkpoint when done.")
def train(
    data: tuple[str, ...],
    out: Path,
    dev: tuple[str, ...],
    preset: str,
    config: Path | None,
    init: Path | None,
    epochs: int | None,
    seed: int | None,
    keep_checkpoint: bool,
) -> None:
    """Train a model on files or folders. Run the same command again to resume."""
    if not all(
        map(find_spec, ("torch", "torchcrf", "transformers", "onnxscript", "faker", "scipy"))
    ):
        raise click.ClickException("Training needs the `train` extra: pip install '.[train]'.")
    from nlu.data.reading import read
    from nlu.folder import SHIPPED, ModelFolder
    from nlu.training.recipe import adjusted, load_recipe

    if init == Path("shipped") and not init.exists():
        init = SHIPPED
    base = None if init is None else ModelFolder.open(init)
    given = {
        name: value for name, value in (("epochs", epochs), ("seed", seed)) if value is not None
    }
    recipe = adjusted(
        load_recipe(preset, config, base.manifest if base else None), {"training": given}
    )
    corpus = read(data, "train", recipe.rename)
    dev_dialogs = read(dev, "dev", recipe.rename).dialogs if dev else None

    from nlu.training.train import train as train_model

    scores = train_model(corpus, out, recipe, dev_dialogs, base, keep_checkpoint)
    if scores is not None:
        click.echo(json.dumps({"model": str(out), "dev": scores}))
