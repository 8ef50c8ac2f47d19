nlu:
- intent: order_drink
  examples: |
    - order a [latte](drink)
    - [two](count) [large](size) [cappuccinos](drink) please
    - I'll not survive this meeting without an [espresso](drink)
    - can i get uh a [flat white](drink) with [oat](milk)
    - [sm](size) [mocha](drink) 2 go
    - for me one [green tea](drink) at [8:15](time)
    - hit me with a [cold brew](drink)
- intent: modify_order
  examples: |
    - change my order
    - make that a [medium](size) instead
    - oops, I meant [soy](milk) in the one I just sent
    - wait um can it be decaf actually
    - switch 2 [almond](milk)
    - sorry, not one, put [three](count)
    - no no, I said iced, fix it
- intent: order_ready
  examples: |
    - is my order ready
    - how long until my [americano](drink) is done
    - I'm outside, should I come in yet
    - have they um started on mine
    - redy?
    - my cup is prepared already?
    - been stood here since [ten to nine](time), where is it
- intent: repeat_usual
  examples: |
    - order my usual
    - repeat my last order
    - you know what I like by now
    - um same as yesterday for [seven thirty](time)
    - the regular pls
    - again the thing I take always
    - same old, from [Union Square](shop)
- intent: stamp_balance
  examples: |
    - how many stamps do I have
    - check my loyalty points
    - I must be close to a freebie
    - am i on like [eight](count) now or what
    - rewards bal
    - how much is missing for gift cup
    - all that caffeine, what have I racked up
- intent: redeem_reward
  examples: |
    - redeem my reward
    - use my points for a [chai](drink)
    - card's full so this one's on you
    - id like to um cash in my stamps
    - claim bday freebie
    - I pay with the bonus please
    - gimme the free [macchiato](drink) I earned
- intent: nutrition
  examples: |
    - how many calories are in a [frappe](drink)
    - show nutrition information
    - I'm watching my sugar, how bad is the syrup
    - how much um caffeine is in a [grande](size)
    - [coconut](milk) kcal
    - [hot chocolate](drink) has many fat?
    - is that thing basically a pudding, carb wise
- intent: find_shop
  examples: |
    - find the nearest shop
    - where is your [Soho](shop) branch
    - new in town and looking for one of your cafes
    - is there one um near the station
    - [dock st](shop) address
    - how I walk to your cafeteria
    - map's useless, where are you lot
- intent: wrong_drink
  examples: |
    - I got the wrong drink
    - this is not the [cortado](drink) I ordered
    - the cup I was handed has someone else's name and tastes of caramel
    - um i asked for [skimmed](milk) and they gave me cream
    - not wot i ordered
    - barista gave me other thing
    - paid for [extra large](size) and got a thimble
