"""What a session carries from turn to turn, besides the network's memory."""

from dataclasses import dataclass, field, replace

from nlu.frames import Frame, Utterance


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

    def given(self, utterance: Utterance) -> "Notes":
        """These notes with the settings that a turn brings, which already apply to that turn."""
        if not (utterance.time_zone or utterance.values):
            return self
        time_zone = utterance.time_zone or self.time_zone
        return replace(self, time_zone=time_zone, values=self.values | utterance.values)

    def after(self, utterance: Utterance, frame: Frame) -> "Notes":
        notes = self.given(utterance)
        if utterance.speaker == "system":
            expected = tuple(slot.name for slot in frame.requested_slots)
            return replace(notes, expected=expected, options=utterance.options)
        return notes


NO_NOTES = Notes()
