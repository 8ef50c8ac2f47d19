nlu:
- intent: rent_outfit
  examples: |
    - rent a [tuxedo](outfit)
    - book the [emerald gown](outfit) in [10](size) for [6 June](date)
    - black tie do coming up and I only need it the one night, I'll take this
    - hire [kilt](outfit) [4 days](duration)
    - um I'd like to borrow the [sequin mini](outfit)
    - bagsy that one for [NYE](date)
    - I take in loan the [morning suit](outfit)
- intent: extend_rental
  examples: |
    - Could I hang on to it a little longer? Not to buy, though.
    - extend my rental
    - extend order [RN2201](order) by [3 days](duration)
    - got invited to a second party, can I hang on to it
    - keep til [tuesday](date)
    - er I need the [saree](outfit) a little longer
    - another [week](duration) pls
    - prolong my hiring
- intent: buy_outright
  examples: |
    - I don't want to extend, I want to keep it forever!
    - buy the item I rented
    - purchase the [velvet blazer](outfit)
    - I've fallen in love and it's never going back, charge me
    - keep forever [rn5180](order)
    - um could I own it instead
    - sell it 2 me
    - I want it become my property
- intent: how_to_send_back
  examples: |
    - how do I return my rental
    - what are the return steps
    - party's over, what do I do with the [ballgown](outfit) now
    - wash before posting?
    - uh does it go in the same bag it came in
    - where do i take it after
    - explain procedure of restitution
- intent: report_stain
  examples: |
    - I damaged my rental
    - report a stain on order [RN0937](order)
    - someone tipped merlot down the [ivory slip](outfit)
    - hem ripped, my fault
    - um so I caught the sleeve on a candle
    - oops trashed it dancing
    - I made accident with the vestment
- intent: damage_policy
  examples: |
    - Nothing's been spilled, just curious what happens if it gets damaged
    - what happens if I damage an item
    - what does the insurance cover
    - I'm clumsy, would a spill cost me
    - liability for tears
    - er hypothetically if a bead came off am I charged
    - is it true u bill [£200](amount) if its ruined
    - in case of eventual spot, who pays
- intent: does_not_fit
  examples: |
    - no stains or anything, the zip just won't close on me
    - it does not fit
    - send a [14](size) instead of the [12](old_size)
    - the zip won't go past my ribs and the do is [Saturday](date)
    - [40R](old_size) too baggy need [38R](size)
    - um the trousers are halfway up my shins
    - swimming in this thing
    - is too much tight, give bigger
- intent: dispute_late_fee
  examples: |
    - Sent it back on time so why the late charge
    - remove my late fee
    - I dispute the [£25](amount) late charge
    - I posted it on [Monday](date) as told, so why the penalty
    - overdue fee wrong [RN7746](order)
    - uh the courier was slow not me
    - [fifty quid](amount) fine?? not having it
    - I was punctual, cancel this surcharge
- intent: book_fitting
  examples: |
    - book a fitting
    - book a showroom appointment on [Thursday](date)
    - I'd want to see myself in a few before choosing
    - try on session [9 may](date)
    - um can I come in and have a go in the [red cape dress](outfit)
    - slot for me n my bridesmaids
    - I wish prove the clothes in person
