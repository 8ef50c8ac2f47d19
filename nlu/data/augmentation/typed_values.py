"""Values of each slot type, as people type or say them in English."""

import calendar
import re
from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from random import Random
from typing import Any
from unicodedata import normalize

from nlu.data.augmentation.speech import in_words, ordinal_in_words

LOWER_CASE_SHARE = 0.3
_WEEKDAYS, _MONTHS = list(calendar.day_name), calendar.month_name[1:]

# A symbol becomes one of its alternatives, and one that is listed twice is twice as likely.
# `{1-9}` is a number in that range, with as many digits as its lower end has. `{1-9 words}` is it
# in words and `{1-9 th}` as an ordinal. `{1-9 any}` and `{1-9 anyth}` are in digits or in words.
_GRAMMAR = {
    "date": "{near_day}|{near_day}|{week_day}|{week_day}|{week_day}|{month_day}|{month_day}"
    "|{month_day}|{other_day}",
    "near_day": "today|tomorrow|tomorrow|tomorrow|tonight|the day after tomorrow|yesterday"
    "|day after tomorrow|tmrw|this weekend|next weekend|next week",
    "week_day": "{weekday}|{weekday}|{weekday}|next {weekday}|this {weekday}|this coming {weekday}"
    "|{weekday} next week|{weekday} this week|last {weekday}|{weekday} the {day_th}"
    "|{weekday}, {month} {day_th}|{weekday} {day_th} {month}|the {weekday} after next",
    "month_day": "{month} {day_th}|{month} {day_th}|{month} {1-28}|{1-28} {month}|the {day_th}"
    "|the {day_th}|the {day_th} of {month}|{day_th} of {month}|{day_th} {month}"
    "|{month} the {day_th}|the {day_th} of this month|the {day_th} of next month",
    "other_day": "{1-12}/{1-28}|{01-12}/{01-28}|{1-12}/{1-28}/{2024-2032}"
    "|{month} {1-28}, {2024-2032}|{2024-2032}-{01-12}-{01-28}|{2-10 any} days from now"
    "|a week from {weekday}|a week from today|{2-6 any} weeks from now|{2-9 any} days ago"
    "|the end of the month|next month|Christmas Eve|the first {weekday} in {month}|New Year's Day"
    "|Valentine's Day|Thanksgiving",
    "day_th": "{1-28 anyth}",
    "birth_date": "{month} {1-28}, {year}|{month} {day_th} {year}|{month} {day_th}, {year}"
    "|{1-28} {month} {year}|{day_th} of {month} {year}|the {day_th} of {month} {year}"
    "|{month} {1-28 th} {spoken_year}|the {1-28 th} of {month} {spoken_year}|{1-12}/{1-28}/{year}"
    "|{01-12}/{01-28}/{year}|{1-12}/{1-28}/{50-99}|{01-12}-{01-28}-{year}|{13-28}/{01-12}/{year}"
    "|{13-28}.{01-12}.{year}|{year}-{01-12}-{01-28}|{month} {day_th} {50-99}",
    "year": "{1935-2020}",
    "spoken_year": "nineteen {35-99 words}|nineteen {35-99 words}|two thousand {1-15 words}"
    "|two thousand and {1-9 words}|twenty {10-20 words}",
    "time": "{1-12 any}|{clock}|{clock}|{1-12}{am_pm}|{1-12 any} {am_pm}|{1-12 any} {am_pm}"
    "|{1-12}:{minutes}{am_pm}|{clock} {am_pm}|{clock} {am_pm}|{1-12 any} o'clock|{fraction}"
    "|{with_day_part}|{13-23}:{minutes}|{other_time}",
    "clock": "{1-12}:{minutes}|{1-12}:{minutes}|{1-12}:{minutes}|{1-12}.{minutes}"
    "|{1-12 words} {spoken_minutes}|{1-12 words} {spoken_minutes}|{1-12} {minutes}",
    "minutes": "00|00|30|30|30|15|45|{01-59}",
    "spoken_minutes": "thirty|thirty|thirty|fifteen|forty five|forty-five|oh five|{10-55 words}",
    "am_pm": "pm|pm|pm|am|am|PM|AM|p.m.|a.m.",
    "fraction": "half past {1-12 any}|half past {1-12 any}|quarter past {1-12 any}"
    "|half {1-12 words}|quarter to {1-12 any}|a quarter to {1-12 any}|ten past {1-12 words}"
    "|twenty to {1-12 words}",
    "with_day_part": "{5-11 any} in the morning|{1-5 any} in the afternoon|{7-11 any} at night"
    "|{5-10 any} in the evening|{5-9}:{minutes} in the evening|{6-11}:{minutes} in the morning"
    "|{1-5 any} o'clock in the afternoon|half past {5-9 any} in the evening",
    "other_time": "noon|noon|midday|midnight|12 noon|{1-12 any}ish|{06-11}:{minutes}|{day_part}",
    "day_part": "morning|afternoon|evening",
    "datetime": "{day} at {time}|{day} at {time}|{day} at {time}|{day} {1-12}{am_pm}"
    "|{day} around {1-12 any}|{1-12}{am_pm} tomorrow|{clock} {am_pm} on {week_day}"
    "|{week_day} {day_part}|tomorrow {day_part}|this {day_part}|tonight at {6-11 any}|{date}"
    "|{duration} from now|{1-12 any} {am_pm}",
    "day": "today|tomorrow|tomorrow|{week_day}|{week_day}|{month_day}",
    "duration": "{2-12 any} {unit}s|{2-12 any} {unit}s|{2-12 any} {unit}s|{2-5 any} {unit}s"
    "|one {unit}|1 {unit}|a couple of {unit}s|{round} minutes|{10-90} mins|{2-8} hrs"
    "|{other_duration}",
    "other_duration": "an hour|half an hour|an hour and a half|a week|a month|a year|a fortnight"
    "|{2-5 any} and a half hours|{1-4}.5 hours|1 hour {10-45} minutes|{round} seconds|{1-9}h",
    "unit": "minute|hour|hour|day|day|night|night|week|week|month|year",
    "round": "{5-60 any}|ten|fifteen|twenty|thirty|forty five|10|15|20|30|45|90",
    "number": "{1-9 any}|{1-9 any}|{1-9 any}|{1-6 words}|{2-12 any}|{2-12 any}|{10-30 any}"
    "|{10-30 any}|{1-99 any}|{other_number}",
    "other_number": "{100-999}|{100-999}|{100-400 words}|a dozen|a couple|a hundred|zero|0",
    "money": "${amount}|${amount}|${amount}|{amount} dollars|{amount} {currency}|{amount}"
    "|£{amount}|€{amount}|{spoken_amount} dollars|{spoken_amount} bucks|{spoken_amount} {currency}"
    "|{other_money}",
    "amount": "{5-99}|{5-99}|{1-99}0|{1-99}0|{1-20}00|{1-999}.{00-99}|{1-20},{0-9}00|{100-9999}",
    "spoken_amount": "{5-99 words}|twenty|fifty|a hundred|{1-9 words} hundred|{100-999 words}"
    "|{1-20 words} thousand|{1-9 words} hundred and fifty|a thousand",
    "currency": "dollars|bucks|bucks|euros|euros|pounds|pounds|quid|USD|EUR|rupees|yen",
    "other_money": "{amount}$|{amount}€|${1-50}k|{2-20 any} grand|USD {amount}|{spoken_amount}"
    "|{2-99 words} dollars and {10-99 words} cents",
    "digits": "{0000-9999}|{00000-99999}|{00000-99999}|{000000-999999}|{0000000-9999999999}"
    "|{000-999} {000-999}|{0000-9999} {0000-9999}|{000-999}-{0000-9999}|{aloud} {aloud}"
    "|{aloud} {aloud}|{aloud} {aloud} {aloud}|{0-9} {0-9} {0-9} {0-9} {0-9}",
    "aloud": "{digit} {digit}|{digit} {digit}|{digit} {digit} {digit}|{digit} {digit} {digit}"
    "|double {digit}|{21-99 words}",
    "digit": "{0-9 words}|{0-9 words}|{0-9 words}|{1-9 words}|{1-9 words}|{1-9 words}|oh",
    "phone": "{area}-{area}-{line}|{area}-{area}-{line}|({area}) {area}-{line}|{area}{area}{line}"
    "|{area} {area} {line}|{area}.{area}.{line}|+1 {area} {area} {line}|+1{area}{area}{line}"
    "|{area}-{line}|07{100-999} {000000-999999}|+44 20 7{000-999} {line}"
    "|+{30-49} {area} {area}{line}|{three} {three} {three} {digit}|{three} {three} {three} {digit}"
    "|{three} {aloud} {aloud}",
    "area": "{201-989}",
    "line": "{0000-9999}",
    "three": "{2-9 words} {digit} {digit}",
    "email": "{mailbox}@{host}.{domain}|{mailbox}@{host}.{domain}|{mailbox}@{host}.{domain}"
    "|{handle} at {host} dot com|{handle} dot {handle} at {host} dot com"
    "|{handle} underscore {handle} at {host} dot org|{handle}{1-99} at {host}.{domain}",
    "mailbox": "{handle}|{handle}.{handle}|{handle}.{handle}|{handle}{1-99}|{handle}_{handle}"
    "|{handle}{year}|{handle}-{handle}",
    "host": "gmail|gmail|outlook|yahoo|hotmail|icloud|proton|{handle}|{handle}",
    "domain": "com|com|com|com|org|net|co.uk|de|io|edu",
    "name": "{given}|{given}|{given}|{family}|{family}|{given} {family}|{given} {family}"
    "|{given} {family}|{given} {family}|{long_name}",
    "long_name": "{given} {surname}-{surname}|{surname}-{surname}|{given}-{given} {surname}"
    "|{given} {given} {surname}|{given} {surname} {surname}|{given}-{given}",
    "family": "{surname}|{surname}|{surname}|{surname}|{surname}|{surname}|{compound_surname}",
    "bool": "yes|yes|yeah|yep|sure|yes please|no|no|nope|nah|no thanks|true|false",
    "text": "{name}|{city}",
}
_ALTERNATIVES = {symbol: rule.split("|") for symbol, rule in _GRAMMAR.items()}
_PLACEHOLDER = re.compile(r"\{(?:(\d+)-(\d+) ?)?(\w*)\}")

