"""Each type's values: as they are made up for training, inferred and resolved."""

import os
import signal
import subprocess
import sys
from datetime import UTC, date, datetime, time, timedelta
from random import Random
from time import sleep
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from nlu.data.augmentation.typed_values import example
from nlu.schema import SLOT_TYPES
from nlu.understand.types import duckling, resolve
from nlu.understand.types.inference import infer_type
from nlu.understand.types.situation import Situation

CHICAGO = "America/Chicago"
WEDNESDAY = "2027-03-03T10:00"


def situation(now=WEDNESDAY, zone=CHICAGO, language="en", **hints):
    instant = datetime.fromisoformat(now).replace(tzinfo=ZoneInfo(zone or "UTC"))
    return Situation.at(instant, zone, language)._replace(**hints)


def written(slot_type, said, **where):
    """The resolved value in one string: `value..end unit | alternatives`."""
    found = resolve(slot_type, said, situation(**where))
    if found is None:
        return None
    assert found.type == slot_type
    value = f"{found.value}{'..' * bool(found.end)}{found.end} {found.unit}".strip()
    return " | ".join([value, *found.alternatives])


def cases(table):
    rows = [[cell.strip() for cell in line.split("=>")] for line in table.strip().splitlines()]
    return pytest.mark.parametrize(
        ("slot_type", "said", "expected"),
        [(*head.split(maxsplit=1), None if value == "-" else value) for head, value in rows],
    )


@cases("""
    date tomorrow => 2027-03-04
    date the day after tomorrow => 2027-03-05
    date this coming Sat => 2027-03-06
    date Wednesday => 2027-03-10 | 2027-03-03
    date this Wednesday => 2027-03-03 | 2027-03-10
    date next Friday => 2027-03-12 | 2027-03-05
    date a week from Friday => 2027-03-12
    date the twenty first => 2027-03-21
    date Feb 27 => 2028-02-27 | 2027-02-27
    date March 1st => 2027-03-01 | 2028-03-01
    date June 5 => 2027-06-05
    date 2 => 2027-04-02
    date 3/4 => 2027-03-04 | 2027-04-03
    date 25/12/2027 => 2027-12-25
    date next week => 2027-03-08..2027-03-14
    date April => 2027-04-01..2027-04-30
    date March 8 to 10 => 2027-03-08..2027-03-10
    date from March 8th 2027 to March 10th 2027 => 2027-03-08..2027-03-10
    date tonight => 2027-03-03
    date in three days => 2027-03-06
    date in 15 hours => 2027-03-04
    date June 31 => -
    date February 30th => -
    date 2027-02-29 => -
    date whenever => -
    date Friday or Saturday => -
    birth_date March 3rd nineteen eighty five => 1985-03-03
    birth_date the second of May nineteen oh eight => 1908-05-02
    birth_date 5 June 49 => 1949-06-05
    birth_date 3/4/30 => 1930-03-04 | 1930-04-03
    birth_date 12/25/26 => 2026-12-25
    birth_date 07231990 => 1990-07-23
    birth_date June 5 2031 => -
    birth_date June 5 => -
    time seven => 19:00 | 07:00
    time half past 9 => 09:30 | 21:30
    time 12 => 12:00 | 00:00
    time 07:30 => 07:30
    time nine oh five p.m. => 21:05
    time evening 6 => 18:00
    time 2 at night => 02:00
    time 12:15 am => 00:15
    time 12 noon => 12:00
    time quarter to 12 in the morning => 11:45
    time twenty past 17 => 17:20
    time 20 minutes after 10 pm => 22:20
    time 21:15 in the evening => 21:15
    time midnight => 00:00
    time fiveish => 17:00 | 05:00
    time morning => 06:00..12:00
    time between 5 and 7 pm => 17:00..19:00
    time from 11 am to 2 pm => 11:00..14:00
    time in 90 minutes => 11:30
    time 3 pm EST => -
    time 25:00 => -
    time Friday => -
    datetime tomorrow at 7 => 2027-03-04T19:00:00-06:00 | 2027-03-04T07:00:00-06:00
    datetime Friday, March 12th, 2027 at half past 7 pm => 2027-03-12T19:30:00-06:00
    datetime 9 am => 2027-03-04T09:00:00-06:00
    datetime Wednesday at 9 am => 2027-03-10T09:00:00-06:00
    datetime today at 9 => 2027-03-03T21:00:00-06:00 | 2027-03-03T09:00:00-06:00
    datetime tomorrow morning => 2027-03-04T06:00:00-06:00..2027-03-04T12:00:00-06:00
    datetime Friday => 2027-03-05
    datetime in 3 days => 2027-03-06
    datetime tomorrow at 3 pm JST => -
    duration an hour and a half => PT1H30M
    duration three nights => P3D night
    duration 2 weeks => P2W
    duration a while => -
    money fifty bucks => 50 USD
    money $1,200.5 => 1200.50 USD
    money twenty quid => 20 GBP
    money 2.5k euros => 2500 EUR
    money 300 => 300
    money 5 to 10 dollars => 5..10 USD
    money a fortune => -
""")
def test_types_that_duckling_helps_with(slot_type, said, expected):
    assert written(slot_type, said) == expected


