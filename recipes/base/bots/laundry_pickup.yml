nlu:
- intent: schedule_pickup
  examples: |
    - schedule a laundry pickup
    - collect [2](count) bags on [Monday](date)
    - I'm down to my last clean socks
    - pickup [7pm](time) [31 Albert Road](address)
    - um could you come for my [suits](garment)
    - got a mountain of washing, fetch it
    - take my dirty clothes [tomorrow](date)
- intent: change_return_time
  examples: |
    - don't cancel anything, just bring it back later
    - change my delivery time
    - bring order [LD402](order) back on [Friday](date) instead
    - I'll be out when the clean stuff's due, try [9pm](time)
    - later drop off
    - er can you return it a different evening
    - not in for the drop off, do [8](time)
    - modify hour of giving back
- intent: cancel_pickup
  examples: |
    - cancel my pickup
    - cancel the collection on [Wednesday](date)
    - our machine's working again so don't trouble yourselves
    - scrap [ld7719](order)
    - um no need to send the driver after all
    - mum did it, call it off
    - not come for the bag
- intent: laundry_status
  examples: |
    - delivery time can stay, is my washing done
    - is my laundry ready
    - status of order [55031](order)
    - you've had my [uniform](garment) since [Saturday](date), how's it coming
    - washed yet?
    - uh just wondering where my things have got to
    - wheres me clobber
    - my clothes are finished or no
- intent: wash_preferences
  examples: |
    - set my washing preferences
    - wash everything at [30 degrees](temperature)
    - scented stuff brings me out in a rash, so plain only
    - no starch, on hangers
    - um keep the [jumpers](garment) out of the dryer
    - do me whites on [60](temperature)
    - please only [cold](temperature) water for mine
- intent: price_list
  examples: |
    - Not booking a pickup, what do you charge?
    - how much to clean a [duvet](garment)
    - show your prices
    - what would [five](count) [shirts](garment) come to
    - rate per kilo
    - er is ironing extra
    - dear for a [wedding dress](garment)?
    - tariff of dry washing
- intent: missing_garment
  examples: |
    - an item is missing
    - my [blue blouse](garment) was not returned
    - sent [eight](count), got back fewer
    - [pillowcase](garment) short [LD118](order)
    - um half my gym kit isn't in the bag
    - u lost me fave [jeans](garment)
    - one piece lacks in the package
- intent: ruined_garment
  examples: |
    - Nothing's missing, but you shrank my cardigan
    - you damaged my clothes
    - my [cashmere sweater](garment) has shrunk
    - it would fit a doll now
    - scorch mark [trousers](garment)
    - uh everything white has come back pink
    - u wrecked it, pay up
    - the [jacket](garment) returned with hole
- intent: not_my_clothes
  examples: |
    - I've got someone else's shirts here, none of mine are missing
    - I received someone else's laundry
    - this [dress](garment) is not mine
    - we don't have a baby, yet here are six bibs
    - wrong bag, tag says [14 Hill View](address)
    - um there's a stranger's things mixed in
    - whose pants r these lol
    - you gave me clothes of other client
- intent: refer_friend
  examples: |
    - refer a friend
    - get my referral code
    - my sister wants to try you and I'd like the credit for it
    - invite link
    - er can I send a colleague one of those sign up offers
    - hook my mate up
    - I recommend you to companion, give the coupon
