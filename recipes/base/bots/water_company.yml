nlu:
- intent: report_street_leak
  examples: |
    - Water's gushing up through the road, though our supply is fine
    - report a leak in the street
    - there is a burst main on [Church Road](street)
    - the pavement's turned into a fountain
    - gushing [holly close](street) [SE15 4AB](postcode)
    - um it's been bubbling up through the tarmac for [two days](duration)
    - u lot are losing gallons outside my gate
    - from the road comes out a river
- intent: no_supply
  examples: |
    - I have no water
    - the supply is off in [OX4 1HN](postcode)
    - went to fill the kettle and got a cough of air
    - taps dry [3 hrs](duration)
    - er nothing's coming out and next door's the same
    - can't even flush, brilliant
    - since [yesterday](date) not one drop
- intent: quality_problem
  examples: |
    - We do have water, it's just brown
    - my water is discoloured
    - report a water quality issue
    - the bath looks like tea
    - chlorine stink [cf10 3at](postcode)
    - um there's little black bits in my glass
    - tastes rank
    - it comes white and smell of egg
- intent: blocked_sewer
  examples: |
    - It's not a leak, the drain is backing up with sewage
    - report a blocked sewer
    - the drain on [Kiln Way](street) is overflowing
    - there's toilet paper floating across the lawn
    - manhole backing up
    - so uh foul stuff has been rising from the grate for [a week](duration)
    - poo in the alley again ffs
    - the dirty waters do not go down in our street
- intent: request_meter
  examples: |
    - apply for a water meter
    - install a meter at [8 Vale Court](street)
    - I live [alone](occupants) and want to pay only for what I use
    - go metered [W220417](account)
    - um could you come and fit one of those measuring things
    - theres just [2](occupants) of us, get us off the flat rate
    - put me a counter please
- intent: pay_bill
  examples: |
    - No copy needed, let me pay it
    - pay my water bill
    - pay [£48](amount) to account [7710245](account)
    - got the red reminder, best sort it now
    - settle up
    - er I'll put [thirty pounds](amount) towards it today
    - take wot i owe
    - I want liquidate the invoice
- intent: get_bill_copy
  examples: |
    - bill's paid, I'd like a copy for my files
    - send a copy of my bill
    - download my [March](date) bill
    - solicitor wants something from you with my address on
    - pdf statement [ac99120](account)
    - the dog ate the last one, resend?
    - um could you reprint the one from [last autumn](date)
    - I need duplicate of invoice
- intent: ask_restrictions
  examples: |
    - is there a hosepipe ban
    - what are the restrictions in [TN9](postcode)
    - am I allowed to fill the paddling pool
    - sprinkler ok?
    - er will I get in trouble washing the car on [Saturday](date)
    - drought rules
    - is permitted irrigate the garden
- intent: praise
  examples: |
    - you are very good
    - great service
    - that was far easier than I feared, well done
    - legend
    - oh um you're quite clever aren't you
    - 10/10 bot
    - my compliments for your work
