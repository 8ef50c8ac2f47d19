"""The base's dialogs: SGD made less tidy, natural talk, and other businesses' turns."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

import regex

from nlu.data.augmentation import replies
from nlu.data.augmentation.answers import Answers
from nlu.data.augmentation.composition import connector, joined
from nlu.data.augmentation.off_topic import off_topic_remark
from nlu.data.augmentation.speech import in_words
from nlu.data.augmentation.values import ValueSwapper
from nlu.data.augmentation.vocabulary import Vocabulary
from nlu.data.dialogs import Corpus, Dialog, Turn, off_topic_turn, span_slot
from nlu.data.formats.sgd import Renames
from nlu.data.reading import read
from nlu.frames import Intent, Label, Slot
from nlu.schema import FOREIGN, Schema
from nlu.understand.lexicon import Lexicon
from recipes.base import texts
from recipes.base.slots import COUNTS, SLOTS

TALK = Path(__file__).parent / "talk"
OFF_TOPIC_QUERIES = 6000
JOINED_REQUESTS = 4000
TYPED_ANSWERS = 1000
JOINED_SHARE = 0.35  # Of the written bots' requests.
INTERRUPTED = 0.2  # Of questions, and twice that share of confirmations.
REWORDED = 0.3  # Of answers that give one value.

# CLINC150's intents that are SGD's in other words, and those that are acts.
SAME_INTENT = {
    "weather": "GetWeather",
    "balance": "CheckBalance",
    "transfer": "TransferMoney",
    "uber": "GetRide",
    "restaurant_suggestion": "FindRestaurants",
    "restaurant_reservation": "ReserveRestaurant",
    "calendar": "GetEvents",
    "play_music": "PlaySong",
}
SAME_ACT = {
    "yes": "AFFIRM",
    "no": "NEGATE",
    "maybe": "DONT_KNOW",
    "thank_you": "THANK_YOU",
    "goodbye": "GOODBYE",
    "cancel": "CANCEL",
    "repeat": "REPEAT",
}
# These are neither clearly one of SGD's intents nor clearly out of scope.
UNCLEAR = set(
    """
    greeting book_flight book_hotel car_rental calendar_update meeting_schedule schedule_meeting
    travel_suggestion meal_suggestion restaurant_reviews accept_reservations confirm_reservation
    cancel_reservation next_song what_song directions distance flight_status
    """.split()
)
_RESERVATION = regex.compile(r"(?i)\b(but|wait|before|first)\b")
_UNRESOLVED = {"HOLD", "REPEAT", "DONT_KNOW", "REQUEST_HUMAN", "CANCEL", "REQUEST"}


class Mix(NamedTuple):
    """How many times an epoch has each source, and how many bare answers are made up."""

    corpora: float
    talk: int
    replies: int
    answers: int
    bots: int
    seed: int


def training_corpus(data: Path, renames: Renames, mix: Mix) -> Corpus:
    rng = Random(mix.seed)
    sgd = [
        [*map(_relabelled, d.turns)] for d in read([data / "sgd/train"], "train", renames).dialogs
    ]
    talk = [dialog.turns for dialog in read([TALK], "train").dialogs]
    values = defaultdict(list)
    for slot in (s for turns in sgd + talk for t in turns if t.speaker == "user" for s in t.spans):
        values[slot.name].append(slot.text)
    dialogs = [
        _less_tidy(turns, values, rng) for turns in rng.sample(sgd, round(mix.corpora * len(sgd)))
    ]
    dialogs += talk * mix.talk + _with_made_up_answers(sgd + talk * 5, mix.answers, rng)

    queries = [dialog.turns[0] for dialog in texts.clinc(data)]
    dialogs += (
        [turn] for turn in _from_clinc(queries, round(mix.corpora * OFF_TOPIC_QUERIES), rng)
    )
    requests = [turn for turn in queries if _clinc_intent(turn) not in SAME_ACT]
    exchanges = [*(d.turns for d in replies.dialogs()), *_real_replies(data, queries, rng)]
    dialogs += (_foreign(turns, requests, rng) for turns in exchanges * mix.replies)
    requests += [dialog.turns[0] for dialog in texts.snips(data)][::3]
    for _ in range(round(mix.corpora * JOINED_REQUESTS)):
        first, second = (Turn(turn.text) for turn in rng.sample(requests, 2))
        dialogs.append([joined(first, second, connector(rng))])
    dialogs += ([turn] for _ in range(mix.bots) for turn in _of_other_bots(rng))
    return Corpus([*map(Dialog, dialogs)], slots=SLOTS, language="en")


def dev_dialogs(data: Path, renames: Renames, talk: Path) -> list[Dialog]:
    queries = [d.turns[0] for d in read([data / "clinc150/data_full.json"], "dev").dialogs]
    strays = [off_topic_turn(turn.text) for turn in queries if turn.out_of_scope]
    return read([data / "sgd/dev", talk], "dev", renames).dialogs + [Dialog([t]) for t in strays]


def _relabelled(turn: Turn) -> Turn:
    """Counts that are spelled out become spans. A qualified yes is not taught as consent."""
    slots = list(turn.slots or ())
    for place, slot in enumerate(slots):
        if slot.name in COUNTS and slot.value.isdigit() and turn.speaker == "user":
            forms = [slot.value, *([in_words(int(slot.value))] if int(slot.value) < 100 else [])]
            taken = {at for other in slots for at in range(*other.span or (0,))}
            matches = regex.finditer(
                rf"(?i)(?<![\w:.$])({'|'.join(forms)})(?![\w:]|\.\d)", turn.text
            )
            found = [match.span() for match in matches if match.start() not in taken]
            if len(found) == 1:
                spelled = span_slot(slot.name, turn.text, *found[0], slot.value)
                slots[place] = replace(spelled, intent=slot.intent)
            elif found:
                return replace(turn, slots=None)
    doubtful = "AFFIRM" in _acts(turn) and _RESERVATION.search(turn.text)
    return replace(turn, slots=tuple(slots), acts=None if doubtful else turn.acts)


def _less_tidy(turns: list[Turn], values: dict[str, list[str]], rng: Random) -> list[Turn]:
    """Some replies give way to ones that people would make, and some are preceded by them."""
    result = turns[:1]
    for before, turn in zip(turns, turns[1:]):
        goals = tuple(Intent(intent.name, is_new=False) for intent in turn.intents or ())
        prompt = next((act for act in ("CONFIRM", "REQUEST") if act in _acts(before)), "")
        if before.speaker == "system" and prompt and goals == turn.intents:
            if rng.random() < INTERRUPTED * (2 if prompt == "CONFIRM" else 1):
                reply = rng.choice(replies.without_values(prompt))
                said = replace(reply, intents=goals, out_of_scope=False)
                if _acts(reply) <= _UNRESOLVED:
                    result.append(replace(said, intents=()) if "CANCEL" in _acts(reply) else said)
                    if "CANCEL" in _acts(reply):
                        return result
                    result += [before] * (rng.random() < 0.5)
                elif _acts(reply) == _acts(turn) and not turn.slots:
                    turn = said
            elif len(turn.slots or ()) == len(turn.spans) == 1 and rng.random() < REWORDED:
                turn = _reworded(turn, values, rng)
        result.append(turn)
    return result


def _reworded(turn: Turn, values: dict[str, list[str]], rng: Random) -> Turn:
    (slot,) = turn.spans
    slot_type = SLOTS[slot.name].type if slot.name in SLOTS else ""
    carriers = replies.with_values(slot_type, rejected=rng.random() < 0.6)
    fitting = [reply for reply in carriers if _acts(reply) == _acts(turn) and reply.spans]
    if not fitting:
        return turn
    reply = replies.about(rng.choice(fitting), slot.name, "", lambda: rng.choice(values[slot.name]))
    return replace(reply, intents=turn.intents, requested_slots=(), out_of_scope=False)


def _with_made_up_answers(dialogs: list[list[Turn]], count: int, rng: Random) -> list[list[Turn]]:
    """Openings with a question for a count or a time, which the corpora seldom answer tersely."""
    asked = [name for name, slot in SLOTS.items() if slot.type in ("number", "time")]
    schema = Schema(spans=[[name, ""] for name in asked], slots=SLOTS)
    answers = Answers(schema, ValueSwapper([], Lexicon(), schema, Vocabulary()), [])
    exchanges = defaultdict(list)
    for turns in dialogs:
        for place, (question, turn) in enumerate(zip(turns, turns[1:])):
            names = [slot.name for slot in question.requested_slots or ()]
            goals = turn.intents and not any(intent.is_new for intent in turn.intents)
            if question.speaker == "system" and goals and len(names) == 1 and names[0] in asked:
                raised = [t for t in turns[:place] if any(i.is_new for i in t.intents or ())]
                exchanges[names[0]].append([*raised[-1:], question, turn])
    made = []
    for name in rng.choices(
        [*exchanges], [len(each) ** 0.3 for each in exchanges.values()], k=count
    ):
        *earlier, turn = rng.choice(exchanges[name])
        answer = answers.answer(name, rng)
        answer = replace(answer, intents=turn.intents, acts=(Label("INFORM"),), expects=())
        made.append([*earlier, answer])
    return made


def _from_clinc(queries: list[Turn], off_topic: int, rng: Random) -> Iterator[Turn]:
    """Most of its intents are things that SGD's services cannot do."""
    strays = []
    for turn in queries:
        name = _clinc_intent(turn)
        if name in SAME_INTENT:
            yield Turn(turn.text, intents=(Intent(SAME_INTENT[name]),), out_of_scope=False)
        elif name not in UNCLEAR and name not in SAME_ACT:
            strays.append(off_topic_remark(turn.text))
    yield from rng.sample(strays, off_topic)


