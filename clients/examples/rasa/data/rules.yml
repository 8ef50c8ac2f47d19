version: "3.1"
rules:
- rule: greet
  steps:
  - intent: greet
  - action: utter_greet

- rule: start the form
  steps:
  - intent: book_table
  - action: booking_form
  - active_loop: booking_form

- rule: finish the form
  condition:
  - active_loop: booking_form
  steps:
  - action: booking_form
  - active_loop: null
  - slot_was_set:
    - requested_slot: null
  - action: utter_booked

- rule: answer a question
  steps:
  - intent: faq
  - action: utter_faq

- rule: take thanks
  steps:
  - intent: thank
  - action: utter_welcome
