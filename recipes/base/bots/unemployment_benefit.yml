nlu:
- intent: new_claim
  examples: |
    - apply for unemployment benefit
    - start a new claim from [1 March](date)
    - [Brightway Foods](employer) let us all go and I've nothing coming in
    - redundant, sign on
    - um I've never done this but I'm out of work and need support
    - got the sack, put me on the dole
    - I solicit the help for jobless
- intent: check_eligibility
  examples: |
    - would I qualify? not applying yet
    - am I eligible for benefits
    - who qualifies for [housing support](benefit)
    - would savings of [£9,000](amount) rule me out
    - quit voluntarily, entitled?
    - er I still do [ten](hours) hours a week so would I get anything
    - can students even get it
    - as foreigner I have right to [jobseeker's allowance](benefit)?
- intent: next_payment
  examples: |
    - Nothing's missing, just when's the next one due?
    - when is my next payment
    - payment date for claim [UC44190](claim_no)
    - will it be in before [the 25th](date)
    - payday?
    - um does it come early with the holiday
    - wen do i get me money
    - which day you deposit
- intent: missing_payment
  examples: |
    - my payment did not arrive
    - I was not paid on [Friday](date)
    - checked three times and the [£368](amount) isn't there
    - no money, [cl-0927](claim_no)
    - uh it always lands overnight and today nothing
    - u havent paid me and the fridge is empty
    - this month the subsidy not came
- intent: report_earnings
  examples: |
    - I'm not closing my claim, only declaring a few paid shifts
    - report my earnings
    - I earned [£140](amount) this week
    - picked up a couple of shifts at [Costa](employer), thought you should know
    - [12](hours) hrs, [130](amount) gross
    - um I did a bit of casual gardening for cash
    - declaring a side gig
    - I inform small income of [last Saturday](date)
- intent: close_claim
  examples: |
    - close my claim
    - stop my benefit from [Monday](date)
    - good news, [Siemens](employer) have taken me on full time so I won't need you
    - signing off
    - er I'm emigrating so you can end the payments
    - im done with [income support](benefit), shut it down
    - give me low from the system, I have employment
- intent: appeal_sanction
  examples: |
    - I don't want the interview moved, I want to challenge the sanction
    - appeal a sanction
    - challenge the decision on [JS7714](claim_no)
    - you docked me for a meeting nobody told me about
    - mandatory reconsideration
    - um cutting [£90](amount) was unfair and I want it looked at
    - not having this, overturn it
    - I protest the penalty you put
- intent: move_interview
  examples: |
    - reschedule my work coach appointment
    - move my appointment to [Wednesday](date)
    - no childcare that morning, can [Janet](coach) see me another time
    - diff slot w [mr bello](coach)
    - um the buses are on strike so could I come in later
    - cant make my sign in, rearrange
    - change please the hour with advisor
- intent: proof_letter
  examples: |
    - Claim's already open, my landlord wants it confirmed in writing
    - send a proof of benefit letter
    - I need confirmation that I receive [carer's allowance](benefit)
    - the letting agent wants it in writing what I get
    - award letter pdf
    - er something official to show the dentist I'm claiming
    - need evidence im on it
    - emit me a certificate of beneficiary
