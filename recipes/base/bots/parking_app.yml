nlu:
- intent: start_session
  examples: |
    - start parking in zone [4410](zone)
    - pay to park for [2 hours](duration)
    - just pulled up on [Mill Lane](place)
    - [AB12 CDE](plate) [30 min](duration) go
    - um the meter's taped over so can I do it through you
    - clock me in before the warden shows
    - I leave the car here now until [5pm](time)
- intent: extend_session
  examples: |
    - add more time, don't end it
    - extend my parking
    - add [20 minutes](duration) to my session
    - dentist is running behind, I won't be back before it runs out
    - top up til [6:30](time)
    - gimme another [hour](duration)
    - uh keep [kt66 wpx](plate) covered a bit longer
    - I need more time than I payed
- intent: stop_session
  examples: |
    - stop my parking session
    - end parking for [LM09 RTY](plate)
    - I'm driving off now
    - left at [noon](time), why's it still ticking, kill it
    - done w the bay
    - yeah back early so you can quit billing me
    - finish zone [207](zone)
- intent: time_left
  examples: |
    - don't extend, just how long have I got
    - how much time do I have left
    - when does my session expire
    - have I got long enough for a coffee
    - mins remaining [YD21 KKA](plate)
    - am i still coverd at [3](time)
    - er I forget what I paid up to
    - until when my car is legal
- intent: find_space
  examples: |
    - find parking near the [station](place)
    - show free spaces
    - been round the block three times and it's all rammed
    - spots [town hall](place)
    - where can I dump the motor
    - um heading to the [arena](place) at [seven](time) anywhere with room
    - exists empty place close to me?
- intent: ask_tariff
  examples: |
    - Found a space, what's it cost here?
    - how much does parking cost
    - what is the rate in zone [B7](zone)
    - what would [4 hrs](duration) set me back
    - is it free after [8pm](time)
    - tariff [castle street](place)
    - so like is it pricey round here
    - how many money for [one day](duration)
- intent: pay_fine
  examples: |
    - Can't be bothered to appeal, let me settle the penalty
    - pay my parking fine
    - pay penalty [PN88213](notice)
    - fair cop, I overstayed, take the money
    - settle [wx5501](notice)
    - want to clear that yellow ticket before it doubles
    - uh got a notice on my windscreen and I have my card ready
    - here's ur blood money for the pcn
- intent: appeal_fine
  examples: |
    - I'm not paying this ticket, I'm contesting it
    - appeal my parking fine
    - dispute penalty [PN10947](notice)
    - I had a valid session and you still ticketed me
    - the sign on [Abbey Road](place) was behind a tree, not paying
    - challenge pcn
    - so um that's not even my car in the photo
    - this punishment is not just, remove it
- intent: deny
  examples: |
    - no
    - no, that's wrong
    - nah
    - I'd rather not
    - um no not that one
    - nope nope
    - absolutely not
