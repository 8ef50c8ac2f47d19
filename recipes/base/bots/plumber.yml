nlu:
- intent: emergency_callout
  examples: |
    - I need an emergency plumber
    - send someone now to [4 Ash Grove](address)
    - the [kitchen](room) is ankle deep and rising
    - BURST [PIPE](fixture) HURRY
    - oh god um it's pouring through the light fitting
    - cant wait til morning its spraying everywhere
    - come quick, house is inundating
- intent: book_visit
  examples: |
    - It's no emergency, a normal appointment will do
    - book a plumber for [Wednesday](date)
    - schedule a [tap](fixture) repair
    - no rush, but the [ensuite](room) [basin](fixture) drains slowly
    - [radiator](fixture) swap [mon](date) [10am](time)
    - um could somebody pop by sometime to plumb in a [dishwasher](fixture)
    - got a dodgy [loo](fixture) needs a look wen ur free
    - I want technician visit at [77 Priory Street](address)
- intent: reschedule_visit
  examples: |
    - Another day please, I don't want it cancelled
    - reschedule my appointment
    - change my visit to [Friday](date)
    - I'll be on the school run then, is [half three](time) doable
    - diff day pls
    - er something's come up can he come later in the week
    - bump it to [the 22nd](date)
    - the agreed hour is bad for me, give other
- intent: cancel_visit
  examples: |
    - cancel my appointment
    - cancel [tomorrow](date)'s plumber
    - my brother-in-law fixed the [cistern](fixture), so no need
    - dont come
    - um it's cleared on its own you can stand him down
    - found someone cheaper, scratch us
    - visit is not more necessary
- intent: ask_cost
  examples: |
    - what is your callout fee
    - how much to replace a [boiler](fixture)
    - what am I looking at for redoing the [bathroom](room)
    - [sunday](date) rates
    - uh do you charge by the hour or the job
    - is it gonna be an arm and a leg
    - give me price for [water softener](fixture)
- intent: plumber_eta
  examples: |
    - not cancelling, just wondering how far away he is
    - when will the plumber arrive
    - is [Gary](plumber) on his way
    - you said [nine](time) and I've wasted the whole morning
    - van eta
    - um have I time to nip to the shop before he's here
    - wheres [tomasz](plumber) got to
    - I am waiting and nobody rings the door
- intent: diy_advice
  examples: |
    - Talk me through fixing it myself rather than sending someone
    - how do I unblock a [sink](fixture)
    - how do I turn off the water
    - fancy having a go at the [shower head](fixture) myself, any tips
    - bleed [towel rail](fixture) steps
    - er which way do I turn the little valve
    - talk me thru changing a washer
    - can I repair alone, explain the method
- intent: guarantee_claim
  examples: |
    - I'm not booking a new job, your repair failed and it's under guarantee
    - claim under your guarantee
    - your repair has failed
    - what [Lee](plumber) did in the [utility room](room) is dripping again
    - same fault back, redo free
    - I'm not paying twice for one job, come and put it right
    - so um the joint you fitted on [2 Feb](date) hasn't held
    - your fixing lasted only one week
- intent: ask_coverage
  examples: |
    - which areas do you cover
    - do you work in [Didsbury](address)
    - we're out in the sticks, is that too far for you
    - [SK8](address) in range?
    - um do you go south of the river
    - is [bolton](address) on ur patch
    - you serve also the villages?
- intent: wait
  examples: |
    - wait a moment
    - hold on
    - let me go and look, back in a tick
    - brb
    - um hang on someone's at the door
    - 1 sec
    - have patience one minute please
