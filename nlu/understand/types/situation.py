"""When, where and after what a value is said."""

from datetime import UTC, date, datetime, time
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo


class Situation(NamedTuple):
    now: datetime  # On the speaker's clock, or in UTC if that is not known.
    time_zone: str = ""
    language: str = "en"
    # What the conversation points to, for "the 7th" and "at eight".
    day: date | None = None
    clock: time | None = None
    day_part: str = ""  # A word elsewhere in the turn, such as "tonight".
    # In a range, `day` and `clock` are its other end, and the value lies on this side of them.
    side: Literal["", "before", "after"] = ""

    @classmethod
    def at(cls, instant: datetime | None, time_zone: str, language: str = "en") -> "Situation":
        zone = ZoneInfo(time_zone) if time_zone else UTC
        return cls(instant.astimezone(zone) if instant else datetime.now(zone), time_zone, language)

    @property
    def country(self) -> str:
        """The time zone's. It decides what 3/4, a dollar and a national phone number mean."""
        default = "US" if self.english else ""
        return _countries().get(self.time_zone, default) if self.time_zone else default

    @property
    def english(self) -> bool:
        return self.language in ("en", "")


@cache
def zone_names() -> frozenset[str]:
    return frozenset(files("tzdata").joinpath("zones").read_text("utf-8").split())


@cache
def _countries() -> dict[str, str]:
    """By time zone, with the older names of each, such as Asia/Calcutta."""
    countries = {zone: country for country, _, zone, *_ in _rows("zone.tab")}
    links = (row for row in _rows("tzdata.zi") if row[0] == "L" and row[1] in countries)
    return {alias: countries[zone] for _, zone, alias in links} | countries


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata").joinpath("zoneinfo", name).read_text("utf-8").splitlines()
    return [line.split() for line in lines if line and not line.startswith("#")]
