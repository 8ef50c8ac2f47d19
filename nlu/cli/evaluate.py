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
from nlu.evaluation.scoring import score
from nlu.folder import ModelFolder
from nlu.runtime import open_backend


@click.command()
@click.argument("data", nargs=-1, required=True)
@options.model
@options.backend
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
@click.option(
    "--report",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a report.",
)
def evaluate(
    data: tuple[str, ...], model: Path | None, backend: str, as_json: bool, page: Path | None
) -> None:
    """Score a model on labelled data, turn by turn as it is served."""
    folder = ModelFolder.open(model)
    loaded = Model(folder, open_backend(backend, folder))
    dialogs = read(data, "test", folder.manifest.rename).dialogs
    tally = score(loaded, tqdm(dialogs, unit="dialog", leave=False, disable=None))
    if not tally.turns:
        raise DataError("No turn has labels to score against. To label data, use `nlu predict`.")
    results = report.results(loaded.id, tally)
    click.echo(json.dumps(results) if as_json else report.as_text(results))
    if page:
        html = report.as_html(results, tally, folder, dialogs)
        with blaming(page):
            page.write_text(html, encoding="utf-8")
