"""A small dialog manager that books a table through the SDK, with the shipped model.

python clients/examples/book_a_table.py [HOST:PORT]
"""

import sys
from collections.abc import Callable

from nlu_client import Client, Frame, Session, Slot

RESTAURANTS = ["Lemongrass House", "Chez Panisse", "Osteria Nonna"]
FREE_TIMES = ["6:30 pm", "8 pm"]
QUESTIONS = {
    "restaurant_name": "Which restaurant would you like to book?",
    "date": "Which day is the reservation for?",
    "party_size": "How many people is the table for?",
    "time": f"We have {' or '.join(FREE_TIMES)}. What time would you like?",
}
SUMMARY = "a table for {party_size} at {restaurant_name}, on {date} at {time}"
ENDINGS = {
    "CANCEL": "Nothing is booked.",
    "REQUEST_HUMAN": "I will put you through.",
    "GOODBYE": "Goodbye.",
}


def open_call(client: Client, time_zone: str) -> Session:
    """The zone turns "Friday" into a date, and the list corrects a misheard restaurant."""
    return client.session(time_zone=time_zone, values={"restaurant_name": RESTAURANTS})


def book_a_table(
    call: Session, listen: Callable[[], str], speak: Callable[[str], None]
) -> dict[str, str] | None:
    """Returns the booking, or None if the caller leaves without one."""
    booking: dict[str, str] = {}

    def ask(question: str, slot: str = "") -> Frame:
        speak(question)
        # So that a bare "8" is understood as this answer, and "the later one" as a choice.
        options = {"time": FREE_TIMES} if slot == "time" else {}
        call.system(question, expects=[slot] if slot else [], options=options)
        return call.user(listen())

    frame, confirming = ask("Hello! How can I help you?"), False
    while True:
        acts, before = {act.name for act in frame.acts}, dict(booking)
        _note(frame, booking)
        if confirming and "AFFIRM" in acts and booking == before:
            speak("Your table is booked.")
            return booking
        if ending := next((text for act, text in ENDINGS.items() if act in acts), None):
            speak(ending)
            return None
        if "HOLD" in acts:
            speak("Take your time.")
            frame = call.user(listen())
            continue
        apology = "Sorry, I can only book tables. " * frame.out_of_scope
        if confirming and "NEGATE" in acts and booking == before:
            frame, confirming = ask("What would you like to change?"), False
        elif missing := [slot for slot in QUESTIONS if slot not in booking]:
            frame, confirming = ask(apology + QUESTIONS[missing[0]], missing[0]), False
        else:
            frame, confirming = (
                ask(f"{apology}Please confirm: {SUMMARY.format_map(booking)}."),
                True,
            )


def _note(frame: Frame, booking: dict[str, str]) -> None:
    def value(slot: Slot) -> str:
        return slot.resolved.value if slot.resolved else slot.value

    for slot in frame.rejected_slots:
        if booking.get(slot.name) == value(slot):
            del booking[slot.name]
    booking |= {slot.name: value(slot) for slot in frame.slots if slot.name in QUESTIONS}


if __name__ == "__main__":
    with Client(sys.argv[1] if len(sys.argv) > 1 else "localhost:50051") as client:
        call = open_call(client, "America/Los_Angeles")
        print(book_a_table(call, listen=lambda: input("> "), speak=print))
