nlu:
- intent: subscribe
  examples: |
    - subscribe to the [coffee](box) box
    - start a subscription
    - my friend raves about you and I want in
    - sign up [skincare](box) [monthly](frequency)
    - um I'd like to start getting them from [March](date)
    - I want become member for receive the boxes
    - hook me up, code [HELLO20](promo_code)
- intent: skip_box
  examples: |
    - not cancelling, just miss out the next one
    - skip my next box
    - skip the [July](date) delivery
    - still haven't opened the last one so leave out just this time
    - miss 1 pls
    - er not [this week](date)'s but carry on after
    - only the next one don't send
    - gonna pass on the upcoming [snack](box) one
- intent: pause
  examples: |
    - pause my subscription
    - put my account on hold for [3 months](duration)
    - working abroad until [September](date), I'll pick it up after
    - freeze [8 wks](duration)
    - um can I take a break for a while without leaving
    - stop temporary, I will say when
    - need a breather from all these parcels
- intent: resume
  examples: |
    - I paused before, start me up again
    - resume my subscription
    - restart deliveries on [5 May](date)
    - I'm back and missing my [tea](box) box
    - unpause
    - uh you can take me off hold now
    - I want continue again like before
    - break's over, get em coming
- intent: cancel
  examples: |
    - Pausing won't do, end my subscription
    - cancel my subscription
    - end my membership
    - it was nice while it lasted but I'm done for good
    - unsub [razor](box) box
    - um make [October](date) my last one ever
    - I don't want never more, close it
    - stop offering discounts and let me leave
- intent: cancellation_policy
  examples: |
    - What are the terms for leaving? Don't cancel anything
    - what is the cancellation policy
    - is there a minimum term
    - before I join, how hard is it to get out
    - notice period?
    - er if I left after [two months](duration) would there be a fee
    - I can stop when I want or is contract
    - is this one of those traps u cant quit
- intent: change_frequency
  examples: |
    - change delivery to [every two weeks](frequency)
    - change how often I get a box
    - they're arriving faster than I can use them
    - [quarterly](frequency) instead
    - um could the [sock](box) one come [weekly](frequency)
    - send more rarely please
    - space em out, [every other month](frequency)
- intent: gift
  examples: |
    - It's a present for a friend, I'm not subscribing myself
    - buy a gift subscription
    - gift [six months](duration) to [Laura](recipient)
    - dad's birthday is [the 14th](date) and he'd love the [cheese](box) one
    - present for [nisha](recipient)
    - uh it's not for me it's a surprise for [Tom](recipient)
    - I want offer boxes to my friend
    - wanna treat my nan to [a year](duration)
- intent: apply_promo
  examples: |
    - apply code [SAVE15](promo_code)
    - I have a discount code
    - the podcast said [pod50](promo_code) gets me half off
    - voucher [WINTER5](promo_code)
    - um I forgot to put my coupon in can you add it
    - please use my reduction ticket
    - knock off the [bf30](promo_code) thing for me
