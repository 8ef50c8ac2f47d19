"""Data files, written from a test."""

import json
from textwrap import dedent

from nlu.data.reading import read


def write_files(root, files):
    """Text is dedented, and anything else is written as JSON."""
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        text = dedent(content) if isinstance(content, str) else json.dumps(content)
        (root / name).write_text(text, encoding="utf-8")
    return root


def read_files(root, files, *named):
    write_files(root, files)
    return read([root / name for name in named or ["."]], "train")


def examples(corpus):
    """Each turn as `intent: text with [its](slots)`. Out of scope is `-`."""
    shown = []
    for turn in (turn for dialog in corpus.dialogs for turn in dialog.turns):
        text = turn.text
        for slot in reversed(turn.spans):
            text = f"{text[: slot.start]}[{slot.text}]({slot.name}){text[slot.end :]}"
        shown.append(f"{' & '.join(each.name for each in turn.intents or ()) or '-'}: {text}")
    return shown
