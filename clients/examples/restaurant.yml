# A whole bot, model-written. Train it with `nlu train restaurant.yml --out restaurant`.
language: en

nlu:
- intent: book
  examples: |
    - I'd like to book a table
    - a table for [four](guests) on [Friday](day)
    - can you fit [2](guests) of us in [tomorrow](day) at [7 pm](time)?
    - reserve something on the [terrace](seat) for [Sunday](day)
    - we want to come for dinner at [8:30](time)
    - do you have room for [six](guests) people [tonight](day)
    - make a reservation under [Priya Nair](name)
    - book me in for [March 3rd](day), by the [window](seat) if you can
    - lunch for [three](guests) at [noon](time) please
    - I need a reservation for a party of [10](guests)
- intent: cancel_booking
  examples: |
    - cancel my reservation
    - we can't make it on [Saturday](day)
    - please remove the booking for [Okafor](name)
    - I need to call off our table [tomorrow](day)
    - we won't be coming after all
    - drop our [6 pm](time) reservation
    - how do I cancel a table
    - something came up, so give our table away
    - delete my booking for [next Monday](day)
    - I no longer need the table I booked
- intent: opening_hours
  examples: |
    - when are you open?
    - what time do you close on [Sunday](day)
    - are you open [today](day)
    - opening hours please
    - how late does the kitchen serve
    - do you open for breakfast
    - are you closed on holidays?
    - what are your hours [this weekend](day)
    - when do you start serving
    - are you still open

slots:
  guests: {type: number, ask: [How many people?]}
  day:    {type: date, ask: [Which day?]}
  time:   {type: time, ask: [What time?]}
  name:   {type: name, ask: [What name shall I put it under?]}
  seat:
    values: {terrace: [outside, patio], window: [], bar: [counter]}
    ask: [Where would you like to sit?]
