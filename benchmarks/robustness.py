"""How a model does on turns that its corpus lacks: `python -m benchmarks.robustness --help`."""

import json
import string
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Literal

import click

import nlu
from nlu.data.augmentation.composition import joined, opening_request
from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.history import greeted, user_side
from nlu.data.augmentation.keyboard import mistyped
from nlu.data.augmentation.speech import unpunctuated
from nlu.data.dialogs import LINK_START, REQUEST_BREAK, Dialog, Turn
from nlu.data.reading import read
from nlu.engine import Model
from nlu.evaluation.scoring import score

# Training uses none of these.
CONNECTORS = (
    ", and while you're at it ", ". On top of that, ", " and besides that ", ". Additionally, ",
    ". Once that's done, ", ", afterwards ", ". Separately, ", " and another thing ",
)  # fmt: skip
# Model-written. Those that occur in the training data are left out when this runs.
PLACES = (
    "Tromso, Ljubljana, Kalamazoo, Port Elizabeth, Cordoba, Dunedin, Thunder Bay, Bergamo, Pune, "
    "Coeur d'Alene, Aberdeen, Mombasa, Gdansk, Chattanooga, Nagoya, Lake Charles, Valparaiso, Tartu"
)
PEOPLE = (
    "Ingrid Halvorsen, Tunde Okafor, Mirela, Kenji Watanabe, Soledad, Bartholomew Finch, Anouk, "
    "Dmitri Volkov, Priyanka Rao, Eamon Gallagher, Zofia Wrona, Thandiwe"
)
TITLES = (
    "Copper Lantern, The Quiet Harbor, Velvet Thunder, Midnight Orchard, Paper Moons, Blue Heron, "
    "Saffron and Sage, A Winter in Lisbon, Kestrel, The Last Cartographer, "
    "Juniper House, Wildfire Waltz"
)
UNSEEN = {
    **dict.fromkeys(("city", "location", "origin", "destination", "pickup_city", "area"), PLACES),
    **dict.fromkeys(
        ("artist", "directed_by", "doctor_name", "dentist_name", "recipient_account_name"), PEOPLE
    ),
    **dict.fromkeys(
        ("restaurant_name", "hotel_name", "movie_name", "song_name", "album", "event_name",
         "stylist_name", "property_name", "attraction_name", "theater_name", "venue"),
        TITLES,
    ),
}  # fmt: skip
SHOWN = ("act_accuracy", "intent_accuracy", "slot_f1", "frame_accuracy", "false_out_of_scope")


def with_unseen_values(turns: list[Turn], seen: set[str], rng: Random) -> list[Turn]:
    chosen: dict[str, str] = {}

    def swapped(piece: Piece) -> Piece:
        if piece.slot is None or piece.slot.name not in UNSEEN:
            return piece
        fresh = [each for each in UNSEEN[piece.slot.name].split(", ") if each.lower() not in seen]
        return Piece(chosen.setdefault(piece.text, rng.choice(fresh)), piece.slot)

    return [rewritten(turn, map(swapped, pieces(turn))) for turn in turns]


def pairs(dialogs: Sequence[Dialog], count: int, rng: Random) -> Iterator[Turn]:
    requests = [turn for dialog in dialogs if (turn := opening_request(dialog))]
    while count:
        first, second = rng.sample(requests, 2)
        turn = joined(first, second, rng.choice(CONNECTORS))
        if len(turn.intents or ()) == 2:
            count -= 1
            yield replace(turn, text=turn.text.replace(REQUEST_BREAK, " ").replace(LINK_START, " "))


def two_requests(model: Model, turns: Iterator[Turn]) -> dict[str, float]:
    exact, tied = [], []
    for turn in turns:
        frame = model.session().user(turn.text)
        exact.append({i.name for i in frame.intents} == {i.name for i in turn.intents or ()})
        owners = {(slot.name, slot.span): slot.intent for slot in turn.slots or ()}
        tied += [
            owners[key] == s.intent for s in frame.slots if (key := (s.name, s.span)) in owners
        ]
    return {"both_intents": percent(exact), "found_slots_tied_right": percent(tied)}


def keyboard_noise(rng: Random) -> str:
    """Uniform letters, and not the generator that training uses."""
    lengths = rng.choices(range(3, 11), k=rng.randint(1, 5))
    return " ".join("".join(rng.choices(string.ascii_lowercase, k=length)) for length in lengths)


def percent(outcomes: Sequence[bool]) -> float:
    return round(100 * sum(outcomes) / max(len(outcomes), 1), 2)


@click.command()
@click.argument("data")
@click.option("--model", "folder", type=click.Path(path_type=Path))
@click.option("--train", help="The training data, so that unseen values really are unseen.")
@click.option("--clinc", help="CLINC150's data_full.json, for its out-of-scope queries.")
@click.option("--part", type=click.Choice(["dev", "test"]), default="test", help="Of CLINC150.")
@click.option("--limit", type=int, help="Use only this many dialogs.")
def main(
    data: str,
    folder: Path | None,
    train: str | None,
    clinc: str | None,
    part: Literal["dev", "test"],
    limit: int | None,
) -> None:
    """Prints a line of scores for DATA under each kind of change."""
    model, rng = nlu.load(folder, "onnx"), Random(0)
    dialogs = read([data], part, model.manifest.rename).dialogs
    dialogs = rng.sample(dialogs, limit) if limit else dialogs

    def report(name: str, scores: object) -> None:
        click.echo(f"{name:24}{json.dumps(scores)}")

    changes: dict[str, Callable[[list[Turn]], list[Turn]]] = {
        "as written": list,
        "unpunctuated": lambda turns: [
            unpunctuated(t) if t.speaker == "user" else t for t in turns
        ],
        "mistyped": lambda turns: [mistyped(t, rng) if t.speaker == "user" else t for t in turns],
    }
    if train:
        known = (turn for dialog in read([train], "train").dialogs for turn in dialog.turns)
        seen = {slot.text.lower() for turn in known for slot in turn.spans}
        changes["unseen values"] = lambda turns: with_unseen_values(turns, seen, rng)
    if any(len(dialog.turns) > 1 for dialog in dialogs):
        changes["after a greeting"] = lambda turns: greeted(turns, rng)
        changes["user turns only"] = user_side
        changes["user turns, in full"] = lambda turns: [
            turn if turn.speaker == "user" else Turn(turn.text, "system") for turn in turns
        ]
    for name, change in changes.items():
        summary = score(model, (replace(d, turns=change(d.turns)) for d in dialogs)).summary()
        report(name, {key: summary[key] for key in SHOWN if key in summary})

    if (
        len({i.name for d in dialogs if (turn := opening_request(d)) for i in turn.intents or ()})
        > 1
    ):
        report("two requests", two_requests(model, pairs(dialogs, 1000, rng)))
    strays = {"gibberish": [keyboard_noise(rng) for _ in range(1000)]}
    if clinc:
        queries = (dialog.turns[0] for dialog in read([clinc], part).dialogs)
        strays["off topic"] = [turn.text for turn in queries if turn.out_of_scope]
    for name, texts in strays.items():
        report(
            name, {"out_of_scope": percent([model.session().user(t).out_of_scope for t in texts])}
        )


if __name__ == "__main__":
    main()
