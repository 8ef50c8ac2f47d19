nlu:
- intent: add_item
  examples: |
    - add [milk](item) to my list
    - put [six](count) [apples](item) on the [grocery](list) list
    - we've just used the last of the [foil](item)
    - oh and um [dishwasher tablets](item)
    - + [bread](item)
    - write also [rice](item) for buy
    - someone's scoffed the [biscuits](item) again, stick them on
- intent: remove_item
  examples: |
    - remove [eggs](item)
    - delete [nails](item) from the [hardware](list) list
    - found a full jar so we don't need [coffee](item)
    - uh take that last thing off
    - no [yogurt](item) after all
    - [soap](item) is not necessary more
    - who put [caviar](item) on there? lose it
- intent: read_list
  examples: |
    - read my list
    - show the [packing](list) list
    - I'm in the shop, what am I getting
    - um whats left on [costco](list)
    - list pls
    - say me all the things written
    - come on, run through it
- intent: check_item
  examples: |
    - is [butter](item) on the list
    - check whether I added [batteries](item)
    - can't recall if anyone wrote down [shampoo](item)
    - did i um already put [lemons](item)
    - [cheese](item) on there?
    - there is [sunscreen](item) inside [holiday](list)?
    - tell me I didn't leave off the [wine](item)
- intent: create_list
  examples: |
    - create a new list
    - make a list called [Christmas](list)
    - I need somewhere separate for [house move](list) stuff
    - um start one for [book ideas](list)
    - new list [bbq](list)
    - open other empty page, name [Baby](list)
    - whip up a fresh one
- intent: clear_list
  examples: |
    - clear my list
    - empty the [weekly shop](list) list
    - got everything so it can all go
    - just um wipe the whole thing
    - remove all
    - make blank the [market](list)
    - it's all out of date, nuke it
- intent: rename_list
  examples: |
    - rename my list
    - rename [Stuff](old_name) to [Garage](new_name)
    - [Untitled](old_name) isn't a very helpful title
    - call it um [party food](new_name) instead
    - [misc](old_name) > [errands](new_name)
    - I want other name for this
    - typo in the heading, should be [Pharmacy](new_name)
- intent: share_list
  examples: |
    - share my list
    - give [Tom](person) access to [chores](list)
    - [Maya](person) is doing the shopping so she needs to see it
    - um let my husband edit this too
    - invite [dev](person)
    - my flatmate must also have it
    - loop [Karl](person) in so he's got no excuse
- intent: unshare_list
  examples: |
    - stop sharing my list
    - remove [Lisa](person) from [gifts](list)
    - it's a surprise so [Pete](person) mustn't see it any more
    - um make it just me again
    - revoke [ana](person)
    - nobody other should have access now
    - he's moved out, kick him off
