nlu:
- intent: medical_exam
  examples: |
    - Will I need a physical? No existing conditions.
    - do I need a medical exam
    - is a health check required for [£500,000](amount)
    - I faint at needles, will there be any
    - blood test needed?
    - um does a nurse have to come and see me at [45](age)
    - I must visit doctor before contract?
    - can i skip the whole prodding bit
- intent: pre_existing
  examples: |
    - My age isn't the worry, it's my diabetes
    - can I get cover with [diabetes](condition)
    - do you accept pre-existing conditions
    - had [cancer](condition) [six years](duration) ago and everyone turns me down
    - [asthma](condition) ok?
    - er I'm on tablets for [depression](condition) does that rule me out
    - with sick heart you take me?
    - is my [epilepsy](condition) a dealbreaker
- intent: smoker_rules
  examples: |
    - does smoking affect my premium
    - who counts as a smoker
    - gave up [18 months](duration) ago, am I in the clear
    - vaping rates
    - um what about the odd cigar at weddings
    - I use cigarettes, is more expensive?
    - do u sting ppl for nicotine patches
- intent: age_limit
  examples: |
    - what is the maximum age to apply
    - can I apply at [72](age)
    - my [father](relation) is [eighty](age), has he left it too long
    - min age
    - uh is [19](age) too young for this
    - until how many years old you accept
    - am i past it
- intent: risky_activity
  examples: |
    - I don't smoke, but I do skydive, is that a problem
    - am I covered for [skydiving](activity)
    - are dangerous hobbies excluded
    - most weekends I'm out [rock climbing](activity), would you still pay
    - [scuba](activity) exclusion
    - um what if I died [motor racing](activity)
    - if accident in extreme sport, is valid?
    - does [paragliding](activity) void it
- intent: payout_time
  examples: |
    - how long does a payout take
    - how quickly are claims paid
    - my [wife](relation) would need money for the funeral straight away
    - settlement within [30 days](duration)?
    - er how long would the family be waiting
    - after death, when arrives the money
    - do u drag it out for months
- intent: payout_tax
  examples: |
    - Not how fast it pays, whether the money gets taxed
    - is the payout taxed
    - does inheritance tax apply to [£400k](amount)
    - I'd hate for the government to take a slice of what my [son](relation) gets
    - lump sum tax free?
    - um would they have to declare it
    - family must pay impost on this money?
    - does the taxman get his mitts on it
- intent: missed_premium
  examples: |
    - what happens if I miss a premium
    - is there a grace period
    - the [£22](amount) bounced, am I still protected
    - lapse after [60 days](duration)?
    - uh if I forget a month do you cut me off
    - one time I not pay, contract is dead?
    - skint this month, will i lose it all
- intent: outlive_term
  examples: |
    - never missed a premium, what if I'm still alive when it ends
    - what happens if I outlive the policy
    - do I get money back at the end of the term
    - suppose I'm alive and well at [seventy five](age) when it finishes
    - maturity value?
    - um after the [25 years](duration) is there anything for me
    - if I not die, you return the payments?
    - so if i survive its all down the drain?
- intent: how_much_cover
  examples: |
    - how much cover do I need
    - what sum should I insure
    - two kids and a [£210,000](amount) mortgage, I've no idea what figure to pick
    - recommended amount age [35](age)
    - er would [a hundred grand](amount) be enough for my [partner](relation)
    - which capital is good for my family
    - is 10x salary overkill
