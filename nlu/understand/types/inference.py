"""Tells a slot's type from its annotated values, with its name as a hint."""

from collections.abc import Iterable

import regex

from nlu.understand.types import resolve
from nlu.understand.types.dates import MONTH, WEEKDAY
from nlu.understand.types.numerals import in_digits
from nlu.understand.types.situation import Situation

MOST = 0.8  # Of the values must parse. Some are always oddly worded or wrongly annotated.
SAMPLE = 40

# The first type that the name hints at and that the values bear out is taken.
_HINTS = {
    "email": "email mail",
    "phone": "phone telephone mobile cell tel fax",
    "birth_date": "birth birthday birthdate dob born",
    "digits": "zip zipcode postcode postal pin id code account card ssn otp cvv reference tracking",
    "money": "amount money price cost budget fee fare salary balance income",
    "duration": "duration period length",
    "time": "time hour",
    "date": "date day",
    "number": "number num count quantity qty guests people persons adults kids children age size",
}
# Without a hint, the values must show what they are: "7" could be a count, an hour or a day.
_MARKS = {
    "email": r"@| at .* dot ",
    "money": r"\p{Sc}|dollar|buck|euro|pound|quid|cent|usd|eur\b",
    "duration": r"^(?!in |next |last |this ).*(?:sec|min|hour|hr|day|night|week|month|year)",
    "date": rf"\b(?:{WEEKDAY}|{MONTH}|today|tomorrow|yesterday|weekend|week)\b|\d[/-]\d\d?[/-]",
    "time": r"\d:\d\d|\d ?[ap]\.?m\b|clock|noon|midnight|half past|morning|evening|tonight",
    "phone": r"^\+\d|\d{3}\D{1,2}\d{3}\D\d{4}",
    "digits": r"^(?:\d[ -]?){5,}$|^0\d+$",
    "number": r"^\d{1,3}(?: \p{L}+| of \p{L}+)?$",
}
_MARKED_IN_A_SENTENCE = {"email", "money", "date", "time"}
_YEAR = regex.compile(r"(?:19|20)\d\d")
_PEOPLE = frozenset(
    "person per surname firstname lastname fullname recipient payee contact doctor patient "
    "customer passenger caller".split()
)
_NAME_OF_A_PERSON = _PEOPLE | {*"first last full given family middle user guest my your".split()}
_PLACES = frozenset({"city", "town", "gpe", "hometown"})


def may_hold(text: str, slot_type: str) -> bool:
    """Whether a sentence shows a sign of a value of this type."""
    types = ("date", "time") if slot_type == "datetime" else (slot_type,)
    signs = (_MARKS[each] if each in _MARKED_IN_A_SENTENCE else r"\d" for each in types)
    return any(regex.search(sign, text.lower()) for sign in signs)


def infer_type(slot_name: str, annotated_values: Iterable[str], language: str = "en") -> str:
    """One of `SLOT_TYPES`, or "" if it is not sure."""
    values = [*dict.fromkeys(annotated_values)][:SAMPLE]
    words = {word.lower() for word in regex.findall(r"\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})", slot_name)}
    situation = Situation.at(None, "UTC", language)
    if not values:
        return ""
    phrases = [in_digits(value, situation) for value in values]

    def parses(slot_type: str) -> bool:
        resolved = sum(resolve(slot_type, value, situation) is not None for value in values)
        return resolved >= MOST * len(values)

    def share(slot_type: str) -> float:
        return sum(bool(regex.search(_MARKS[slot_type], each)) for each in phrases) / len(phrases)

    if {value.lower() for value in values} <= {"true", "false", "yes", "no"}:
        return "bool"
    if share("date") and share("time") and "birth" not in words and parses("datetime"):
        return "datetime"
    only_years = all(_YEAR.fullmatch(phrase) for phrase in phrases)
    for slot_type, hints in _HINTS.items():
        if only_years and slot_type in ("date", "birth_date"):  # The day has another slot.
            continue
        # "My wife" is a count of one, but only a slot with numbers in it is a slot for counts.
        fitting = slot_type != "number" or (share("digits") < 0.5 <= share("number"))
        if fitting and words & {*hints.split()} and parses(slot_type):
            return slot_type
    for slot_type in _MARKS:
        if share(slot_type) >= (MOST if slot_type == "number" else 0.5) and parses(slot_type):
            return slot_type
    if any(regex.search(r"\d", value) for value in values):
        return ""
    if words & _PLACES:
        return "city"
    owner = words - {"name"}
    named = words & _PEOPLE or "name" in words or (words and all(map(str.istitle, values)))
    return "name" if owner <= _NAME_OF_A_PERSON and named else ""
