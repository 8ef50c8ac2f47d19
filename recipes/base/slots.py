"""The types of the shipped model's slots, and questions for a few."""

from nlu.schema import SlotDefinition

# SGD gives these as classes. Here they are spans, so that any count can be said.
COUNTS = (
    "number_of_adults number_of_baths number_of_beds number_of_riders number_of_rooms "
    "number_of_tickets number_stops party_size passengers star_rating transfers year"
).split()
PEOPLE = ["party_size", "passengers", "number_of_adults", "number_of_riders", "number_of_tickets"]
_BY_TYPE = {
    "date": "appointment_date check_in_date check_out_date date departure_date dropoff_date "
    "event_date pickup_date return_date show_date visit_date",
    "time": "appointment_time available_end_time available_start_time departure_time event_time "
    "inbound_arrival_time inbound_departure_time outbound_arrival_time outbound_departure_time "
    "pickup_time show_time time",
    "number": " ".join([*COUNTS, "number_of_days"]),
    "money": "amount balance price price_per_night rent ride_fare total_price",
    "phone": "phone_number",
    "name": "recipient_account_name",
    "city": "area city destination location origin pickup_city",
    "bool": "free_entry furnished good_for_kids has_laundry_service has_live_music has_wifi "
    "is_redeye is_unisex offers_cosmetic_services pets_allowed pets_welcome refundable "
    "serves_alcohol shared_ride subtitles",
}
# For callers to offer, as the live page does. The network recognizes questions by itself.
_QUESTIONS = {
    "amount": ["How much would you like to send?"],
    "city": ["Which city should I search in?"],
    "date": ["Which day is the reservation for?"],
    "destination": ["Where are you going?"],
    "origin": ["Which city are you leaving from?"],
    "party_size": ["How many people is the table for?"],
    "time": ["What time would you like the table?"],
}
SLOTS = {
    name: SlotDefinition(slot_type, ask=_QUESTIONS.get(name, []))
    for slot_type, names in _BY_TYPE.items()
    for name in names.split()
}
