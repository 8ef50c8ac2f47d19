"""Options that several subcommands share."""

from pathlib import Path

import click

from nlu.runtime import BACKENDS

model = click.option(
    "--model",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A model folder.  [default: the shipped model]",
)
backend = click.option("--backend", type=click.Choice(BACKENDS), default="auto")
