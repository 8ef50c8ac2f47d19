"""From a value as it was said to one that a program can use. There is a function for each type."""

from collections.abc import Callable, Iterable

from nlu.frames import Resolved
from nlu.understand.types import dates, dictation, duckling, numbers, times
from nlu.understand.types.situation import Situation

MAX_VALUE_LENGTH = 200

_RESOLVERS: dict[str, Callable[[str, Situation], Resolved | None]] = {
    "date": dates.resolve_date,
    "birth_date": dates.resolve_birth_date,
    "time": times.resolve_time,
    "datetime": dates.resolve_datetime,
    "duration": numbers.resolve_duration,
    "number": numbers.resolve_number,
    "money": numbers.resolve_money,
    "digits": dictation.resolve_digits,
    "phone": dictation.resolve_phone,
    "email": dictation.resolve_email,
    "name": lambda said, _: Resolved("name", dictation.with_spelling_joined(said)),
    "city": lambda said, _: Resolved("city", dictation.with_spelling_joined(said)),
    "bool": dictation.resolve_bool,
    "text": lambda said, _: Resolved("text", said),
}
_PARSED_BY_DUCKLING = {"date", "birth_date", "time", "datetime", "duration", "money"}


def resolve(slot_type: str, said: str, situation: Situation) -> Resolved | None:
    """None where any answer would be a guess."""
    if not said.strip() or (len(said) > MAX_VALUE_LENGTH and slot_type != "text"):
        return None
    return _RESOLVERS[slot_type](said.strip(), situation)


def prepare(slot_types: Iterable[str], language: str) -> None:
    """Loads the libraries that these types need, so that no turn has to wait for them."""
    needed, situation = set(slot_types), Situation.at(None, "", language)
    if needed & _PARSED_BY_DUCKLING:
        duckling.moment("1", situation)
    if "phone" in needed:
        dictation.resolve_phone("1", situation)
