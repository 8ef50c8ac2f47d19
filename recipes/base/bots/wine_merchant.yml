nlu:
- intent: order_wine
  examples: |
    - order [6](quantity) bottles of [Cloudy Bay](wine)
    - send [Barolo](wine) to [5 Vine Street](address)
    - [twelve](quantity) [picpoul de pinet](wine)
    - party's coming and we're dry, [moët and chandon](wine) times [three](quantity)
    - um i'll have the [chateau musar](wine) over to [19 holly mount](address)
    - i like to buy [egri bikaver](wine)
    - chuck a case in my basket
- intent: browse_by_price
  examples: |
    - show wines between [£10](min_price) and [£20](max_price)
    - list [Rioja](wine) under [£30](max_price)
    - no more than [fifty](max_price), no less than [25](min_price)
    - [malbec](wine) below [15](max_price)
    - nothing cheap, [80 quid](min_price) upwards
    - tops [40](max_price) but at least [18](min_price) what [chablis](wine) you got
    - what's in the bargain bin
- intent: food_pairing
  examples: |
    - what goes with [duck confit](dish)
    - does [Riesling](wine) pair with [pad thai](dish)
    - cooking [steak and kidney pie](dish), what do i pour
    - red for [mole poblano](dish)?
    - [rack of lamb](dish) is on the menu, would [pinotage](wine) clash
    - er something to drink alongside [doro wat](dish)
    - match a bottle to my dinner
- intent: report_corked
  examples: |
    - my [Sancerre](wine) is corked
    - report a faulty bottle in [W-20931](order_ref)
    - [nero d'avola](wine) smells like wet dog
    - [fleurie](wine) tastes off
    - [two](quantity) of the [gavi di gavi](wine) were pure vinegar
    - had to tip the [cava](wine) from [w-118](order_ref) down the sink, flat and sour
    - this one's turned
- intent: report_breakage
  examples: |
    - [4](quantity) bottles arrived broken
    - order [W-7745](order_ref) was smashed in transit
    - [tokaji aszú](wine) arrived shattered
    - box left at [2 orchard way](address) is dripping [merlot](wine)
    - [vn-302](order_ref) glass everywhere
    - driver dropped it and [five](quantity) [prosecco](wine) are goners
    - neck snapped in the post
- intent: track_order
  examples: |
    - track order [W-5506](order_ref)
    - when will my [Amarone](wine) arrive
    - [q88213](order_ref) eta
    - [côtes du rhône](wine) still isn't here
    - waited in all day at [61 elm grove](address), where's the van
    - has the [vinho verde](wine) left ur warehouse
    - any sign of my case
- intent: change_address
  examples: |
    - change the address on [W-6240](order_ref) to [9 Bath Road](address)
    - deliver my order to [Flat 2, 30 Cross Street](address) instead
    - i'll be at work so redirect the [chianti](wine) to [100 bishopsgate](address)
    - reroute [w-909](order_ref)
    - we've moved, it's [47 avenue of oaks](address) now
    - [old mill cottage](address) is where [hh-14](order_ref) should really go
    - oops put the wrong house
- intent: when_to_drink
  examples: |
    - when should I drink my [2015 Margaux](wine)
    - how long will [Penfolds Grange](wine) keep
    - [vintage port](wine) ready yet?
    - found a [98 brunello](wine) under the stairs, past it?
    - [vega sicilia](wine) drinking window
    - lay down the [hermitage](wine) or crack it open
    - does it improve with age
- intent: start_over
  examples: |
    - start over
    - reset the chat
    - scrub all that
    - from the top pls
    - ugh let's begin again
    - wipe it clean slate
    - back to beginning