@cases("""
    number eleven => 11
    number eight of us => 8
    number a hundred and five => 105
    number 1,200.50 => 1200.5
    number 1.5 million => 1500000
    number two and a half => 2.5
    number minus 3 => -3
    number half a dozen => 6
    number a couple => 2
    number two or three => 2..3
    number me and my wife => 2
    number 2 adults and three kids => 5
    number me and my friends => -
    number a few => -
    number 1,2 => -
    digits oh double five twenty one => 05521
    digits triple 7 - 04 => 77704
    digits b as in boy, tango, four two => BT42
    digits ORD-1234 => ORD1234
    digits the usual 2 => -
    phone (415) 555-2671 => +14155552671
    phone one eight hundred five five five oh one nine nine => +18005550199
    phone plus four four 20 7946 0958 => +442079460958
    phone 555-2671 => -
    email Ana.Ruiz@Example.com => ana.ruiz@example.com
    email j o underscore li nine at example dot co dot uk => jo_li9@example.co.uk
    email ana at example => -
    name O'Neil-Diaz => O'Neil-Diaz
    name J R Tolkien => J R Tolkien
    name h-a-double l => Hall
    name Jon Smith, that's S M Y T H => Jon Smyth
    name Ana n g u y e n => Ana Nguyen
    city Port-au-Prince => Port-au-Prince
    bool True => true
    bool no thanks => false
    bool not sure => -
    text as it is => as it is
    date 2027-03-09 => 2027-03-09
    date the 9th => 2027-03-09
    date tomorrow => -
    time 7 pm => -
""")
def test_the_rest_resolves_without_duckling(slot_type, said, expected, monkeypatch):
    monkeypatch.setattr(duckling, "_speaks", lambda language: False)
    for cached in ("_moment", "_parse"):
        fresh = getattr(duckling, cached).__wrapped__
        monkeypatch.setattr(duckling, cached, duckling.lru_cache(fresh))
    assert written(slot_type, said) == expected


@pytest.mark.parametrize(
    ("now", "slot_type", "said", "expected"),
    [
        ("2027-03-03T23:59", "date", "tomorrow", "2027-03-04"),
        ("2027-03-04T00:00", "date", "tomorrow", "2027-03-05"),
        ("2027-03-03T23:50", "datetime", "in 20 minutes", "2027-03-04T00:10:00-06:00"),
        ("2027-03-03T23:50", "datetime", "midnight", "2027-03-04T00:00:00-06:00"),
        ("2027-01-31T10:00", "date", "the 30th", "2027-03-30"),
        ("2027-01-31T10:00", "date", "in a month", "2027-02-28"),
        ("2028-02-28T10:00", "date", "tomorrow", "2028-02-29"),
        ("2027-12-31T10:00", "date", "the 1st", "2028-01-01"),
        ("2027-12-31T10:00", "date", "this month", "2027-12-01..2027-12-31"),
        # The clocks go forward on March 14, and back on November 7.
        ("2027-03-13T10:00", "datetime", "tomorrow at 9 am", "2027-03-14T09:00:00-05:00"),
        ("2027-03-14T01:00", "datetime", "in 2 hours", "2027-03-14T04:00:00-05:00"),
        ("2027-03-14T01:00", "time", "in 2 hours", "04:00"),
        ("2027-03-13T23:30", "date", "in 2 days", "2027-03-15"),
        (
            "2027-03-13T10:00",
            "datetime",
            "tomorrow at 2:30 am",
            "2027-03-14T03:30:00-05:00 | 2027-03-14T01:30:00-06:00",
        ),
        (
            "2027-11-06T10:00",
            "datetime",
            "tomorrow at 1:30 am",
            "2027-11-07T01:30:00-05:00 | 2027-11-07T01:30:00-06:00",
        ),
    ],
)
def test_midnight_month_ends_and_daylight_saving(now, slot_type, said, expected):
    assert written(slot_type, said, now=now) == expected


