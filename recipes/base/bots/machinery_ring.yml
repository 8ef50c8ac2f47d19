nlu:
- intent: hire_machine
  examples: |
    - hire a [tractor](machine)
    - book a [baler](machine) for [three days](duration) from [Monday](date)
    - ours has died mid-harvest and we need a [combine](machine)
    - um can i get a [slurry tanker](machine) out to [hill farm](farm)
    - [plough](machine) [tmrw](date)
    - I want take in rent one [seeder](machine)
    - lend us something with a front loader
- intent: hire_rate
  examples: |
    - what are the hire rates
    - how much is a [telehandler](machine) per day
    - working out if it's cheaper than buying
    - um what would a [fortnight](duration) come to
    - [mower](machine) £/hr
    - which is tariff for [30 hectares](area)
    - what'll you sting me for the [digger](machine)
- intent: extend_hire
  examples: |
    - extend my hire
    - keep the [sprayer](machine) until [Saturday](date)
    - rain held us up and we're only half done
    - um can i hang on to it [two more days](duration)
    - [H-204](hire_id) +[1 week](duration)
    - I need it for more time
    - you're not having it back yet, add [48 hours](duration)
- intent: end_hire
  examples: |
    - end my hire
    - collect the [roller](machine) from [Manor Farm](farm)
    - all finished, it's washed and by the gate
    - um you can fetch it [wednesday](date)
    - off-hire [h881](hire_id)
    - I give back the machine
    - get it out of my yard, we're done
- intent: breakdown
  examples: |
    - report a breakdown
    - the [forager](machine) won't start
    - there's hydraulic oil all over the headland
    - um it went bang and stopped here at [brookside](farm)
    - pto snapped [H-377](hire_id)
    - smoke is coming from motor, need mechanic
    - your heap of junk has conked out
- intent: offer_machine
  examples: |
    - list my machine for hire
    - I want to rent out my [hedge cutter](machine)
    - my [trailer](machine) sits idle most of the year and could earn
    - um would other members want to borrow ours
    - spare [harrow](machine) available [october](date)
    - I have equipment for give to others with payment
    - might as well make a few quid off the old girl
- intent: request_labour
  examples: |
    - request a driver
    - I need an operator for [five days](duration)
    - our lad's broken his leg and there's [80 acres](area) to cut
    - um have you got anyone who can help with lambing
    - relief worker [Glebe Farm](farm)
    - searching persons for picking in [September](date)
    - short-handed, send me a body
- intent: how_to_operate
  examples: |
    - how do I operate it
    - instructions for the [wrapper](machine)
    - never used this make and there's a lot of levers
    - um how do you hitch up the [cultivator](machine)
    - calibrate [spreader](machine) how
    - explain me the way to fold the arms
    - which flaming button engages it
- intent: ask_insurance
  examples: |
    - is insurance included
    - who pays for damage
    - suppose it got stolen from my yard overnight
    - am i um covered on the road
    - excess/liability?
    - if accident happens, is my responsibility?
    - am I on the hook if I prang it
