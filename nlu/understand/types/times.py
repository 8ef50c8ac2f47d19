"""Times of day, and the choice between am and pm."""

from datetime import UTC, datetime, time, timedelta
from typing import NamedTuple

import regex

from nlu.frames import Resolved
from nlu.understand.types import duckling, numerals
from nlu.understand.types.duckling import Moment
from nlu.understand.types.situation import Situation

HALF_DAY = timedelta(hours=12)
# Of an hour's two readings, the one nearer to the part of the day is meant.
DAY_PARTS = {
    "am": time(5, 59, 30), "morning": time(5, 59, 30), "breakfast": time(8), "brunch": time(11),
    "lunch": time(13), "afternoon": time(15), "pm": time(17, 59, 30), "evening": time(19),
    "dinner": time(19), "supper": time(19), "tonight": time(22), "night": time(23),
}  # fmt: skip
WAKING_HOURS = time(13, 45)  # With no other hint, 8 is in the morning and 7:30 in the evening.
DAWN, BEDTIME = time(6), time(23)
NIGHT_HANDICAP = timedelta(hours=5)  # After talk of 9 am, "5" is still 5 pm.

_DAY_PART = regex.compile(
    r"(?i)(?<!good )\b(morning|breakfast|brunch|lunch|afternoon|evening|dinner|supper|tonight"
    r"|(?<=(?:at|the|day|tomorrow) )night)\b"
)
_PART = r"(?:in the |at |this )?([ap]m|morning|afternoon|evening|night|tonight)"
_AROUND_CLOCK = regex.compile(rf"(?:{_PART},? )?(.*?\d.*?)(?: ?{_PART})?(?: {_PART})?")
_REWRITES = [
    (regex.compile(r"(?<![a-z])([ap])\.? ?m\b\.?"), r"\1m"),
    (regex.compile(r"""\bo['" ]? ?clock"""), "o'clock"),
    (regex.compile(r"\b12 (?:o'clock )?(?=noon|midday|midnight)"), ""),
    (regex.compile(r"(?<![\d:])([012]?\d) (?:oh |0)(\d)\b"), r"\1:0\2"),
    (regex.compile(r"(?<![\d:])([012]?\d) ([0-5]\d)(?!\d|st|nd|rd|th)"), r"\1:\2"),
]


class Clock(NamedTuple):
    """A time of day, or a stretch of one."""

    start: time
    length: timedelta | None = None
    other: time | None = None  # The reading that was not chosen.


def resolve_time(said: str, situation: Situation) -> Resolved | None:
    clock = read_clock(said, situation)
    if clock is None:
        return None
    end = "" if clock.length is None else _iso(_shifted(clock.start, clock.length))
    others = () if clock.other is None else (_iso(clock.other),)
    return Resolved("time", _iso(clock.start), end, alternatives=others)


def read_clock(said: str, situation: Situation, *, alone: bool = False) -> Clock | None:
    """With `alone`, the phrase must name no day and must not count from now."""
    phrase, part = _without_day_part(tidied(said, situation))
    found = duckling.moment(phrase, situation)
    if found is None or found.grain not in ("second", "minute", "hour"):
        return None
    daily = len(found.starts) == 3 and found.starts[2] - found.starts[0] <= timedelta(days=2)
    if alone and not daily:
        return None
    if (offset := duckling.offset_from_now(phrase, found, situation)) is not None:
        known = situation.time_zone and found.grain != "hour"
        return Clock(after(offset, situation).time()) if known else None
    return clock_of(phrase, found, situation, part)


def clock_of(phrase: str, found: Moment, situation: Situation, part: str = "") -> Clock:
    """`part` is the part of the day that was taken out of the phrase."""
    start, length = found.starts[0].time(), _length(phrase, found)
    if start == time() and length == HALF_DAY:  # Duckling's morning begins at midnight.
        return Clock(DAWN, timedelta(hours=6))
    if part and start.hour <= 12:
        # In "5 to 7 pm", it is the end that is pm.
        length = None if length is None else length % HALF_DAY
        end = _nearest(_shifted(start, length or timedelta()), DAY_PARTS[part])
        return Clock(_shifted(end, -(length or timedelta())), length)
    twice_a_day = len(found.starts) > 1 and found.starts[1] - found.starts[0] == HALF_DAY
    if not twice_a_day:
        return Clock(start, length)
    if regex.search(r"(?<![\d:./-])0\d[:.]\d\d", phrase):  # As in 07:30.
        return Clock(_nearest(start, DAY_PARTS["am"]), length)
    start = _likelier(start, situation)
    return Clock(start, None if length is None else length % HALF_DAY, _shifted(start, HALF_DAY))


def tidied(said: str, situation: Situation) -> str:
    """With clock times as Duckling reads them best: "9:05 pm" for "nine oh five p.m."."""
    if not situation.english:
        return numerals.plain(said)
    phrase = numerals.in_digits(said, situation)
    for pattern, replacement in _REWRITES:
        phrase = pattern.sub(replacement, phrase)
    return phrase


def day_part_in(text: str) -> str:
    """The part of the day that a turn speaks of, if it is only one."""
    parts = {part.lower() for part in _DAY_PART.findall(text)}
    halves = {DAY_PARTS[part] < time(12) for part in parts}
    return max(parts, key=DAY_PARTS.__getitem__) if len(halves) == 1 else ""


def after(offset: timedelta, situation: Situation) -> datetime:
    """Time passes in UTC, even on the night when the clocks change."""
    return (situation.now.astimezone(UTC) + offset).astimezone(situation.now.tzinfo)


def _without_day_part(phrase: str) -> tuple[str, str]:
    match = _AROUND_CLOCK.fullmatch(phrase)
    if not match or regex.search(rf"(?<![a-z]){_PART}\b", match[2]):  # As in "9 am to 5 pm".
        return phrase, ""
    return match[2], match[3] or match[4] or match[1] or ""


def _length(phrase: str, found: Moment) -> timedelta | None:
    """Duckling ends "5 to 7" at 8, but the afternoon where it ends."""
    if found.end is None:
        return None
    names_its_end = len(regex.findall(r"\d+|noon\b(?<!afternoon)|midnight", phrase)) > 1
    return found.end - found.start - timedelta(**{f"{found.grain}s": names_its_end})


def _likelier(reading: time, situation: Situation) -> time:
    readings = (reading, _shifted(reading, HALF_DAY))
    mentioned = situation.clock
    if mentioned is not None and situation.side == "after":
        return min(readings, key=lambda each: _until(mentioned, each) or 2 * HALF_DAY)
    if situation.day_part:
        return _nearest(reading, DAY_PARTS[situation.day_part])
    hint = WAKING_HOURS if mentioned is None else mentioned
    return min(
        readings, key=lambda at: _apart(at, hint) + NIGHT_HANDICAP * (not DAWN <= at < BEDTIME)
    )


def _nearest(reading: time, hint: time) -> time:
    return min(reading, _shifted(reading, HALF_DAY), key=lambda each: _apart(each, hint))


def _apart(one: time, other: time) -> timedelta:
    return min(_until(one, other), _until(other, one))


def _until(start: time, end: time) -> timedelta:
    return (_on_some_day(end) - _on_some_day(start)) % (2 * HALF_DAY)


def _shifted(clock: time, by: timedelta) -> time:
    return (_on_some_day(clock) + by).time()


def _on_some_day(clock: time) -> datetime:
    return datetime.combine(datetime(2000, 1, 1), clock)


def _iso(clock: time) -> str:
    return clock.isoformat("minutes")
