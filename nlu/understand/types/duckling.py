"""Duckling, in this process. Where it is not installed, nothing parses.

It only ever sees wall-clock times, which it takes for UTC. Time zones are left to `zoneinfo`.
"""

import ctypes
import signal
import tempfile
from calendar import timegm
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from functools import cache, lru_cache
from importlib.util import find_spec
from typing import Any, NamedTuple

import regex

from nlu.understand.types.situation import Situation

MAX_WORDS = 12
MAX_TERMS = 7  # Words other than links such as "of".
MAX_COSTLY_TERMS = 4  # Terms that could be a whole date or time, such as "Monday" and "3/4".
# The binding never frees a result, so the cache saves memory as well as time.
CACHED_PHRASES = 8192

_WORD = regex.compile(
    r"\d{4}-\d\d-\d\d|\d+(?:[:./]\d+){0,2}(?:st|nd|rd|th)?|\p{Han}{1,2}|[\p{L}\p{M}]+"
)
_LINKS = frozenset(
    "a an and at in of on the to am pm o clock between de del el la las le à um".split()
)
_PLAIN_TERM = regex.compile(
    r"\d+|from|half|quarter|past|next|last|this|after|before|ago|about|around|(?:minute|hour|day|week)s?"
)
# These may stand around a value without changing it.
_FILLERS = _LINKS - {"am", "pm"} | frozenset(
    "about approximately around by coming earlier exactly for from ish just later like maybe "
    "only or please roughly s say sharp so sometime that this uh um".split()
)
_A_LATER_DAY = timedelta(days=800, hours=1)


class Moment(NamedTuple):
    """A point or a stretch of wall-clock time."""

    start: datetime
    end: datetime | None  # Of a stretch, and exclusive.
    grain: str  # From "second" to "year".
    starts: tuple[datetime, ...]  # The first three that fit, from today on.


def installed() -> bool:
    return _library() is not None


def parse(phrase: str, dimension: str, situation: Situation) -> dict[str, Any] | None:
    """Duckling's value for the whole phrase. The caller must not change it."""
    return _parse(phrase, dimension, datetime(2000, 1, 1), _locale(situation))


def moment(phrase: str, situation: Situation, later: timedelta = timedelta()) -> Moment | None:
    """As understood at the start of the speaker's day, or so much `later`."""
    return _moment(phrase, _midnight(situation) + later, _locale(situation))


def is_fixed(phrase: str, found: Moment, situation: Situation) -> bool:
    """Whether the phrase means the same on any day."""
    again = moment(phrase, situation, _A_LATER_DAY)
    return again is not None and again.start == found.start


def offset_from_now(phrase: str, found: Moment, situation: Situation) -> timedelta | None:
    """For a phrase that counts from this very moment, such as "in two hours"."""
    if len(found.starts) > 1 or found.grain not in ("second", "minute", "hour"):
        return None
    again = moment(phrase, situation, _A_LATER_DAY)
    moves_along = again is not None and again.start - found.start == _A_LATER_DAY
    return found.start - _midnight(situation) if moves_along else None


def _midnight(situation: Situation) -> datetime:
    return datetime(situation.now.year, situation.now.month, situation.now.day)


def _locale(situation: Situation) -> tuple[str, str]:
    return (situation.language or "en").upper(), situation.country


@lru_cache(CACHED_PHRASES)
def _moment(phrase: str, reference: datetime, locale: tuple[str, str]) -> Moment | None:
    value = _parse.__wrapped__(phrase, "time", reference, locale)
    if value is None or _names_a_zone(phrase, locale):
        return None

    def start(each: dict[str, Any]) -> dict[str, str]:
        """A stretch that is open on one side is taken for the point that it names."""
        return each.get("from") or each.get("to") or each

    def wall_clock(point: dict[str, str]) -> datetime:
        return datetime.fromisoformat(point["value"]).replace(tzinfo=None)

    try:
        first = wall_clock(start(value))
        end = wall_clock(value["to"]) if "from" in value and "to" in value else None
        starts = tuple(wall_clock(start(each)) for each in value["values"])
    except ValueError:  # The year has more than four digits, or is negative.
        return None
    plausible = 1800 < first.year < 2300
    return Moment(first, end, start(value)["grain"], starts or (first,)) if plausible else None


