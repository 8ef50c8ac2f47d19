nlu:
- intent: transfer_title
  examples: |
    - transfer [6 Beech Drive](address) from [Alan Reid](seller) to [Sofia Marchetti](buyer)
    - register a change of owner for title [NT48213](title_number)
    - [kwabena osei](buyer) bought it off [helen st clair](seller), put that on record
    - [li na](seller) to [tom o'hara](buyer)
    - [rose cottage](address) now belongs to [the bank of the river trust](buyer), update the deeds
    - um [wyk-7702](title_number) should go to [imran butt](buyer) from [smith and sons](seller)
    - signing the house over to my daughter
- intent: find_owner
  examples: |
    - who owns [21 Station Road](address)
    - look up the owner of [DN90311](title_number)
    - [the old forge](address) is derelict, whose is it
    - proprietor [sgl5518](title_number)
    - is [3 tan-y-bryn](address) still in the name of [gwen lloyd-price](seller)
    - trying to trace whoever has [plot 9 marsh lane](address)
    - whose land is that next door
- intent: order_deeds
  examples: |
    - order a copy of the deeds for [50 High Street](address)
    - send the title plan for [EX66120](title_number)
    - lender wants official copies for [flat 4 regent court](address)
    - [mx-3049](title_number) register pdf
    - lost the paperwork to [11 rue vert](address) in a flood, need duplicates
    - post [anneke de wit](buyer) the documents for [k771204](title_number)
    - i need proof on paper that it's mine
- intent: application_status
  examples: |
    - check application [AP-55102](ref)
    - has the registration of [8 Larch Way](address) completed
    - [v203kxl](ref) any news
    - [mateus gonçalves](buyer) lodged it months ago and heard nothing
    - [ap-9017](ref) is taking forever where's it got to
    - how far along is the one from [eriksen homes](seller) to [yara saab](buyer)
    - still in the queue?
- intent: expedite
  examples: |
    - expedite application [AP-3386](ref)
    - please fast-track [72 Queens Walk](address)
    - [olu fashola](buyer) will walk away unless this is done by [friday](date)
    - rush [t88bq](ref)
    - mortgage offer dies on [31 jan](date) bump [ap-6401](ref) up the pile
    - [ivy house](address) is urgent now, speed it up
    - can we jump the queue
- intent: sold_prices
  examples: |
    - what did [15 Castle View](address) sell for
    - sale price of [BK20977](title_number) in [2019](date)
    - how much did [noor al-din](buyer) pay [mrs whitlock](seller)
    - [2 the crescent](address) last sold price
    - nosy but what did [34 ash grove](address) fetch [last spring](date)
    - [hope and anchor yard](address) went for how much
    - what have houses round here gone for
- intent: boundary_dispute
  examples: |
    - dispute the boundary at [9 Fen Road](address)
    - the boundary on [CB11458](title_number) is wrong
    - neighbour's fence is a yard inside [27 moor end](address)
    - [hillside farm](address) line contested
    - [viktor horvat](seller) sold me a strip that next door now claims
    - since [august](date) they've been building on my side of [la-6093](title_number)
    - that hedge is ours not theirs
- intent: withdraw_application
  examples: |
    - withdraw application [AP-7724](ref)
    - cancel the application for [43 Dock Street](address)
    - [chloé bernard](buyer) pulled out so bin the forms
    - kill [r510mm](ref)
    - the deal between [jas gill](seller) and [pat doyle](buyer) collapsed, don't process it
    - [ap-1200](ref) was filed [yesterday](date) in error
    - we're not going ahead
- intent: human
  examples: |
    - speak to a caseworker
    - I want a human
    - real person pls
    - is there staff i could ring
    - enough of this get me an officer
    - agent
    - um can somebody living take over
