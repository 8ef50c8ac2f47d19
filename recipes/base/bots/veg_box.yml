nlu:
- intent: subscribe
  examples: |
    - start a subscription
    - sign me up for the [medium](box) box
    - my neighbour's always looks lovely and I want in
    - [fruit only](box) [weekly](frequency) from [monday](date)
    - um I'd like to become a customer
    - get us on the veg round
    - I want abonnement of vegetables
- intent: pause
  examples: |
    - Not leaving you! Just need a break
    - pause my boxes
    - pause deliveries for [3 weeks](duration)
    - we're in Greece until [20 August](date) and it'd rot on the step
    - holiday hold
    - er give us a break for [a month](duration) we'll be back
    - drowning in veg, lay off for a bit
    - suspend temporary please
- intent: resume
  examples: |
    - we paused a while back and are ready for boxes again
    - resume my boxes
    - restart deliveries on [5 Sept](date)
    - home again and the fridge is bare
    - unpause
    - um you can start bringing them again
    - back on from [next wk](date) pls
    - reactivate my basket
- intent: unsubscribe
  examples: |
    - I don't mean pause, I mean end it
    - cancel my subscription
    - end my membership permanently
    - we've got an allotment now so it's farewell
    - no more boxes ever
    - uh make [Thursday](date)'s the final one
    - too pricey im quitting
    - I leave definitively the service
- intent: change_box
  examples: |
    - change my box size
    - switch from [small](old_box) to [large](box)
    - kids have left home and the [family](old_box) one is too much
    - [mini](box) instead
    - er could we go up to the next size
    - put us on the [roots](box) one rather than this
    - I need basket more big
- intent: change_frequency
  examples: |
    - box size is right, it comes too often
    - change my delivery frequency
    - deliver [every two weeks](frequency)
    - we haven't finished one before the next turns up, space them out
    - [monthly](frequency) from now
    - um can you come more often
    - make it [twice a week](frequency) yeah
    - less times per month please
- intent: exclude_item
  examples: |
    - Leave that vegetable out in future, I don't want recipes for it
    - never send [celery](vegetable)
    - add [fennel](vegetable) to my dislikes
    - nobody in this house will touch [sprouts](vegetable)
    - no [beetroot](vegetable)
    - um leave out anything spicy
    - one more [swede](vegetable) and I'll scream
    - [mushroom](vegetable) makes me bad, avoid it
- intent: box_contents
  examples: |
    - what is in this week's box
    - show the contents for [12 October](date)
    - planning meals, will there be [leeks](vegetable)
    - whats coming
    - er what have the farmers picked for us
    - any [spuds](vegetable) in the next 1
    - which products includes the [seasonal](box)
- intent: recipe_idea
  examples: |
    - give me a recipe for [kohlrabi](vegetable)
    - how do I cook [chard](vegetable)
    - staring at a [celeriac](vegetable) with no idea
    - dinner ideas [20 mins](duration)
    - um what can I make with all these [courgettes](vegetable)
    - do i roast it or wot
    - how is prepared this green thing
- intent: ask_origin
  examples: |
    - where is your produce grown
    - which farm are the [carrots](vegetable) from
    - I hope none of it's flown in
    - local?
    - uh who actually grows the [tomatoes](vegetable)
    - is it all british like
    - from what country proceeds
