nlu:
- intent: order_taxi
  examples: |
    - book a taxi to the [airport](dropoff)
    - I need a cab from [12 Elm Road](pickup) at [7am](time)
    - missed the last bus and I'm outside the [Odeon](pickup)
    - [5](passengers) ppl [kings cross](dropoff) asap
    - um could you send someone round to take me home
    - need a lift
    - please one car for go to [General Hospital](dropoff)
- intent: cancel_ride
  examples: |
    - cancel my taxi
    - cancel the [9:15](time) ride
    - a friend's offered to drive me so don't bother
    - forget it, I'll walk
    - dont send the car
    - er tell [Imran](driver) we don't need him now
    - I no more go to [the Shard](dropoff), delete
- intent: where_is_driver
  examples: |
    - im not cancelling just wanna know where he is
    - where is my driver
    - when will the taxi arrive
    - I've been stood in the rain outside [Lidl](pickup) for ages
    - eta?
    - is [Marek](driver) close
    - um it was meant to be here at [ten](time) and I can't see it
    - map shows him going in circles, how long
- intent: fare_estimate
  examples: |
    - Don't send a cab yet. Roughly how much would it be?
    - how much from [Soho](pickup) to [Camden](dropoff)
    - estimate my fare
    - I've only a tenner, will that reach the [marina](dropoff)
    - cost [6](passengers) seater
    - is it dearer at [2am](time)
    - uh roughly what would the meter say
    - what price has this journey
- intent: change_destination
  examples: |
    - take me somewhere else instead, no need to cancel the ride
    - change my destination
    - change the drop-off to [Park Street](dropoff)
    - party's moved, we're heading to [Rosie's Bar](dropoff) now
    - typed the wrong address for where I'm going
    - actually make it the [north terminal](dropoff)
    - um can he take me somewhere else instead
    - reroute 2 [college](dropoff)
- intent: tip_driver
  examples: |
    - add a tip
    - tip the driver [£3](amount)
    - [Ayesha](driver) carried all my bags, give her something extra
    - bung him a [fiver](amount)
    - gratuity [10%](amount)
    - er I had no change but wanted to leave a little on top
    - put [2 pounds](amount) as present for chauffeur
- intent: report_driver
  examples: |
    - A tip? Hardly. He drove like a maniac and I want it on record.
    - report my driver
    - complain about [Steve](driver)
    - he was texting the whole way
    - ran two reds, never been so scared
    - rude cabbie [11.40pm](time) trip
    - so um she refused to let my guide dog in
    - the man shouted on me, not acceptable
- intent: get_receipt
  examples: |
    - Tipped already, could you email the receipt
    - send me a receipt
    - I need an invoice for my ride
    - work won't repay the [£28](amount) without paperwork
    - vat slip [heathrow](dropoff) run
    - can u email proof i paid
    - um something for my expenses please
    - I require the facture
- intent: affirm
  examples: |
    - yes
    - that's correct
    - yep go for it
    - spot on
    - uh huh sure
    - k
    - it is exact
