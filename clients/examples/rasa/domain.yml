version: "3.1"
intents: [greet, book_table, inform, thank, faq]
entities: [guests, day, name]

slots:
  guests:
    type: text
    mappings: [{type: from_entity, entity: guests}]
  day:
    type: text
    mappings: [{type: from_entity, entity: day}]
  name:
    type: text
    mappings: [{type: from_entity, entity: name}]

forms:
  booking_form:
    required_slots: [guests, day, name]

responses:
  utter_greet:
  - text: Hello! I can book you a table.
  utter_ask_guests:
  - text: How many people are coming?
  utter_ask_day:
  - text: Which day would you like?
  utter_ask_name:
  - text: What name should I put it under?
  utter_booked:
  - text: "Booked: a table for {guests} on {day}, under {name}."
  utter_welcome:
  - text: You're welcome.
  utter_faq/hours:
  - text: We are open from noon until eleven.
  utter_faq/parking:
  - text: There is a car park behind the restaurant.
  utter_default:
  - text: Sorry, I can only book tables.
