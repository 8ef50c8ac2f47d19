nlu:
- intent: submit_reading
  examples: |
    - let me give you my reading, I know how to take one
    - submit a meter reading
    - my [gas](fuel) reading is [04821](reading)
    - been under the stairs and it says [77310](reading)
    - [elec](fuel) [15502](reading) taken [today](date)
    - um I've got the numbers for you
    - stop estimating, it's [9034](reading)
    - I communicate the digits of counter
- intent: how_to_read_meter
  examples: |
    - how do I read my meter
    - how to take an [electricity](fuel) reading
    - there's five little dials and I'm baffled
    - do the red digits count
    - er which button makes the figure come up
    - wich number do u want off it
    - teach me understand the display
- intent: explain_bill
  examples: |
    - I sent in my reading, it's the bill that makes no sense
    - why is my bill so high
    - explain my [January](date) bill
    - [£340](amount)?! we were away half the month
    - standing charge meaning
    - um I can't make head or tail of this statement
    - where did u get [212 quid](amount) from
    - invoice is double than before, for what
- intent: change_direct_debit
  examples: |
    - change my direct debit
    - set my monthly payment to [£95](amount)
    - payday's moved so take it on [the 28th](date)
    - lower dd [70](amount)
    - I'm miles in credit, collect less from now on
    - uh bump up what goes out each month
    - modify the automatic quota
- intent: switch_tariff
  examples: |
    - switch my tariff
    - move me to [Fixed 24](tariff)
    - prices scare me, lock me in
    - [economy 7](tariff) from [1 Oct](date) pls
    - um I'll go with the [Green Saver](tariff) one
    - get me off this rip-off plan
    - I choose other contract, the [Flex](tariff)
- intent: compare_tariffs
  examples: |
    - Not switching just yet, show me how the tariffs stack up
    - what tariffs do you offer
    - compare [Tracker](tariff) with my plan
    - would I be better off on something else
    - [dual fuel](fuel) deals list
    - er what's the catch with [Night Owl](tariff)
    - wots ur cheapest
    - which is difference between the offers
- intent: report_outage
  examples: |
    - we're not moving out, the power's gone off
    - report a power cut
    - there is no power in [LS6 2QT](postcode)
    - whole street's gone dark
    - blackout [ne4 5tg](postcode)
    - um everything went off and the fuses look fine
    - sat here with candles again
    - the light is gone in all building
- intent: moving_home
  examples: |
    - I am moving house
    - close my account when I move on [15 August](date)
    - we hand the keys back [Friday](date)
    - new address [BS3 1AA](postcode)
    - so uh we've sold up and someone else will be living here
    - leavin the flat soon
    - I change of domicile
- intent: cannot_pay
  examples: |
    - Changing the direct debit won't help. I have no money at all.
    - I can't afford my bill
    - I need financial support
    - lost my job and it's heating or eating
    - hardship fund
    - there's no way I can find [£600](amount)
    - um I've fallen behind and I'm frightened
    - totally skint this month
- intent: insult
  examples: |
    - you are useless
    - stupid bot
    - my toaster's got more brains
    - absolute garbage
    - wow um you're really thick aren't you
    - u suck
    - you are donkey machine
