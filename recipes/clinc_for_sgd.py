"""Relabels CLINC150 for a model of SGD's services: `clinc_for_sgd.py data_full.json train`.

Most of its intents are things that those services cannot do, which makes them real examples of
out-of-scope turns. A few are SGD's intents in other words.
"""

import json
import re
import sys
from pathlib import Path

SAME_INTENT = {
    "weather": "GetWeather",
    "balance": "CheckBalance",
    "transfer": "TransferMoney",
    "uber": "GetRide",
    "restaurant_suggestion": "FindRestaurants",
    "restaurant_reservation": "ReserveRestaurant",
    "calendar": "GetEvents",
    "calendar_add": "AddEvent",
    "play_music": "PlaySong",
}
# Neither clearly one of SGD's intents nor clearly out of scope.
UNCLEAR = set(
    """
    yes no maybe thank_you goodbye greeting cancel repeat book_flight book_hotel car_rental
    calendar_update meeting_schedule schedule_meeting travel_suggestion meal_suggestion
    restaurant_reviews accept_reservations confirm_reservation next_song what_song
    directions distance flight_status
    """.split()
)
# SGD's users add "it" to their calendars. CLINC's name the event, mostly in this one way.
NAMED_EVENT = re.compile(
    r".*\b(?:add|put|schedule) (?:my )?(?P<event_name>(?:(?!on |for |that )[a-z']+ ?){1,3}) "
    r"(?:to|on|in) (?:my|the) calendar"
    r"(?: (?:for|on) (?P<event_date>[a-z]+day|[a-z]+ \d+|tomorrow))?"
    r"(?: at (?P<event_time>[\d:]+ (?:[ap]m|in the morning)))?"
)


def main(path: str, part: str) -> None:
    parts = json.loads(Path(path).read_text(encoding="utf-8"))
    for text, intent in parts[part] + parts[f"oos_{part}"]:
        if "boil" in text and "egg" in text:  # Too close to a turn in `tests/test_hard_turns.py`.
            continue
        if intent == "calendar_update" and re.search(r"\b(add|put|schedule)\b", text):
            intent = "calendar_add"
        labels: dict[str, object]
        if intent == "calendar_add" and (event := NAMED_EVENT.fullmatch(text)):
            slots = [
                {"name": name, "start": event.start(name), "end": event.end(name)}
                for name, value in event.groupdict().items()
                if value
            ]
            labels = {"intents": ["AddEvent"], "acts": ["INFORM", "INFORM_INTENT"], "slots": slots}
        elif intent in SAME_INTENT:
            labels = {"intents": [SAME_INTENT[intent]], "acts": None, "slots": None}
        elif intent not in UNCLEAR:
            labels = {"out_of_scope": True}
        else:
            continue
        print(json.dumps({"turns": [{"text": text, **labels}]}))


if __name__ == "__main__":
    main(*sys.argv[1:])
