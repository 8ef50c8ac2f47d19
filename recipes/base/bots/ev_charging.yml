nlu:
- intent: find_charger
  examples: |
    - find a charger near [Leicester](place)
    - show [CCS](connector) stations nearby
    - I'm down to [6%](level) and getting nervous
    - rapid [m6 junction 15](place)
    - where can i get some juice
    - um anywhere to plug in around the [airport](place)
    - I search a column with [Type 2](connector)
- intent: start_charge
  examples: |
    - start charging
    - start charger [GB-2041](charger)
    - cable's in, ready when you are
    - fill her to [80%](level)
    - uh switch on number [7](charger) please
    - fire it up
    - give electricity now for [40 minutes](duration)
- intent: stop_charge
  examples: |
    - stop charging
    - end the session on [C118](charger)
    - that's plenty to get me home
    - cut the power pls
    - [70 percent](level) will do, shut it off
    - er I've got to leave so wrap it up
    - enough, terminate current
- intent: charge_progress
  examples: |
    - don't stop it, just tell me how full I am
    - how is my charge going
    - what is my battery level
    - I'm in the cafe, is it worth walking back yet
    - hit [90](level) yet?
    - kwh so far
    - um how much longer until it's full
    - been [half an hour](duration), where's it got to
- intent: cable_stuck
  examples: |
    - I've ended the charge and the plug won't release
    - the cable is stuck
    - unlock the connector on [5520](charger)
    - I'm tethered to your machine and can't drive away
    - [chademo](connector) plug wont come out
    - been yanking it for [ten minutes](duration), let go of my car
    - so it finished but er the latch hasn't released
    - the hose is prisoner in socket
- intent: report_broken
  examples: |
    - cable came out fine, but this unit's screen is dead
    - report a broken charger
    - charger [AX9](charger) is out of order
    - screen's black on the one at [Tebay](place)
    - red light, error 43
    - somebody's reversed into the post
    - um it trips out after [5 secs](duration) for everyone
    - another dud, do you ever maintain these
- intent: reserve_charger
  examples: |
    - Found a charger, can you hold it for me
    - reserve a charger
    - reserve bay [12B](charger) for [6pm](time)
    - I'm [15 mins](duration) away, don't let anyone nab it
    - hold one at [oxford services](place)
    - dibs on the fast one
    - could you er keep a spot for me around [half nine](time)
    - I want guarantee my turn before arrive
- intent: ask_rate
  examples: |
    - What's the price per unit? Not starting yet
    - what is the price per kWh
    - how much does charging cost
    - is it cheaper after [midnight](time)
    - idle fees?
    - what would going to [100%](level) run me
    - um do members pay less
    - tarif for the quick ones
- intent: help
  examples: |
    - help
    - what can you do
    - first time in this chat and I'm lost
    - options
    - so um what sort of things do I ask you
    - wot r u for
    - explain me your functions
