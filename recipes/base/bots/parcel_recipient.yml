nlu:
- intent: track_parcel
  examples: |
    - Paid the customs charge, where's it got to?
    - track my parcel
    - where is parcel [JD0146](tracking)
    - been twitching the curtains all day, is it close
    - [1z99a4](tracking) eta
    - um has the thing from [Zara](sender) left the depot
    - wheres me package at
    - my packet comes [today](when) or no
- intent: change_day
  examples: |
    - address is right, it's the day that's no good
    - change my delivery date
    - deliver on [Saturday](when) instead
    - I'm away till [the 12th](when), hold off until then
    - [tmrw](when) after [5pm](when) better
    - er nobody's in that day can you pick another
    - missed u, try again [monday](when)
    - bring it please in different moment
- intent: change_address
  examples: |
    - change the delivery address
    - redirect [PX7731](tracking) to [9 Station Road](address)
    - it's heading to my old flat, I've moved
    - reroute [unit 4, Tech Park](address)
    - um could it come to my office rather than home
    - put the wrong house number doh
    - the direction is mistaken, correct is [51 Rose Hill](address)
- intent: safe_place
  examples: |
    - Not with the neighbours please, put it in the shed
    - set a safe place
    - leave it in the [porch](place)
    - if I don't answer, the [greenhouse](place) is unlocked
    - [shed](place) is fine
    - uh just tuck it behind the [bins](place)
    - chuck it over the gate
    - you can hide it under [doormat](place)
- intent: leave_with_neighbour
  examples: |
    - deliver to my neighbour
    - leave it with [Mrs Cole](neighbour)
    - [Raj](neighbour) next door is always home and will sign
    - try [number 14](address) if im out
    - um the couple opposite said they'd take it in
    - give it 2 [bev](neighbour) downstairs
    - my vicinity friend can receive for me
- intent: not_received
  examples: |
    - it says delivered but I don't have it
    - parcel [HM5520](tracking) is marked delivered but missing
    - that's not my door in your photo
    - signed for at [11:02](when)?? not by me
    - er I got the text that it came but there's nothing out there
    - handed to resident my foot
    - system tells consigned, is false
- intent: damaged
  examples: |
    - I did receive it, only it's crushed
    - my parcel is damaged
    - report damage to [EV0083](tracking)
    - the box looks like it's been run over
    - soaked and ripped
    - um it rattles and one corner's caved in
    - my [Etsy](sender) order turned up in bits
    - packet arrived all crushed
- intent: refuse_parcel
  examples: |
    - Send it back, I don't want it redelivered
    - refuse this delivery
    - return it to the sender
    - I never ordered from [Temu](sender) and won't be accepting it
    - rts [gb44109](tracking)
    - uh don't bother bringing it just send it back
    - dont want it, turn the van round
    - I reject this shipment
- intent: pay_customs
  examples: |
    - pay customs charges
    - pay the [£14.20](amount) import fee
    - you're holding my stuff until I cover the VAT, so here goes
    - duty [CN8812](tracking) settle
    - um got a grey card saying [eight pounds](amount) is owed let me do that
    - fine take the ransom
    - I want to give the frontier tax
