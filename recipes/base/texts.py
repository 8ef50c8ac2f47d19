"""The public corpora that go into the base, each read from its training part alone."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from nlu.data.augmentation import replies
from nlu.data.dialogs import Dialog, Turn, span_slot
from nlu.data.reading import read
from nlu.frames import Intent
from nlu.schema import FOREIGN

BOTS = Path(__file__).parent / "bots"
CLINC_BOTS, CLINC_INTENTS = 30, 15


def multidogo(folder: Path) -> Iterator[tuple[Turn, list[str]]]:
    """Real people's turns with their spans, and each one's intents."""
    for path in sorted(folder.glob("*.train.tsv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                words, tags = row["utterance"].split(), row["slot-labels"].split()
                if words and len(words) == len(tags):
                    yield _tagged(words, tags), row["intent"].split("<div>")


def _tagged(words: list[str], tags: list[str]) -> Turn:
    text, start = " ".join(words), 0
    spans: list[tuple[str, int, int]] = []
    for word, tag, before in zip(words, tags, ["O", *tags]):
        if tag != "O":
            spans.append((tag, spans.pop()[1] if tag == before else start, start + len(word)))
        start += len(word) + 1
    slots = tuple(span_slot(name, text, start, end) for name, start, end in spans)
    return Turn(text, slots=slots, out_of_scope=False)


def snips(data: Path) -> list[Dialog]:
    return read([data / "snips/train.txt"], "train").dialogs


def clinc(data: Path) -> list[Dialog]:
    return read([data / "clinc150/data_full.json"], "train").dialogs


def nlupp(data: Path) -> list[Dialog]:
    """Folds 0 and 1 of each domain are its usual test part."""
    folds = [path for path in data.glob("nlupp/*/fold*.json") if int(path.stem[4:]) > 1]
    return read(sorted(folds), "train").dialogs


def with_spans(data: Path) -> list[list[Turn]]:
    """Each corpus's turns, for a tagger of its own."""
    typed = {turn.text: turn for turn, _ in multidogo(data / "multidogo")}
    foreign = [turn for dialog in replies.dialogs() for turn in dialog.turns if turn.spans]
    return [
        [dialog.turns[0] for dialog in snips(data)],
        [turn for turn in typed.values() if turn.spans],
        [dialog.turns[0] for dialog in nlupp(data) if dialog.turns[0].spans]
        + [_unmarked(turn) for turn in foreign],
    ]


@cache
def written_bots() -> list[list[Turn]]:
    return [_turns(read([path], "train").dialogs) for path in sorted(BOTS.glob("*.yml"))]


def small_bots(data: Path) -> list[list[Turn]]:
    """Sets of turns whose intents, and perhaps slots, are to be told apart."""
    queries, rng = [turn for turn in _turns(clinc(data)) if turn.intents], Random(0)
    names = sorted({turn.requests[0] for turn in queries})
    chosen = ({*rng.sample(names, CLINC_INTENTS)} for _ in range(CLINC_BOTS))
    from_clinc = [[turn for turn in queries if turn.requests[0] in each] for each in chosen]
    by_act = [
        Turn(reply.text, intents=(Intent(reply.acts[0].name),))
        for reply in replies.without_values()
        if reply.acts and len(reply.acts) == 1
    ]
    questions = [turn for turn in _turns(nlupp(data)) if turn.intents]
    return [*written_bots(), *from_clinc, *[by_act, questions] * 4]


def _turns(dialogs: list[Dialog]) -> list[Turn]:
    return [dialog.turns[0] for dialog in dialogs]


def _unmarked(turn: Turn) -> Turn:
    spans = (*turn.spans, *turn.rejected_spans)
    return Turn(turn.text, slots=tuple(replace(s, name=s.name.lstrip(FOREIGN)) for s in spans))


def general_text(data: Path) -> list[str]:
    """Distinct texts to distil on. The small corpora that people wrote freely count for more."""

    def distinct(dialogs: list[Dialog], speaker: str = "user") -> list[str]:
        return sorted({t.text for each in dialogs for t in each.turns if t.speaker == speaker})

    sgd = read([data / "sgd/train"], "train").dialogs
    typed = sorted({turn.text for turn, _ in multidogo(data / "multidogo")})
    return [
        *distinct(sgd)[::2],
        *distinct(sgd, "system")[::6],
        *typed,
        *distinct(snips(data)),
        *distinct(clinc(data)) * 4,
        *distinct(nlupp(data)) * 8,
        *[turn.text for bot in written_bots() for turn in bot] * 2,
    ]
