nlu:
- intent: place_order
  examples: |
    - I want to order food
    - [two](count) [chicken korma](dish) please
    - nobody's cooking tonight so send a [biryani](dish) to [14 Elm Road](address)
    - yeah can i have uh a [lamb bhuna](dish) [medium](spice)
    - [3](count) [garlic naan](dish) collect [7pm](time)
    - I take one [dal](dish), [very hot](spice)
    - could murder a [vindaloo](dish)
- intent: remove_item
  examples: |
    - remove an item
    - take the [samosas](dish) off my order
    - we've overdone it, lose the [pilau rice](dish)
    - actually um forget the starter
    - no [bhajis](dish) after all
    - delete last plate from basket
    - I never added [raita](dish), get it off there
- intent: track_delivery
  examples: |
    - track my delivery
    - where is order [5521](order_id)
    - the kids are chewing the table, is he close
    - um has the driver left yet
    - eta [#882](order_id)
    - when my food is arriving
    - you said [8:30](time) and I'm still waiting
- intent: missing_item
  examples: |
    - an item is missing
    - the [saag aloo](dish) was not in the bag
    - we paid for [four](count) mains and one of us has an empty plate
    - its just come and theres um no [poppadoms](dish)
    - forgot my drink
    - order [K19](order_id) arrived not complete
    - short changed on the sides AGAIN
- intent: delivery_area
  examples: |
    - do you deliver to [LS6](address)
    - what is your delivery area
    - we're out in [Thornby](address), is that too far
    - how far do you um go
    - cover [park estate](address)?
    - your driver can come until my village?
    - am I in range or do I have to fetch it
- intent: change_address
  examples: |
    - change the delivery address
    - send it to [9 Quay Lane](address) instead
    - the app used my old flat by mistake
    - oh um im at my mates not at home bring it here
    - wrong house no, its [62b](address)
    - please redirect [7740](order_id) to my office
    - stop him, he's heading to the wrong place
- intent: ask_allergens
  examples: |
    - show allergen information
    - does the [pasanda](dish) contain nuts
    - my daughter's coeliac so I have to be careful
    - is there any um dairy in the [tikka](dish)
    - gluten free?
    - I have allergy of sesame, what is safe
    - need a straight answer, any egg in it?
- intent: ask_spice
  examples: |
    - how spicy is the [madras](dish)
    - which dishes are [mild](spice)
    - Gran can't handle chilli, will she cope
    - is [jalfrezi](dish) like really fiery
    - heat level
    - this one burns much the mouth?
    - will the [phaal](dish) blow my head off
- intent: start_over
  examples: |
    - start over
    - reset the conversation
    - I've made a muddle, back to the beginning
    - um scratch all that lets go again
    - restart
    - we begin from zero please
    - ugh, clean slate
