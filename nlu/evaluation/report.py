"""Scores as data, as text, and as one self-contained HTML page."""

from collections.abc import Sequence
from dataclasses import asdict
from importlib.resources import files
from importlib.util import find_spec
from typing import Any

import jinja2

from nlu.data.dialogs import Dialog
from nlu.evaluation.comparison import Comparison, Outcome, differences
from nlu.evaluation.metrics import Tally
from nlu.folder import ModelFolder

KINDS = ("intents", "acts", "spans", "implied", "requested_slots")
CONFUSIONS_SHOWN = 12
ATTENTION_TURNS = 12
CHANGES_PRINTED = 30
_ERRORS = ("missed", "said_instead")


def results(outcome: Outcome) -> dict[str, Any]:
    tally = outcome.tally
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
        "model_id": outcome.model_id,
        "turns": tally.turns,
        "metrics": tally.summary(),
        "labels": labels,
        "wrong_turns": [asdict(turn) for turn in outcome.wrong.values()],
    }


def compared(comparison: Comparison) -> dict[str, Any]:
    """The new model's results, with the old one's beside them."""
    return results(comparison.new) | {
        "old": results(comparison.old),
        "fixed": [asdict(turn) for turn in comparison.fixed],
        "broken": [asdict(turn) for turn in comparison.broken],
    }


def as_text(results: dict[str, Any]) -> str:
    return _changes_as_text(results) if "old" in results else _scores_as_text(results)


def _changes_as_text(results: dict[str, Any]) -> str:
    lines = []
    for kind, model in (("fixed", "old"), ("broken", "new")):
        turns = results[kind]
        lines.append(f"{kind.capitalize()}: {len(turns):,} of {results['turns']:,} turns")
        for turn in turns[:CHANGES_PRINTED]:
            errors = (f"{key.replace('_', ' ')} {turn[key]}" for key in _ERRORS if turn[key])
            lines.append(f"  {turn['text'][:200]!r} ({turn['place']})")
            lines.append(f"    The {model} model {' and '.join(errors)}.")
        if len(turns) > CHANGES_PRINTED:
            lines.append("  The rest are in the report, and in the JSON.")
        lines.append("")
    lines.append(f"{'':22}{'old':>8}{'new':>8}{'change':>9}")
    old = results["old"]["metrics"]
    lines += [
        f"{name:22}{old[name]:8}{value:8}{round(value - old[name], 4):+9}"
        for name, value in results["metrics"].items()
        if name in old
    ]
    return "\n".join(lines)


def _scores_as_text(results: dict[str, Any]) -> str:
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
            (each, *differences(each.turn, each.frame))
            for each in sorted(tally.mistakes, reverse=True)
        ],
        has_attention=has_attention,
        attention=attention and list(zip(turns, attention)),
    )
