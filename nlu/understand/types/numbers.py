"""Counts, amounts of money and durations."""

from decimal import Decimal

import regex

from nlu.frames import Resolved
from nlu.understand.types import duckling, numerals
from nlu.understand.types.situation import Situation

_NUMBER = regex.compile(r"(?:(?<![\w.])(-|minus |negative ))?(\.?\d+(?:[.,]\d+)*)(?:st|nd|rd|th)?")
_GROUPED = regex.compile(r"\d{1,3}(?:,\d{2,3})*,\d{3}(?:\.\d+)?|\d*\.?\d+")
_RANGE = regex.compile(r"(?:between (.+?) and |(?:from )?(.*?\d.*?)(?: to | or | ?[-–] ?))(.*\d.*)")
_NAMED_AMOUNT = regex.compile(
    r"\b(?:half a dozen|(?:a )?(?:dozen|couple|pair)(?: of)?|both|none)\b"
)
_AMOUNTS = {"half": "6", "dozen": "12", "couple": "2", "pair": "2", "both": "2", "none": "0"}
_ONE_PERSON = regex.compile(r"(?:just |only )?(?:me|myself|i|(?:my|our|an?) (?:\w+ )*(\w+))")
_SEVERAL = regex.compile(r"\w*[^s]s|family|children|people|team|group|crew|party|few|lot|bunch")

_SLANG = {"bucks": "dollars", "buck": "dollar", "quid": "pounds"}
_DOLLARS = {"AU": "AUD", "CA": "CAD", "HK": "HKD", "MX": "MXN", "NZ": "NZD", "SG": "SGD"}
_CURRENCIES = {"£": "GBP", "¥": "JPY", "unknown": ""}

_DATE_UNITS = {"year": "Y", "month": "M", "week": "W", "day": "D"}


def resolve_number(said: str, situation: Situation) -> Resolved | None:
    if not numerals.reads(situation) and not said.isdecimal():
        found = duckling.parse(numerals.plain(said), "number", situation)
        return Resolved("number", _decimal(Decimal(str(found["value"])))) if found else None
    phrase = _with_amounts(said, situation)
    if ends := _range(phrase):
        low, high = (_number(each, situation) for each in ends)
        if low is None or high is None or low >= high:
            return None
        return Resolved("number", _decimal(low), _decimal(high))
    # "Me, my wife and two kids" adds up.
    parts = [_number(part, situation) for part in regex.split(r",? (?:and|plus|&) |, ", phrase)]
    counts = [part for part in parts if part is not None]
    if len(counts) < len(parts) or (len(parts) > 1 and regex.fullmatch(r"(?:\d|\W|and)+", phrase)):
        return None
    return Resolved("number", _decimal(sum(counts[1:], counts[0])))


def resolve_money(said: str, situation: Situation) -> Resolved | None:
    phrase = " ".join(_SLANG.get(word, word) for word in _with_amounts(said, situation).split())
    amounts = [_money(each, situation) for each in _range(phrase) or (phrase,)]
    if None in amounts:
        return None
    values, units = zip(*filter(None, amounts))
    if len(values) > 1 and values[0] >= values[1]:
        return None
    low, *high = (f"{value:.2f}".removesuffix(".00") for value in values)
    return Resolved("money", low, "".join(high), max(units))


def resolve_duration(said: str, situation: Situation) -> Resolved | None:
    phrase, nights = regex.subn(r"(?<![a-z])night(?=s?\b)", "day", numerals.plain(said))
    found = duckling.parse(regex.sub(r"-(?=\p{L})", " ", phrase), "duration", situation)
    if found is None or found["type"] != "value":
        return None
    count, unit = found["value"], found["unit"]
    if unit == "quarter":
        count, unit = 3 * count, "month"
    if unit in _DATE_UNITS:
        return Resolved("duration", f"P{count}{_DATE_UNITS[unit]}", unit="night" if nights else "")
    minutes, seconds = divmod(found["normalized"]["value"], 60)
    parts = zip((*divmod(minutes, 60), seconds), "HMS")
    return Resolved("duration", "PT" + ("".join(f"{n}{mark}" for n, mark in parts if n) or "0S"))


def _with_amounts(said: str, situation: Situation) -> str:
    if said.isascii() and said.isdecimal():
        return said
    phrase = numerals.in_digits(said, situation)
    phrase = regex.sub(r"(?<=\d) and a half\b", ".5", phrase)
    phrase = regex.sub(r"\b(\d+) dozen\b", lambda dozens: str(12 * int(dozens[1])), phrase)
    return _NAMED_AMOUNT.sub(lambda name: _AMOUNTS[name[0].removeprefix("a ").split()[0]], phrase)


def _range(phrase: str) -> tuple[str, str] | None:
    match = _RANGE.fullmatch(phrase)
    return (match[1] or match[2], match[3]) if match else None


def _number(phrase: str, situation: Situation) -> Decimal | None:
    """The one number in a phrase such as "8 of us"."""
    found = _NUMBER.findall(phrase)
    if not found and situation.english and (person := _ONE_PERSON.fullmatch(phrase)):
        return None if _SEVERAL.fullmatch(person[1] or "") else Decimal(1)
    if len(found) != 1:
        return None
    sign, digits = found[0]
    if not situation.english and regex.fullmatch(r"\d{1,3}(?:\.\d{3})+(?:,\d+)?|\d+,\d+", digits):
        digits = digits.replace(".", "").replace(",", ".")
    if not _GROUPED.fullmatch(digits):
        return None
    return Decimal("-" * bool(sign) + digits.replace(",", ""))


def _money(phrase: str, situation: Situation) -> tuple[Decimal, str] | None:
    found = duckling.parse(phrase, "amount-of-money", situation)
    if found is None:
        return None
    found = found.get("from") or found.get("to") or found  # "Under $50" names 50 dollars.
    value, unit = Decimal(str(found["value"])), found["unit"]
    if unit == "cent":
        value, unit = value / 100, "£" if regex.search(r"pen(?:ce|n)|\dp\b", phrase) else "unknown"
    if unit == "$":
        return value, _DOLLARS.get(situation.country, "USD")
    return value, _CURRENCIES.get(unit.removeprefix("Â"), unit)  # The binding garbles "£".


def _decimal(number: Decimal) -> str:
    digits = f"{number:f}"
    return digits.rstrip("0").removesuffix(".") if "." in digits else digits
