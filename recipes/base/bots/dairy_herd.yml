nlu:
- intent: record_yield
  examples: |
    - record milk yield
    - log [28 litres](volume) for cow [412](animal)
    - [Daisy](animal) gave [thirty litres](volume) [this morning](date)
    - um put down [nineteen](volume) for her
    - [77](animal) [24L](volume)
    - write that tank has [3100 litres](volume)
    - measly [12](volume) from the old girl, note it
- intent: yield_report
  examples: |
    - show milk production
    - how much did [Bluebell](animal) give [last week](date)
    - I've a feeling output has dropped since turnout
    - um whats the herd averaging
    - litres total [june](date)
    - which cow produces more
    - who's not earning her keep
- intent: record_calving
  examples: |
    - record a calving
    - register a new calf from [208](animal)
    - found [Poppy](animal) with twins at her side
    - um [ninety one](animal) dropped a heifer [last night](date)
    - born [today](date) [angus](breed) bull
    - one baby cow arrived, please inscribe
    - she's finally popped, add it
- intent: due_to_calve
  examples: |
    - which cows are due to calve
    - when is [355](animal) due
    - need to know who to watch over the [weekend](date)
    - um how far off is [clover](animal)
    - expected calvings [feb](date)
    - when she will give birth
    - she's the size of a barn, how much longer
- intent: move_animals
  examples: |
    - record a movement
    - move [40](count) cows from [Top Meadow](from_field) to [River Field](to_field)
    - grass ran out so they're now in [Long Acre](to_field)
    - um weve brought them in off the [moor](from_field)
    - [15](count) heifers > [paddock 3](to_field)
    - I changed the group to other pasture
    - shifted the whole mob out of [Bottom Piece](from_field)
- intent: locate_animal
  examples: |
    - where is cow [503](animal)
    - locate [Buttercup](animal)
    - I'm one short at the gate
    - um which field is the [hereford](breed) in
    - collar gps [66](animal)
    - in what place is she now
    - where's that escape artist got to
- intent: record_sale
  examples: |
    - record a sale
    - mark [129](animal) as sold for [£1,400](amount)
    - [six](count) went to market and aren't coming back
    - um the dealer took the [jersey](breed) for [nine hundred](amount)
    - sold [8](count) calves
    - neighbour has bought her, remove from herd
    - flogged the bull on [Tuesday](date)
- intent: book_insemination
  examples: |
    - book an insemination
    - request the AI technician for [tomorrow](date)
    - [274](animal) is bulling and needs serving
    - um get someone out with a [holstein](breed) straw
    - ai visit [3](count) cows
    - she is in heat, send the breeding man
    - didn't hold again, get him back out
- intent: order_feed
  examples: |
    - order feed
    - order more dairy nuts for [Thursday](date)
    - the bin's ringing hollow
    - um get us [twenty](count) bales of hay
    - restock concentrate
    - food for cows is finishing, bring more
    - they've eaten the lot, send another load
