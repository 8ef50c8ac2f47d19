"""The dialogs to replay."""

import json
from importlib.resources import files
from pathlib import Path
from typing import NamedTuple

import click

from nlu_client.results import Speaker


class Utterance(NamedTuple):
    speaker: Speaker
    text: str
    partial: bool = False


Script = list[Utterance]


def load(path: Path | None = None, partials: int = 0) -> list[Script]:
    """Reads JSON Lines. Each user turn is led by up to `partials` of its beginnings."""
    source = path or files(__package__).joinpath("dialogs.jsonl")
    scripts = []
    for number, line in enumerate(source.read_bytes().splitlines(), 1):
        try:
            if content := line.decode("utf-8-sig").strip():
                turns = json.loads(content)["turns"]
                scripts.append([each for turn in turns for each in _utterances(turn, partials)])
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
            raise click.ClickException(
                f'{source}, line {number}: expected {{"turns": [{{"speaker": ..., "text": ...}}]}} '
                "in UTF-8. `nlu predict` converts other formats."
            ) from None
    if not any(scripts):
        raise click.ClickException(f"{source} has no turns.")
    return [script for script in scripts if script]


def _utterances(turn: dict[str, str], partials: int) -> Script:
    speakers: dict[str, Speaker] = {"user": "user", "system": "system"}
    speaker, words = speakers[turn.get("speaker", "user").strip().lower()], turn["text"].split()
    cuts = {len(words) * step // (partials + 1) for step in range(1, partials + 1)} - {0}
    early = [
        Utterance(speaker, " ".join(words[:cut]), True) for cut in sorted(cuts) if speaker == "user"
    ]
    return [*early, Utterance(speaker, turn["text"])]
