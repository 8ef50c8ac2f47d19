language: en
nlu:
- intent: greet
  examples: |
    - hi
    - hello
    - hey
    - good morning
    - hello there
    - good evening
    - hi there
    - morning
- intent: goodbye
  examples: |
    - bye
    - goodbye
    - see you
    - bye bye
    - see you later
    - have a good day
    - good night
    - that's all, bye
- intent: book_ticket
  examples: |
    - I want to book a ferry
    - book a ticket from [Dover]{"entity": "port", "role": "from"} to [Calais]{"entity": "port", "role": "to"}
    - I need a ticket to [Dublin]{"entity": "port", "role": "to"} on [Monday](date)
    - book a ferry from [Calais]{"entity": "port", "role": "from"} to [Dover]{"entity": "port", "role": "to"} [tomorrow](date)
    - [2](passengers) tickets to [Calais]{"entity": "port", "role": "to"} please
    - book a crossing with a [car](vehicle)
    - I want to go from [Holyhead]{"entity": "port", "role": "from"} to [Dublin]{"entity": "port", "role": "to"} with a [van](vehicle)
    - buy tickets for [4](passengers) people
    - book for [two](passengers) people from [Dover]{"entity": "port", "role": "from"}
- intent: timetable
  examples: |
    - when is the next ferry
    - show me the timetable
    - what time is the ferry to [Calais]{"entity": "port", "role": "to"}
    - ferry times from [Dover]{"entity": "port", "role": "from"}
    - when does the last ferry leave [tomorrow](date)
    - timetable from [Dublin]{"entity": "port", "role": "from"} to [Holyhead]{"entity": "port", "role": "to"}
    - what time are the ferries on [Friday](date)
    - departure times please
- intent: ask_fare
  examples: |
    - how much is a ticket
    - how much is the ferry to [Dublin]{"entity": "port", "role": "to"}
    - what does it cost with a [car](vehicle)
    - price from [Dover]{"entity": "port", "role": "from"} to [Calais]{"entity": "port", "role": "to"}
    - how much for [2](passengers) people
    - what are the fares
    - how much to take a [motorbike](vehicle)
    - ticket prices
- intent: cancel_booking
  examples: |
    - cancel my booking
    - cancel booking [FB1234](booking_ref)
    - I want to cancel my ticket
    - cancel my ferry to [Calais]{"entity": "port", "role": "to"}
    - I need to cancel [FB5678](booking_ref)
    - please cancel my trip on [Monday](date)
    - I want a refund for my ticket
    - I can't travel anymore
- intent: check_delays
  examples: |
    - is the ferry delayed
    - are there any delays
    - is the ferry from [Dover]{"entity": "port", "role": "from"} on time
    - any delays [today](date)
    - is the ferry to [Dublin]{"entity": "port", "role": "to"} running late
    - are ferries running in this weather
    - is my ferry on time
    - any disruption [tomorrow](date)
- lookup: port
  examples: |
    - Dover
    - Calais
    - Dublin
    - Holyhead
    - Portsmouth
    - Cherbourg
    - Hull
    - Rotterdam
    - Cork
    - Hook of Holland
    - Harwich
- lookup: vehicle
  examples: |
    - car
    - van
    - motorbike
    - bicycle
    - motorhome
    - coach
- synonym: motorhome
  examples: |
    - camper
    - campervan
- synonym: motorbike
  examples: |
    - motorcycle
- regex: booking_ref
  examples: |
    - FB\d{4}
