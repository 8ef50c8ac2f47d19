"""Context for single utterances: what the system had asked for, and short answers to that.

A user turn's `expects` holds the slots that were expected when it was said.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from nlu.data.augmentation import replies
from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.phrasebooks import phrasebook
from nlu.data.augmentation.roles import leading_words
from nlu.data.augmentation.speech import in_words
from nlu.data.augmentation.values import Swaps, ValueSwapper, is_bare_number
from nlu.data.dialogs import Turn
from nlu.frames import Slot
from nlu.schema import Schema

_AROUND_ANY = (
    "_ please", "it's _", "it is _", "make it _", "let's say _", "how about _?", "I think _",
    "_ would be great", "_, thanks", "that would be _", "maybe _", "sure, _", "yes it's _",
    "the @ is _", "my @ is _", "I'd like _", "_ I guess", "ok _", "_.", "_.", "It's _.",
)  # fmt: skip
_AROUND = {
    "time": ("at _", "around _", "about _", "for _"),
    "date": ("on _", "for _", "_ works"),
    "datetime": ("on _", "for _", "_ works"),
    "birth_date": ("I was born on _", "born _"),
    "duration": ("for _", "about _"),
    "number": ("_ of us", "just _", "for _", "about _", "there will be _", "we are _"),
    "money": ("about _", "just _"),
    "name": ("my name is _", "I'm _", "this is _", "under _", "the name's _"),
    "city": ("in _", "I'm in _"),
}
_NUMERIC = {"number", "time", "datetime", "money", "digits", "phone", "duration"}
_DATES = {"date", "datetime", "birth_date"}
_WORDY = {"", "text", "name", "city"}
# Only the question tells what such a number is, so each of these types needs plenty of them.
_BARE_NUMBERS = {"time": 12, "datetime": 12, "number": 12, "money": 60, "digits": 99}
BARE_NUMBER_SHARE = 0.3
CLEAR_WORDS = 3  # With this many words around it, a value's slot does not rest on the question.
RUN_SHARE = 0.2  # Of answers give several values in a row, as the data does.
LED_SHARE = 0.3  # Of the answers for a role have the word that shows it, as in "from Ulm".
FORMS = {"bare": 0.35, "phrase": 0.3, "reply": 0.15, "correction": 0.2}


class Answers:
    def __init__(self, schema: Schema, values: ValueSwapper, turns: Sequence[Turn]) -> None:
        self._schema, self._values, self._leads = schema, values, leading_words(turns)
        self._english, self._book = schema.language == "en", phrasebook(schema.language)
        self.slots = [
            name
            for name in schema.slot_names
            if any(values.has(schema.spans[kind][0]) for kind in schema.answering(name))
        ]
        self._askers: dict[tuple[str, ...], list[str]] = {}  # By a span's name and role.
        for name in self.slots:
            for kind in schema.answering(name):
                self._askers.setdefault((*schema.spans[kind],), []).append(name)
        self._runs: dict[str, list[list[Piece]]] = {name: [] for name in self.slots}
        for run in (run for turn in turns for run in _side_by_side(turn)):
            for name in self._answered(slot for _, slot in run if slot):
                self._runs[name].append(run)

    def in_context(self, turn: Turn, rng: Random) -> Turn:
        """It expects one of its own slots, or another that its words cannot be mistaken for."""
        own = self._answered(turn.spans)
        if own and rng.random() < 0.5:
            return replace(turn, expects=(rng.choice(own),))
        other = rng.choice(self.slots)
        return turn if self._misleads(turn, other) else replace(turn, expects=(other,))

    def answer(self, asked: str, rng: Random) -> Turn:
        if self._runs[asked] and rng.random() < RUN_SHARE:
            run = rewritten(Turn("", slots=(), out_of_scope=False), rng.choice(self._runs[asked]))
            (turn,) = self._values.swapped([run], Swaps(known=0.3, invented=0.2, typed=0.5), rng)
            return replace(turn, expects=(asked,))
        name, role = self._schema.spans[rng.choice(self._schema.answering(asked))]
        slot_type = self._schema.slot_types.get(name, "")
        forms = [*FORMS][: None if self._english else 2 if self._book else 1]
        (form,) = rng.choices(forms, [FORMS[each] for each in forms])
        carriers = replies.with_values(slot_type, rejected=form == "correction")
        if form == "correction" and any(name == each for each, _ in self._schema.negated):
            form = "phrase"  # The bot has a way of its own to mark what is ruled out.
        if role and self._leads[name, role] and rng.random() < LED_SHARE:
            value = Piece(self._values.any(name, rng), Slot(name, role=role))
            turn = rewritten(
                Turn("", slots=()), [Piece(rng.choice(self._leads[name, role])), value]
            )
            return replace(turn, out_of_scope=False, expects=rng.choice(((), (asked,))))
        if form in ("reply", "correction") and carriers:
            turn = replies.about(
                rng.choice(carriers), name, role, lambda: self._values.any(name, rng)
            )
        else:
            before, after = ("_" if form == "bare" else self._phrase(slot_type, rng)).split("_")
            before = before.replace("@", asked.replace("_", " ").replace("-", " "))
            said = self._values.any(name, rng)
            if slot_type in _BARE_NUMBERS and rng.random() < BARE_NUMBER_SHARE:
                number = rng.randint(1, _BARE_NUMBERS[slot_type])
                said = rng.choice((str(number), in_words(number))) if self._english else str(number)
            value = Piece(said, Slot(name, role=role))
            turn = rewritten(Turn("", slots=()), [Piece(before), value, Piece(after)])
        return replace(
            self._values.edges.conformed(turn), acts=None, out_of_scope=False, expects=(asked,)
        )

    def out_of_turn(self, answer: Turn, rng: Random) -> Turn:
        """The answer after another question or after none, where it would still mean the same."""
        other = rng.choice([*self.slots, ""])
        rivals = [other] if other else self.slots
        unclear = any(self._misleads(answer, name) for name in rivals if name not in answer.expects)
        return answer if unclear else replace(answer, expects=(other,) if other else ())

    def evasion(self, rng: Random) -> Turn:
        """A reply that gives no value, although one was asked for."""
        reply = rng.choice(replies.without_values(rng.choice(("", "REQUEST"))))
        return replace(reply, acts=None, expects=(rng.choice(self.slots),))

    def _answered(self, spans: Iterable[Slot]) -> list[str]:
        """The slots whose questions these spans would answer."""
        return sorted({name for s in spans for name in self._askers.get((s.name, s.role), ())})

    def _phrase(self, slot_type: str, rng: Random) -> str:
        if self._book:
            return rng.choice(self._book.answers)
        around = _AROUND.get(slot_type) if rng.random() < 0.5 else None
        return rng.choice(around or _AROUND_ANY)

    def _misleads(self, turn: Turn, asked: str) -> bool:
        schema = self._schema
        wanted = schema.slot_types.get(schema.spans[schema.answering(asked)[0]][0], "")
        plain = [word for text, slot in pieces(turn) if not slot for word in text.split()]
        if wanted in _NUMERIC | _DATES and any(word.isdigit() for word in plain):
            return True  # Perhaps a value that nobody marked.
        return len(plain) < CLEAR_WORDS and any(
            self._alike(slot, wanted)
            for slot in (*turn.spans, *turn.rejected_spans)
            if asked not in self._answered([slot])
        )

    def _alike(self, slot: Slot, wanted: str) -> bool:
        given = self._schema.slot_types.get(slot.name, "")
        if is_bare_number(slot.text):
            return wanted in _NUMERIC or not wanted
        if {given, wanted} <= _WORDY:
            return self._values.is_open(slot.name) or bool(slot.role)
        return (
            given == wanted or {given, wanted} <= _DATES or {given, wanted} == {"time", "datetime"}
        )


def _side_by_side(turn: Turn) -> Iterator[list[Piece]]:
    """Two values with at most a word between them, such as a first name and a surname."""
    parts = pieces(turn)
    for first, between, second in zip(parts[1::2], parts[2::2], parts[3::2]):
        if len(between.text.split()) < 2:
            yield [first, between, second]
