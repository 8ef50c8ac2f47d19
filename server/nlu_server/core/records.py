"""A final turn as it is stored."""

import hashlib
import os

from google.protobuf.message import DecodeError

from nlu_api.v1 import nlu_pb2 as pb
from nlu_server.core.messages import check_turn
from nlu_server.refusals import Refusal, damaged


def turn_digest(turn_id: str) -> bytes:
    """A turn with no id gets one too, so that the store's own retry cannot double it."""
    return hashlib.sha256(turn_id.encode()).digest()[:12] if turn_id else os.urandom(12)


def write(turn: pb.Turn, frame: pb.Frame, time_zone: str, changes_profile: bool) -> bytes:
    stored = pb.StoredTurn(turn=turn, frame=frame)
    turn = stored.turn
    turn.turn_index, turn.speaker = frame.turn_index, turn.speaker or pb.SPEAKER_USER
    turn.previous_turn_id = ""
    turn.time_zone = time_zone if changes_profile else ""
    if not changes_profile:  # A caller may well send the same long lists with every turn.
        turn.ClearField("values")
    return stored.SerializeToString()


def read(record: bytes) -> pb.StoredTurn:
    try:
        stored = pb.StoredTurn.FromString(record)
        check_turn(stored.turn)
    except (DecodeError, Refusal):
        raise damaged() from None
    if not stored.HasField("frame"):
        raise damaged()
    return stored


def says_the_same(one: pb.Turn, other: pb.Turn) -> bool:
    return (
        one.text == other.text
        and (one.speaker or pb.SPEAKER_USER) == (other.speaker or pb.SPEAKER_USER)
        and one.expects == other.expects
        and one.options == other.options
    )
