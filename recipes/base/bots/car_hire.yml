nlu:
- intent: reserve_car
  examples: |
    - rent a car in [Malaga](pickup)
    - book an [SUV](car_type) from [3 July](start_date) to [10 July](end_date)
    - we land at [Faro](pickup) on [Friday](start_date) and need wheels
    - [compact](car_type) [nice](pickup) drop [milan](dropoff)
    - um I'll have something small for the weekend
    - sort us a [convertible](car_type)
    - I want take auto in location
- intent: extend_hire
  examples: |
    - keep this one a bit longer rather than start a new reservation
    - extend my rental
    - keep the car until [Sunday](end_date)
    - we're having too good a time to bring it back yet
    - extra day [HZ4410](booking)
    - er could I hold on to it till [the 19th](end_date)
    - need it longer soz
    - I prolong the contract
- intent: change_dropoff
  examples: |
    - I don't need it longer, I need to leave it at another branch
    - change the return location
    - return the car in [Porto](dropoff) instead
    - our flight home now leaves from [Seville](dropoff)
    - make [ca9902](booking) one way
    - um can I leave it at a different branch
    - dump it [downtown](dropoff) rather than the airport?
    - I give back in other city
- intent: add_driver
  examples: |
    - Car's reserved already. Can my partner go on as a driver?
    - add a second driver
    - add my wife as a driver
    - it's a long way and my husband wants to share the wheel
    - extra named driver
    - uh put my friend on the agreement too
    - me mate needs 2 drive as well
    - also my colleague will conduct
- intent: add_equipment
  examples: |
    - skip the second driver, it's a child seat we need
    - add a [child seat](extra)
    - I need a [GPS](extra) with the car
    - heading up the mountain so we'd better have [snow chains](extra)
    - [roof box](extra) for [BK1276](booking)
    - um could you pop a [booster](extra) in
    - throw in a [ski rack](extra)
    - include accessory for baby
- intent: report_accident
  examples: |
    - report an accident
    - I crashed the rental car
    - someone went into the back of us at the lights, we're okay
    - scraped pillar [minivan](car_type)
    - um I've had a bit of a bump
    - pranged it
    - I made collision with a bus
- intent: breakdown
  examples: |
    - No crash, the engine just died on me
    - the car has broken down
    - send roadside assistance
    - stranded on the hard shoulder with steam pouring out
    - flat tyre [rx5083](booking)
    - er I turn the key and it only clicks
    - your heap's conked out
    - motor is dead, come rescue
- intent: fuel_policy
  examples: |
    - what is the fuel policy
    - do I return it with a full tank
    - what happens if I've no time for the petrol station
    - full to full?
    - um how much do you charge to refill the [estate](car_type)
    - gotta gas it up first?
    - benzine is included or no
- intent: ask_requirements
  examples: |
    - what is the minimum age to rent
    - what do I need to rent a car
    - I'm fresh out of college and passed last year, will you have me
    - international permit required [athens](pickup)?
    - uh is there such a thing as too old
    - can i hire on a provisional
    - my foreign licence is valid for you?
