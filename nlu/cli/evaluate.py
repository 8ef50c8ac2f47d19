"""`nlu eval`."""

import json
from pathlib import Path

import click
from tqdm import tqdm

from nlu.cli import options
from nlu.data.reading import blaming, read
from nlu.engine import Model
from nlu.errors import DataError
from nlu.evaluation import report
from nlu.evaluation.comparison import Comparison, judge
from nlu.folder import ModelFolder
from nlu.runtime import open_backend


@click.command()
@click.argument("data", nargs=-1, required=True)
@click.option(
    "--model",
    "models",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="A model folder. Give two, the old one first, to compare.  [default: the shipped model]",
)
@options.backend
@click.option("--json", "as_json", is_flag=True, help="Print the scores and wrong turns as JSON.")
@click.option(
    "--report",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a report.",
)
@click.option(
    "--max-drop",
    type=click.FloatRange(0, 100),
    metavar="POINTS",
    help="Fail if the new model's percentage of wholly right turns is lower by more than this.",
)
def evaluate(
    data: tuple[str, ...],
    models: tuple[Path, ...],
    backend: str,
    as_json: bool,
    page: Path | None,
    max_drop: float | None,
) -> None:
    """Score a model on labelled data, turn by turn as it is served, or compare two."""
    if len(models) > 2 or (max_drop is not None and len(models) < 2):
        raise click.UsageError("To compare, give --model twice: the old model, then the new.")
    outcomes, renames = [], None
    for folder in [ModelFolder.open(path) for path in models or [None]]:
        if folder.manifest.rename != renames:
            renames = folder.manifest.rename
            dialogs = read(data, "test", renames).dialogs
        if not any(turn.labelled for dialog in dialogs for turn in dialog.turns):
            raise DataError(
                "No turn has labels to score against. To label data, use `nlu predict`."
            )
        model = Model(folder, open_backend(backend, folder))
        outcomes.append(judge(model, tqdm(dialogs, unit="dialog", leave=False, disable=None)))

    comparison = Comparison(outcomes[0], outcomes[-1])
    results = report.compared(comparison) if len(models) == 2 else report.results(comparison.new)
    click.echo(json.dumps(results) if as_json else report.as_text(results))
    if page:
        html = report.as_html(results, comparison.new.tally, folder, dialogs)
        with blaming(page):
            page.write_text(html, encoding="utf-8")
    if max_drop is not None and not comparison.drop <= max_drop:
        raise click.ClickException(
            f"The new model is {comparison.drop:.2f} points worse, and --max-drop is {max_drop:g}."
        )
