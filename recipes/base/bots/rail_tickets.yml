nlu:
- intent: buy_ticket
  examples: |
    - buy a ticket from [York](origin) to [Durham](destination)
    - book a train for [Friday](date)
    - I've an interview in [Bristol](destination), get me on the [8:05](time)
    - [2](passengers) returns [brighton](destination)
    - um I'll take a single in [first](class) please
    - sort us out with seats, there's [four](passengers) of us
    - I want purchase passage until [Glasgow](destination)
- intent: ask_fare
  examples: |
    - Not buying yet, how much is it?
    - how much is a ticket to [Bath](destination)
    - what is the [standard](class) fare
    - would thirty quid get me to [Crewe](destination) and back
    - price [derby](origin) [luton](destination)
    - is it any cheaper on [Sunday](date)
    - wots the damage for [3](passengers) adults
    - not buying yet just er seeing what it'd cost
- intent: ask_timetable
  examples: |
    - when is the next train to [Hull](destination)
    - show the timetable
    - gig ends at [11pm](time), will anything still be running
    - departures [reading](origin) [tomorrow](date)
    - how often do they go
    - uh what's the earliest one out of [Exeter](origin)
    - at which hours is leaving the train
- intent: change_ticket
  examples: |
    - swap it for a later train instead of refunding it
    - change my ticket
    - change booking [TR4471](ref) to [9 June](date)
    - meeting's overrunning, swap me onto the [18:20](time)
    - picked the wrong day like an idiot
    - can i go l8r than wot i booked
    - so I'd now rather start from [Stockport](origin) can you amend it
    - exchange [qq902](ref) earlier service
- intent: cancel_ticket
  examples: |
    - I don't want to change it, I'm not travelling, refund please
    - cancel my ticket
    - cancel booking [JD3318](ref)
    - I've got flu and won't be going to [Norwich](destination)
    - trip's off, bin it
    - dont need [saturdays](date) seats anymore
    - um I bought it twice so take one away
    - please annul my voyage
- intent: ask_platform
  examples: |
    - I know when it leaves, but from which platform
    - which platform is my train on
    - platform for the [10:42](time) to [Ely](destination)
    - I'm on the concourse, where do I run
    - do I need to cross the footbridge for the [Dover](destination) one
    - wat plat
    - er where does it pull in at [Preston](origin)
    - from which track departs
- intent: book_assistance
  examples: |
    - Tickets are bought. I'll need a wheelchair ramp.
    - book passenger assistance
    - I need a wheelchair ramp at [Swindon](origin)
    - dad is blind and travelling alone on [Tuesday](date)
    - on crutches, can't manage the step up
    - disabled boarding help [14:10](time)
    - could um someone meet me and get me into the carriage
    - my grandmother walks bad, she needs a staff
- intent: lost_property
  examples: |
    - I left something on the train
    - report lost property
    - my laptop has gone on to [Penzance](destination) without me
    - anyone hand in a red scarf [yesterday](date)
    - omg fone still on the seat
    - so I got off and realised my bag's up in the rack
    - I forgot umbrella inside wagon
- intent: greet
  examples: |
    - hello
    - good morning
    - hiya, anyone about
    - yo
    - um hi there
    - evenin
    - greetings dear railway
