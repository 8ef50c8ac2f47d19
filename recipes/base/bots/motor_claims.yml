nlu:
- intent: report_accident
  examples: |
    - It wasn't stolen, someone drove into it
    - I had a car accident
    - report a collision on [3 May](date)
    - a van went into the back of me on the [A40](location)
    - prang [tesco car park](location) [today](date)
    - um hi I've just hit a post in my [Fiesta](vehicle) I'm okay
    - other auto crashed with mine
    - some idiot pulled out and took my wing off
- intent: report_theft
  examples: |
    - my car was stolen
    - report the theft of [AB19 KLM](registration)
    - came out [this morning](date) and the driveway's empty
    - [golf](vehicle) nicked
    - er I left it on [Station Road](location) and somebody's driven off in it
    - thief has taken my auto
    - they broke in for the keys and now the [Audi](vehicle) is gone
- intent: glass_claim
  examples: |
    - No accident, a stone cracked the windscreen
    - claim for a cracked windscreen
    - I need glass repair on [YT70 PQR](registration)
    - a stone flew up on the [M6](location) and left a star in my eyeline
    - chip windshield
    - um the rear window's shattered can someone come [Monday](date)
    - front glass has long line broken
    - screen on the [yaris](vehicle) is knackered
- intent: claim_status
  examples: |
    - sent the photos already, what's happening with it
    - status of claim [C-44190](claim_id)
    - any update on my claim
    - the assessor came on [the 9th](date) and it's been silent since
    - [c7731](claim_id) progress
    - uh have you decided anything yet
    - how is advancing my dossier
    - three weeks! what is going on with it
- intent: send_evidence
  examples: |
    - upload photos to claim [C-2087](claim_id)
    - I want to send documents
    - my neighbour's doorbell caught the whole thing, do you want it
    - attach dashcam clip
    - um I've got the police report here for you
    - where I put pictures of damage
    - got a garage estimate for [£860](amount) to pass on
- intent: courtesy_car
  examples: |
    - I need a courtesy car
    - arrange a replacement vehicle from [Wednesday](date)
    - how am I meant to get to work while mine's in the shop
    - loan car [Stockport](location)
    - er could I have something to drive in the meantime
    - give me temporary auto please
    - need wheels til the [corsa](vehicle) is back
- intent: ask_excess
  examples: |
    - What's my excess? I can do without a courtesy car
    - what is my excess
    - how much is the deductible on [LD21 XYZ](registration)
    - repair's about [£700](amount), what share falls on me
    - excess amt
    - um is it [two fifty](amount) I have to put towards it
    - which part I pay from my pocket
    - wot do i have to stump up myself
- intent: dispute_valuation
  examples: |
    - I'm not withdrawing, I think your figure for the car is too low
    - I disagree with the settlement offer
    - challenge the valuation on [C-9956](claim_id)
    - the same [Qashqai](vehicle) sells for far more than you're giving me
    - offer too low
    - uh [four thousand](amount) won't replace it I want that looked at again
    - your price for my auto is not fair
    - [£2,150](amount) is an insult
- intent: withdraw_claim
  examples: |
    - withdraw claim [C-3302](claim_id)
    - I no longer want to claim
    - the other driver's paying cash so we'll leave you out of it
    - drop it pls
    - um my mate can fix it for [ninety quid](amount) so close the file
    - I renounce my demand
    - not worth losing my bonus, call it off
