nlu:
- intent: add_dish
  examples: |
    - add [jollof rice](dish) to the menu
    - add [Beef Wellington](dish) to order [WC-204](booking_ref)
    - [mac and cheese](dish) too
    - my nan will riot if there's no [sherry trifle](dish)
    - could we squeeze in [pani puri](dish) for [60](guests) people
    - [leg of lamb](dish) would go down well, stick it on
    - one more starter pls
- intent: remove_dish
  examples: |
    - remove [prawn cocktail](dish) from the menu
    - take [Eton Mess](dish) off [WC-871](booking_ref)
    - lose the [dolma](dish)
    - [liver and onions](dish) has to go
    - [siobhan mac giolla](guest_name) says nobody will eat [ceviche](dish) so skip it
    - we not want the [borscht](dish) anymore
    - too many puddings, drop one
- intent: swap_dish
  examples: |
    - swap [salmon en croute](old_dish) for [sea bass](new_dish)
    - change [Tiramisu](old_dish) to [Tres Leches](new_dish)
    - [bibimbap](new_dish) instead of [risotto](old_dish)
    - we'd rather have [bangers and mash](new_dish) than the [coq au vin](old_dish)
    - [gazpacho](old_dish) feels wrong for winter um make it [cream of leek](new_dish)
    - [baklava](new_dish), not [pavlova](old_dish)
    - can we trade the main for another
- intent: report_allergy
  examples: |
    - [Priya Raman](guest_name) is allergic to [peanuts](allergen)
    - note a [shellfish](allergen) allergy
    - [jean-baptiste](guest_name) can't have [gluten](allergen)
    - [sesame](allergen) puts [uncle femi](guest_name) in hospital
    - no [dairy](allergen) for [xiu ying](guest_name)
    - heads up [maria del carmen](guest_name) carries an epipen for [tree nuts](allergen)
    - one bridesmaid has an intolerance
- intent: ask_ingredients
  examples: |
    - does the [chicken satay](dish) contain [soy](allergen)
    - what is in the [Moussaka](dish)
    - [egg](allergen) in [gnocchi](dish)?
    - [toad in the hole](dish) is made from what exactly
    - just wondering if chef sneaks [celery](allergen) into the [goulash](dish)
    - [bobotie](dish) ingredients
    - what goes into the sauce
- intent: update_headcount
  examples: |
    - change the guest count to [120](guests)
    - update [WC-330](booking_ref) to [85](guests) guests
    - we're [ninety](guests) now
    - [aroha te whiu](guest_name) dropped out so that makes [74](guests)
    - rsvps are in, [143](guests) mouths to feed on [wc-95k](booking_ref)
    - final numbers [200](guests)
    - more people coming than we told you
- intent: book_tasting
  examples: |
    - book a tasting on [Saturday](date)
    - can we taste the [lamb tagine](dish) on [2 April](date)
    - not committing to [nasi lemak](dish) till i've had a bite
    - samples [next weds](date)?
    - [giulia d'amico](guest_name) is over on [the 18th](date) and wants to try everything
    - um could [four](guests) of us come and test the food
    - we wanna try before we buy
- intent: complain_food
  examples: |
    - I want to complain about the [paella](dish)
    - the food on [Sunday](date) was poor, booking [WC-618](booking_ref)
    - [fish and chips](dish) arrived cold
    - [rack of venison](dish) was like boot leather
    - [abdul-rahman](guest_name) found a hair in his [biryani](dish), mortifying
    - soggy [spanakopita](dish)
    - you ruined our reception
- intent: goodbye
  examples: |
    - goodbye
    - bye for now
    - gotta dash
    - ttyl
    - right that's me done see you
    - night night
    - i go now
