"""From a caller's arguments to the contract's Turn, or to an InvalidTurnError."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from time import time_ns
from typing import Any

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client.errors import InvalidTurnError
from nlu_client.results import Speaker

MAX_MESSAGE_BYTES = 1 << 20  # A message past gRPC's 4 MiB would end everyone's stream.
SPEAKERS = {"user": pb.SPEAKER_USER, "system": pb.SPEAKER_SYSTEM}
Values = Mapping[str, Sequence[str]]  # By slot.


def new_turn(
    text: str,
    speaker: Speaker,
    partial: bool = False,
    time: datetime | None = None,
    expects: Sequence[str] = (),
    options: Values | None = None,
    values: Values | None = None,
) -> pb.Turn:
    """It always has a time, so that it means the same when it is sent again."""
    if not isinstance(text, str) or speaker not in SPEAKERS:
        raise InvalidTurnError("A turn needs a str for its text, and 'user' or 'system'.")
    turn = _message(
        text=text,
        speaker=SPEAKERS[speaker],
        partial=partial,
        expects=_strings("expects", expects) if expects else None,
        options=_by_slot("options", options) if options else None,
        values=_by_slot("values", values) if values else None,
    )
    if time is None:
        turn.time.seconds, turn.time.nanos = divmod(time_ns(), 10**9)
    elif isinstance(time, datetime) and time.utcoffset() is not None:
        turn.time.FromDatetime(time)
    else:
        raise InvalidTurnError("`time` must be a datetime with a tzinfo, as datetime.now(UTC) is.")
    return turn


def new_profile(session_id: str, time_zone: str, values: Values | None) -> pb.Turn:
    """The fields that a session is given once."""
    lists = _by_slot("values", values) if values else None
    return _message(session_id=session_id, time_zone=time_zone, values=lists)


def with_profile(turn: pb.Turn, profile: pb.Turn) -> pb.Turn:
    merged = pb.Turn()
    merged.CopyFrom(profile)
    merged.MergeFrom(turn)
    return merged


def says_the_same(one: pb.Turn, other: pb.Turn) -> bool:
    return (
        one.text == other.text
        and one.speaker == other.speaker
        and one.expects == other.expects
        and one.options == other.options
        and one.values == other.values
    )


def _message(**fields: Any) -> pb.Turn:
    try:
        for name in ("options", "values"):  # protobuf 4 takes no dict in place of a map's message.
            if lists := fields.get(name):
                fields[name] = {slot: pb.Values(values=each) for slot, each in lists.items()}
        turn = pb.Turn(**fields)
    except (ValueError, TypeError):
        raise InvalidTurnError("The text, the id and the zone must be valid Unicode.") from None
    if (size := turn.ByteSize()) > MAX_MESSAGE_BYTES:
        raise InvalidTurnError(f"The turn has {size:,} bytes, far past any limit.")
    return turn


def _by_slot(name: str, lists: Values) -> Values:
    if not isinstance(lists, Mapping):
        raise InvalidTurnError(f"`{name}` must map each slot to a list of strings.")
    return {slot: _strings(f"{name}[{slot!r}]", each) for slot, each in lists.items()}


def _strings(name: str, strings: Sequence[str]) -> Sequence[str]:
    """A lone str is refused, because it would be read as a list of its letters."""
    is_list = isinstance(strings, Sequence) and not isinstance(strings, str)
    if not (is_list and all(isinstance(each, str) for each in strings)):
        raise InvalidTurnError(f"`{name}` must be a list of strings.")
    return strings
