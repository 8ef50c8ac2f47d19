nlu:
- intent: shipping_quote
  examples: |
    - how much to send [2kg](weight) to [France](destination)
    - get a shipping quote
    - what would a shoebox to my aunt in [Lagos](destination) set me back
    - [express](service) [500g](weight) price
    - um what's your cheapest way for something heavy
    - postage dear to [oz](destination)?
    - tariff for packet from [Leeds](origin)
- intent: transit_time
  examples: |
    - Price doesn't matter, how quickly will it get there?
    - how long does shipping to [Spain](destination) take
    - what is the transit time for [economy](service)
    - if I post it now will it make her birthday on [Friday](date)
    - days [london](origin) [tokyo](destination)
    - er is it quick or are we talking weeks
    - how fast can u get it there
    - how much it delays by ship
- intent: create_label
  examples: |
    - create a shipping label
    - send a parcel to [Berlin](destination)
    - sold some [trainers](contents) online and need to get them to the buyer
    - new shipment [next day](service) [1.2 kilos](weight)
    - um it's all boxed so let's buy the postage
    - gotta ship this
    - I want expedite a box to my family
- intent: reprint_label
  examples: |
    - don't void it, I just have to print it again
    - reprint my label
    - resend the label for [SH2209](shipment)
    - printer jammed halfway through the barcode
    - pdf again pls
    - uh I paid but can't find the sticker in my email
    - spilt coffee on [sh7781](shipment), need a fresh copy
    - give second time the etiquette
- intent: void_label
  examples: |
    - No reprint, thanks. Scrap that label.
    - void my label
    - cancel shipment [LB3340](shipment)
    - buyer pulled out so it's not going anywhere
    - unused postage, scrap
    - um I made two by accident kill one
    - not sendin it after all
    - annul the expedition to [Poland](destination)
- intent: book_pickup
  examples: |
    - Come and collect it, I can't get to a drop-off point
    - schedule a pickup
    - collect my parcels on [Tuesday](date)
    - I can't leave the shop, can a driver swing by
    - collection [tomorrow](date) several boxes
    - er could you fetch it from my house in [Hove](origin)
    - come n get em
    - courier must pass to take my packet
- intent: find_dropoff
  examples: |
    - find a drop-off point
    - where can I drop off in [Derby](origin)
    - I'll be walking through town, any shop that takes these
    - nearest counter
    - um is there somewhere round here I can hand it in
    - where do i dump it
    - in which office I consign the box
- intent: prohibited_items
  examples: |
    - can I ship [perfume](contents)
    - what items are prohibited
    - there's a [lithium battery](contents) inside, is that a problem
    - [wine](contents) to [USA](destination) allowed?
    - uh would [seeds](contents) get stopped at the border
    - u ok with [knives](contents)
    - is legal to post [homemade cheese](contents)
- intent: add_insurance
  examples: |
    - label's made, now I'd like the contents insured
    - insure my parcel
    - add cover to my shipment
    - it's grandad's [watch](contents), I want it protected if it goes astray
    - extra cover [QK118](shipment)
    - um it's worth a fortune so put the protection on
    - dont trust u lot, gimme the loss guarantee
    - assure it for the full value