def _names_a_zone(phrase: str, locale: tuple[str, str]) -> bool:
    """Duckling would give "3 pm EST" in UTC. A zone's name is a word that moves the clock."""
    for word in regex.findall(r"\b(?:[a-z]{2,4}t|utc|ms[dk])\b", phrase):
        probe = _parse(f"15:00 {word}", "time", datetime(2000, 1, 1), locale) or {}
        if word in ("utc", "gmt") or "T15:00" not in probe.get("value", "T15:00"):
            return True
    return False


@lru_cache(CACHED_PHRASES)
def _parse(
    phrase: str, dimension: str, reference: datetime, locale: tuple[str, str]
) -> dict[str, Any] | None:
    phrase = regex.sub(r"(?<!\d),|,(?!\d)", " ", phrase)
    # A NUL makes the binding panic.
    if _is_too_intricate(phrase) or not phrase.isprintable() or not _speaks(locale[0]):
        return None
    matches = _library().parse(phrase, _context(reference, locale), _dimensions(dimension), True)
    for match in sorted(matches, key=lambda each: (each["start"] - each["end"], each["latent"])):
        rest = _WORD.findall(f"{phrase[: match['start']]} {phrase[match['end'] :]}")
        if _FILLERS.issuperset(rest):
            return match["value"]
    return None


def _is_too_intricate(phrase: str) -> bool:
    """Duckling tries every way to combine the parts, which a dozen weekdays make take hours."""
    words = _WORD.findall(phrase)
    terms = [word for word in words if word not in _LINKS]
    costly = sum(not _PLAIN_TERM.fullmatch(term) for term in terms)
    too_long = len(words) > MAX_WORDS or len(terms) > MAX_TERMS or costly > MAX_COSTLY_TERMS
    return too_long or words.count("from") > 1


@lru_cache(256)
def _context(reference: datetime, locale: tuple[str, str]) -> Any:
    library = _library()
    default = library.default_locale_lang(library.parse_lang(locale[0]))
    return library.Context(
        library.parse_ref_time(_no_zones(), "UTC", timegm(reference.timetuple())),
        library.parse_locale("_".join(locale), default),
    )


@cache
def _speaks(language: str) -> bool:
    """It takes any language that it lacks for English."""
    return installed() and _library().parse_lang(language).name == language


@cache
def _dimensions(name: str) -> Any:
    return _library().parse_dimensions([name])


@cache
def _no_zones() -> Any:
    with tempfile.TemporaryDirectory() as empty:
        return _library().load_time_zones(empty)


@cache
def _library() -> Any:
    if find_spec("duckling") is None:
        return None
    with _signal_handlers_kept():
        import duckling
    return duckling


@contextmanager
def _signal_handlers_kept() -> Iterator[None]:
    """Haskell's runtime takes over Ctrl-C when it starts. `signal` works on one thread only."""
    libc = ctypes.CDLL(None)
    taken = (signal.SIGINT, signal.SIGQUIT, signal.SIGPIPE, signal.SIGTSTP)
    actions = {number: ctypes.create_string_buffer(512) for number in taken}  # Opaque structs.
    for number, action in actions.items():
        libc.sigaction(number, None, action)
    try:
        yield
    finally:
        for number, action in actions.items():
            libc.sigaction(number, action, None)
        # Its clock ticks 100 times a second, and each tick would cut short a write to a full pipe.
        libc.signal(signal.SIGVTALRM, ctypes.c_void_p(signal.SIG_IGN))
