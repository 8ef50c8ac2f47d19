"""`nlu chat`."""

import json
import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from dataclasses import asdict
from importlib.metadata import entry_points
from pathlib import Path
from typing import Any

import click
import tzlocal

import nlu
from nlu.cli import options
from nlu.errors import InvalidTurnError
from nlu.frames import Frame, Resolved, Slot, Speaker
from nlu.understand.types.situation import zone_names

remote = entry_points(group="nlu.remote")["grpc"].load()

_SPEAKER = re.compile(r"\s*(?:(s|system)|u|user):\s*", re.IGNORECASE)


@click.command()
@options.model
@options.backend
@click.option("--server", metavar="HOST:PORT", help="Ask a server, and load no model.")
@click.option("--json", "as_json", is_flag=True, help="Print each frame as a line of JSON.")
@remote.connection_options  # type: ignore[untyped-decorator]
def chat(
    model: Path | None, backend: str, server: str | None, as_json: bool, **connection: Any
) -> None:
    """Type or pipe turns, and see their frames. Start a line with `S:` for a system turn."""
    if server and model:
        raise click.UsageError("Give --model or --server, not both.")
    failed, zone = False, _machine_zone()
    with (
        remote.open_session(server, zone, **connection)
        if server
        else nullcontext(nlu.load(model, backend).session(time_zone=zone))
    ) as session:
        for line in _lines():
            prefix = _SPEAKER.match(line)
            speaker: Speaker = "system" if prefix and prefix[1] else "user"
            try:
                frame = session.turn(line[prefix.end() :] if prefix else line, speaker)
            except (InvalidTurnError, remote.InvalidTurnError) as error:
                click.echo(f"Error: {error}", err=True)
                failed = True
            else:
                click.echo(json.dumps(asdict(frame)) if as_json else describe(frame))
    sys.exit(failed and not sys.stdin.isatty())


def _machine_zone() -> str:
    """Empty if the machine has no setting that is an IANA name."""
    try:
        name = tzlocal.get_localzone_name()
    except (KeyError, ValueError):
        return ""
    return name if name in zone_names() else ""


def _lines() -> Iterator[str]:
    if sys.stdin.isatty():
        click.echo("Type a turn, or `S: ...` for the system's. Ctrl-D ends.", err=True)
    for line in click.open_file("-", encoding="utf-8-sig", errors="surrogateescape"):
        if line.strip():
            yield line.rstrip("\r\n")


def describe(frame: Frame) -> str:
    several = len(frame.intents) > 1
    rows = {
        "intents": [
            f"{i.name} {i.confidence:.2f}{'' if i.is_new else ' (continued)'}"
            for i in frame.intents
        ],
        "acts": [f"{act.name} {act.confidence:.2f}" for act in frame.acts],
        "slots": [_slot(slot, several) for slot in frame.slots],
        "rejected": [_slot(slot, several) for slot in frame.rejected_slots],
        "asks for": [f"{slot.name} {slot.confidence:.2f}" for slot in frame.requested_slots],
    }
    lines = [f"  {name:9}{', '.join(values)}" for name, values in rows.items() if values]
    return (
        "\n".join(lines or ["  out of scope" if frame.out_of_scope else "  nothing found"]) + "\n"
    )


def _slot(slot: Slot, with_intent: bool) -> str:
    name = f"{slot.name}:{slot.role}" if slot.role else slot.name
    meaning = _meaning(slot.resolved) if slot.resolved else slot.value
    resolved = "" if meaning == slot.value else f" ({meaning})"
    owner = f" for {slot.intent}" if with_intent and slot.intent else ""
    return f"{name}={slot.value!r}{resolved} {slot.confidence:.2f}{owner}"


def _meaning(resolved: Resolved) -> str:
    value = f"{resolved.value} to {resolved.end}" if resolved.end else resolved.value
    return " or ".join([f"{value} {resolved.unit}".rstrip(), *resolved.alternatives])
