nlu:
- intent: record_movement
  examples: |
    - record [30](count) [ewes](animal) moved from [Top Field](from_place) to [River Meadow](to_place)
    - log a movement to [Hereford Market](to_place)
    - [heifers](animal) went to [long acre](to_place) from [home farm](from_place)
    - [the yard](from_place) to [bryn mawr](to_place)
    - [glen of imaal](to_place) has the [tups](animal) now, they left [shed 2](from_place) at dawn
    - er walked [twelve](count) off [black moss](from_place)
    - shifted the herd
- intent: record_birth
  examples: |
    - register a calf born to [UK120344](tag)
    - record [2](count) [lambs](animal) born
    - [ie-5512](tag) calved overnight
    - [eleven](count) new [piglets](animal)
    - [daisy-may](tag) dropped twins on [tuesday](date)
    - we've a [foal](animal) on the ground as of [this morning](date)
    - new arrival for the book
- intent: record_death
  examples: |
    - record the death of [UK778901](tag)
    - report [3](count) dead [hens](animal)
    - [0417](tag) died
    - found a [shearling](animal) stiff in the ditch [yesterday](date)
    - fox had [nine](count) [goslings](animal)
    - [old bess](tag) didn't make it through [sunday](date)
    - lost one, fallen stock
- intent: record_treatment
  examples: |
    - record [Ivermectin](drug) given to [50](count) [steers](animal)
    - log [Metacam](drug) for [UK300215](tag)
    - jabbed [882](tag) with [pen and strep](drug)
    - [goats](animal) had [panacur](drug)
    - drenched [forty](count) with [zolvix](drug) on [the 3rd](date)
    - [heptavac p plus](drug) went into all the [gimmers](animal) put it in the book
    - dosed the lot
- intent: withdrawal_period
  examples: |
    - what is the withdrawal period for [Alamycin](drug)
    - when can [UK654002](tag) be sold after [Draxxin](drug)
    - [tylan](drug) milk withhold?
    - [hoggets](animal) had [cydectin](drug), are they clear for slaughter by [friday](date)
    - is [b-209](tag) safe to go in the tank yet
    - how long does [closamectin](drug) stay in the meat
    - how many days must i wait
- intent: replace_tags
  examples: |
    - order a replacement tag for [UK913370](tag)
    - I need [25](count) new ear tags
    - [6630](tag) has ripped hers out
    - [100](count) eids for [kids](animal)
    - the [bull](animal) is bare in both ears and inspection's [monday](date)
    - [nl-48817](tag) is unreadable send another
    - out of tags
- intent: order_feed
  examples: |
    - order feed for [80](count) [sows](animal)
    - deliver feed to [Mill Barn](to_place) on [Thursday](date)
    - [pullets](animal) are nearly out of pellets
    - more nuts [tomorrow](date)
    - silo's rattling, get a load to [pen-y-graig](to_place) from [the co-op depot](from_place)
    - need grub for [sixty](count) [weaners](animal)
    - send some hay
- intent: animal_history
  examples: |
    - show the history of [UK445118](tag)
    - has [FR-2290](tag) ever had [Nuflor](drug)
    - [7754](tag) records
    - what's been done to the [alpacas](animal) since [april](date)
    - buyer wants the full story on [queen of clubs](tag)
    - remind me when [k31](tag) last got [bovilis](drug)
    - pull up her file
- intent: undo
  examples: |
    - undo
    - delete the last entry
    - whoops take that back
    - no no rub that out
    - fat fingers, reverse it
    - didnt mean to save that
    - go back one
