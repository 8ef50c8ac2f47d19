nlu:
- intent: release_date
  examples: |
    - skip the raffle stuff, when do they drop
    - when does the [Jordan 4](model) release
    - show upcoming releases
    - seen leaks of the [sail](colourway) pair, how long must I wait
    - [kobe 6](model) drop date
    - um is anything launching [Saturday](date)
    - wen they out
    - which day begins the selling
- intent: enter_raffle
  examples: |
    - enter the raffle
    - enter me for the [Dunk Low](model) in size [9](size)
    - I want a shot at the [bred](colourway) ones
    - draw entry [uk 7](size)
    - er put my name in the hat
    - count me in fam
    - I participate to the lottery
- intent: raffle_result
  examples: |
    - entered already, did I win??
    - did I win the raffle
    - check the result for entry [E4471](entry)
    - my mate got his email and I'm sweating
    - W or L
    - um have they picked the winners for the [Samba](model)
    - did i hit on [fridays](date) draw
    - I am selected or no
- intent: leave_raffle
  examples: |
    - pull my entry, don't care about the result
    - withdraw from the raffle
    - cancel entry [e9026](entry)
    - can't afford them if I win, so count me out
    - pull my [yeezy](model) ticket
    - uh got a pair elsewhere take my name off
    - im out of the draw
    - I retire my participation
- intent: raffle_rules
  examples: |
    - how does the raffle work
    - what are the raffle rules
    - do you take the money before or after choosing
    - multiple entries allowed?
    - er is it really random
    - wots the deal w these draws
    - explain mechanism of the lottery
- intent: authenticate
  examples: |
    - authenticate my shoes
    - check if my [Air Max 90](model) are genuine
    - the stitching looks off and I fear I've been had
    - legit check
    - um can somebody tell me if these [panda](colourway) ones are fakes
    - reps or real
    - verify they are not imitation
- intent: sell_pair
  examples: |
    - sell my sneakers
    - consign my [New Balance 550](model) for [£140](price)
    - got a deadstock [10.5](size) gathering dust, want it?
    - trade in [gazelles](model)
    - er I'd like to offload some of my collection
    - tryna flip these for [300](price)
    - you buy my shoes please
- intent: resale_value
  examples: |
    - Not selling, just curious what they go for
    - what are my shoes worth
    - show the market value of the [Foamposite](model)
    - paid [£180](price) last year, have they gone up
    - resale [mocha](colourway) [11](size)
    - um just curious what they'd fetch
    - wot they goin for rn
    - which is actual quotation of this pair
- intent: book_restoration
  examples: |
    - I know they're legit, they need a deep clean and repaint
    - book a shoe cleaning
    - restore my [Air Force 1](model)
    - a festival turned my [white](colourway) pair brown, rescue them
    - resole [monday](date)
    - uh can I bring them in to be freshened up
    - me creps need a scrub
    - make them again like new
- intent: bot_name
  examples: |
    - what is your name
    - who are you
    - I don't think we've been introduced
    - who dis
    - um what should I call you
    - u got a name
    - how you are called