# Faker's locales whose names are in Latin letters. Each is as likely as the next.
_NAME_LOCALES = (
    "en_US en_US en_US en_US en_GB en_IE en_IN en_KE en_NZ en_PK es_MX es_ES fr_FR fr_DZ de_DE "
    "it_IT pt_BR nl_NL tr_TR id_ID sv_SE cs_CZ yo_NG ig_NG sw ja_JP zh_CN"
).split()


def example(slot_type: str, rng: Random) -> str:
    """A value of one of `SLOT_TYPES`, with no preposition before it."""
    value = _expanded(slot_type, rng)
    return value.lower() if rng.random() < LOWER_CASE_SHARE else value


def _expanded(symbol: str, rng: Random) -> str:
    def filled(placeholder: re.Match[str]) -> str:
        low, high, name = placeholder.groups()
        if low is None:
            return _expanded(name, rng)
        return _written(rng.randint(int(low), int(high)), name, rng).zfill(len(low))

    if symbol in _DRAWN:
        return _DRAWN[symbol](rng)
    return _PLACEHOLDER.sub(filled, rng.choice(_ALTERNATIVES[symbol]))


def _written(number: int, style: str, rng: Random) -> str:
    spoken = style in ("words", "th") or (style.startswith("any") and rng.random() < 0.4)
    if style.endswith("th"):
        words = ordinal_in_words(number)
        return words if spoken else f"{number}{words[-2:]}"
    return in_words(number) if spoken else str(number)


