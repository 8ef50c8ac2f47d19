nlu:
- intent: get_quote
  examples: |
    - get a home insurance quote
    - how much to insure my [flat](property)
    - we complete on [14 June](date) and the lender wants it covered, what would it cost
    - price [3 bed semi](property) [LS6 2AB](postcode)
    - um ballpark for a [bungalow](property)
    - I want know the cost for protect my house
    - wot wud u charge me
- intent: retrieve_quote
  examples: |
    - I don't want a fresh quote, pull up my saved one
    - retrieve quote [Q-5518](quote_ref)
    - open my saved quote
    - I got halfway through on [Sunday](date) and the tab closed
    - find earlier price [n4 1qt](postcode)
    - er you gave me a figure before can you pull it up
    - show again the offer from [yesterday](date)
    - don't make me type all that again, it's [q902](quote_ref)
- intent: buy_policy
  examples: |
    - got my quote, ready to purchase
    - buy this policy
    - accept quote [Q-7740](quote_ref)
    - that price works, get me covered from [tomorrow](date)
    - ill take it
    - um yeah let's go with the [£212](amount) one
    - I am ready sign the contract
    - sold, where do i pay
- intent: add_item
  examples: |
    - add my [engagement ring](item) to the policy
    - insure an item worth [£3,000](amount)
    - just been given a [Rolex](item) and want it protected
    - include [camera](item) [1800](amount)
    - uh can you list my [violin](item) on there too
    - I bought expensive thing, put inside insurance
    - stick the new telly on
- intent: remove_item
  examples: |
    - Take the ring off the policy, I'm not adding anything
    - remove my [necklace](item) from the policy
    - delete a listed item
    - sold the [piano](item), so no sense paying for it
    - [drone](item) off pls
    - um I don't own that [painting](item) any more
    - take out one object from my list
    - y am i still insuring a watch i gave away
- intent: is_it_covered
  examples: |
    - is my bike covered as things stand? don't add it
    - am I covered for [flooding](peril)
    - what does the policy include
    - if my toddler wrecked the sofa would you pay
    - [subsidence](peril) included?
    - er suppose there was a [storm](peril) and the fence went
    - insurance is valid also for [fire](peril)?
    - bet [burst pipes](peril) are in the exclusions arent they
- intent: why_price_rose
  examples: |
    - Not stopping the renewal, but why has it gone up?
    - why has my premium gone up
    - explain my renewal price
    - never claimed once and it's [£90](amount) dearer
    - increase reason
    - um it was [one eighty](amount) last year what changed
    - for what cause is more expensive now
    - how do you justify that hike
- intent: stop_auto_renew
  examples: |
    - turn off auto renewal
    - do not renew my policy in [March](date)
    - I'd like to shop around rather than have it roll over
    - autorenew off
    - uh just let it lapse on [the 30th](date)
    - not continue automatic next year
    - dont u dare take another year without asking
- intent: inform
  examples: |
    - [BS8 4TH](postcode)
    - it is a [terraced house](property)
    - about [£45,000](amount)
    - [laptop](item)
    - um [the first of August](date)
    - is [apartment](property)
    - [q-1163](quote_ref) i think
