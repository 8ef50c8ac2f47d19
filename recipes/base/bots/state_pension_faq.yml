nlu:
- intent: pension_age
  examples: |
    - when do I get it, not how much
    - what is my state pension age
    - when can I get my pension if born in [1962](birth_year)
    - I'm [61](age) and counting down, how much longer must I work
    - retirement age dob [1975](birth_year)
    - um is it still [sixty six](age) or have they moved it
    - with how many years old I receive
    - will i be dead b4 it kicks in
- intent: full_amount
  examples: |
    - how much is the state pension
    - what is the full weekly rate
    - drawing up a budget and need the figure I'd be living on
    - max per week
    - er is it about [two hundred pounds](amount)
    - what sum gives the government to old people
    - wot pittance do we get
- intent: qualifying_years
  examples: |
    - how many qualifying years do I need
    - what is the minimum contribution record
    - only worked here for [nine years](duration), does that earn me anything
    - [35 yrs](duration) required?
    - um how long do you have to have paid in
    - is sufficient [twelve years](duration) of working
    - have i done enough graft to count
- intent: fill_gaps
  examples: |
    - I know how many years I need, can I buy the missing ones
    - can I pay to fill gaps in my record
    - how do voluntary contributions work
    - I was travelling in [2012](year) and nothing went in, can I make it up
    - buy missing yrs
    - uh could I hand over [£800](amount) to patch a hole
    - I want complete the empty periods, possible?
    - any way to plug [2019](year)
- intent: how_to_claim
  examples: |
    - how do I claim my state pension
    - is the pension paid automatically
    - I turn [67](age) soon and no letter's come, what should I do
    - application form
    - um who do I tell to get it started
    - what is procedure for begin receiving
    - do i have to ask or does it just show up
- intent: deferring
  examples: |
    - I don't want to claim yet, what if I put it off?
    - can I defer my pension
    - what do I gain by delaying [two years](duration)
    - I don't need it yet and would rather leave it until [70](age)
    - deferral uplift
    - er what if I hold off taking it
    - if I start more late, is bigger?
    - worth sitting on it til [2030](year)?
- intent: living_abroad
  examples: |
    - can I get my pension abroad
    - is it paid in [Portugal](country)
    - the grandchildren are in [New Zealand](country) and we may join them
    - expat [thailand](country) frozen?
    - um does it follow me if I emigrate
    - I return to [Poland](country), you send there?
    - if i bugger off to the sun do i still get it
- intent: inherit
  examples: |
    - can I inherit my [husband](relation)'s pension
    - what happens to the pension after death
    - my [wife](relation) passed last month, does any of hers come to me
    - widow entitlement
    - uh when I go will my [civil partner](relation) get some
    - after I die, it continues for family?
    - does it just die with me
- intent: work_while_claiming
  examples: |
    - I'm not deferring, can I draw it and keep my job
    - can I work and get my pension
    - do earnings reduce my pension
    - I'd like to keep my mornings at the garden centre once it starts
    - job + pension allowed?
    - um if I'm still making [£900](amount) a month do they cut it
    - I must leave my employment for receive?
    - not ready for slippers at [68](age), can i have both
- intent: annual_increase
  examples: |
    - Claimed already. Does it go up each year?
    - does the pension rise each year
    - what is the increase for [2027](year)
    - everything in the shops costs more, will my money keep up
    - triple lock
    - er how do they work out the yearly bump
    - it grows with inflation?
    - only [£4](amount) more last time, whats the next rise
