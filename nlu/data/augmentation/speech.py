"""How people really put a turn: dictated, terse or unfinished. The word lists are English."""

from random import Random

import regex

from nlu.data.augmentation.editing import Piece, pieces, rewritten
from nlu.data.augmentation.keyboard import made_up_word
from nlu.data.dialogs import Turn
from nlu.text.words import find_words

FILLERS = ("uh", "um", "er", "like", "you know", "uhm", "hmm", "i mean", "ah")
EMOJI = "🙂😀🙏🎉🚀🔥✨😅🤔🌞"
MARKERS = ("noise", "inaudible", "unk", "pad", "mask", "cls", "sep", "laughs", "s", "pause", "br")
ADJECTIVES = (
    "nice good lovely fun interesting decent quiet cozy special exciting relaxing beautiful "
    "unusual charming memorable scenic peaceful lively different suitable proper wonderful "
    "historic modern spontaneous adventurous elegant cheerful iconic authentic"
).split()
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_ORDINALS = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth",
             "nine": "ninth", "twelve": "twelfth"}  # fmt: skip
_NUMBER = regex.compile(r"(?<![\w.,$-])(\d{1,3})(?::(\d\d)|(st|nd|rd|th))?(?![\w-]|[.,]\d)")
_PUNCTUATION = regex.compile(r"(?<!\w)\p{P}+|\p{P}+(?!\w)|(?<!\d)[.,!?;:]|[.,!?;:](?!\d)")
_BEFORE_ADJECTIVE = regex.compile(r"(?i)\b(a|some|something|somewhere|anything) ")
_COURTESY = regex.compile(
    r"(?i)(?:(?:hi|hello|hey|i|i'm|i'd|am|would|like|love|want|wanna|need|to|can|could|will|you|please"
    r"|help|me|find|finding|get|give|tell|show|search|searching|look|looking|for|check|know|what"
    r"|what's|whats|how's|is|be|the|their|its|let's|also|now|some)\b[\s,.]+){1,9}"
)


def unpunctuated(turn: Turn) -> Turn:
    """Lower case with no punctuation, but for what is inside a word or a number."""

    def plain(text: str) -> str:
        return regex.sub(" +", " ", _PUNCTUATION.sub(" ", text.lower()))

    parts = [Piece(plain(t).strip() if slot else plain(t), slot) for t, slot in pieces(turn)]
    result = rewritten(turn, parts)
    return result if result.text.strip() else turn


def dictated(turn: Turn, rng: Random) -> Turn:
    parts = pieces(turn)
    if rng.random() < 0.5:
        parts = [Piece(_NUMBER.sub(_spoken_number, text), slot) for text, slot in parts]
    if rng.random() < 0.4:

        def hesitate(space: regex.Match[str]) -> str:
            return f" {rng.choice(FILLERS)} " if rng.random() < 0.1 else space[0]

        parts = [Piece(t if slot else regex.sub(" ", hesitate, t), slot) for t, slot in parts]
        if rng.random() < 0.5:
            parts.insert(0, Piece(rng.choice(FILLERS) + " "))
    return unpunctuated(rewritten(turn, parts))


def decorated(turn: Turn, rng: Random) -> Turn:
    """With an emoji, a transcriber's marker, an idle adjective or a full stop. None is a value."""
    parts, kind = pieces(turn), rng.random()
    place = rng.randrange(0, len(parts), 2)
    plain = parts[place].text
    if kind < 0.15:
        parts.insert(rng.choice((0, len(parts))), Piece(f" {rng.choice(EMOJI)} "))
    elif kind < 0.35:
        left, right = rng.choice(("[]", "[]", "<>", "()"))
        word = rng.choice(MARKERS) if rng.random() < 0.6 else made_up_word(rng)
        spaces = [match.start() for match in regex.finditer(" ", plain)] or [len(plain)]
        at = rng.choice((spaces[0], spaces[-1], rng.choice(spaces)))
        parts[place] = Piece(f"{plain[:at]} {left}{word}{right} {plain[at:]}")
    elif kind < 0.7 and _BEFORE_ADJECTIVE.search(plain):
        parts[place] = Piece(
            _BEFORE_ADJECTIVE.sub(rf"\g<0>{rng.choice(ADJECTIVES)} ", plain, count=1)
        )
    elif turn.text[-1:].isalnum():
        parts.append(Piece(rng.choice(".?.?!")))
    return rewritten(turn, parts)


def terse(turn: Turn, rng: Random) -> Turn:
    """Without its opening courtesies: "a table for two", or "and the price?"."""
    (opening, _), *rest = pieces(turn)
    courtesy = _COURTESY.match(opening)
    asks = bool(turn.requested_slots)
    if not courtesy or not (asks or turn.slots or any(i.is_new for i in turn.intents or ())):
        return turn
    lead = rng.choice(("", "the ", "and the ", "and ", "what about the ")) if asks else ""
    result = rewritten(turn, [Piece(lead + opening[courtesy.end() :]), *rest])
    return result if any(map(str.isalnum, result.text)) else turn


def unfinished(turn: Turn, rng: Random) -> Turn:
    """The first words of a turn. Its spans so far are known, and that it is in scope."""
    words = find_words(turn.text)
    if len(words) < 4 or turn.out_of_scope is not False:
        return turn
    left, parts = words[rng.randrange(1, len(words) - 1)][1], []
    for text, slot in pieces(turn):
        parts.append(Piece(text[: max(left, 0)], slot))
        left -= len(text)
    return rewritten(
        Turn(
            "", slots=None if turn.slots is None else (), out_of_scope=False, expects=turn.expects
        ),
        parts,
    )


def _spoken_number(match: regex.Match[str]) -> str:
    said = (ordinal_in_words if match[3] else in_words)(int(match[1]))
    if minutes := int(match[2] or 0):
        said += (" oh " if minutes < 10 else " ") + in_words(minutes)
    return said


def ordinal_in_words(number: int) -> str:
    start, space, last = in_words(number).rpartition(" ")
    return start + space + _ORDINALS.get(last, regex.sub("y$", "ie", last) + "th")


def in_words(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        head, rest = _TENS[number // 10 - 2], number % 10
    else:
        head, rest = f"{_SMALL[number // 100]} hundred", number % 100
    return f"{head} {in_words(rest)}" if rest else head
