nlu:
- intent: add_to_basket
  examples: |
    - add [milk](product) to my basket
    - add [6](quantity) [eggs](product)
    - we're out of [washing up liquid](product)
    - [bananas](product) x[5](quantity)
    - oh and um [two](quantity) [baguettes](product) as well
    - chuck in some [crisps](product)
    - put me also [rice](product)
- intent: remove_from_basket
  examples: |
    - take that out, I didn't ask you to add it
    - remove [butter](product) from my basket
    - delete the last item
    - turns out there's plenty of [pasta](product) in the cupboard
    - no [yoghurt](product)
    - er take the [biscuits](product) back out I'm being good
    - ditch that one
    - I not want anymore the [onions](product)
- intent: view_basket
  examples: |
    - not checking out yet, show me what I've got
    - show my basket
    - what is in my trolley
    - did I already put [coffee](product) in
    - list so far
    - um read me back what I've got
    - lemme see me shop
    - which things I have chosen
- intent: book_slot
  examples: |
    - book a delivery slot
    - book delivery for [Friday](date) at [6pm](time)
    - I'm home [tomorrow](date), bring it then
    - van [sun](date) [9-10](time)
    - uh grab me the earliest one you have
    - bag us an evening drop
    - I reserve hour for receive the food
- intent: change_slot
  examples: |
    - I've booked a slot and need a different one
    - change my delivery slot
    - move my delivery from [Tuesday](old_date) to [Wednesday](date)
    - I'll be stuck at work when the van's due, make it [8pm](time)
    - later window pls
    - um [Saturday](old_date) doesn't suit any more
    - can me shopping come [thurs](date) instead
    - replace the hour I selected
- intent: set_substitute
  examples: |
    - set my substitution preferences
    - if there is no [spinach](product) send [kale](substitute)
    - [Pepsi](substitute) will do should the [Coke](product) run out
    - no subs ever
    - er if you haven't got something just pick the nearest
    - backup for [cod](product) = [haddock](substitute)
    - when is finished a product, don't put other
- intent: missing_item
  examples: |
    - Quality's fine, one bag of shopping never turned up
    - an item is missing from my delivery
    - the [cheese](product) was not delivered
    - unpacked everything and there's no sign of the [chicken](product)
    - [1](quantity) bag short
    - um the frozen stuff never came off the van
    - charged for [wine](product) i didnt get
    - it lacks things in my order
- intent: bad_quality
  examples: |
    - Everything arrived, but the fruit's mouldy
    - report spoiled food
    - the [strawberries](product) are mouldy
    - the [salmon](product) nearly knocked me over when I opened it
    - [ham](product) out of date
    - uh the salad's all brown and slimy
    - wouldnt feed this to a pig
    - fruits arrived rotten
- intent: repeat_order
  examples: |
    - repeat my last order
    - reorder my shop from [3 March](date)
    - we eat the same every week so just copy it
    - the usual
    - um everything I had before again please
    - same as last time ta
    - duplicate precedent purchase
- intent: checkout
  examples: |
    - check out
    - place my order
    - that's the lot, take my money
    - pay now
    - okay um I've got all I need so put it through
    - ring it up
    - I finalize the buying
