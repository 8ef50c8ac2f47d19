nlu:
- intent: find_gate
  examples: |
    - which gate is flight [QR8](flight)
    - find my gate
    - I'm through security, where do I head for [Malta](city)
    - [fr2231](flight) gate
    - um the screen didn't say where we board
    - where do i get on the [NYC](city) plane
    - which door for my airplane
- intent: which_terminal
  examples: |
    - terminal, not gate, which one do I go to
    - which terminal is [Emirates](airline)
    - what terminal do I need
    - cabbie's asking which building to drop me at
    - [klm](airline) north or south
    - er do [Delta](airline) still go from [T3](terminal)
    - wot terminal 4 [paris](city)
    - in what part of airport operates my company
- intent: security_wait
  examples: |
    - I'm not buying fast track, only wondering how long the queue is
    - how long is the security queue
    - security wait in [Terminal 2](terminal)
    - if I roll up at [6am](when) will it be mayhem
    - line length now
    - um is it busy at the scanners
    - queues bad?
    - how many minutes for pass the control
- intent: buy_fast_track
  examples: |
    - buy fast track security
    - book fast track for my family
    - cutting it fine, I'll pay to skip the line
    - priority lane [7:30](when) [friday](when)
    - uh get us in the quick queue
    - jump me to the front, heres my card
    - I purchase the rapid passage
- intent: hand_luggage_rules
  examples: |
    - can I take [scissors](item) through security
    - what are the liquid rules
    - I've a big bottle of [baby formula](item), will it be confiscated
    - [vape](item) in cabin bag?
    - um does [jam](item) count as a liquid
    - they gonna nick my [razor](item)
    - is permitted [insulin](item) in the hand valise
- intent: book_lounge
  examples: |
    - We've cleared security, so could you get us into the lounge?
    - book a lounge
    - reserve the lounge on [12 August](when)
    - long layover and I'd pay for a quiet chair and a drink
    - lounge pass [t5](terminal)
    - er get us into the posh waiting room from [noon](when)
    - vip me
    - I want entry to the salon
- intent: find_amenity
  examples: |
    - found my gate, now I need a toilet
    - where is the [pharmacy](amenity)
    - find a [prayer room](amenity) in [Terminal 1](terminal)
    - the baby needs changing urgently
    - [showers](amenity)?
    - um is there a [smoking area](amenity) once you're through
    - dyin for the [loo](amenity)
    - I search the [money exchange](amenity)
- intent: get_to_city
  examples: |
    - how do I get to the city centre
    - transport options to [Brighton](city)
    - landing at [midnight](when), what's still running into town
    - shuttle or metro downtown
    - uh what's the easiest way out of here to my hotel
    - cheapest ride 2 [oxford](city)
    - with which bus I reach the centre
- intent: store_luggage
  examples: |
    - Nothing's lost, I'd like to leave my bags somewhere for a bit
    - store my luggage
    - leave my bags until [5pm](when)
    - I want to sightsee between flights without dragging a case
    - left luggage [tomorrow](when)
    - um could someone mind my [golf clubs](item) for the day
    - need 2 dump me rucksack a while
    - I deposit my valises some hours
- intent: lost_item
  examples: |
    - report a lost item
    - I lost my [watch](item) at security
    - my [tablet](item) must still be in the grey tray
    - [teddy](item) missing [south terminal](terminal)
    - er has anyone handed in a [wallet](item) since [Monday](when)
    - left me coat at the gate doh
    - I forgot my thing in your waiting hall
