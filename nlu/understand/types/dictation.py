"""Values that are read out piece by piece: digits, phone numbers, addresses and spelled words."""

from collections.abc import Iterator
from difflib import SequenceMatcher

import regex

from nlu.frames import Resolved
from nlu.understand.types import numerals
from nlu.understand.types.situation import Situation

SAME_WORD = 0.5  # A word this similar to the letters after it is the one that they spell.

_REPEATED = regex.compile(r"\b(double|triple|treble)[ -](\d|\p{L}\b)")
_OH = regex.compile(r"\b(?:oh|nought|naught)\b")
_AS_IN = regex.compile(r"(?i)\b(\p{L}) (?:as in|for|like) \1\p{L}+")
_PIECE = regex.compile(r"\d+|\p{L}+")
_ASIDES = frozenset("and dash er hyphen then uh um".split())
_RADIO_ALPHABET = frozenset(
    "alfa alpha bravo charlie delta echo foxtrot golf hotel india juliet juliett kilo lima mike "
    "november oscar papa quebec romeo sierra tango uniform victor whiskey xray yankee zulu".split()
)
_SYMBOLS = {"at": "@", "dot": ".", "period": ".", "underscore": "_", "dash": "-", "hyphen": "-",
            "plus": "+"}  # fmt: skip
_EMAIL = regex.compile(r"[\w%+'-]+(?:\.[\w%+'-]+)*@(?:[\w-]+\.)+\p{L}{2,}")
_SPELLING = regex.compile(
    r"(?i)(?:,? (?:that's|that is|it's|spelled|spelt)\b)*[,:]? ?"
    r"(?<![\p{L}'’])(\p{L}(?:[ ,.-]+\p{L}(?![\p{L}'’])){2,})\.?"
)
_TRUTH = dict.fromkeys("true yes yeah yep yup y sure ok okay correct on".split(), "true")
_TRUTH |= dict.fromkeys("false no nope nah n off".split(), "false")


def resolve_digits(said: str, situation: Situation) -> Resolved | None:
    """Letters among the digits, as in an order's number, are kept as capitals."""
    codes = regex.findall(r"\b\p{Lu}{2,4}\b|\p{L}+(?=-?\d)|(?<=\d)\p{L}+", said)
    pieces = [*_pieces(said, situation, {code.lower() for code in codes})]
    if "" in pieces or not any(map(str.isdecimal, pieces)):
        return None
    return Resolved("digits", "".join(pieces).upper())


def resolve_phone(said: str, situation: Situation) -> Resolved | None:
    import phonenumbers  # Here, so that only a bot with such a slot waits for it.

    phrase, pluses = regex.subn(r"^\(?(?:\+|plus\b)", "", numerals.plain(said))
    # In "eight hundred five five five", the hundred is no part of a greater number.
    pieces = [*_pieces(regex.sub(r"\bhundred\b", ", 00,", phrase), situation, set())]
    if not all(map(str.isdecimal, pieces)):
        return None
    try:
        number = phonenumbers.parse("+" * pluses + "".join(pieces), situation.country)
    except phonenumbers.NumberParseException:
        return None
    # A number without its area code is "possible" too, but only locally.
    if (
        phonenumbers.is_possible_number_with_reason(number)
        != phonenumbers.ValidationResult.IS_POSSIBLE
    ):
        return None
    return Resolved(
        "phone", phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
    )


def resolve_email(said: str, situation: Situation) -> Resolved | None:
    address = numerals.plain(said).removesuffix(".")
    if " " in address:
        words = _unrepeated(
            numerals.in_digits(_AS_IN.sub(r"\1", address), situation, scaled=False)
        ).split()
        address = "".join(_SYMBOLS.get(word, word) for word in words).replace(",", "")
    return Resolved("email", address) if _EMAIL.fullmatch(address) else None


def resolve_bool(said: str, _: Situation) -> Resolved | None:
    words = _PIECE.findall(said.lower())
    answers = {_TRUTH[word] for word in words if word in _TRUTH}
    return Resolved("bool", answers.pop()) if len(answers) == 1 and "not" not in words else None


def with_spelling_joined(said: str) -> str:
    """Gives "Jon Smyth" for "Jon Smith, that's S M Y T H"."""
    letters = _unrepeated(_AS_IN.sub(r"\1", said))
    if not _SPELLING.search(letters):
        return said
    words: list[str] = []
    for place, part in enumerate(_SPELLING.split(letters)):
        if place % 2 == 0:
            words += part.replace(",", " ").split()
            continue
        spelled = "".join(_PIECE.findall(part)).lower()
        likeness = [SequenceMatcher(a=word.lower(), b=spelled).ratio() for word in words]
        if max(likeness, default=0) >= SAME_WORD:
            words[likeness.index(max(likeness))] = spelled.capitalize()
        else:
            words.append(spelled.capitalize())
    return " ".join(words)


def _pieces(said: str, situation: Situation, codes: set[str]) -> Iterator[str]:
    """Runs of digits and letters. Any other word gives an empty piece."""
    phrase = _AS_IN.sub(r"\1", _OH.sub("zero", numerals.plain(said)))
    phrase = regex.sub(r"\b(?:it|that)'s\b", "", phrase)
    for piece in _PIECE.findall(_unrepeated(numerals.in_digits(phrase, situation, scaled=False))):
        if piece.isdecimal():
            yield "".join(str(int(digit)) for digit in piece)  # Of any script.
        elif piece in _RADIO_ALPHABET:
            yield piece[0]
        elif len(piece) == 1 or piece in codes:
            yield piece
        elif piece not in _ASIDES:
            yield ""


def _unrepeated(phrase: str) -> str:
    return _REPEATED.sub(lambda m: " ".join(m[2] * (2 if m[1] == "double" else 3)), phrase)
