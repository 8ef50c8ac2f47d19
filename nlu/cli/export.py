"""`nlu export`."""

import heapq
import sys
from collections.abc import Iterable, Iterator
from importlib.metadata import entry_points
from itertools import islice
from typing import Any, NamedTuple

import click

from nlu.data.dialogs import Dialog, Turn
from nlu.data.formats import jsonl
from nlu.understand.sureness import sureness

remote = entry_points(group="nlu.remote")["grpc"].load()


class Exported(NamedTuple):
    sureness: float  # Of the session's least sure user turn.
    line: bytes


@click.command()
@click.argument("server", metavar="HOST:PORT")
@click.argument("session_ids", metavar="[SESSION_ID]...", nargs=-1)
@click.option("--least-sure", is_flag=True, help="Put the sessions most worth a review first.")
@click.option("--limit", type=click.IntRange(1), help="Write at most this many sessions.")
@remote.connection_options  # type: ignore[untyped-decorator]
def export(
    server: str, session_ids: tuple[str, ...], least_sure: bool, limit: int | None, **options: Any
) -> None:
    """Print your token's stored sessions, or those named, as JSON Lines that train as they are."""
    with remote.reported(), remote.Client(server, **remote.connection(**options)) as client:
        ids = session_ids or client.session_ids(timeout=None)
        sessions: Iterable[Exported] = _sessions(client, ids, are_named=bool(session_ids))
        if least_sure:
            sessions = heapq.nsmallest(limit or len(ids), sessions)
        written = 0
        for session in islice(sessions, limit):
            sys.stdout.buffer.write(session.line)
            written += 1
    click.echo(f"Sessions exported: {written:,}.", err=True)
    sys.exit(written < min(len(session_ids), limit or len(session_ids)))


def _sessions(client: Any, ids: Iterable[str], are_named: bool) -> Iterator[Exported]:
    for session_id in ids:
        if history := client.session(session_id).history():
            # The bot knows what it said, so its turns are context and there is nothing to correct.
            frames = [each.frame if each.speaker == "user" else None for each in history]
            line = jsonl.write(Dialog(list(map(_turn, history)), session_id), frames)
            yield Exported(min(map(sureness, filter(None, frames)), default=1.0), line)
        elif are_named:
            click.echo(f"No session {session_id!r} is stored. It may have expired.", err=True)


def _turn(stored: Any) -> Turn:
    context = {name: getattr(stored, name) for name in jsonl.CONTEXT_FIELDS}
    return Turn(stored.text, stored.speaker, **context)
