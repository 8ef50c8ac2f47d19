"""Scores as data, as text, and as one self-contained HTML page."""

from collections.abc import Sequence
from importlib.resources import files
from importlib.util import find_spec
from typing import Any

import jinja2

from nlu.data.dialogs import Dialog, Turn
from nlu.evaluation.metrics import Tally, decisions
from nlu.folder import ModelFolder
from nlu.frames import Frame

KINDS = ("intents", "acts", "spans", "implied", "requested_slots")
CONFUSIONS_SHOWN = 12
ATTENTION_TURNS = 12


def results(model_id: str, tally: Tally) -> dict[str, Any]:
    labels = {
        kind: {
            label: {
                "precision": round(counts.precision, 2),
                "recall": round(counts.recall, 2),
                "f1": round(counts.f1, 2),
                "support": counts.gold,
            }
            for label, counts in sorted(tally.by_label[kind].items())
        }
        for kind in KINDS
        if tally.by_label[kind]
    }
    return {
        "model_id": model_id,
        "turns": tally.turns,
        "metrics": tally.summary(),
        "labels": labels,
    }


def as_text(results: dict[str, Any]) -> str:
    lines = []
    for kind, rows in results["labels"].items():
        width = max(map(len, [kind, *rows])) + 2
        lines.append(f"{kind:{width}}{'precision':>10}{'recall':>8}{'f1':>8}{'support':>9}")
        lines += [
            f"{label:{width}}{row['precision']:10.2f}{row['recall']:8.2f}{row['f1']:8.2f}{row['support']:9}"
            for label, row in rows.items()
        ]
        lines.append("")
    totals = {"turns": results["turns"], **results["metrics"]}
    return "\n".join(lines + [f"{name:22}{value}" for name, value in totals.items()])


def as_html(
    results: dict[str, Any], tally: Tally, folder: ModelFolder, dialogs: Sequence[Dialog]
) -> str:
    source = files(__package__).joinpath("report.html").read_text("utf-8")
    template = jinja2.Environment(autoescape=True, trim_blocks=True).from_string(source)
    turns = max((dialog.turns[:ATTENTION_TURNS] for dialog in dialogs), key=len)
    has_attention = folder.manifest.architecture.context_layers and len(turns) > 1
    attention = None
    if has_attention and find_spec("torch"):
        from nlu.model.inspection import turn_attention

        attention = turn_attention(folder, [(turn.text, turn.speaker) for turn in turns])
    return template.render(
        **results,
        confusions={kind: tally.confusions[kind].most_common(CONFUSIONS_SHOWN) for kind in KINDS},
        calibration={
            group: list(tally.calibration(group)) for group in ("intents", "acts", "slots")
        },
        mistakes=[
            (
                each,
                _only_in(each.turn, each.frame, each.turn),
                _only_in(each.frame, each.turn, each.turn),
            )
            for each in sorted(tally.mistakes, reverse=True)
        ],
        has_attention=has_attention,
        attention=attention and list(zip(turns, attention)),
    )


def _only_in(one: Frame | Turn, other: Frame | Turn, turn: Turn) -> list[str]:
    mine, theirs = decisions(one), decisions(other)
    shown = ["out of scope"] if one.out_of_scope and not other.out_of_scope else []
    for kind in (kind for kind in KINDS if kind in mine and kind in theirs):
        for label, detail in (item for item in mine[kind] if item not in theirs[kind]):
            value = turn.text[slice(*detail)] if isinstance(detail, tuple) else detail
            shown.append(
                f"{label} = {value}" if value else label + "?" * (kind == "requested_slots")
            )
    return shown
