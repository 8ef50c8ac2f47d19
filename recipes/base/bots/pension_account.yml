nlu:
- intent: pot_value
  examples: |
    - Not withdrawing, only checking what it's worth
    - what is my pension worth
    - show the balance of my plan
    - curious how much I've built up so far
    - pot value [today](date)
    - um what's sitting in there at the minute
    - how much money I have collected until now
    - hows my nest egg lookin
- intent: forecast
  examples: |
    - I've seen the current value, what will I have at retirement?
    - what will I get if I retire at [65](age)
    - show my retirement projection
    - worried I won't have enough to live on when I stop work
    - est income age [60](age)
    - er if I keep going like this where will I be by [2045](date)
    - when I am old how much I receive monthly
    - will i be eating beans at [seventy](age)
- intent: increase_contribution
  examples: |
    - increase my contribution to [8%](percent)
    - pay more into my pension
    - got a raise and want some of it put away each month
    - up it [£50](amount) monthly
    - um bump me to [ten percent](percent) from [April](date)
    - I want save bigger part of salary
    - whack my payments up
- intent: reduce_contribution
  examples: |
    - pay in less, not more
    - lower my contribution to [3%](percent)
    - pay less into my pension
    - with nursery fees I can't keep putting this much in
    - down to [£80](amount) pm
    - uh ease it back a bit from [next payday](date)
    - please take smaller part of salary
    - it's eating my wages, halve it
- intent: transfer_in
  examples: |
    - Bring my old pension here, I'm not moving this one away
    - transfer my [Aviva](provider) pension to you
    - bring an old pension into this plan
    - I've three little pots from past jobs and want them all here
    - consolidate from [nest](provider)
    - um there's about [nine grand](amount) elsewhere can you pull it over
    - I want carry my previous fund to your company
    - fetch my old work one across
- intent: transfer_out
  examples: |
    - transfer my pension to [Vanguard](provider)
    - move my plan to another provider
    - my new employer's scheme is cheaper so I'm taking it there
    - send it all 2 [fidelity](provider)
    - er I'd like to shift the lot away from you
    - I want carry my fund to other company
    - had it with your fees, [AJ Bell](provider) can have it
- intent: switch_fund
  examples: |
    - I don't want to transfer out, just invest it differently
    - switch to the [ethical](fund) fund
    - change my investments
    - I don't like my savings being in oil companies
    - [40%](percent) into [global equity](fund)
    - um put me in something safer like [bonds](fund)
    - I prefer my money invested in [sharia](fund) option
    - default's rubbish, go riskier
- intent: nominate_beneficiary
  examples: |
    - add [Jane Cole](beneficiary) as my beneficiary
    - update my expression of wish
    - if I die I want it all going to my daughter
    - nominee [arjun](beneficiary) [50%](percent)
    - uh I've remarried so it should be [Paul](beneficiary) who inherits
    - after my death give to my wife
    - make sure my ex isnt the one who gets it
- intent: take_money
  examples: |
    - withdraw [£10,000](amount)
    - take my tax-free lump sum
    - just turned [57](age) and I'd like some of it for a new roof
    - start drawdown [june](date)
    - um I'm ready to have some paid out to me
    - I wish receive my savings in cash now
    - cash me out [5k](amount)
- intent: thanks
  examples: |
    - thanks
    - thank you very much
    - that's put my mind at rest
    - cheers
    - ah lovely that's kind of you
    - many thank for explain
    - tysm
