nlu:
- intent: book_eye_test
  examples: |
    - book an eye test
    - schedule an exam in [Bath](store) on [Saturday](date)
    - road signs have started looking fuzzy
    - um my daughter needs her sight checked [next week](date)
    - optometrist appt
    - I want control my vision
    - two years overdue, better get my peepers looked at
- intent: reorder_lenses
  examples: |
    - reorder contact lenses
    - send [three](count) boxes of [Acuvue](brand)
    - I've just opened my last pair of dailies
    - same contacts as before uh [minus two](power)
    - more [biofinity](brand) pls
    - I need buy again lens [-3.25](power)
    - top me up with another [90](count)
- intent: glasses_status
  examples: |
    - are my glasses ready
    - track order [G-5512](order_id)
    - you said [Thursday](date) and I've heard nothing
    - have my specs come in at [reading](store) yet
    - [77310](order_id) update?
    - when arrives my new spectacles
    - how long can it take to make one pair
- intent: repair_glasses
  examples: |
    - repair my glasses
    - can you fix a broken [hinge](part)
    - I sat on my [Ray-Bans](brand)
    - the um [nose pad](part) has come off
    - [arm](part) snapped
    - small [screw](part) is lost, you can put?
    - they're held together with tape, help
- intent: return_glasses
  examples: |
    - return my glasses
    - I want a refund on [G-9004](order_id)
    - they looked fine in the shop but I hate them, take them back
    - can i uh send these [oakley](brand) ones back
    - money back pls
    - I give back, not suit my face
    - not keeping these, they're useless
- intent: prescription_copy
  examples: |
    - send a copy of my prescription
    - what is my prescription
    - a website is asking for my sphere and axis
    - was my left eye um [plus one](power) can you look it up
    - rx + pd pls
    - I need paper with my eye numbers from [January](date)
    - it's my data, email me the figures
- intent: browse_frames
  examples: |
    - show me frames
    - do you sell [Gucci](brand) glasses
    - I fancy something round and tortoiseshell
    - what styles have you got in [york](store)
    - kids specs range
    - I look for light model for small face
    - got anything that won't make me look ancient
- intent: lens_how_to
  examples: |
    - how do I put in contact lenses
    - how to remove a lens
    - I blink every time my finger gets close
    - how can you tell if its um inside out
    - contacts tips 4 beginner
    - teach me the way to wear them
    - been poking my eye for an hour, what's the trick
- intent: goodbye
  examples: |
    - goodbye
    - bye for now
    - that's everything, I'll be off
    - ok um see you
    - cya
    - I leave now, good day
    - ta-ra
