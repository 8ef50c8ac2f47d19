"""`nlu check`."""

import json
import sys
from dataclasses import asdict
from importlib.util import find_spec
from itertools import groupby

import click

from nlu.data.reading import read
from nlu.evaluation import data_checks

HEADINGS = {
    "unsound": "Unsound entries",
    "conflict": "Conflicts",
    "mislabel": "Probable mislabels",
    "overlap": "Overlapping intents",
    "thin": "Thin intents",
    "unasked": "Slots with no question",
}


@click.command()
@click.argument("data", nargs=-1, required=True)
@click.option("--strict", is_flag=True, help="Fail on advice too, and not only on errors.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as JSON.")
def check(data: tuple[str, ...], strict: bool, as_json: bool) -> None:
    """Find unsound entries, conflicts, probable mislabels and gaps in training data."""
    if not all(map(find_spec, ("torch", "torchcrf", "transformers", "scipy"))):
        raise click.ClickException("Checking needs the `train` extra: pip install '.[train]'.")
    corpus = read(data, "train")

    from nlu.training.second_opinion import second_opinions

    examples = data_checks.examples_of(corpus)
    requests = data_checks.distinct_requests(examples)
    opinions = second_opinions([r.turn.text for r in requests], [r.intents[0] for r in requests])
    findings = [
        *data_checks.unsound_entries(corpus),
        *data_checks.conflicts(examples),
        *data_checks.mislabels_and_overlaps(requests, opinions),
        *data_checks.thin_intents(examples),
        *data_checks.unasked_slots(corpus),
    ]
    if as_json:
        click.echo(json.dumps({"examples": len(examples), "findings": [*map(asdict, findings)]}))
    else:
        for kind, group in groupby(findings, lambda finding: finding.kind):
            lines = [f"  {each.place}{': ' * bool(each.place)}{each.text}" for each in group]
            click.echo("\n".join([f"{HEADINGS[kind]} ({len(lines):,})", *lines, ""]))
        click.echo(f"Examples: {len(examples):,}. Findings: {len(findings):,}.")
    sys.exit(any(strict or finding.kind in data_checks.ERRORS for finding in findings))
