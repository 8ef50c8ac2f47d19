nlu:
- intent: check_data
  examples: |
    - Don't add data, just tell me what's left
    - how much data do I have left
    - check usage for [07700 900123](phone_number)
    - streamed a whole match on the train and I'm nervous
    - gigs remaining
    - um will my allowance last till [the 20th](date)
    - how many internet I have still
    - have i rinsed my [30GB](data) already
- intent: buy_data
  examples: |
    - add [5GB](data)
    - buy a data add-on
    - run dry and I need maps until [Friday](date)
    - [£6](amount) booster pls
    - er give me another [two gigs](data) just for this month
    - I want purchase more internet
    - ugh out again, top my megs up
- intent: change_plan
  examples: |
    - I'm not leaving for another network, I want a cheaper plan
    - switch to the [Unlimited](plan) plan
    - change my tariff
    - this package hasn't suited me since I started working at home
    - move me 2 [sim only](plan)
    - um put me on the [twelve pound](amount) one from [next month](date)
    - I like other subscription, the [Family](plan)
    - get me off this rip-off deal and onto [flex](plan)
- intent: enable_roaming
  examples: |
    - turn on roaming
    - activate roaming for [Spain](place)
    - flying to [Japan](place) on [Sunday](date) and want my phone to work
    - abroad use on
    - uh just landed in [Turkey](place) can you unlock it for here
    - please open my line for foreign country
    - hook me up for my hols
- intent: disable_roaming
  examples: |
    - turn off roaming
    - block roaming on [07700 900456](phone_number)
    - I don't want my son's phone connecting while he's in [Morocco](place)
    - abroad use off
    - um I'm home now so you can stop the travel thing
    - please close my line for foreign country
    - keeps latching on to [France](place) from the beach, bar it
- intent: roaming_cost
  examples: |
    - what does it cost abroad? don't switch roaming on yet
    - how much is roaming in [Canada](place)
    - what are the roaming charges
    - don't want a shock bill after [Dubai](place)
    - [usa](place) per mb rate
    - er is it extra to use my minutes in [Greece](place)
    - what I pay for use phone outside
    - still [£2](amount) a day overseas or have u hiked it
- intent: port_in
  examples: |
    - I'm bringing my number to you, not taking it away
    - bring my number from [O2](network)
    - transfer my old number to you
    - just joined, but everyone knows me on [07700 900789](phone_number)
    - got PAC from [giffgaff](network) here
    - um can my previous digits go on this new sim
    - I want keep number of my before operator
    - pull my no. over frm [three](network)
- intent: port_out
  examples: |
    - I need my PAC code
    - move my number to [EE](network)
    - found a better deal elsewhere and I'm taking my digits along
    - switching code pls
    - uh I'm off to [Lebara](network) what do I give them
    - I go to other operator with same number
    - done with you lot, release my number
- intent: no_signal
  examples: |
    - replaced the sim already and still no bars
    - I have no signal
    - report a network problem in [Truro](place)
    - have to hang out the window to make a call
    - zero bars since [tuesday](date)
    - um it just says emergency calls only
    - my telephone not catch the network in [Hackney](place)
    - reception round here is pants
- intent: replace_sim
  examples: |
    - order a replacement SIM
    - I need an eSIM for my new phone
    - the little chip snapped when I took it out
    - new nano sim
    - er my card doesn't fit this handset can you post another
    - my chip is damaged, send other
    - sims fried need a fresh 1
