nlu:
- intent: submit_expense
  examples: |
    - submit a [£34](amount) [taxi](category) expense
    - create a new claim
    - paid for the client's [lunch](category) out of my own pocket
    - [hotel](category) [189.00](amount) [3 Feb](date)
    - um I spent [twelve pounds](amount) on [parking](category) and I'd like it back
    - I buyed [stationery](category) for office, please return money
    - company owes me [50 bucks](amount), put it in
- intent: log_mileage
  examples: |
    - log mileage from [York](from_city) to [Hull](to_city)
    - claim [84 miles](distance)
    - took my own car to the site in [Derby](to_city) [yesterday](date)
    - [bath](from_city) [swindon](to_city) return drive
    - er I did about [two hundred km](distance) for work can you note it
    - I drived private auto to customer, please register
    - chuck [37mi](distance) on for me
- intent: edit_claim
  examples: |
    - don't withdraw it, I only need to fix the amount
    - edit claim [EX-201](claim_id)
    - change the amount to [£46](amount)
    - oops, put the decimal point in the wrong place
    - shud be [meals](category) not what i picked
    - um the one I just sent ought to say [9 March](date)
    - I made mistake in my report, want correct it
    - let me fix the total on [ex-733](claim_id)
- intent: withdraw_claim
  examples: |
    - Pull the claim rather than editing it
    - withdraw claim [EX-918](claim_id)
    - delete my expense
    - the airline refunded me so I don't need paying back
    - duplicate, bin [4471](claim_id)
    - uh that [dinner](category) was personal actually take it out
    - please not process my last report
    - forget it, not worth the hassle for [£3](amount)
- intent: reimbursement_status
  examples: |
    - Submitted it already, when do I get paid back?
    - when will I be reimbursed
    - status of claim [EX-560](claim_id)
    - sent everything in on [the 2nd](date) and my account's still empty
    - [flight](category) money paid yet?
    - um has finance got round to mine
    - I am not your bank, where is my [£612](amount)
    - my expenses is in which step now
- intent: why_rejected
  examples: |
    - I'm not resubmitting until I hear why it was refused
    - why was my claim rejected
    - give me the reason [EX-047](claim_id) was declined
    - it's come back red and I can't see what I did wrong
    - [train](category) refused why
    - er what didn't they like about my last one
    - seriously, bounced over [£8](amount)? explain
    - for which cause manager said no
- intent: spending_limit
  examples: |
    - what is the limit for [accommodation](category)
    - how much can I spend per day
    - would [£220](amount) a night in [London](to_city) raise eyebrows
    - per diem [Oslo](to_city)
    - um is there a cap on [gifts](category)
    - until how much is allowed for eating
    - whats the max i can blow on [team drinks](category)
- intent: lost_receipt
  examples: |
    - It's under the limit, trouble is I can't find the receipt
    - I lost my receipt
    - can I claim without a receipt
    - the slip went through the wash
    - no proof for [tolls](category)
    - um the driver never gave me anything on paper what now
    - I have not the bill of [27 euro](amount), is problem?
    - cant find the reciept will a statement do
- intent: goodbye
  examples: |
    - goodbye
    - bye for now
    - that's me done
    - cya
    - okay um I'll let you go
    - until next time sir
    - gotta dash
