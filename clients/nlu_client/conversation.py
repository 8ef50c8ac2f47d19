"""One session's side of the protocol, with no I/O: turn ids and indexes, and replays."""

import os
import time
from contextlib import suppress

from nlu_api.v1 import nlu_pb2 as pb
from nlu_client import errors
from nlu_client.protocol import Exchange, Protocol
from nlu_client.results import Frame, StoredTurn, to_stored_turn
from nlu_client.turns import Values, new_profile, says_the_same, with_profile

MAX_REPLAYS = 8  # In one call.
SAME_UTTERANCE_S = 10


class Conversation:
    """The final turns that this handle has sent, kept so as to send them again."""

    def __init__(
        self, protocol: Protocol, session_id: str | None, time_zone: str, values: Values | None
    ) -> None:
        if session_id == "":
            raise errors.InvalidTurnError("The session id is empty. Leave it out to get a new one.")
        self.id = os.urandom(16).hex() if session_id is None else session_id
        self._profile = new_profile(self.id, time_zone, values)
        self._protocol = protocol
        self._partial: pb.Turn | None = None
        # The stored index of `_turns[0]`. Of a named session, the first answer tells it.
        self._first_index = 0 if session_id is None else None
        self._turns: list[pb.Turn] = []
        self._stored = 0  # How many of them the server has acknowledged.
        # When the last of those, and the turn after it, were first sent. A TTL may run from then.
        self._stored_at = self._sent_at = 0.0

    def keep_time(self, turn: pb.Turn) -> pb.Turn:
        """A turn that repeats the last partial was said when that was, so its work is reused."""
        last = self._partial
        is_recent = last and 0 <= turn.time.seconds - last.time.seconds < SAME_UTTERANCE_S
        if last and is_recent and last.text == turn.text:
            turn.time.CopyFrom(last.time)
        self._partial = turn if turn.partial else None
        return turn

    def owe(self, turn: pb.Turn) -> None:
        """Makes sure that a final turn is sent, once, even if its own call does not finish."""
        is_retry = self._stored < len(self._turns) and says_the_same(self._turns[-1], turn)
        if not (turn.partial or is_retry):
            turn.turn_id = os.urandom(12).hex()
            self._turns.append(turn)

    def turn(self, turn: pb.Turn) -> Exchange[Frame]:
        """First sends any turns that are owed: those lost, and those whose call had failed."""
        self.owe(turn)
        replays = 0
        while True:
            if owed := self._stored < len(self._turns):
                self._sent_at = self._sent_at or time.time()
            try:
                placed = self._placed(self._turns[self._stored] if owed else turn)
                frame = yield from self._protocol.send(placed)
            except errors.SessionError as error:
                replays += 1
                if replays > MAX_REPLAYS or not self._rewind(error):
                    self._forget()
                    raise
                self._protocol.on_retry(error)
                continue
            except (errors.InvalidTurnError, errors.ServerError):
                del self._turns[self._stored : self._stored + 1]  # It would fail every later turn.
                raise
            if not owed:
                return frame
            self._first_index = frame.turn_index - self._stored
            self._stored, self._stored_at, self._sent_at = self._stored + 1, self._sent_at, 0.0
            if not turn.partial and self._stored == len(self._turns):
                return frame

    def history(self) -> Exchange[list[StoredTurn]]:
        with suppress(errors.TurnConflictError):  # It was deleted or lost between two pages.
            return (yield from self._pages())
        return (yield from self._pages())

    def delete(self) -> Exchange[None]:
        self._forget()
        yield from self._protocol.call("DeleteSession", pb.DeleteSessionRequest(session_id=self.id))

    def _placed(self, turn: pb.Turn) -> pb.Turn:
        """Ready to be the next that the server stores, and to be refused in any other place."""
        if self._stored:
            turn.session_id = self.id
            turn.previous_turn_id = self._turns[self._stored - 1].turn_id
        else:
            turn = with_profile(turn, self._profile)
        if self._first_index is not None:
            turn.turn_index = self._first_index + self._stored
        return turn

    def _rewind(self, error: errors.SessionError) -> bool:
        """Marks the turns that the store has lost as owed, if it is right to send them again."""
        kept = error.details.stored_turns - (self._first_index or 0)
        # A replay follows a turn of its own or starts the session. Nothing else can be checked.
        has_footing = kept > 0 or error.details.stored_turns == kept == 0
        if not (isinstance(error, errors.HistoryLostError) and has_footing):
            return False
        if time.time() - self._stored_at >= error.details.replay_within_seconds:
            return False  # It has expired, and must stay so.
        self._stored = kept
        return True

    def _pages(self) -> Exchange[list[StoredTurn]]:
        request, turns = pb.GetSessionRequest(session_id=self.id, paged=True), []
        while True:
            page = yield from self._protocol.call("GetSession", request)
            turns += [to_stored_turn(stored) for stored in page.turns]
            if not page.next_page_token:
                return turns
            request.page_token = page.next_page_token

    def _forget(self) -> None:
        self._first_index, self._turns, self._stored, self._sent_at = None, [], 0, 0.0
