nlu:
- intent: create_listing
  examples: |
    - create a listing
    - list my [camera](item) for [£120](price)
    - clearing the loft and there's a [train set](item) someone might want
    - sell [skis](item) [used](condition)
    - um I'd like to put something up it's [like new](condition)
    - wanna flog me [xbox](item)
    - I publish announcement for [pram](item)
- intent: change_price
  examples: |
    - Don't take it down, just make it cheaper
    - change my listing price
    - change the price from [£50](old_price) to [£40](price)
    - no bites at [90](old_price), let's try lower
    - [drill](item) now [25](price)
    - er I undersold it put it up to [seventy](price)
    - knock a bit off wot im askin
    - modify the cost in my advert
- intent: remove_listing
  examples: |
    - delete my listing
    - remove the [guitar](item) listing
    - a colleague bought it so it's no longer available
    - take down ad
    - um I've decided to keep the [record player](item)
    - pull it off the site
    - retire my announcement
- intent: promote_listing
  examples: |
    - boost my ad instead of dropping the price
    - promote my listing
    - boost the [tent](item) for [7 days](duration)
    - nobody's seeing it, I'll pay to be at the top
    - featured [48 hrs](duration)
    - uh get more eyes on my ad
    - bump it
    - make my product more visible
- intent: accept_offer
  examples: |
    - accept the offer
    - accept [£35](price) from [jess_88](buyer)
    - that's close enough, she can have it
    - deal w [Marco](buyer)
    - um go on then tell him yes
    - sold to the man for [sixty](price)
    - I agree with proposal of purchaser
- intent: decline_offer
  examples: |
    - no way am I accepting that, turn it down
    - decline the offer
    - reject the offer from [bargainbob](buyer)
    - [a fiver](price)? he's having a laugh
    - too low, pass
    - er say thanks but no to [Lina](buyer)
    - tell that lowballer to jog on
    - I not agree this bid
- intent: withdraw_earnings
  examples: |
    - I know about the fees, send my balance to my bank
    - withdraw my earnings
    - pay out [£210](amount)
    - my sales money is just sitting there and I'd like it
    - cash out
    - um send over the [eighty quid](amount) I've made
    - empty my seller wallet
    - I want extract my gains
- intent: ask_fees
  examples: |
    - what are the seller fees
    - how much commission do you take
    - if it goes for [£100](price) what do I actually keep
    - free to list?
    - er does boosting cost anything
    - wots ur cut
    - which percent is for platform
- intent: report_buyer
  examples: |
    - I declined his offer and now he's sending threats
    - report a buyer
    - report user [kev2001](buyer)
    - she's sending me abuse because I won't do [10](price)
    - scammer alert [anna_x](buyer)
    - um this guy sent a fake payment screenshot
    - creep in my messages, deal w him
    - I denounce a dishonest client
