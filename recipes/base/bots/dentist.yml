nlu:
- intent: book_treatment
  examples: |
    - book a [check-up](treatment)
    - make a dental appointment for [Wednesday](date)
    - it's been years since anyone looked at my teeth
    - um can [dr hale](dentist) fit me in around [three](time)
    - [hygienist](treatment) slot nxt wk
    - I like to come for [cleaning](treatment)
    - get me in the chair sometime soon
- intent: dental_emergency
  examples: |
    - I have a dental emergency
    - I need urgent help with a broken tooth
    - my face has ballooned and the pain kept me up all night
    - he fell and uh knocked out his [front tooth](tooth)
    - [molar](tooth) agony help
    - much blood from gum, cannot wait
    - this is killing me, I need someone NOW
- intent: treatment_price
  examples: |
    - how much is a [crown](treatment)
    - show your price list
    - I've only got [£300](amount), would that cover [whitening](treatment)
    - what do you er charge to pull one out
    - [veneers](treatment) cost
    - is expensive the [filling](treatment)?
    - go on, how badly will this hurt my wallet
- intent: explain_treatment
  examples: |
    - what is a [root canal](treatment)
    - explain the procedure
    - I've been told I need an [implant](treatment) and have no idea what's involved
    - so like what do they actually do in there
    - how duz [invisalign](treatment) work
    - which are steps of this operation
    - talk me through it start to finish
- intent: aftercare
  examples: |
    - aftercare instructions
    - what should I do after an [extraction](treatment)
    - just got home, still numb, is tea allowed?
    - had my [wisdom tooth](tooth) out [yesterday](date) um can i brush
    - wen can i eat again
    - how I care the stitches
    - sent me off with no advice, do I rinse or not
- intent: payment_plan
  examples: |
    - can I pay in instalments
    - set up a payment plan for [braces](treatment)
    - I can't find [$2,000](amount) all in one go
    - could i maybe do [fifty quid](amount) a month
    - finance options
    - is possible pay little by little
    - any way to spread the bill
- intent: cancel_visit
  examples: |
    - cancel my appointment
    - cancel [Friday](date) with [Dr Novak](dentist)
    - toothache's gone so free up my slot
    - yeah im not gonna make the [11:20](time) just drop it
    - not comin [tmrw](date)
    - please remove my reservation of dentist
    - call the whole thing off
- intent: cancellation_policy
  examples: |
    - what is the cancellation policy
    - is there a fee for missed appointments
    - suppose I woke up ill on the day, would I be charged
    - how much notice do you um need
    - no show rules
    - if I don't come there is penalty?
    - is it true you fine people [£40](amount) for dropping out
- intent: thanks
  examples: |
    - thank you
    - thanks for the help
    - that's put my mind at rest
    - oh lovely cheers
    - thx
    - I am very grateful to you
    - you're a lifesaver
