"""Dates, dates of birth, and dates with a time."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from itertools import count

import regex

from nlu.frames import Resolved
from nlu.understand.types import duckling, numerals, times
from nlu.understand.types.situation import Situation

DAY, WEEK = timedelta(days=1), timedelta(weeks=1)
NEAR = 2 * WEEK  # After talk of June 28, "the 3rd" is in July. After June 12, it is in June.
RECENT = timedelta(days=90)
MONTH_FIRST = {"US", "CA", "PH", "PR", "GU"}

WEEKDAY = r"(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
MONTH = (
    r"(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_BARE_DAY = regex.compile(r"(?:on )?(?:the )?(0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th)?")
_WEEKDAY = regex.compile(rf"(?:on |the )?(this |that |next )?{WEEKDAY}")
_COUNTED_FROM = regex.compile(r"((?:a|\d+) (?:day|week|month)s?) (?:from|after) (?!now)(.+)")
_ISO = regex.compile(r"(\d{4})([-/.])(\d\d?)\2(\d\d?)")
_NUMERIC = regex.compile(r"(\d\d?)([-/. ])(\d\d?)(?:\2(\d\d|\d{4}))?|(\d\d)()(\d\d)(\d{4})")
_SPOKEN_YEAR = regex.compile(r"(?<=\S\s)(19|20) (?:oh (\d)|(\d\d))$")
_NO_SUCH_DAY = regex.compile(rf"{MONTH} (?:29|3[01])$")  # Duckling takes "June 31" for June 2031.
_IDLE = regex.compile(r"(?<=today|tomorrow|yesterday|night)'?s\b|(?<=day)'s$|\b(?:this )?coming ")
_MONTHS_IN = {"month": 1, "quarter": 3, "year": 12}


def resolve_date(said: str, situation: Situation) -> Resolved | None:
    phrase = _tidied(said, situation)
    if readings := _numeric(phrase, situation):
        first, *others = readings
        return Resolved("date", str(first), alternatives=tuple(map(str, others)))
    if bare := _BARE_DAY.fullmatch(phrase):
        return _day_of_month(int(bare[1]), situation) if situation.time_zone else None
    if readings is not None:
        return None
    if (counted := _COUNTED_FROM.fullmatch(phrase)) and (
        base := resolve_date(counted[2], situation)
    ):
        then = datetime.fromisoformat(base.value).replace(tzinfo=UTC)
        return resolve_date(f"in {counted[1]}", Situation.at(then, "UTC"))

    found = duckling.moment(phrase, situation)
    if found is None or (found.grain == "month" and _NO_SUCH_DAY.search(phrase)):
        return None
    if not situation.time_zone and not duckling.is_fixed(phrase, found, situation):
        return None
    first = found.start.date()
    if weekday := _WEEKDAY.fullmatch(phrase):
        return _weekday(first, (weekday[1] or "").strip(), situation)
    if (offset := duckling.offset_from_now(phrase, found, situation)) is not None:
        return Resolved("date", str(_counted_from_now(offset, found, situation).date()))
    last = _last_day(found)
    if last > first:
        return Resolved("date", str(first), str(last))
    return Resolved("date", str(first), alternatives=_in_another_year(found, situation))


def resolve_birth_date(said: str, situation: Situation) -> Resolved | None:
    """It needs a day, a month and a year. A year of two digits is the latest that is past."""
    phrase, today = _tidied(said, situation), situation.now.date()
    readings = _numeric(phrase, situation._replace(time_zone=""), situation.country)
    if readings is None:
        found = duckling.moment(phrase, situation)
        whole = found and found.grain == "day" and duckling.is_fixed(phrase, found, situation)
        readings = [found.start.date()] if found and whole else []
    if not regex.search(r"\d{4}", phrase):
        readings = _dates((day.year - 100 * (day > today), day.month, day.day) for day in readings)
    past = [str(day) for day in readings if day <= today]
    return Resolved("birth_date", past[0], alternatives=tuple(past[1:])) if past else None


def resolve_datetime(said: str, situation: Situation) -> Resolved | None:
    """A phrase with no time of day gives only a date."""
    if clock := times.read_clock(said, situation, alone=True):
        if not situation.time_zone:
            return None
        return _on_day(situation.day or _next_day_with(clock, situation), clock, situation)

    phrase = times.tidied(_tidied(said, situation), situation)
    found = duckling.moment(phrase, situation)
    offset = duckling.offset_from_now(phrase, found, situation) if found else None
    if found is None or found.grain not in ("second", "minute", "hour"):
        return _only_a_date(said, situation)
    if not situation.time_zone and not duckling.is_fixed(phrase, found, situation):
        return None
    if offset is not None and found.grain == "hour":  # As in "in three days".
        return _only_a_date(said, situation)
    if offset is not None:
        return Resolved("datetime", times.after(offset, situation).isoformat(timespec="seconds"))

    clock, day = times.clock_of(phrase, found, situation), found.starts[0].date()
    if day == situation.now.date() and _next_day_with(clock, situation) > day:
        if day + WEEK in (start.date() for start in found.starts):  # "Friday at 9", at 10.
            day += WEEK
        elif clock.other and clock.other > situation.now.time():  # "Today at 9", at 10.
            clock = clock._replace(start=clock.other, other=clock.start)
    return _on_day(day, clock, situation)


def is_bare_day(said: str, situation: Situation) -> bool:
    """Whether it names a day of the month and nothing else."""
    return bool(_BARE_DAY.fullmatch(_tidied(said, situation)))


def _tidied(said: str, situation: Situation) -> str:
    if not situation.english:
        return numerals.plain(said)
    phrase = _IDLE.sub("", numerals.in_digits(said, situation))
    phrase = regex.sub(r"\bsat\b", "saturday", phrase)  # Duckling takes it for the verb.
    if _NUMERIC.fullmatch(phrase):
        return phrase
    return _SPOKEN_YEAR.sub(lambda year: year[1] + (year[3] or f"0{year[2]}"), phrase)


def _numeric(phrase: str, situation: Situation, country: str = "") -> list[date] | None:
    """The readings of a date in figures, likeliest first. None if it is not written so."""
    if iso := _ISO.fullmatch(phrase):
        return _dates([(int(iso[1]), int(iso[3]), int(iso[4]))])
    if not (match := _NUMERIC.fullmatch(phrase)):
        return None
    first, mark, second, year = (each or "" for each in match.groups()[0 if match[1] else 4 :][:4])
    orders = [(int(first), int(second)), (int(second), int(first))]
    if mark == "." or not situation.english or (country or situation.country) not in MONTH_FIRST:
        orders.reverse()
    if year:
        return _dates((int(year) + 2000 * (len(year) == 2), *order) for order in orders)
    if not situation.time_zone:
        return []
    today = situation.now.date()
    return _dates((today.year + (order < (today.month, today.day)), *order) for order in orders)


def _dates(candidates: Iterable[tuple[int, int, int]]) -> list[date]:
    """Those of these years, months and days that exist."""
    existing: dict[date, None] = {}
    for candidate in candidates:
        with suppress(ValueError):
            existing[date(*candidate)] = None
    return [*existing]


def _day_of_month(number: int, situation: Situation) -> Resolved:
    """The next such day or, if a date has been mentioned, the one that goes with it."""
    today, mentioned = situation.now.date(), situation.day

    def such_days(near: date, step: int = 1) -> Iterable[date]:
        for months in count(12 * near.year + near.month - 1, step):
            yield from _dates([(months // 12, months % 12 + 1, number)])

    upcoming = next(day for day in such_days(today) if day >= today)
    if mentioned is None or (mentioned < today and not situation.side):
        return Resolved("date", str(upcoming))
    if situation.side == "before":
        chosen = next(day for day in such_days(mentioned, -1) if day <= mentioned)
        out_of_order = chosen < today.replace(day=1) and mentioned >= today
        return Resolved("date", str(upcoming if out_of_order else chosen))
    chosen = next(day for day in such_days(mentioned) if day >= mentioned)
    if not situation.side and chosen - mentioned > NEAR:
        chosen = next(day for day in such_days(mentioned) if day >= today)
    others = (str(upcoming),) if chosen != upcoming and not situation.side else ()
    return Resolved("date", str(chosen), alternatives=others)


def _weekday(day: date, qualifier: str, situation: Situation) -> Resolved:
    """People disagree about "next Friday", and about "Friday" when it is Friday."""
    today = situation.now.date()
    if situation.day and situation.side == "after" and qualifier in ("", "that"):
        return Resolved("date", str(situation.day + ((day - situation.day) % WEEK or WEEK)))
    if qualifier == "next":
        other = day - WEEK if day - WEEK > today else day + WEEK
        return Resolved("date", str(day), alternatives=(str(other),))
    if day.weekday() == today.weekday():
        day, other = (today, today + WEEK) if qualifier == "this" else (today + WEEK, today)
        return Resolved("date", str(day), alternatives=(str(other),))
    return Resolved("date", str(day))


def _in_another_year(found: duckling.Moment, situation: Situation) -> tuple[str, ...]:
    """A day with no year that has just passed could be that one, or the next."""
    first, today = found.start.date(), situation.now.date()
    if len(found.starts) < 2 or not 365 <= (found.starts[1] - found.starts[0]).days <= 366:
        return ()
    others = _dates([(first.year + (1 if first < today else -1), first.month, first.day)])
    return tuple(str(day) for day in others if today - min(day, first) < RECENT)


def _counted_from_now(offset: timedelta, found: duckling.Moment, situation: Situation) -> datetime:
    """Days are counted on the calendar, and hours as they pass."""
    return situation.now + offset if found.grain == "hour" else times.after(offset, situation)


def _last_day(found: duckling.Moment) -> date:
    first = found.start.date()
    if found.end:
        return (found.end - timedelta(seconds=1)).date()
    if found.grain in _MONTHS_IN:
        year, month = divmod(12 * first.year + first.month - 1 + _MONTHS_IN[found.grain], 12)
        return date(year, month + 1, 1) - DAY
    return first + WEEK - DAY if found.grain == "week" else first


def _only_a_date(said: str, situation: Situation) -> Resolved | None:
    resolved = resolve_date(said, situation)
    if resolved:
        resolved.type = "datetime"
    return resolved


def _next_day_with(clock: times.Clock, situation: Situation) -> date:
    now = situation.now.replace(tzinfo=None, second=0, microsecond=0)
    over = datetime.combine(now.date(), clock.start) + (clock.length or timedelta()) < now
    return now.date() + DAY * over


def _on_day(day: date, clock: times.Clock, situation: Situation) -> Resolved:
    def iso(wall_clock: datetime, fold: int = 0) -> str:
        if not situation.time_zone:
            return wall_clock.isoformat()
        # The way through UTC moves a time that the clocks skip to an hour later.
        zone = situation.now.tzinfo
        return (
            wall_clock.replace(tzinfo=zone, fold=fold).astimezone(UTC).astimezone(zone).isoformat()
        )

    start = datetime.combine(day, clock.start)
    others = [iso(datetime.combine(day, clock.other))] if clock.other is not None else []
    if iso(start, fold=1) != iso(start):  # The clocks skip this time, or pass it twice.
        others.append(iso(start, fold=1))
    end = "" if clock.length is None else iso(start + clock.length)
    return Resolved("datetime", iso(start), end, alternatives=tuple(others))
