"""The `nlu` command. Subcommands join through entry points, and load only when they are run."""

import logging
from importlib.metadata import entry_points
from typing import Any

import click

from nlu.errors import NluError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(entry_points(group="nlu.commands").names)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        found = entry_points(group="nlu.commands", name=cmd_name)
        return next((entry.load() for entry in found), None)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except NluError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands, context_settings={"show_default": True, "max_content_width": 100})
@click.version_option(package_name="streaming-nlu")
def main() -> None:
    """Contextual, multi-intent language understanding."""
    logging.basicConfig(format="%(message)s")
    logging.getLogger("nlu").setLevel(logging.INFO)
    logging.getLogger("nlu.runtime").setLevel(logging.WARNING)
