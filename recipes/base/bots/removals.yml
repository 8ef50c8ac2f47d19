nlu:
- intent: quote_move
  examples: |
    - Only a price for now, no booking
    - get a quote for my move
    - how much to move from [Leeds](from_place) to [Bath](to_place)
    - it's a [two bed](size) flat, what sort of money are we talking
    - [studio](size) [hackney](from_place) [peckham](to_place) price
    - um just after a rough figure for shifting our stuff
    - wot wud u charge
    - which cost for transport all to [Dublin](to_place)
- intent: book_move
  examples: |
    - had the quote, let's lock it in
    - book my move for [5 July](date)
    - I want to book a van and crew
    - we've exchanged contracts, put us in the diary
    - happy with the figure, lock in [saturday](date)
    - er yes we'd like you to take us to [Truro](to_place)
    - ur hired
    - I reserve the truck for leave [Slough](from_place)
- intent: change_move_date
  examples: |
    - The move isn't off, it just has to be later
    - change my moving date
    - move it from [the 3rd](old_date) to [the 10th](date)
    - completion has slipped again
    - [friday](old_date) no good, [tues](date)?
    - um the keys won't be ready so can we push back
    - could the lads come a week sooner
    - I must postpone until [September](date)
- intent: cancel_move
  examples: |
    - cancel my move
    - cancel the booking on [20 March](old_date)
    - the sale fell through, we're staying put
    - van not needed
    - so uh [Cardiff](to_place) isn't happening any more
    - doin it ourselves, call it off
    - I annul the service totally
- intent: order_boxes
  examples: |
    - I need boxes, not storage
    - order [20](count) boxes
    - send me packing materials
    - half the kitchen to go and nothing left to put it in
    - bubble wrap, tape, [5](count) crates
    - um could you drop round [a dozen](count) more cartons
    - need loads more cardboard
    - bring me empty packages for the books
- intent: ask_can_move_item
  examples: |
    - can you move a [piano](item)
    - which items won't you transport
    - I've a huge [fish tank](item), is that a problem
    - [gas bottles](item) allowed?
    - er do your people handle things like a [hot tub](item)
    - r [plants](item) ok in the lorry
    - you accept to carry [motorcycle](item)?
- intent: request_storage
  examples: |
    - I need storage
    - store my things until [May](date)
    - there's a gap between houses and nowhere for it all to go
    - container for [3 bedroom](size) contents
    - um could you hang on to the [treadmill](item) for a while
    - stash my gear while im abroad
    - keep my goods in your warehouse
- intent: damage_claim
  examples: |
    - I'm not asking whether you can move a piano, you did and you dented it
    - report damage from my move
    - your crew broke my [mirror](item)
    - unpacked and found [six](count) plates in pieces
    - [fridge](item) dented, claim
    - um they took a chunk out of the wall on the stairs
    - who's paying for my smashed [telly](item)
    - the men let fall it and is destroyed
- intent: inform
  examples: |
    - [Sheffield](to_place)
    - [14 October](date)
    - it's a [four bed](size)
    - from [Ipswich](from_place)
    - um about [thirty](count)
    - to [perth](to_place) i think
    - that would be [next thursday](date)
