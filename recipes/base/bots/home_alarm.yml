nlu:
- intent: arm_system
  examples: |
    - arm the alarm
    - arm in [night](mode) mode
    - everyone's out, guard the house
    - [away](mode) on
    - um set it for the [downstairs](zone) only
    - left in a rush n forgot, switch it on
    - activate the protection
- intent: disarm_system
  examples: |
    - disarm the alarm
    - disarm the [garage](zone)
    - I'm pulling into the drive and don't want it going off
    - system off [4821](pin)
    - er unset it the builder's about to go in
    - stand down im home
    - deactivate the protection please
- intent: is_armed
  examples: |
    - Is it on? Only checking, don't arm it
    - is the alarm armed
    - show system status
    - halfway to the airport and can't remember if I set it
    - [shed](zone) protected?
    - uh is it in [stay](mode) mode at the moment
    - on or off rn
    - the house is secured or no
- intent: false_alarm
  examples: |
    - Nobody's broken in, the cat set it off
    - report a false alarm
    - cancel the dispatch, password [bluebell](safe_word)
    - that was only the cat in the [lounge](zone), we're fine
    - no police, accident, [marmalade](safe_word)
    - um sorry that was me burning toast
    - my bad i tripped it
    - is not thief, is my grandmother
- intent: real_intruder
  examples: |
    - this is NOT a false alarm someone is in my house
    - there is an intruder
    - send the police now
    - I heard glass go in the [kitchen](zone) and I'm alone
    - BREAK IN help
    - um there's a man forcing the [patio door](zone)
    - sum1s in the house
    - robbers are entering come fast
- intent: change_pin
  examples: |
    - change my PIN
    - change my code from [1234](old_pin) to [7590](pin)
    - my ex still knows the number, I need a different one
    - new code [0062](pin)
    - er [2580](old_pin) is too easy to guess let's swap it
    - redo me keypad digits
    - substitute my secret cipher
- intent: guest_code
  examples: |
    - Leave my PIN as it is and make a temporary one for the sitter
    - create a guest code
    - give [Maria](name) access until [Sunday](date)
    - the dog walker will need her own way in
    - temp pin [josh](name) [3317](pin)
    - um set up something for my in-laws just for [tomorrow](date)
    - sort the sitter a number
    - provisional key for visitor
- intent: revoke_access
  examples: |
    - remove a user's access
    - delete [Kevin](name)'s code
    - the lodger's moved out and shouldn't be able to get in
    - revoke [9914](pin)
    - uh [Sandra](name) doesn't work for us now so take her off
    - boot him from the system
    - prohibit the entry of old nanny
- intent: event_history
  examples: |
    - show the event log
    - show activity for [yesterday](date)
    - I'd like to know what hour my teenager crept in
    - [front door](zone) history
    - um did anything trigger [last night](date)
    - who's been in n out
    - list of movements registered
- intent: sensor_problem
  examples: |
    - I've disarmed it, but the door sensor keeps dropping offline
    - a sensor is not working
    - the [hallway](zone) sensor is offline
    - it chirps every minute and I'm losing my mind
    - low batt [landing](zone) detector
    - er it claims a window's open when it's shut
    - motion thingy's on the blink
    - detector not feels when I pass
