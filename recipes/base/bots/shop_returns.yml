nlu:
- intent: start_return
  examples: |
    - return an item
    - return the [blender](product) from order [88213](order)
    - the [rug](product) looked nicer online, I don't want to keep it
    - send back [A-4410](order)
    - um I've changed my mind about what I bought
    - these [headphones](product) aint for me, take em back
    - I want devolve the purchase
- intent: return_policy
  examples: |
    - What are your rules on returns? Not sending anything back yet
    - what is your return policy
    - how many days do I have to return something
    - before I buy, can [earrings](product) go back if she hates them
    - sale items returnable?
    - er does it matter in general if the box is opened
    - wots the cutoff for sendin stuff back
    - which are conditions for give back
- intent: exchange_item
  examples: |
    - I don't want to return it for a refund, just swap the size
    - exchange an item
    - exchange the [kettle](product) for a [toaster](new_product)
    - love it but I'd rather have the [cordless model](new_product)
    - swap [70155](order) other colour
    - um could I trade this for the [king size duvet](new_product)
    - dont want cash just a different one
    - change me this for other similar
- intent: refund_status
  examples: |
    - Returned it already, where's my money
    - where is my refund
    - check the refund for order [B9027](order)
    - posted it back on [3 June](date) and I'm still [£59](amount) down
    - money back yet?
    - uh have you processed the thing I sent you
    - all this time and not a penny, joke
    - when arrives my reimbursement
- intent: refund_short
  examples: |
    - refund came through, but it's less than I paid
    - my refund amount is wrong
    - I was refunded [£20](amount) too little
    - sent three things back and got paid for two
    - partial refund why [c3318](order)
    - er only [12.50](amount) came through and it cost more than that
    - u shortchanged me
    - the sum returned is not complete
- intent: change_refund_method
  examples: |
    - change my refund method
    - refund me to [PayPal](method)
    - that card's closed so the money needs to go elsewhere
    - [store credit](method) instead
    - um could I take it as a [gift voucher](method)
    - stick it on me [visa](method) not the wallet
    - I prefer receive by [transfer](method)
- intent: wrong_item
  examples: |
    - I received the wrong item
    - you sent a [dog bed](received_product) instead of a [lamp](product)
    - opened the box and it's someone else's shopping
    - ordered [towels](product) got [candles](received_product)
    - um this isn't what I picked at all
    - why am i holding a [wok](received_product) lol
    - article does not correspond to my command
- intent: cancel_return
  examples: |
    - No need for the label, I'm keeping it after all
    - cancel my return
    - cancel the return on order [55602](order)
    - it's grown on me, I'm keeping it
    - not sending back after all
    - er the [clock](product) works now so forget the request
    - scrap that rma
    - finally I stay with the product
- intent: get_return_label
  examples: |
    - send me a return label
    - I need a prepaid label for [D7745](order)
    - it's all taped up but I've nothing to stick on the front
    - qr for drop off pls
    - um there wasn't a freepost slip in the bag
    - lost the sticker thingy
    - where I download the postal etiquette
- intent: leave_feedback
  examples: |
    - leave feedback
    - I have a suggestion
    - you know what would make your site better? bigger text
    - idea for your team
    - um can I pass on a thought about this chat
    - got a survey i can fill in
    - I wish to give my opinion
