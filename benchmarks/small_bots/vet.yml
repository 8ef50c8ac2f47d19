language: en
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - hi there
    - hello there
    - good morning
    - good afternoon
    - hey there
- intent: thanks
  examples: |
    - thanks
    - thank you
    - thanks a lot
    - thank you very much
    - many thanks
    - great thanks
    - ok thank you
    - thanks for the help
- intent: book_appointment
  examples: |
    - I want to book an appointment
    - book an appointment for my [dog](animal)
    - I need an appointment for [Max](pet_name)
    - can I book an appointment for [tomorrow](day)
    - book my [cat](animal) in on [Monday](day) at [10am](time)
    - I'd like to see the vet on [Friday](day)
    - make an appointment for [Bella](pet_name) at [3pm](time)
    - my [puppy](animal) needs an appointment
    - can I bring my [rabbit](animal) in [tomorrow](day) at [10am](time)
- intent: cancel_appointment
  examples: |
    - cancel my appointment
    - I want to cancel my appointment
    - cancel the appointment for [Max](pet_name)
    - please cancel my appointment on [Monday](day)
    - I can't come [tomorrow](day)
    - I need to cancel [Bella](pet_name)'s appointment
    - cancel my [3pm](time) appointment
    - I don't need the appointment anymore
- intent: emergency
  examples: |
    - this is an emergency
    - my [dog](animal) was hit by a car
    - my [cat](animal) is bleeding
    - my [dog](animal) ate poison
    - [Max](pet_name) can't breathe
    - I need a vet urgently
    - help my [cat](animal) collapsed
    - I have an emergency with my pet
- intent: refill_medication
  examples: |
    - I need a refill
    - refill [Metacam](medicine) for my [dog](animal)
    - can I order more [Apoquel](medicine)
    - I need more [Metacam](medicine) for [Bella](pet_name)
    - repeat prescription please
    - I want to refill a prescription
    - we ran out of [insulin](medicine)
    - order [Apoquel](medicine) for [Max](pet_name)
- intent: ask_price
  examples: |
    - how much is a checkup
    - how much does a vaccination cost
    - what are your prices
    - how much to neuter a [cat](animal)
    - what does a consultation cost
    - price of [Metacam](medicine)
    - how much is it for a [dog](animal)
    - what are the fees
- intent: opening_hours
  examples: |
    - what are your opening hours
    - when are you open
    - are you open on [Sunday](day)
    - what time do you close
    - what time do you open [tomorrow](day)
    - opening times
    - are you open [today](day)
    - when does the clinic close
slots:
  animal:
    values: {dog: [puppy, pup], cat: [kitten], rabbit: [bunny], hamster: [], guinea pig: [], parrot: []}
    ask: ["What kind of animal is it?"]
  pet_name: {type: name, ask: ["What is your pet's name?"]}
  day: {type: date, ask: ["Which day?"]}
  time: {type: time, ask: ["What time?"]}
  medicine: {type: text, ask: ["Which medicine?"]}
