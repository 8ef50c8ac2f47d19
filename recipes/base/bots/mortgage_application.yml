nlu:
- intent: how_much_borrow
  examples: |
    - Not applying yet, how much would you lend me
    - how much can I borrow
    - what mortgage can I get on [£48,000](income)
    - we make [70k](income) between us and don't know what houses to look at
    - max loan salary [29000](income)
    - um would you stretch to [three hundred thousand](loan_amount) for someone like me
    - until what sum you can lend
    - whats my ceiling
- intent: monthly_cost
  examples: |
    - never mind the rate, what's it come to each month
    - calculate repayments on [£200,000](loan_amount)
    - what is the monthly payment over [25 years](term)
    - trying to see if it'd be less than our rent
    - [150k](loan_amount) [30 yrs](term) pcm
    - er what would I be paying out each month
    - how big is the instalment for [175000](loan_amount)
    - wots that work out at a month
- intent: current_rates
  examples: |
    - show your mortgage rates
    - what is the rate on a [two year fix](product)
    - heard interest has come down, what are you offering with [£40,000](deposit) down
    - [tracker](product) apr
    - um what percent are you doing these days
    - which interest you have for [first time buyer](product)
    - best deal u got with [15k](deposit) saved
- intent: start_application
  examples: |
    - apply for a mortgage
    - start an application for [£240,000](loan_amount)
    - our offer's been accepted so let's get the ball rolling
    - apply [5 yr fixed](product) [£25,000](deposit) deposit
    - uh I'm ready to do the forms now
    - I want make demand of house credit
    - right, sign me up for [35 years](term) of debt
- intent: application_status
  examples: |
    - Sent all the documents, where are we up to?
    - status of application [MA-6612](reference)
    - has my mortgage been approved
    - the seller's getting twitchy and we've had no word since [3 July](date)
    - underwriting done? [ma904](reference)
    - um where are we up to with it
    - you decided my credit already?
    - whats taking so long
- intent: required_documents
  examples: |
    - what documents do I need
    - what proof of income is required
    - I'm self employed so I haven't any payslips to show
    - paperwork list [remortgage](product)
    - er how many statements will you want to see
    - which papers I must prepare
    - wot do i need to dig out
- intent: change_application
  examples: |
    - amend my application rather than start again
    - change my loan amount to [£185,000](loan_amount)
    - amend application [MA-2250](reference)
    - my parents are chipping in so we're now putting down [£55,000](deposit)
    - make it [20 years](term) instead
    - um I got a raise since I applied it's [fifty two thousand](income) now
    - I need correct something in my demand
    - we haggled the price down, redo the numbers on file
- intent: extend_offer
  examples: |
    - I don't need an adviser to call, I need my offer to last longer
    - extend my mortgage offer
    - I need offer [MA-118](reference) valid until [30 November](date)
    - the builder's behind and it'll run out before we complete
    - offer expiring need longer
    - uh can you hold it open till [February](date)
    - please prolong validity of your proposal
    - chain's stalled, buy me some time
- intent: adviser_callback
  examples: |
    - speak to a mortgage adviser
    - request a call on [Wednesday](date)
    - I'd feel better talking this through with a person
    - ring me [tmrw](date)
    - um could one of your experts phone me
    - I want human consultant
    - no offence bot but i need a real broker
