language: en
nlu:
- intent: affirm
  examples: |
    - yes
    - yeah
    - yes please
    - sure
    - ok
    - correct
    - that's right
    - sounds good
- intent: deny
  examples: |
    - no
    - nope
    - no thanks
    - not really
    - no way
    - I don't think so
    - that's wrong
    - never
- intent: goodbye
  examples: |
    - bye
    - goodbye
    - see you
    - see you later
    - bye bye
    - good night
    - have a nice day
    - talk later
- intent: join
  examples: |
    - I want to join the gym
    - sign me up
    - I want to become a member
    - sign me up for the [basic](plan) plan
    - I'd like to join on [premium](plan)
    - can I start a membership on [Monday](date)
    - I want a [student](plan) membership
    - how do I join
    - I want to join, my name is [John Smith](name)
- intent: cancel_membership
  examples: |
    - cancel my membership
    - I want to cancel
    - I want to quit the gym
    - end my membership on [June 1](date)
    - please cancel my [premium](plan) membership
    - how do I cancel my membership
    - cancel the membership for [Mary Jones](name)
    - I don't want to be a member anymore
- intent: freeze_membership
  examples: |
    - freeze my membership
    - I want to pause my membership
    - freeze my membership for [2 months](duration)
    - can I pause for [one month](duration)
    - put my membership on hold
    - pause my account from [Monday](date)
    - suspend my membership for [3 weeks](duration)
    - freeze it for [2 months](duration) from [June 1](date)
- intent: book_class
  examples: |
    - book a class
    - I want to book [yoga](class_name)
    - book [spinning](class_name) for [tomorrow](date)
    - can I book a [pilates](class_name) class
    - sign me up for [yoga](class_name) on [Friday](date)
    - reserve a spot in [spinning](class_name)
    - I'd like to go to the [pilates](class_name) class [tomorrow](date)
    - book me into a class on [Monday](date)
- intent: ask_price
  examples: |
    - how much is a membership
    - how much is [premium](plan)
    - what does the [basic](plan) plan cost
    - what are your prices
    - membership prices
    - what is the monthly fee
    - price of the [student](plan) plan
    - how much does it cost
slots:
  plan:
    values: {basic: [standard], premium: [gold, vip], student: [], family: [], off-peak: [off peak]}
    ask: ["Which plan?"]
  class_name: {type: text, ask: ["Which class?"]}
  date: {type: date, ask: ["Which date?"]}
  duration: {type: duration, ask: ["For how long?"]}
  name: {type: name, ask: ["What is your name?"]}
