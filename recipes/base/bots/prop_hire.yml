nlu:
- intent: hire_prop
  examples: |
    - hire a [chaise longue](prop) for [The Cherry Orchard](show)
    - I need a [gramophone](prop) from [4 May](start_date) to [20 May](end_date)
    - [suit of armour](prop) till [sunday](end_date), from [thursday](start_date)
    - act two of [arsenic and old lace](show) calls for a [steamer trunk](prop), put one by for us
    - reserve [stuffed raven](prop)
    - um we'll take the [bow and arrow](prop) starting [tomorrow](start_date)
    - wanna rent some bits for our play
- intent: check_stock
  examples: |
    - do you have a [rotary phone](prop)
    - is the [Wurlitzer jukebox](prop) available on [9 June](start_date)
    - any [cutlasses](prop)?
    - long shot but is there a [ship's wheel](prop) in that warehouse
    - [hammer and anvil](prop) still on the shelf?
    - you are having [samovar](prop) suitable for [uncle vanya](show)?
    - what victorian stuff have you got
- intent: report_broken
  examples: |
    - the [candelabra](prop) is broken
    - report damage on hire [PH-4410](hire_ref)
    - [globe](prop) arrived cracked
    - [oluwaseun ade-cole](person) sat on the [lute](prop) during [twelfth night](show)
    - [mortar and pestle](prop) is in three pieces
    - er the leg came off the [spinning wheel](prop) sorry
    - it snapped mid scene
- intent: report_lost
  examples: |
    - we lost the [pocket watch](prop)
    - an item from [PH-0921](hire_ref) is missing
    - [crown of thorns](prop) has vanished
    - [bjorn åkesson](person) left the [violin case](prop) on a bus
    - no sign of the [lantern](prop) since [guys and dolls](show) closed
    - [tiara](prop) nicked
    - searched everywhere and can't find it
- intent: move_between_venues
  examples: |
    - move the [throne](prop) from [Theatre Royal](from_venue) to [Corn Exchange](to_venue)
    - transfer hire [PH-733](hire_ref) to [The Lowry](to_venue)
    - to [hall for cornwall](to_venue) from [bristol old vic](from_venue)
    - [death of a salesman](show) is touring so everything at [the crucible](from_venue) must get to [leeds playhouse](to_venue)
    - [studio 3](to_venue) needs the [barber's chair](prop) that's sitting at [pinewood](from_venue)
    - [almeida](from_venue) to [young vic](to_venue) pls
    - can your van shift it all to our next stop
- intent: extend_hire
  examples: |
    - extend [PH-5582](hire_ref) to [30 July](end_date)
    - keep the [typewriter](prop) until [Friday](end_date)
    - [a doll's house](show) got extra dates so we can't give it back yet
    - [zk-19](hire_ref) one more week
    - [rosa martín-vega](person) wants the [birdcage](prop) through [new year](end_date)
    - ok if the [cauldron](prop) stays w us longer
    - shoot's overrunning need more days
- intent: return_props
  examples: |
    - return hire [PH-6006](hire_ref)
    - collect the [harpsichord](prop) from [Curve](from_venue)
    - [of mice and men](show) has wrapped, come get your stuff
    - finished with [parasols](prop)
    - [dmitri volkov](person) will drop the [guillotine](prop) back to you
    - [barrels](prop) are by the stage door at [the rose](from_venue) ready to go home
    - time to hand it all back
- intent: ask_rate
  examples: |
    - how much is the [grandfather clock](prop) per week
    - price for a [coffin](prop) from [1 Oct](start_date) to [8 Oct](end_date)
    - [penny-farthing](prop) cost
    - what would a [coat of arms](prop) set us back
    - [oliver!](show) has a tiny budget, is the [handcart](prop) pricey
    - day rate [fog machine](prop)
    - what do you charge
- intent: are_you_a_bot
  examples: |
    - are you a bot
    - is this a real person
    - u human?
    - you sound like software
    - am i chatting to a machine here
    - robot or not
    - um is this automated
