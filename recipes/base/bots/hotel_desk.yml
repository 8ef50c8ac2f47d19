nlu:
- intent: late_checkout
  examples: |
    - Not another night, only a few more hours in the room
    - request a late checkout
    - can I check out at [2pm](time)
    - our flight's not till evening, could we hang on to the room a bit
    - [412](room) leaving [1:30](time) ok?
    - um any chance of a couple more hours before we have to clear out
    - rough night, no way I'm packed by [eleven](time)
    - is possible to liberate the room in afternoon
- intent: ask_checkout_time
  examples: |
    - I don't need a late checkout, just the normal time
    - what time is checkout
    - when do I have to check out
    - by when do you want the keys back on [Sunday](date)
    - departure deadline
    - remind me, is it [noon](time) that guests must leave
    - wen do we hav to be out
    - so uh what's the normal hour for vacating
- intent: check_out
  examples: |
    - We're leaving now, won't be extending
    - check me out
    - check out room [208](room)
    - we're off, keycards are on the desk
    - [Okafor](guest), leaving now, close the bill
    - room's empty you can have it back
    - cab's here so just charge the card and we're done
    - I finish my stay in this moment
- intent: extend_stay
  examples: |
    - extend my stay
    - add [two](nights) nights to my booking
    - the conference runs over so I'm here until [Thursday](date)
    - [1](nights) more nite pls
    - we love it and don't want to go home till [the 19th](date)
    - er it's [mrs patel](guest) could I keep the room through the weekend
    - I must remain [3](nights) days extra
- intent: request_item
  examples: |
    - nothing's broken, we're just short of towels
    - send [towels](item) to my room
    - I need an [iron](item)
    - forgot my [toothbrush](item), help
    - [pillows](item) [517](room)
    - we've run out of [loo roll](item) up here
    - could someone um pop up with a [blanket](item)
    - third time of asking, where's the [cot](item), bring it please
- intent: report_fault
  examples: |
    - the [TV](item) is broken
    - report a fault in room [903](room)
    - only cold water comes out of the [shower](item)
    - [aircon](item) dead
    - I press the switch and nothing happens
    - so the [safe](item) just beeps and won't open
    - at these prices I expect a [kettle](item) that works
- intent: set_wakeup
  examples: |
    - I cancelled my wake-up call earlier but I need one after all
    - set a wake-up call for [6am](time)
    - I want a wake-up call
    - I can't miss my train, ring me at [quarter to five](time)
    - alarm [7.15](time) [tomorrow](date)
    - make sure I don't oversleep
    - uh could you phone [114](room) first thing to get me up
    - please to awake me [05:40](time)
- intent: cancel_wakeup
  examples: |
    - cancel my wake-up call
    - remove the wake-up call for [326](room)
    - meeting's off so let me sleep in
    - dont ring at [8](time) after all
    - I'm already up, no need to phone
    - scrap [saturday](date)'s alarm
    - hi [Lindqvist](guest) here um forget the morning buzz
- intent: thanks
  examples: |
    - thank you
    - thanks a lot
    - you've been ever so kind
    - ta
    - oh lovely that's much appreciated
    - thx m8
    - I am grateful for the attention
