"""What a session carries from turn to turn, besides the network's memory."""

from dataclasses import dataclass, field, replace
from datetime import date, datetime, time

from nlu.frames import Frame, Resolved, Utterance
from nlu.understand.types.times import DAY_PARTS, day_part_in

TIMES_KEPT_FOR = 8  # Turns. A server rebuilds a session's notes from at least twice as many.
GOALS_KEPT = 4


@dataclass(frozen=True, slots=True)
class Notes:
    """Notes never change, so a partial turn is undone by dropping the ones that it gave.

    `time_zone` and `values` last for the whole session. Everything else can be rebuilt by calling
    `after` on the session's latest turns.
    """

    time_zone: str = ""
    values: dict[str, list[str]] = field(default_factory=dict)
    expected: tuple[str, ...] = ()  # The slots that the last system turn asked for.
    options: dict[str, list[str]] = field(default_factory=dict)  # The values that it offered.
    prompted: bool = False  # The system has spoken, so the user may be replying.
    goals: tuple[str, ...] = ()  # The user's latest intents, the last one first.
    # The day and the time of day that were last mentioned, which settle "the 7th" and "at eight".
    day: date | None = None
    clock: time | None = None
    ages: tuple[int, int] = (0, 0)  # Of those two, in turns.
    # Keeps alive, by slot, the indexes that search `values`. They end when the session does.
    indexes: dict[str, object] = field(default_factory=dict, compare=False, repr=False)

    def given(self, utterance: Utterance) -> "Notes":
        """These notes with the settings that a turn brings, which already apply to that turn."""
        if not (utterance.time_zone or utterance.values):
            return self
        time_zone = utterance.time_zone or self.time_zone
        values = self.values | utterance.values
        indexes = self.indexes if self.values else {}  # All sessions start on the same notes.
        return replace(self, time_zone=time_zone, values=values, indexes=indexes)

    def after(self, utterance: Utterance, frame: Frame) -> "Notes":
        notes = self.given(utterance)._with_times(utterance.text, frame)
        if utterance.speaker == "system":
            expected = tuple(slot.name for slot in frame.requested_slots)
            return replace(notes, expected=expected, options=utterance.options, prompted=True)
        goals = dict.fromkeys([*(intent.name for intent in frame.intents), *notes.goals])
        return replace(notes, goals=(*goals,)[:GOALS_KEPT]) if frame.intents else notes

    def _with_times(self, text: str, frame: Frame) -> "Notes":
        heard = [day_and_clock(slot.resolved) for slot in frame.slots if slot.resolved]
        if part := day_part_in(text):
            heard.insert(0, (None, max(DAY_PARTS[part], DAY_PARTS["breakfast"])))
        if not (heard or self.day or self.clock):
            return self
        day_age, clock_age = (age + 1 for age in self.ages)
        day = self.day if day_age < TIMES_KEPT_FOR else None
        clock = self.clock if clock_age < TIMES_KEPT_FOR else None
        for new_day, new_clock in heard:
            day, day_age = (new_day, 0) if new_day else (day, day_age)
            clock, clock_age = (new_clock, 0) if new_clock else (clock, clock_age)
        ages = day_age if day else 0, clock_age if clock else 0
        return replace(self, day=day, clock=clock, ages=ages)


def day_and_clock(resolved: Resolved) -> tuple[date | None, time | None]:
    if resolved.type == "time":
        return None, time.fromisoformat(resolved.value)
    if resolved.type not in ("date", "datetime"):
        return None, None
    moment = datetime.fromisoformat(resolved.value)
    return moment.date(), moment.time() if "T" in resolved.value else None


NO_NOTES = Notes()
