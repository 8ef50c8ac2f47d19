nlu:
- intent: deposit_return_time
  examples: |
    - how long does a landlord have to return a deposit
    - when should I get my deposit back
    - handed in the keys on [1 March](date) and no sign of my [£950](amount)
    - bond refund deadline
    - um is [five weeks](duration) a normal wait for the money
    - after how many days owner must give the caution
    - how long can he sit on my cash
- intent: deposit_deductions
  examples: |
    - deposit came back, but can they really dock it for cleaning?
    - what can be deducted from my deposit
    - can my landlord charge for [cleaning](issue)
    - she's keeping [£200](amount) over [scuffed paint](issue)
    - wear and tear vs damage
    - er are they allowed to dock me for [nail holes](issue)
    - owner cuts from caution for old carpet, is legal?
    - [Foxtons](landlord) want [80 quid](amount) for a lightbulb, for real?
- intent: deposit_protection
  examples: |
    - does my deposit have to be protected
    - how do I check my deposit is in a scheme
    - I think [Mr Shah](landlord) just put it in his own account
    - scheme compulsory in [Wales](region)?
    - um I never got a certificate saying where it's held
    - who must guard the caution money during contract
    - he never registered my [£1,100](amount), is that dodgy
- intent: eviction_notice
  examples: |
    - how much notice must a landlord give
    - can I be evicted with [two weeks](duration) notice
    - got a text telling me to be out by [Friday](date)
    - eviction rules [Scotland](region)
    - uh can they just make me leave like that
    - owner says go away from house, he can?
    - gettin kicked out, wot r my rights
- intent: leave_early
  examples: |
    - I'm not being evicted, I want out before the lease ends
    - can I end my tenancy early
    - how do I give notice to leave
    - new job starts in [August](date) but the lease runs much longer
    - break clause [6 months](duration) in
    - um what if I want to move out before it's up
    - I want exit the contract before finish
    - hate this place, am i stuck til [december](date)
- intent: rent_increase
  examples: |
    - can my landlord raise the rent
    - how often can rent go up in [England](region)
    - letter says it'll be [£1,400](amount) from [next month](date)
    - rent hike cap
    - er do I have to accept paying more
    - owner wants suddenly higher price, is allowed?
    - another [150](amount) a month, she cant do that surely
- intent: repair_duty
  examples: |
    - I won't withhold rent, I just want to know who has to fix the boiler
    - who is responsible for repairs
    - does my landlord have to fix [mould](issue)
    - we've had [no heating](issue) for [ten days](duration) and he says it's our problem
    - [leaking roof](issue) whose job
    - um is it on me or them to sort the boiler
    - broken things must repair the owner or me
    - [Mrs Kent](landlord) wont lift a finger, isnt she obliged
- intent: withhold_rent
  examples: |
    - can I withhold rent
    - is it legal to stop paying until [damp](issue) is fixed
    - tempted to keep [July](date)'s money until he does something
    - rent strike ok?
    - uh could I knock the plumber's [£120](amount) off what I pay
    - if I not pay because house is bad, what happens
    - why should he get a penny while we live with [rats](issue)
- intent: landlord_entry
  examples: |
    - No rent rise, he just keeps letting himself in, is that legal
    - can my landlord enter without permission
    - how much warning is needed for an inspection
    - came home and found [Gary](landlord) standing in my kitchen
    - refuse viewings?
    - um they want to come round with [an hour](duration)'s warning do I have to let them
    - owner opens with his key when I am absent
    - she keeps barging in, is that even legal
- intent: subletting
  examples: |
    - Can I rent out my room rather than leave early?
    - can I sublet my flat
    - am I allowed to take in a lodger
    - abroad for [three months](duration) and a friend would pay to stay
    - airbnb spare room [London](region) tenant
    - er what if I rented the box room out for [£400](amount)
    - I can give my rented house to other person for money?
    - ok to flog my room over summer?
