nlu:
- intent: report_pothole
  examples: |
    - report a pothole
    - there is a pothole on [Main Street](location)
    - nearly lost a wheel outside the [post office](location)
    - crater [5th and pine](location)
    - um the road's crumbled away about [two feet](size) across
    - u could bath a dog in the hole on our block
    - asphalt is broken very deep
- intent: report_streetlight
  examples: |
    - The tree's no problem, the lamp next to it is out
    - report a broken streetlight
    - streetlight [L204](pole) is out
    - walking home along [Cedar Path](location) is pitch black
    - lamp flickering [3 weeks](duration)
    - er the bulb on post [88](pole) has gone
    - cant see a thing on our corner at nite
    - public lantern not illuminates
- intent: report_graffiti
  examples: |
    - report graffiti
    - remove graffiti from the [underpass](location)
    - somebody's sprayed a swear word on the bus shelter
    - tags [war memorial](location)
    - um there's paint scrawled all over the wall since [Sunday](date)
    - kids been at it with the cans again
    - vandals have drawn on the statue
- intent: abandoned_vehicle
  examples: |
    - graffiti got cleaned but there's a dumped van rotting here
    - report an abandoned car
    - vehicle [6TRJ244](plate) has been abandoned
    - a rusty van hasn't budged in [two months](duration)
    - wreck, no wheels, [Dover Ave](location)
    - uh there's weeds growing round a sedan nobody owns
    - tow this junker [kpl 910](plate)
    - auto without master is rotting here
- intent: tree_problem
  examples: |
    - report a fallen tree
    - request tree trimming on [Walnut Court](location)
    - the storm left a [10 ft](size) limb hanging over the sidewalk
    - oak leaning, dangerous
    - um the branches are touching the wires
    - big ol maple came down [last night](date)
    - roots are lifting the pavement
- intent: report_noise
  examples: |
    - It's the racket I'm reporting, I'm not asking for an event permit
    - make a noise complaint
    - report loud music at [210 Bay Road](location)
    - builders start drilling before dawn every day
    - dog barking [six hours](duration) straight
    - er the bar's bass is rattling my windows
    - cant sleep for the racket
    - too much rumor from the factory
- intent: case_status
  examples: |
    - I reported the pothole ages ago, any progress?
    - check my request status
    - any update on case [SR-20981](case)
    - I told you about that hole on [May 2](date), is anyone dealing with it
    - [77314](case) progress
    - um has a crew been assigned to the thing I sent in
    - did my report go in a black hole
    - what happened with my signalation
- intent: close_case
  examples: |
    - not chasing an update, you can shut the case
    - withdraw my report
    - close case [sr-1102](case)
    - the owner turned up and drove it off, so never mind
    - resolved, delete ticket
    - uh the lamp's come back on so don't send anybody
    - logged it by mistake, scrap [40556](case)
    - problem is no more, archive it
- intent: event_permit
  examples: |
    - apply for a block party permit
    - request a street closure on [July 4](date)
    - we neighbors want to put tables out on [Linden Place](location)
    - parade permission [4 hours](duration)
    - um we're planning a fun run and need the city's okay
    - wanna shut our road for a bbq
    - authorization for make festival in square
- intent: how_are_you
  examples: |
    - how are you
    - how is your day going
    - keeping well, I hope?
    - sup
    - so um you doing all right today
    - hows tricks
    - all is good with you?