def _calendar_name(names: Sequence[str], rng: Random) -> str:
    return rng.choice(names)[: 3 if rng.random() < 0.15 else None]


def _provider(name: str) -> Any:
    """Faker's lists are read directly, since a `Faker` for each locale takes seconds to build."""
    return import_module(f"faker.providers.{name}").Provider


@cache
def _names(part: str, locale: str) -> list[str]:
    people = _provider(f"person.{locale}")
    return [*(getattr(people, f"{part}_romanized_names", ()) or getattr(people, f"{part}_names"))]


@cache
def _compound_surnames() -> list[list[str]]:
    """Those with an apostrophe, and those of several words."""
    surnames = [name for locale in _NAME_LOCALES for name in _names("last", locale)]
    return [[name for name in surnames if mark in name] for mark in "' "]


@cache
def _cities() -> list[list[str]]:
    """Cities that many have heard of, American ones, and towns from all over the world."""
    places = _provider("geo.en_US").land_coords
    countries = _provider("date_time").countries
    zones = [zone for country in countries for zone in country.timezones]
    return [
        # Faker's other capitals are wrongly encoded.
        [country.capital for country in countries if country.capital.isascii()],
        [zone.rpartition("/")[2].replace("_", " ") for zone in zones],
        [name for _, _, name, country, _ in places if country == "US"],
        [name for _, _, name, _, _ in places],
        [name for _, _, name, _, _ in places],
    ]


def _handle(rng: Random) -> str:
    name = _expanded(rng.choice(("given", "surname")), rng)
    return re.sub("[^a-z]", "", normalize("NFKD", name).lower())


_DRAWN: dict[str, Callable[[Random], str]] = {
    "weekday": lambda rng: _calendar_name(_WEEKDAYS, rng),
    "month": lambda rng: _calendar_name(_MONTHS, rng),
    "given": lambda rng: rng.choice(_names("first", rng.choice(_NAME_LOCALES))).strip(),
    "surname": lambda rng: rng.choice(_names("last", rng.choice(_NAME_LOCALES))).strip(),
    "compound_surname": lambda rng: rng.choice(rng.choice(_compound_surnames())),
    "city": lambda rng: rng.choice(rng.choice(_cities())),
    "handle": _handle,
}
