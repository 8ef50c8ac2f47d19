language: en
nlu:
- intent: check_stock
  examples: |
    - do you have a [sofa](product) in stock
    - is the [table](product) in stock
    - do you have [grey](colour) [chairs](product)
    - I'm looking for a [bed](product)
    - is the [wardrobe](product) available in [white](colour)
    - do you sell a [blue](colour) [couch](product)
    - I'm looking for a [table](product) under [£200](budget)
    - do you have a [sofa](product) for less than [£500](budget)
    - check stock
- intent: delivery_status
  examples: |
    - where is my order
    - when will my [sofa](product) arrive
    - track order [100234](order_id)
    - delivery status
    - has my order shipped
    - when is my [bed](product) being delivered
    - status of order [100567](order_id)
    - my order hasn't arrived
- intent: reschedule_delivery
  examples: |
    - change my delivery date
    - move my delivery to [Monday](date)
    - reschedule my delivery
    - can you deliver on [Friday](date) instead
    - reschedule order [100234](order_id) to [tomorrow](date)
    - I need a different delivery day
    - change the [sofa](product) delivery to [Monday](date)
    - postpone my delivery
- intent: return_item
  examples: |
    - I want to return my [chair](product)
    - how do I return an item
    - return order [100567](order_id)
    - I want to send the [table](product) back
    - can I return the [grey](colour) [sofa](product)
    - start a return
    - I don't like it and want a refund
    - I'd like to return something
- intent: report_damage
  examples: |
    - my [table](product) is damaged
    - the [chair](product) arrived broken
    - there is a scratch on my [wardrobe](product)
    - order [100234](order_id) is damaged
    - I want to report damage
    - the [bed](product) is broken
    - my item came damaged
    - the [sofa](product) has a tear
- intent: book_assembly
  examples: |
    - I need assembly
    - can you assemble my [wardrobe](product)
    - book assembly for [Friday](date)
    - I want the assembly service
    - can someone build my [bed](product)
    - book assembly for order [100567](order_id)
    - send someone to assemble it [tomorrow](date)
    - I need help assembling the [table](product)
slots:
  product:
    values: {sofa: [couch, settee], table: [tables], chair: [chairs], bed: [], wardrobe: [closet], desk: [], bookcase: [bookshelf], chest of drawers: [dresser]}
    ask: ["Which product?"]
  colour: {type: text, ask: ["Which colour?"]}
  budget: {type: money, ask: ["What is your budget?"]}
  order_id: {type: digits, ask: ["What is your order number?"]}
  date: {type: date, ask: ["Which day?"]}
