nlu:
- intent: find_recipe
  examples: |
    - find a recipe for [lasagne](dish)
    - show [vegan](diet) dinners
    - I've got [leeks](ingredient) and [eggs](ingredient) and no plan
    - um something i can make in [twenty minutes](duration)
    - [keto](diet) lunch ideas
    - I want learn cook [paella](dish)
    - what the heck do I do with all this [courgette](ingredient)
- intent: list_ingredients
  examples: |
    - list the ingredients
    - what do I need for [brownies](dish)
    - off to the shop, tell me what to pick up for it
    - so uh what goes in [pesto](dish)
    - ingredents pls
    - which products are necessary
    - rattle off everything I should get out
- intent: next_step
  examples: |
    - next step
    - continue the recipe
    - okay, the [onions](ingredient) are soft
    - done that um now what
    - nxt
    - and after this what I do
    - yeah yeah, move on
- intent: repeat_step
  examples: |
    - repeat that step
    - say that again
    - the blender drowned you out
    - sorry um what was that about the [flour](ingredient)
    - agen pls
    - one more time, I not heard
    - whoa, too fast, come again
- intent: substitute
  examples: |
    - suggest a substitute
    - can I replace [butter](ingredient) with [olive oil](replacement)
    - just noticed we're out of [buttermilk](ingredient)
    - would um [honey](replacement) work instead of [sugar](ingredient)
    - [tahini](ingredient) swap
    - I not have, can put [yoghurt](replacement)?
    - can't stand [coriander](ingredient), what else would do
- intent: scale_recipe
  examples: |
    - scale the recipe
    - adjust it for [6](servings) people
    - the in-laws are coming so now we're [nine](servings)
    - can you um halve everything
    - serves [2](servings) pls
    - make quantities for [one](servings) person only
    - that'd feed an army, cut it down
- intent: convert_units
  examples: |
    - convert [2 cups](quantity) to grams
    - what is [350F](quantity) in celsius
    - my scales are metric and this says [8 oz](quantity)
    - how many um spoons is [fifty ml](quantity)
    - [1 stick](quantity) in g
    - how much is pint in litre
    - stupid American measures, translate them
- intent: cooking_time
  examples: |
    - how long does it cook
    - baking time for [salmon](ingredient)
    - it's had [40 mins](duration), should it come out
    - how long do i uh boil [quinoa](ingredient)
    - [roast chicken](dish) mins per kg
    - how much time stays in oven
    - when's this thing ever going to be done
- intent: store_leftovers
  examples: |
    - how do I store leftovers
    - can I freeze [risotto](dish)
    - made far too much and hate waste
    - will it um keep for [three days](duration)
    - [soup](dish) fridge life
    - how to conserve the rest
    - can I bung it in a tub for later
