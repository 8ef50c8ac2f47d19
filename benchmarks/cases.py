"""Turns for a small bot, with their right results: `text | intents | slots` on each line.

`>>` follows a turn of context, `-` is out of scope, `*` is any intent, and a slot is `name=value`
or `name:role=value`.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from nlu.engine import Model
from nlu.frames import Frame


class Outcome(NamedTuple):
    line: str
    frame: Frame
    right_intents: bool
    right_slots: bool

    @property
    def right(self) -> bool:
        return self.right_intents and self.right_slots


def outcomes(model: Model, path: Path) -> Iterator[Outcome]:
    for line in path.read_text(encoding="utf-8").splitlines():
        turns, intents, slots = (part.strip() for part in line.split("|"))
        *context, text = turns.split(" >> ")
        session = model.session()
        for turn in context:
            session.system(turn.removeprefix("S: "))
        frame = session.user(text)
        named = "+".join(sorted(intent.name for intent in frame.intents))
        found = [f"{s.name}{':' * bool(s.role)}{s.role}={s.value}" for s in frame.slots]
        wanted = "+".join(sorted(intents.split("+")))
        right_intents = wanted in ("-" if frame.out_of_scope else named, "*")
        right_slots = sorted(found) == sorted(filter(None, slots.split("; ")))
        yield Outcome(line, frame, right_intents, right_slots)
