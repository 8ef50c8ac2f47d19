nlu:
- intent: book_service
  examples: |
    - book a [haircut](service)
    - appointment with [Kelly](stylist) on [Thursday](date)
    - I can't see through my fringe any more
    - hiya um any room for a [blow dry](service) at [five](time)
    - [trim](service) [sat](date)?
    - I want make my hair [blonde](colour) this week
    - roots are a state, get me in
- intent: reschedule
  examples: |
    - reschedule my appointment
    - move my [10am](old_time) to [3pm](new_time)
    - a meeting's landed right on top of my slot
    - could i um come at [half four](new_time) instead
    - cant do [noon](old_time), later?
    - please change for other day my [perm](service)
    - running behind all week, bump me to [Monday](date)
- intent: cancel
  examples: |
    - cancel my appointment
    - cancel the [highlights](service)
    - I've decided to grow it out so won't be in
    - tell [marco](stylist) um im not coming
    - scrap [2moro](date)
    - I don't need more the reservation
    - forget it, my sister did it for me
- intent: price
  examples: |
    - how much is [balayage](service)
    - show your prices
    - it's down to my waist, does that make it dearer
    - what does [jo](stylist) um charge
    - [skin fade](service) £?
    - what is cost for go [red](colour)
    - will [extensions](service) bankrupt me
- intent: style_advice
  examples: |
    - what style would suit me
    - recommend a colour
    - I've a round face and fancy a change
    - do you think i could um pull off [copper](colour)
    - bob or layers?
    - what you advise for thin hair
    - bored stiff of this mop, ideas?
- intent: fix_result
  examples: |
    - I'm unhappy with my hair
    - I need my cut corrected
    - I asked for [ash brown](colour) and it's come out [orange](colour)
    - um one side is longer than the other since [tuesday](date)
    - patchy dye, redo
    - it is not like the photo I showed
    - [Dean](stylist) butchered it, put it right
- intent: patch_test
  examples: |
    - do I need a patch test
    - arrange an allergy test
    - dye made my scalp itch once so I'd like to check first
    - when do i come for the um dab behind the ear
    - skin test b4 [tint](service)?
    - you try the product on my arm before?
    - must I really do the 48 hour thing again
- intent: stylist_schedule
  examples: |
    - which days does [Anya](stylist) work
    - who is working [today](date)
    - I heard my usual girl is back from maternity leave
    - is [ben](stylist) um still with you
    - [zoe](stylist) shifts
    - my hairdresser is in holiday?
    - is he ever actually in on weekends
- intent: care_tips
  examples: |
    - how do I look after my hair
    - how do I keep [silver](colour) from fading
    - it goes frizzy the second I step outside
    - how often should i um wash it after [keratin](service)
    - best shampoo curly
    - which product keeps it soft at home
    - ends are like straw, what do I put on them
