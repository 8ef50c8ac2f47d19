"""Makes each epoch's dialogs from the corpus, different every time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from nlu.data.augmentation import history, keyboard, speech
from nlu.data.augmentation.composition import Composer, connector, prefaced
from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.off_topic import gibberish
from nlu.data.augmentation.values import ValueSwapper
from nlu.data.dialogs import Corpus, Turn, off_topic_turn

_SINCE = (". ", ". ", " ", ", ", " so ", ", so ")  # Between a remark and the request after it.


@dataclass(frozen=True)
class Augmentation:
    """How often each change is made, from 0 to 1."""

    # Of slot values.
    known_values: float = 0.25
    invented_values: float = 0.12
    # Of user turns.
    dictated: float = 0.25
    terse: float = 0.08
    prefaced: float = 0.1
    mistyped: float = 0.08
    recased: float = 0.08
    short_answers: float = 0.25
    # Extra examples, for each dialog or single utterance.
    composed: float = 0.5
    off_topic: float = 0.15
    unfinished: float = 0.05
    # Of dialogs with several turns.
    user_side: float = 0.08
    greeted: float = 0.15
    crossed_answer: float = 0.3
    excerpts: float = 0.6


class Augmenter:
    def __init__(
        self, corpus: Corpus, rates: Augmentation, words: Sequence[str], small_talk: Sequence[str]
    ) -> None:
        turns = [turn for dialog in corpus.dialogs for turn in dialog.turns]
        self.dialogs = [dialog.turns for dialog in corpus.dialogs if dialog.turns]
        self._rates, self._words = rates, words
        self._values = ValueSwapper(turns, corpus.lexicon, words)
        self._composer = Composer(corpus.dialogs)
        self._small_talk = small_talk
        self._off_topic = [turn.text for turn in turns if turn.out_of_scope]

    def varied(self, originals: Sequence[list[Turn]], rng: Random) -> list[list[Turn]]:
        rates = self._rates
        dialogs = [
            [
                self._restyled(turn, rng)
                for turn in self._values.swapped(
                    turns, rates.known_values, rates.invented_values, rng
                )
            ]
            for original in originals
            for turns in self._variations(original, rng)
        ]
        rng.shuffle(dialogs)
        return dialogs

    def _variations(self, turns: list[Turn], rng: Random) -> Iterator[list[Turn]]:
        rates = self._rates
        if len(turns) > 1:
            yield from self._dialog_variations(turns, rng)
        else:
            yield [self._prefaced(turns[0], rng)]
        if turns[0].out_of_scope:
            return
        if self._composer and self._composer.needed and rng.random() < rates.composed:
            turn = self._composer.extended(self._request(rng), self._request(rng), rng)
            if rng.random() < 0.1:
                turn = self._composer.extended(turn, self._request(rng), rng)
            yield [turn]
        if rng.random() < rates.off_topic:
            yield [self._stray_turn(rng)]
        if self._composer and self._small_talk and rng.random() < rates.off_topic / 3:
            # The chunks of a long turn reach the network as so many turns.
            earlier = rng.choice((0, 0, 1, 3)) if len(turns) > 1 else 0
            lead = [off_topic_turn(self._chatter(rng)) for _ in range(earlier)]
            yield [*lead, self._amid_chatter(self._request(rng), rng)]
        if rng.random() < rates.unfinished and turns[0].speaker == "user":
            yield [speech.unfinished(turns[0], rng)]

    def _dialog_variations(self, turns: list[Turn], rng: Random) -> Iterator[list[Turn]]:
        rates = self._rates
        turns = history.with_short_answers(turns, rates.short_answers, rng)
        crossed = history.with_crossed_answer(turns, self._values.could_fill, rng)
        if rng.random() < rates.excerpts:
            question, answer = history.excerpt(rng.choice((turns, crossed)), rng)
            if rng.random() < rates.off_topic:
                answer = self._stray_turn(rng)
            elif answer.speaker == "user" and rng.random() < 3 * rates.unfinished:
                answer = speech.unfinished(answer, rng)
            yield [question, answer]
        if self._composer and rng.random() < rates.excerpts / 2:
            yield [self._prefaced(self._request(rng), rng)]

        turns = list(crossed if rng.random() < rates.crossed_answer else turns)
        places = [place for place, turn in enumerate(turns) if turn.speaker == "user"]
        ongoing = [place for place in places[:-1] if turns[place].intents]
        if self._composer and ongoing and rng.random() < rates.composed / 4:
            place = rng.choice(ongoing)
            turns[place] = self._composer.extended(turns[place], self._request(rng), rng)
        if self._small_talk and ongoing and rng.random() < rates.off_topic / 2:
            place = rng.choice(ongoing)
            turns[place] = self._amid_chatter(turns[place], rng)
        if places and rng.random() < 2 * rates.off_topic:
            turns.insert(rng.choice(places), self._stray_turn(rng))
        if rng.random() < rates.user_side:
            turns = history.user_side(turns)
        elif rng.random() < rates.greeted:
            turns = history.greeted(turns, rng)
        yield turns

    def _request(self, rng: Random) -> Turn:
        turn = self._composer.request(rng)
        return speech.terse(turn, rng) if rng.random() < 4 * self._rates.terse else turn

    def _prefaced(self, turn: Turn, rng: Random) -> Turn:
        long_enough = turn.text.count(" ") >= 2  # Or the preface might be all that it means.
        return prefaced(turn, rng) if long_enough and rng.random() < self._rates.prefaced else turn

    def _stray_turn(self, rng: Random) -> Turn:
        sources = [texts for texts in (self._off_topic, self._small_talk) if texts]
        if not sources or rng.random() < 0.35:
            return off_topic_turn(gibberish(self._words, rng))
        texts = rng.choice(sources)
        count = rng.choice((1,) * 12 + (2, 3, 6))
        return off_topic_turn(connector(rng).join(rng.choices(texts, k=count)))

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
        draw = rng.random()
        if draw < self._rates.dictated:
            return speech.dictated(turn, rng)
        # Sources differ in their punctuation, which must not become a clue to the label.
        if draw > 1 - self._rates.dictated * (0.35 if turn.text[-1:] in ".?!" else 1.5):
            return speech.decorated(turn, rng)
        return turn
