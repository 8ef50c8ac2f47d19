version: "3.1"
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey there
    - good morning
    - good evening
    - hello, is anyone there?
- intent: book_table
  examples: |
    - I'd like to book a table
    - can I make a reservation
    - a table for [two](guests) please
    - book a table for [6](guests) on [Friday](day)
    - do you have room for [three](guests) [tomorrow](day)
    - reserve a table for [Saturday](day) under [Okafor](name)
    - we need a table for [5](guests) people
    - I want to come for dinner on [Monday](day)
    - this is [Maria Lopez](name), I'd like a table for [eight](guests)
    - could you fit us in [next Tuesday](day)
- intent: inform
  examples: |
    - there will be [four](guests) of us
    - [2](guests) people
    - on [Sunday](day)
    - [Wednesday](day) would be best
    - my name is [Chen](name)
    - put it under [Sam Patel](name)
- intent: thank
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - great, thank you very much
    - cheers
    - much appreciated
- intent: faq/hours
  examples: |
    - when are you open
    - what are your opening hours
    - how late do you stay open
    - what time do you close
    - are you open for lunch
    - when does the kitchen shut
- intent: faq/parking
  examples: |
    - where can I park
    - do you have parking
    - is there a car park nearby
    - can I leave my car somewhere
    - is parking free
    - we are driving, where should we put the car
