"""A small dialog manager that books a table through the SDK.

python clients/examples/book_a_table.py [HOST:PORT]
"""

import sys
from collections.abc import Callable

from nlu_client import Client, Frame, Session

QUESTIONS = {
    "restaurant_name": "Which restaurant would you like to book?",
    "city": "In which city is the restaurant?",
    "time": "What time should I make the reservation for?",
    "party_size": "How many people is the table for?",
}
SUMMARY = "a table for {party_size} at {restaurant_name} in {city}, {date} at {time}"


def book_a_table(
    call: Session, listen: Callable[[], str], speak: Callable[[str], None]
) -> dict[str, str] | None:
    """Returns the booking, or None if the caller leaves without one."""
    booking = {"date": "today"}

    def ask(question: str) -> Frame:
        speak(question)
        call.system(question)  # So that a bare "Oakland" or "two" is understood as its answer.
        return call.user(listen())

    frame, confirming = ask("Hello! How can I help you?"), False
    while True:
        acts = {act.name for act in frame.acts}
        given = {slot.name: slot.value for slot in frame.slots if slot.name in (*QUESTIONS, "date")}
        changed = not given.items() <= booking.items()
        booking |= given
        if confirming and "AFFIRM" in acts and not changed:
            speak("Your table is booked.")
            return booking
        if "GOODBYE" in acts:
            speak("Goodbye.")
            return None
        missing = [slot for slot in QUESTIONS if slot not in booking]
        if confirming and "NEGATE" in acts and not changed:
            question, confirming = "What would you like to change?", False
        elif missing:
            question = QUESTIONS[missing[0]]
        else:
            question, confirming = f"Please confirm: {SUMMARY.format_map(booking)}.", True
        frame = ask("Sorry, I can only book tables. " * frame.out_of_scope + question)


if __name__ == "__main__":
    with Client(sys.argv[1] if len(sys.argv) > 1 else "localhost:50051") as client:
        print(book_a_table(client.session(), listen=lambda: input("> "), speak=print))
