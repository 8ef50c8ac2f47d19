nlu:
- intent: book_clean
  examples: |
    - a one-off please, nothing recurring
    - book a cleaner for [Thursday](when)
    - book a [deep clean](service)
    - in-laws arrive [Saturday](when) and the place is a tip
    - [3 hrs](duration) [tomorrow](when) [10am](when)
    - um I'd like someone in just the once to blitz it
    - need an [end of tenancy](service) sorting
    - I search lady for tidy my flat one time
- intent: set_recurring
  examples: |
    - set up a [weekly](frequency) clean
    - make my booking recurring
    - that was so nice I want it [every fortnight](frequency)
    - regular slot [mondays](when)
    - er can this be a standing arrangement
    - sign me up [monthly](frequency)
    - come always, [twice a week](frequency)
- intent: skip_visit
  examples: |
    - Not ending the plan, we just don't need the next one
    - skip my next clean
    - skip the visit on [the 14th](when)
    - we're on holiday that week, back to normal after
    - not this time, keep the rest
    - um kids have chickenpox so miss [Tuesday](when) only
    - give it a miss just once
    - jump one session please
- intent: end_plan
  examples: |
    - Stop the whole thing for good, I don't mean skip one
    - cancel my cleaning plan
    - end my subscription
    - we're tightening our belts so I'll do the housework from now on
    - stop all visits for good
    - uh make [31 May](when) the last ever one
    - dont want u coming anymore
    - I finish definitively with your company
- intent: add_extra
  examples: |
    - I know the oven's not included, so add it on
    - add [ironing](service) to my booking
    - add an extra [hour](duration)
    - while she's here could she tackle the [oven](service)
    - plus [windows](service)
    - um tack on the [carpets](service) as well
    - chuck in [laundry](service) too
    - also the [fridge](service) must be included this time
- intent: change_cleaner
  examples: |
    - The cleaning was fine, I'd simply prefer a different person
    - I want a different cleaner
    - replace [Donna](old_cleaner) with [Ana](new_cleaner)
    - we just don't click, is anyone else free
    - [Priya](new_cleaner) from now on pls
    - er I'd rather not have [Kasia](old_cleaner) again
    - swap the person
    - send other worker, like [joy](new_cleaner)
- intent: give_access
  examples: |
    - add entry instructions
    - the key safe code is [4471](code)
    - I'll be at work so the spare's under the blue pot
    - alarm [9020#](code)
    - um tell her to buzz the concierge and he'll let her up
    - side doors open just go in
    - for enter, type [1188](code) on the gate
- intent: poor_clean
  examples: |
    - I am unhappy with the clean
    - complain about [yesterday](when)'s visit
    - I can still write my name in the dust
    - floors sticky, bins full
    - paid for [four hours](duration) and she was gone by [noon](when)
    - um the shower doesn't look touched
    - is equal dirty like before
- intent: ask_included
  examples: |
    - what is included in a [standard clean](service)
    - what do your cleaners do
    - would changing beds be part of it
    - own products and hoover?
    - er what do I actually get in [90 minutes](duration)
    - do they do dishes n that
    - the service comprehends the balcony?
- intent: apologise
  examples: |
    - sorry
    - I apologise
    - didn't mean to snap at you
    - my bad
    - oh um that was my mistake
    - soz
    - excuse my bad manner
