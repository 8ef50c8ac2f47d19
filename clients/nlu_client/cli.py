"""What the commands that call a server share. `nlu chat` finds this through an entry point."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import click

from nlu_client import Client, ClientError, InvalidTurnError, Session, Tls

__all__ = [
    "Client",
    "InvalidTurnError",
    "connection",
    "connection_options",
    "open_session",
    "reported",
]

_FILE = click.Path(exists=True, dir_okay=False)


def connection_options(command: Callable[..., Any]) -> Callable[..., Any]:
    for option in (
        click.option("--key", type=_FILE, help="The client certificate's key."),
        click.option("--cert", type=_FILE, help="A client certificate, for mutual TLS."),
        click.option(
            "--ca", type=_FILE, help="The authority that signed the server's certificate."
        ),
        click.option(
            "--tls/--no-tls", default=None, help="[default: on to send a token beyond loopback]"
        ),
        click.option("--token", envvar="NLU_TOKEN", show_envvar=True, help="A bearer token."),
    ):
        command = option(command)
    return command


def connection(
    token: str | None, tls: bool | None, ca: str | None, cert: str | None, key: str | None
) -> dict[str, Any]:
    """From `connection_options` to a client's arguments."""
    return {"token": token, "tls": Tls(ca, cert, key) if ca or cert or key else tls}


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except ClientError as error:
        raise click.ClickException(str(error)) from None


@contextmanager
def open_session(target: str, time_zone: str, **options: Any) -> Iterator[Session]:
    with reported(), Client(target, **connection(**options)) as client:
        yield client.session(time_zone=time_zone)
