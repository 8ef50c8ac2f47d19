nlu:
- intent: amount_owed
  examples: |
    - what's the balance? not paying this minute
    - how much do I owe
    - show the balance on [D-77120](reference)
    - I've lost track of what's left on the [Vodafone](creditor) one
    - total outstanding
    - um what's the figure as of [today](date)
    - my debt is how big now
    - go on, whats the damage
- intent: pay_now
  examples: |
    - pay [£60](amount) now
    - I want to make a payment
    - wages just came in and I've my card in my hand
    - clear [d3391](reference) in full
    - er take [twenty quid](amount) off me right now
    - I give the money at this moment
    - here have ur [75](amount)
- intent: set_up_plan
  examples: |
    - Not denying it's mine, I need to pay in instalments
    - set up a payment plan
    - can I pay [£15](amount) [weekly](frequency)
    - can't do it all but could manage a little [each month](frequency)
    - instalments from [1 Feb](date)
    - um could we spread it out somehow
    - I want pay slowly in small pieces
    - [tenner](amount) [a fortnight](frequency) is my best, set it up
- intent: delay_payment
  examples: |
    - I'm not in hardship, just push this one payment back
    - move my next payment to [the 25th](date)
    - I need more time for this instalment
    - my pay's late so [Friday](date)'s will bounce
    - push back [5 days](duration)
    - uh can this one wait [a week](duration) just this once
    - this month I give later, ok?
    - gimme til [monday](date) yeah
- intent: already_paid
  examples: |
    - I won't be paying now because I've paid it already
    - I already paid this
    - I paid [£140](amount) on [2 March](date)
    - settled directly with [British Gas](creditor) ages ago
    - paid!! check ur records
    - um that went out of my account [last week](date)
    - money is sent before, why you ask again
    - I've got the receipt, it's cleared
- intent: not_my_debt
  examples: |
    - I don't want a payment plan, you've got the wrong person
    - this debt is not mine
    - you have the wrong person
    - never had an account with [Argos](creditor) in my life
    - not him, wrong no
    - er that lady moved out before I lived here
    - I am other person, I borrowed nothing
    - someone's used my name, nothing to do with me
- intent: offer_settlement
  examples: |
    - I want to offer a settlement
    - will you accept [£400](amount) as full and final
    - my dad would lend me half if you'd write off the rest
    - discount 4 lump sum?
    - um say I gave you [nine hundred](amount) would that be the end of it
    - I pay less one time and you forgive remainder?
    - [250](amount) and we call it quits
- intent: hardship
  examples: |
    - I cannot afford to pay anything
    - I am in financial hardship
    - lost my job in [November](date) and we're using a food bank
    - no income at all
    - um I've been ill for [six months](duration) and there's nothing coming in
    - I have no money even for children
    - its this or the rent, im drowning
- intent: stop_calls
  examples: |
    - stop calling me
    - contact me by [email](channel) only
    - my boss notices when you ring at work
    - [letters](channel) only pls
    - uh could you not phone any more just [text](channel)
    - please no telephone to me
    - five times a day is harassment, pack it in
- intent: request_proof
  examples: |
    - send proof of this debt
    - I want a copy of the original agreement
    - before I pay a penny I need to see what I signed with [Klarna](creditor)
    - validation docs [D-508](reference)
    - um can you show me paperwork by [post](channel)
    - give evidence that I owe
    - prove it then
