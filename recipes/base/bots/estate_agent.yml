nlu:
- intent: search_property
  examples: |
    - show [3](bedrooms) bed houses in [Reading](area)
    - find properties under [£300,000](price)
    - twins on the way and we've outgrown our flat
    - [2](bedrooms) bed garden [hove](area)
    - um what've you got around [Didsbury](area)
    - I search apartment for buy near station
    - owt decent for [180k](price)
- intent: book_viewing
  examples: |
    - book a viewing of [12 Oak Avenue](address)
    - arrange a viewing on [Saturday](date)
    - photos look lovely, I'd like to see it in the flesh
    - look round [mill cottage](address) [5pm](time)
    - er could someone show us inside at [eleven](time)
    - I can visit the house [tomorrow](date)?
    - wanna have a nose about
- intent: cancel_viewing
  examples: |
    - I know it's still available, but we won't be coming to see it
    - cancel my viewing
    - cancel the [2:30](time) at [Birch Close](address)
    - we've found somewhere else so won't be coming [Tuesday](date)
    - not coming 2 see it
    - uh tell the owners not to expect us
    - I annul my visit of house
    - drove past, hated the street, take us off the list
- intent: make_offer
  examples: |
    - No need for another viewing, I'd like to bid
    - offer [£265,000](price) on [4 Quay Street](address)
    - I want to make an offer
    - we love it and could go to [three ten](price)
    - bid [199k](price) cash no chain
    - um tell the sellers we'll pay the asking
    - I propose to buy for [240000](price)
    - go in cheeky, ten under
- intent: offer_status
  examples: |
    - We put our offer in, has the seller replied?
    - has my offer been accepted
    - any response to my offer on [Rose Lane](address)
    - we've been by the phone since [Monday](date)
    - vendor replied?
    - er what did they say to the [£410k](price)
    - seller agreed my proposal or no
    - put me out of my misery, did we get it
- intent: book_valuation
  examples: |
    - book a valuation for [9 Hill Road](address)
    - how much is my house worth
    - thinking of selling and no clue what it'd fetch
    - appraisal [4](bedrooms) bed [Harrogate](area)
    - um could someone come and put a figure on ours [next week](date)
    - I want know price of my own home
    - next door went for a fortune, wot about mine
- intent: reduce_asking_price
  examples: |
    - drop our price, I don't want it revalued
    - reduce my asking price to [£349,950](price)
    - lower the price on my listing
    - no bites since [May](date), I think we're too dear
    - drop [7 elm way](address) to [275](price)
    - uh let's knock a bit off what we're advertising at
    - make my house more cheap in announcement
    - just slash it, i need it gone
- intent: property_details
  examples: |
    - tell me more about [21 Canal Wharf](address)
    - is the property freehold
    - the ad doesn't say if there's anywhere to park
    - floorplan epc [the old forge](address)
    - um which way does the garden face
    - how many square meters has it
    - whats the service charge on that [Salford](area) one
- intent: still_available
  examples: |
    - Not booking a viewing yet, is it still on the market
    - is [30 Vicarage Drive](address) still available
    - has this property been sold
    - spotted the board in [April](date), am I too late
    - still on the market?
    - er has the [five](bedrooms) bed in [Ely](area) gone
    - somebody bought already this house?
    - bet its been snapped up
