"""Makes each epoch's dialogs from the corpus, different every time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from nlu.data.augmentation import history, keyboard, replies, roles, speech
from nlu.data.augmentation.answers import Answers
from nlu.data.augmentation.composition import Composer, prefaced
from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.off_topic import gibberish, off_topic_remark
from nlu.data.augmentation.phrasebooks import phrasebook
from nlu.data.augmentation.values import Swaps, ValueSwapper
from nlu.data.augmentation.vocabulary import Vocabulary
from nlu.data.dialogs import Corpus, Turn, off_topic_turn
from nlu.schema import Schema

_SINCE = (". ", ". ", " ", ", ", " so ", ", so ")  # Between a remark and the request after it.
REHEARSAL_SIZE = 1000  # Smaller data rehearses as much as data of this size.
ANSWERS_A_SLOT = 24  # At least, in each epoch.


@dataclass(frozen=True)
class Augmentation:
    """How often each change is made, from 0 to 1."""

    # Of slot values.
    known_values: float = 0.4
    invented_values: float = 0.2
    typed_values: float = 0.15
    # Of user turns.
    dictated: float = 0.25
    decorated: float = 0.15
    terse: float = 0.08
    reordered: float = 0.4
    prefaced: float = 0.1
    mistyped: float = 0.08
    recased: float = 0.08
    short_answers: float = 0.25
    # Extra examples, for each dialog or single utterance.
    composed: float = 0.5
    off_topic: float = 0.15
    unfinished: float = 0.05
    rehearsed: float = 0.3
    # For data that is mostly single utterances.
    answers: float = 0.5
    evasions: float = 0.15
    in_context: float = 0.5
    # Of dialogs with several turns.
    user_side: float = 0.08
    greeted: float = 0.15
    crossed_answer: float = 0.3
    excerpts: float = 0.6
    untold: float = 0.2  # Of answers: the network must see the question in the history.


class Augmenter:
    def __init__(
        self,
        corpus: Corpus,
        schema: Schema,
        rates: Augmentation,
        vocabulary: Vocabulary,
        small_talk: Sequence[str],
    ) -> None:
        turns = [turn for dialog in corpus.dialogs for turn in dialog.turns]
        self.dialogs = [dialog.turns for dialog in corpus.dialogs if dialog.turns]
        self._rates, self._words, self._english = rates, vocabulary.words, schema.language == "en"
        self._book = phrasebook(schema.language)
        self._swaps = Swaps(rates.known_values, rates.invented_values, rates.typed_values)
        self._values = ValueSwapper(turns, corpus.lexicon, schema, vocabulary)
        self.answers = Answers(schema, self._values, turns if rates.answers else ())
        in_dialogs = sum(len(each) for each in self.dialogs if len(each) > 1)
        self._lacks_answers = in_dialogs < len(turns) / 2  # Real dialogs have better ones.
        self._composer = Composer(corpus.dialogs)
        self._composes = bool(self._composer) and self._composer.needed
        self._small_talk, self._tagged = small_talk, {name for name, _ in schema.spans}
        self._off_topic = [turn for turn in turns if turn.out_of_scope]

    def varied(
        self, originals: Sequence[list[Turn]], rng: Random, share: float = 1.0
    ) -> list[list[Turn]]:
        """That share of the dialogs gets every kind of change, and the rest only known values."""
        count = round(share * len(originals))
        dialogs = self._fully_varied(originals[:count], rng)
        if count < len(originals):
            known = self._swaps._replace(invented=0, typed=0)
            plain = (self._values.swapped(turns, known, rng) for turns in originals[count:])
            dialogs += map(history.with_expectations, plain)
            rng.shuffle(dialogs)
        return dialogs

    def _fully_varied(self, originals: Sequence[list[Turn]], rng: Random) -> list[list[Turn]]:
        variations = (turns for each in originals for turns in self._variations(each, rng))
        dialogs = [self._values.swapped(turns, self._swaps, rng) for turns in variations]
        if self._lacks_answers:
            dialogs += ([turn] for turn in self._made_up_answers(len(originals), rng))
        enough = max(len(self.dialogs), REHEARSAL_SIZE) / len(self.dialogs)
        rehearsed = round(self._rates.rehearsed * enough * len(originals))
        dialogs += (rng.choice(replies.dialogs()).turns for _ in range(rehearsed))
        rng.shuffle(dialogs)
        return [
            [
                self._restyled(turn, rng)
                for turn in history.with_expectations(
                    turns, lambda: rng.random() >= self._rates.untold
                )
            ]
            for turns in dialogs
        ]

    def _variations(self, turns: list[Turn], rng: Random) -> Iterator[list[Turn]]:
        rates = self._rates
        if len(turns) > 1:
            yield from self._dialog_variations(turns, rng)
        else:
            turn = roles.reordered(turns[0], rng) if rng.random() < rates.reordered else turns[0]
            yield [self._in_context(self._prefaced(turn, rng), rng)]
        if turns[0].out_of_scope:
            return
        if self._composes and rng.random() < rates.composed:
            yield self._with_second_request(turns, rng)
        if rng.random() < rates.off_topic:
            yield self._with_off_topic(turns, rng)
        if rng.random() < rates.unfinished:
            *earlier, last = history.excerpt(turns, rng) if len(turns) > 1 else turns
            yield [*earlier, speech.unfinished(last, rng) if last.speaker == "user" else last]

    def _dialog_variations(self, turns: list[Turn], rng: Random) -> Iterator[list[Turn]]:
        rates = self._rates
        turns = history.with_short_answers(turns, rates.short_answers, self._tagged, rng)
        if rng.random() < rates.crossed_answer:
            turns = history.with_crossed_answer(turns, self._values.could_fill, rng)
        if len(turns) > 2 and rng.random() < rates.excerpts:
            yield history.excerpt(turns, rng)
        if rng.random() < rates.user_side:
            turns = history.user_side(turns)
        elif rng.random() < rates.greeted:
            turns = history.greeted(turns, rng)
        yield turns

    def _made_up_answers(self, originals: int, rng: Random) -> Iterator[Turn]:
        answers, rates = self.answers, self._rates
        if not answers.slots or not rates.answers:
            return
        fewest = ANSWERS_A_SLOT * len(answers.slots) * originals / len(self.dialogs)
        count = round(max(rates.answers * originals, fewest))
        for _ in range(count):
            answer = answers.answer(rng.choice(answers.slots), rng)
            yield (
                answers.out_of_turn(answer, rng) if rng.random() < rates.crossed_answer else answer
            )
        for _ in range(round(rates.evasions * count / rates.answers) if self._english else 0):
            yield answers.evasion(rng)

    def _in_context(self, turn: Turn, rng: Random) -> Turn:
        open_to_it = self.answers.slots and turn.speaker == "user" and not turn.expects
        if open_to_it and self._lacks_answers and rng.random() < self._rates.in_context:
            return self.answers.in_context(turn, rng)
        return turn

    def _with_second_request(self, turns: list[Turn], rng: Random) -> list[Turn]:
        """Two requests that open a session or, now and then, one more in mid-dialog."""
        ongoing = [place for place, turn in enumerate(turns[:4]) if place and turn.intents]
        if ongoing and rng.random() < 0.25:
            *earlier, first = turns[: rng.choice(ongoing) + 1]
        else:
            earlier, first = [], self._request(rng)
        turn = self._composer.extended(first, self._request(rng), rng, self._book)
        if rng.random() < 0.1:
            turn = self._composer.extended(turn, self._request(rng), rng, self._book)
        return [*earlier, turn]

    def _with_off_topic(self, turns: list[Turn], rng: Random) -> list[Turn]:
        """A stray turn, alone or in the dialog's place, or a request amid talk of other things."""
        if self._composer and self._small_talk and rng.random() < 0.25:
            # The chunks of a long turn reach the network as so many turns.
            chunks = rng.choice((0, 0, 1, 3)) if len(turns) > 1 else 0
            lead = [off_topic_remark(self._chatter(rng)) for _ in range(chunks)]
            return [*lead, self._amid_chatter(self._request(rng), rng)]
        place = rng.choice([at for at, turn in enumerate(turns) if turn.speaker == "user"] or [0])
        if not place:
            return [self._in_context(self._stray_turn(rng), rng)]
        return [*turns[:place], self._stray_turn(rng), *turns[place : place + 1]]

    def _request(self, rng: Random) -> Turn:
        turn = self._composer.request(rng)
        return speech.terse(turn, rng) if rng.random() < self._rates.terse else turn

    def _prefaced(self, turn: Turn, rng: Random) -> Turn:
        long_enough = turn.text.count(" ") >= 2  # Or the preface might be all that it means.
        chosen = long_enough and rng.random() < self._rates.prefaced
        return prefaced(turn, rng, self._book) if chosen else turn

    def _stray_turn(self, rng: Random) -> Turn:
        draw = rng.random()
        if self._off_topic and draw < 0.35:
            return rng.choice(self._off_topic)
        if self._small_talk and draw < 0.65:
            return off_topic_remark(
                self._chatter(rng) if draw > 0.6 else rng.choice(self._small_talk)
            )
        return off_topic_turn(gibberish(self._words, rng))

    def _chatter(self, rng: Random) -> str:
        sentences = rng.choices(self._small_talk, k=rng.randint(1, 6))
        words = rng.choice((". ", " ", ", ")).join(sentences).split()
        return " ".join(words[rng.choice((0, 0, len(words) // 5)) :])

    def _amid_chatter(self, turn: Turn, rng: Random) -> Turn:
        """A request is still a request after, or before, talk of something else."""
        chatter = self._chatter(rng)
        if rng.random() < 0.25:
            return rewritten(turn, [*pieces(turn), Piece(" " + chatter)])
        return rewritten(turn, [Piece(chatter + rng.choice(_SINCE)), *pieces(turn)])

    def _restyled(self, turn: Turn, rng: Random) -> Turn:
        if rng.random() < self._rates.recased:
            turn = keyboard.recased(turn, rng)
        if turn.speaker != "user":
            return turn
        if rng.random() < self._rates.mistyped:
            turn = keyboard.mistyped(turn, rng)
        if rng.random() < self._rates.terse:
            turn = speech.terse(turn, rng)
        if rng.random() < self._rates.dictated:
            return speech.dictated(turn, rng)
        return speech.decorated(turn, rng) if rng.random() < self._rates.decorated else turn
