"""What a turn may bring besides its text."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from difflib import get_close_matches

from nlu.errors import InvalidTurnError
from nlu.frames import Utterance
from nlu.schema import Schema
from nlu.text.words import check_text
from nlu.understand.types import MAX_VALUE_LENGTH
from nlu.understand.types.situation import zone_names

MAX_EXPECTED = 50
MAX_OPTIONS = 50  # For one slot.
MAX_VALUES = 2_000  # For one slot.
YEARS = range(1970, 2200)


def check_utterance(utterance: Utterance, schema: Schema) -> None:
    """Raises InvalidTurnError."""
    check_text(utterance.text)
    if utterance.time_zone:
        _check_zone(utterance.time_zone)
    if utterance.time is not None:
        _check_time(utterance.time)
    if utterance.expects or utterance.options:
        if utterance.speaker != "system":
            raise InvalidTurnError(
                "Only a system turn can have `expects` or `options`. Give them with the question."
            )
        _check_list("`expects`", copied_list("`expects`", utterance.expects), MAX_EXPECTED)
        _check_slots("expects", utterance.expects, schema)
        _check_lists("options", utterance.options, MAX_OPTIONS, schema)
    if utterance.values:
        _check_lists("values", utterance.values, MAX_VALUES, schema)


def copied_lists(field: str, lists: Mapping[str, Sequence[str]] | None) -> dict[str, list[str]]:
    """A caller's lists by slot, which the caller is then free to change."""
    if lists is not None and not isinstance(lists, Mapping):
        raise InvalidTurnError(
            f"`{field}` must give a list for each slot, not a {type(lists).__name__}."
        )
    return {
        slot: copied_list(f"`{field}` for {slot!r}", each) for slot, each in (lists or {}).items()
    }


def copied_list(what: str, items: Sequence[str]) -> list[str]:
    """A lone str is refused, because it would be read as a list of its letters."""
    if isinstance(items, str) or not isinstance(items, Sequence):
        raise InvalidTurnError(f"{what} must be a list of str, not a {type(items).__name__}.")
    return list(items)


def _check_zone(name: object) -> None:
    if isinstance(name, str) and name in zone_names():
        return
    shown = str(name)[:60]
    near = get_close_matches(shown.title(), sorted(zone_names()), n=1)
    raise InvalidTurnError(
        f"There is no time zone {shown!r}. Give an IANA name, "
        f"such as {near[0] if near else 'America/Chicago'}."
    )


def _check_time(time: object) -> None:
    if not isinstance(time, datetime):
        raise InvalidTurnError(f"A turn's time must be a datetime, not {type(time).__name__}.")
    if time.utcoffset() is None:
        raise InvalidTurnError(
            f"The time {time.isoformat()} has no offset from UTC, so it could be any of a day's "
            "worth of moments. Give it a time zone, as `datetime.now(UTC)` has."
        )
    if time.year not in YEARS:
        raise InvalidTurnError(
            f"A turn's time must be in the years {YEARS[0]} to {YEARS[-1]}, not in {time.year}."
        )


def _check_lists(field: str, lists: dict[str, list[str]], limit: int, schema: Schema) -> None:
    for slot, values in copied_lists(field, lists).items():
        _check_slots(field, [slot], schema)
        _check_list(f"`{field}` for {slot!r}", values, limit)


def _check_list(what: str, items: Sequence[object], limit: int) -> None:
    if len(items) > limit:
        raise InvalidTurnError(f"{what} has {len(items):,} entries, and the limit is {limit:,}.")
    for place, item in enumerate(items, 1):
        if not isinstance(item, str):
            raise InvalidTurnError(
                f"{what}: entry {place} must be a str, not {type(item).__name__}."
            )
        if not item.strip() or len(item) > MAX_VALUE_LENGTH:
            raise InvalidTurnError(
                f"{what}: entry {place} must have from 1 to {MAX_VALUE_LENGTH} characters, "
                "and not only spaces."
            )
        if not item.isascii():
            check_text(item)


def _check_slots(field: str, names: Iterable[object], schema: Schema) -> None:
    valid = {*schema.slot_names, *schema.slots}
    for name in names:
        if name not in valid:
            known = f"Its slots are {', '.join(sorted(valid))}." if valid else "It has no slots."
            raise InvalidTurnError(
                f"`{field}` names the slot {str(name)[:60]!r}, which this model lacks. {known}"
            )
