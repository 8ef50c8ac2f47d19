nlu:
- intent: preorder_lunch
  examples: |
    - order [chicken katsu](dish) for [12:30](time)
    - preorder [Falafel Wrap](dish) on [Monday](day)
    - [rice and peas](dish), [1pm](time)
    - back to back meetings so box me a [bún chả](dish)
    - [shakshuka](dish) sounds lovely put one aside [tomorrow](day)
    - um i'll do the [soup of the day](dish) around [noon](time)
    - save me some lunch
- intent: swap_meal
  examples: |
    - change my [lasagne](old_dish) to [dal makhani](dish)
    - swap order [L-204](order_ref) to [Caesar Salad](dish)
    - [pierogi](dish), not [quiche](old_dish)
    - gone off the [chilli con carne](old_dish), make it [poke bowl](dish)
    - can i have [egusi](dish) in place of [friday](day)'s [fish pie](old_dish)
    - [ramen](old_dish) was a bad call give me anything else
    - different main pls
- intent: cancel_meal
  examples: |
    - cancel order [L-771](order_ref)
    - cancel my [burrito](dish) on [Thursday](day)
    - wfh [weds](day) so don't cook for me
    - scrap the [laksa](dish)
    - [hiroshi](colleague) is off sick, he won't need his [bento](dish)
    - [c39](order_ref) not wanted now
    - brought sandwiches after all
- intent: see_menu
  examples: |
    - what is on the menu [today](day)
    - show the menu for [Tuesday](day)
    - [bubble and squeak](dish) on?
    - is [next mon](day) a [curry goat](dish) day
    - whats still being served at [2.15](time)
    - any [pão de queijo](dish) this week
    - what's cooking
- intent: ask_calories
  examples: |
    - how many calories are in the [moqueca](dish)
    - nutrition info for [Club Sandwich](dish)
    - [halloumi fries](dish) macros
    - is the [sweet and sour pork](dish) fattening
    - [tabbouleh](dish) has how much protein
    - counting carbs, numbers for [bibim guksu](dish)?
    - kcal in that
- intent: send_credit
  examples: |
    - send [£5](amount) of credit to [Marta Kovač](colleague)
    - transfer [£12](amount) from [Ben Adler](payer) to [Chipo](colleague)
    - [anne-sophie](colleague) gets [8](amount) off [vikram](payer)
    - [tenner](amount) to [deshawn](colleague)
    - [li wei](colleague) covered my [panini](dish), pay her back from my balance
    - [oisín](payer) here, shift [3.50](amount) over to [yasmin al-ali](colleague)
    - share my points with a workmate
- intent: top_up
  examples: |
    - top up [£20](amount)
    - add [£35](amount) to my canteen account
    - badge got declined, load [fifteen](amount)
    - [25 quid](amount) on mine
    - put [40](amount) on before [lunchtime](time) im at zero
    - recharge my pass with [thirty pounds](amount)
    - need more funds on here
- intent: complain_meal
  examples: |
    - my [risotto](dish) was cold
    - complain about order [L-958](order_ref)
    - [jerk chicken](dish) was raw
    - found plastic in [yesterday](day)'s [cottage pie](dish)
    - [k-16](order_ref) was a toddler portion, joke
    - [gustavo](colleague) and i both gagged on the [kedgeree](dish)
    - inedible, frankly
- intent: greet
  examples: |
    - hello there
    - hi
    - alright
    - morning chef
    - hey hey
    - hola
    - erm hello is this on