def test_today_is_the_speakers():
    instant = datetime(2027, 3, 3, 20, tzinfo=UTC)
    days = [resolve("date", "today", Situation.at(instant, z)) for z in (CHICAGO, "Asia/Tokyo")]
    assert [day.value for day in days] == ["2027-03-03", "2027-03-04"]


@cases("""
    date tomorrow => -
    date March 5 => -
    date the 5th => -
    date 3/5 => -
    time in an hour => -
    datetime 7 pm => -
    datetime Friday at 7 pm => -
    date March 5 2028 => 2028-03-05
    datetime March 5 2028 at 7 pm => 2028-03-05T19:00:00
    birth_date 5 June 62 => 1962-06-05
    time 7 pm => 19:00
""")
def test_without_a_zone_nothing_counts_from_today(slot_type, said, expected):
    assert written(slot_type, said, zone="") == expected


@pytest.mark.parametrize(
    ("zone", "language", "slot_type", "said", "expected"),
    [
        ("Europe/London", "en", "date", "3/4/2028", "2028-04-03 | 2028-03-04"),
        ("Europe/London", "en", "phone", "020 7946 0958", "+442079460958"),
        ("Asia/Calcutta", "en", "phone", "98765 43210", "+919876543210"),
        ("Australia/Sydney", "en", "money", "$5", "5 AUD"),
        ("Europe/Madrid", "es", "date", "mañana", "2027-03-04"),
        ("Europe/Madrid", "es", "number", "veintidós personas", "22"),
        ("Europe/Berlin", "de", "number", "1.200,5", "1200.5"),
        ("Europe/Berlin", "de", "time", "um 15 Uhr", "15:00"),
        ("Europe/Paris", "fr", "duration", "deux heures", "PT2H"),
        ("Asia/Shanghai", "zh", "number", "三", "3"),
        ("Asia/Shanghai", "zh", "date", "明天", "2027-03-04"),
        ("Africa/Lagos", "yo", "date", "tomorrow", None),
    ],
)
def test_countries_and_languages(zone, language, slot_type, said, expected):
    assert written(slot_type, said, zone=zone, language=language) == expected


@pytest.mark.parametrize(
    ("hints", "slot_type", "said", "expected"),
    [
        ({"clock": time(19)}, "time", "9", "21:00"),
        ({"clock": time(19)}, "time", "11:30", "11:30"),
        ({"clock": time(22)}, "time", "11:30", "23:30"),
        ({"day": date(2027, 3, 9), "side": "before"}, "date", "the 13th", "2027-03-13"),
        ({"clock": time(8)}, "time", "7", "07:00"),
        ({"clock": time(9)}, "time", "5", "17:00"),
        ({"clock": time(19)}, "time", "9 am", "09:00"),
        ({"clock": time(22), "side": "after"}, "time", "4", "04:00"),
        ({"day_part": "dinner", "clock": time(9)}, "time", "8", "20:00"),
        ({"day": date(2027, 6, 12)}, "date", "the 3rd", "2027-06-03"),
        ({"day": date(2027, 6, 28)}, "date", "the 3rd", "2027-07-03"),
        ({"day": date(2027, 6, 12), "side": "after"}, "date", "the 3rd", "2027-07-03"),
        ({"day": date(2027, 6, 3), "side": "before"}, "date", "the 28th", "2027-05-28"),
        ({"day": date(2027, 3, 6), "side": "after"}, "date", "Friday", "2027-03-12"),
        ({"day": date(2027, 3, 6)}, "datetime", "7 pm", "2027-03-06T19:00:00-06:00"),
    ],
)
def test_the_conversation_settles_what_is_left_open(hints, slot_type, said, expected):
    assert resolve(slot_type, said, situation(**hints)).value == expected


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.dates(date(2020, 1, 1), date(2060, 1, 1)), st.integers(1, 300))
def test_a_date_that_is_written_out_comes_back(today, ahead):
    day = today + timedelta(ahead)
    for said in (f"{day:%B} {day.day}", f"{day.day} {day:%b %Y}", f"in {ahead} days"):
        assert resolve("date", said, situation(f"{today}T23:30")).value == str(day), said