def _of_other_bots(rng: Random) -> Iterator[Turn]:
    """Requests alone and in pairs. They show that a value in a complaint is not ruled out."""
    for bot in texts.written_bots():
        requests = [Turn(turn.text, slots=_as_foreign(turn) or None) for turn in bot]
        yield from requests
        for _ in range(round(JOINED_SHARE * len(bot))):
            first, second = rng.sample(range(len(bot)), 2)
            if bot[first].intents != bot[second].intents:
                yield joined(requests[first], requests[second], connector(rng))


def _as_foreign(turn: Turn) -> tuple[Slot, ...]:
    """Whether the old value of a change is ruled out is for each bot to say."""
    wanted = (slot for slot in turn.spans if not slot.name.startswith(("old_", "wrong_")))
    return tuple(replace(slot, name=FOREIGN + "thing", intent="") for slot in wanted)


def _real_replies(data: Path, queries: list[Turn], rng: Random) -> Iterator[list[Turn]]:
    """Replies that people typed, each after a model-written system turn that it could follow."""
    prompts = defaultdict(list)
    for prompt, *_ in (dialog.turns for dialog in replies.dialogs()):
        if prompt.speaker == "system":
            prompts["".join(_acts(prompt))].append(prompt)
    for turn in queries:
        if act := SAME_ACT.get(_clinc_intent(turn)):
            after = "NOTIFY_SUCCESS" if act in ("THANK_YOU", "GOODBYE") else "CONFIRM"
            yield [rng.choice(prompts[after]), Turn(turn.text, acts=(Label(act),), slots=())]
    typed = {
        turn.text: intents for turn, intents in texts.multidogo(data / "multidogo") if turn.spans
    }
    answers = [text for text, intents in typed.items() if intents == ["contentonly"]]
    for text in rng.sample(answers, TYPED_ANSWERS):
        yield [rng.choice(prompts["REQUEST"]), Turn(text, acts=(Label("INFORM"),))]


def _foreign(turns: list[Turn], requests: list[Turn], rng: Random) -> list[Turn]:
    """An exchange with another business, perhaps after a request to it, perhaps with no prompt."""
    *earlier, reply = turns
    if reply.slots == () and not reply.rejected_slots and "INFORM_INTENT" not in _acts(reply):
        # Another business's question may well fit one of SGD's intents, so those stay unknown.
        opening = _acts(reply) <= {"GREET", "CANCEL"} or not (earlier and earlier[0].acts)
        reply = replace(reply, out_of_scope=False, intents=() if opening else None)
        if "SELECT" not in _acts(reply) and rng.random() < 0.15:
            return [replace(reply, intents=())]
    if earlier and earlier[0].acts and rng.random() < 0.3:
        earlier = [Turn(rng.choice(requests).text), *earlier]
    return [*earlier, reply]


def _clinc_intent(turn: Turn) -> str:
    return turn.intents[0].name if turn.intents else ""


def _acts(turn: Turn) -> set[str]:
    return {act.name for act in turn.acts or ()}
