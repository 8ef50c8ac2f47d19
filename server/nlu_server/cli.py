"""`nlu serve`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from nlu_server import hangups
from nlu_server.settings import Settings

FILE = click.Path(exists=True, dir_okay=False, path_type=Path)
COUNT = click.IntRange(1)
AMOUNT = click.FloatRange(0.001, 1e9)
PORT = click.IntRange(0, 65535)


class _Option(click.Option):
    def resolve_envvar_value(self, ctx: click.Context) -> str | None:
        """Kubernetes gives pods NLU_PORT=tcp://... if their namespace has a Service named nlu."""
        value = super().resolve_envvar_value(ctx)
        is_injected = self.type is PORT and value and "://" in value
        return None if is_injected else value


def setting(flag: str, kind: Any, description: str) -> Callable[[Any], Any]:
    """An option that takes its default from `Settings`, and also reads NLU_<NAME>."""
    name = flag.removeprefix("--").replace("-", "_")
    return click.option(
        flag,
        cls=_Option,
        type=kind,
        is_flag=kind is bool,
        multiple=getattr(Settings, name) == (),
        default=getattr(Settings, name),
        envvar=f"NLU_{name.upper()}",
        show_envvar=True,
        help=description,
    )


@click.command()
@setting("--model", click.Path(path_type=Path), "A model folder, if not the shipped one.")
@setting("--backend", str, "auto, onnx, torch, cuda or tensorrt.")
@setting("--host", str, "The address to listen on.")
@setting("--port", PORT, "0 takes a free one.")
@setting("--http-port", PORT, "Also serve HTTP, JSON and the live page here.")
@setting("--workers", COUNT, "Processes. More than one needs --redis.")
@setting("--redis", str, "A URL. Without one, sessions live in the process.")
@setting("--session-ttl", AMOUNT, "Idle seconds until a session expires.")
@setting("--time-zone", str, "An IANA name, for sessions that give none.")
@setting("--metrics-port", PORT, "Serve Prometheus metrics here.")
@setting("--drain-seconds", AMOUNT, "How long SIGTERM waits for turns in hand.")
@setting("--tls-cert", FILE, "The server's PEM certificate chain.")
@setting("--tls-key", FILE, "Its PEM key.")
@setting("--client-ca", FILE, "Require client certificates from this authority.")
@setting("--token-file", FILE, "Require one of these bearer tokens.")
@setting("--allow-unauthenticated", bool, "Listen beyond loopback for anyone.")
@setting("--allow-plaintext", bool, "Take tokens beyond loopback without TLS.")
@setting("--allow-origin", str, "A site whose pages may call over HTTP. It may be repeated.")
@setting("--deadline-ms", AMOUNT, "A turn that would take longer is shed.")
@setting("--max-turns", COUNT, "In one session.")
@setting("--max-streams", COUNT, "For each worker.")
@setting("--max-queue", COUNT, "Turns waiting in each worker.")
@setting("--cache-mb", AMOUNT, "For each worker's cache of sessions.")
@setting("--store-mb", AMOUNT, "For sessions, without --redis.")
def serve(**options: Any) -> None:
    """Serve a model over gRPC and HTTP. SIGHUP loads the model again, and SIGTERM drains."""
    hangups.hold()  # Before the slow imports, some of which start threads.
    from nlu_server import logs, metrics, worker
    from nlu_server.supervisor import Supervisor

    settings = Settings(**options)
    settings.check()
    logs.configure()
    if settings.workers > 1:
        Supervisor(settings).run()
        return
    if settings.metrics_port is not None:
        metrics.serve(settings.host, settings.metrics_port)
    worker.run(settings)