PIECES = "1 0 31 99 9999 2.5 - / : . , $ \0 ² ٣ İ to and at pm may monday next ago in years k oh"


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.sampled_from(SLOT_TYPES),
    st.lists(st.sampled_from([*PIECES.split(), " ", " ", " "]), max_size=9).map("".join)
    | st.lists(st.sampled_from(PIECES.split()), max_size=6).map(" ".join)
    | st.text(max_size=20),
)
def test_no_text_raises(slot_type, said):
    found = resolve(slot_type, said, situation())
    assert found is None or found.value


@pytest.mark.parametrize("phrase", ["monday " * 20, "monday, " * 7, "today from " * 3 + "today"])
def test_a_phrase_that_could_keep_duckling_busy_is_not_parsed(phrase):
    assert written("date", phrase) is None


def test_loading_duckling_leaves_ctrl_c_alone():
    code = (
        # A shell's background jobs inherit Ctrl-C as ignored.
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        "from nlu.understand.types import prepare; prepare(['date'], 'en'); "
        "signal.raise_signal(signal.SIGINT)"
    )
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert result.returncode == -signal.SIGINT
    assert "KeyboardInterrupt" in result.stderr


def test_duckling_is_loaded_only_for_types_that_need_it():
    code = (
        "import sys; from nlu.understand.types import prepare; prepare(['name', 'number'], 'en'); "
        "assert not {'duckling', 'phonenumbers'} & {*sys.modules}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("slot_type", sorted({*SLOT_TYPES} - {"bool", "phone"}))
def test_made_up_values_are_varied_and_resolve(slot_type):
    rng = Random(0)
    values = [example(slot_type, rng) for _ in range(150)]
    assert len({*values}) > 40
    assert all(value == value.strip() and "{" not in value for value in values)
    assert sum(written(slot_type, value) is not None for value in values) >= 0.95 * len(values)


@pytest.mark.parametrize(
    ("name", "values", "expected"),
    [
        ("last_name", ["Rao"], "name"),
        ("PERSON", ["Bo Li"], "name"),
        ("restaurant_name", ["Casa Azul"], ""),
        ("from_city", ["Lagos"], "city"),
        ("zip", ["94110"], "digits"),
        ("orderId", ["A123", "55512"], "digits"),
        ("account", ["savings", "checking"], ""),
        ("guests", ["5 people", "two", "me and my wife"], "number"),
        ("size", ["large", "small"], ""),
        ("relative", ["my mom", "my dad"], ""),
        ("address", ["12 Main Street", "5 Elm Road"], ""),
        ("amount", ["50", "20"], "money"),
        ("limit", ["$50", "twenty euros"], "money"),
        ("time", ["7", "8pm"], "time"),
        ("time", ["tomorrow", "next week"], "date"),
        ("when", ["tomorrow at 3pm", "Friday"], "datetime"),
        ("dob", ["March 3 1985"], "birth_date"),
        ("depart_date.year", ["1991", "2004"], ""),
        ("stay", ["3 nights", "a week"], "duration"),
        ("contact", ["a@example.com"], "email"),
        ("callback", ["415-555-2671"], "phone"),
        ("anything", [], ""),
    ],
)
def test_inferred_types(name, values, expected):
    assert infer_type(name, values) == expected


def test_resolving_cuts_no_write_short():
    code = (
        "import nlu, sys; session = nlu.load().session(time_zone='UTC');"
        "assert session.user('book a table on the second Friday of June').slots[0].resolved;"
        "sys.stdout.write('x' * 10**6)"
    )
    with subprocess.Popen([sys.executable, "-u", "-c", code], stdout=subprocess.PIPE) as process:
        first = os.read(process.stdout.fileno(), 1)
        sleep(0.2)  # The pipe is full, and the writer waits.
        assert len(first + process.stdout.read()) == 10**6
