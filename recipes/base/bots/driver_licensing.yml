nlu:
- intent: book_test
  examples: |
    - book a [theory](test_type) test
    - book my driving test in [Croydon](centre)
    - instructor reckons I'm ready, get me a slot
    - [practical](test_type) [june](new_date) anywhere
    - um I'd like to sit the [motorcycle](test_type) one
    - failed, wanna have another crack
    - inscribe me to exam of conduction
- intent: move_test
  examples: |
    - shift my test, don't cancel it
    - change my test date
    - move my test from [8 May](old_date) to [29 May](new_date)
    - it clashes with my sister's wedding, what else is there
    - swap to [wigan](centre)
    - er I'm down for [Monday](old_date) but need more lessons first
    - can i bring it forward to [next wk](new_date)
    - put my exam in other day
- intent: cancel_test
  examples: |
    - I want the test cancelled, not moved
    - cancel my test
    - cancel my [HGV](test_type) test on [the 17th](old_date)
    - I've given up learning so someone else can have it
    - drop [Mill Hill](centre) booking
    - um broke my leg I won't be sitting it at all
    - bottled it, take me off
    - I will not present myself, delete
- intent: renew_licence
  examples: |
    - renew my driving licence
    - renew licence [MORGA657054](licence_no)
    - the photocard's about to expire
    - turning 70, renewal
    - uh the date on the front has passed
    - mine's run out lol
    - my permit finishes validity soon
- intent: replace_licence
  examples: |
    - It's not due for renewal, it was stolen
    - replace my lost licence
    - order a duplicate licence
    - wallet went missing with it inside
    - card snapped, [smith901122](licence_no)
    - um it's been through the wash and you can't read it
    - got mugged, need another
    - give me copy, original is disappeared
- intent: update_address
  examples: |
    - My licence isn't lost, it just shows where I used to live
    - change the address on my licence
    - update my address to [3 Fern Close](address)
    - it still shows my parents' house
    - moved, [flat 2, 90 High St](address)
    - er we've relocated so your records are out of date
    - im at [18 Dock Road](address) now
    - I live in other place since one month
- intent: check_points
  examples: |
    - Renewed already. How many penalty points have I got?
    - how many penalty points do I have
    - show points for [KHAN9803](licence_no)
    - has that old speeding thing dropped off yet
    - endorsements
    - um the insurer's asking if my record's clean
    - how close am i to a ban
    - I have infractions registered?
- intent: ask_entitlement
  examples: |
    - can I drive a [minibus](vehicle) on my licence
    - which vehicles am I allowed to drive
    - thinking of hiring a [7.5 tonne truck](vehicle), would that be legal for me
    - category B covers [moped](vehicle)?
    - er I passed in an automatic so is a [manual car](vehicle) out
    - am i ok on a [tractor](vehicle)
    - my class permits [quad](vehicle)?
- intent: opening_hours
  examples: |
    - what are your opening hours
    - when is the [Swansea](centre) office open
    - would anyone be at the counter after five
    - open weekends?
    - um do you shut for lunch
    - wot time u close
    - horary of attention to public
