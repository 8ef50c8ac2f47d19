nlu:
- intent: freight_rate
  examples: |
    - Rate only please, we're not booking space
    - quote a [40ft](equipment) from [Shanghai](origin) to [Rotterdam](destination)
    - what are your freight rates
    - costing a job for a client, what's [Mumbai](origin) running at
    - spot price [pallets](equipment) [lyon](destination)
    - um ballpark all in with surcharges
    - wot u charging per cube these days
    - kindly advise best offer for [reefer](equipment)
- intent: book_space
  examples: |
    - book a container
    - book a [high cube](equipment) to [Hamburg](destination)
    - cargo's ready [Monday](date), get it on the next vessel
    - 1x [20GP](equipment) ex [busan](origin) confirm
    - er we accept the offer so reserve the slot
    - need a [flatbed](equipment) lined up
    - kindly arrange shipment soonest
- intent: locate_container
  examples: |
    - customs released it, so where's the box now
    - track container [MSKU7712340](reference)
    - where is my cargo
    - the factory's waiting on parts, has she berthed
    - eta [felixstowe](destination)
    - um is [tghu550912](reference) still on the water
    - any sign of our box
    - please revert with current position
- intent: roll_booking
  examples: |
    - No new booking required; push the existing one to the next sailing.
    - move my booking to a later sailing
    - roll [BK9021](reference) to [18 April](date)
    - production's behind and we'll miss cutoff, take the following ship
    - push to [week 32](date)
    - uh can we shift onto an earlier departure
    - bump [bk337](reference) back a bit
    - kindly postpone loading, goods not finished
- intent: request_documents
  examples: |
    - send the bill of lading
    - I need the [packing list](document) for [BK5566](reference)
    - our buyer won't pay without seeing the [certificate of origin](document)
    - [POD](document) copy
    - um could you email over the paperwork
    - ping me the [arrival notice](document)
    - kindly share scan of [CMR](document)
- intent: amend_documents
  examples: |
    - We received the bill of lading, the consignee needs correcting
    - amend the [waybill](document)
    - correct the consignee to [Norda GmbH](company)
    - the weight on the draft is out by a tonne
    - typo in [manifest](document), fix
    - er the notify party should read [Kato Trading](company)
    - u spelt our name wrong on the docs
    - kindly rectify HS code in paper
- intent: customs_hold
  examples: |
    - my shipment is held at customs
    - get [CMAU1180](reference) released from customs
    - border officers pulled it for inspection, what do they want from us
    - clearance stuck [antwerp](destination)
    - um it's been flagged and can't leave the port
    - the feds r sitting on our load
    - douane has blocked the merchandise
- intent: dispute_charges
  examples: |
    - I don't want a call, I want this demurrage taken off
    - dispute an invoice
    - I dispute the demurrage
    - we returned the empty on time, so why the detention
    - overbilled, credit note
    - uh this surcharge was never in the offer
    - not paying for your driver's tea break
    - kindly waive, the debit is unjustified
- intent: request_callback
  examples: |
    - call me back
    - request a callback on [Thursday](date)
    - easier by voice, have someone ring [Delta Plastics](company)
    - phone me
    - um could the account manager give me a bell
    - gimme a buzz [this afternoon](date)
    - kindly contact me telephonically
