nlu:
- intent: collection_day
  examples: |
    - You haven't missed it, I just forget when you come
    - when is my bin collected
    - next [recycling](bin) collection for [M20 4WX](postcode)
    - neighbours have theirs out, is it tonight
    - [green](bin) day?
    - um are you coming as usual on [Boxing Day](date)
    - wich one goes out this wk
    - what morning passes the truck in [Oak Drive](address)
- intent: missed_collection
  examples: |
    - report a missed collection
    - my [black](bin) bin was not emptied on [Monday](date)
    - lorry drove straight past us
    - still full [22 Bank Street](address)
    - er you did the whole road except mine
    - skipped AGAIN, it reeks
    - nobody took my garbage [yesterday](date)
- intent: replace_bin
  examples: |
    - size is fine, the lid's snapped off and I need a new one
    - order a replacement bin
    - I need a new [food waste](bin) caddy
    - someone's walked off with ours
    - lid split, wheel gone
    - um it fell in the back of the wagon so we've nothing
    - [blue](bin) one got nicked from [5 Moor View](address)
    - my container is broken, bring other
- intent: bigger_bin
  examples: |
    - need a larger bin, this one isn't broken just always full
    - request a larger bin
    - upgrade to [360 litre](size)
    - with twins in nappies it's overflowing by midweek
    - more capacity pls
    - uh there's seven of us and the [140L](size) isn't enough
    - ours is titchy can we size up
    - too small for my family, I want the big
- intent: which_bin
  examples: |
    - which bin does [glass](item) go in
    - can I recycle [foil](item)
    - stood here holding a [juice carton](item), no clue
    - [batteries](item) where
    - um are [tea bags](item) okay in the [brown](bin) one
    - wot do i do with [polystyrene](item)
    - how I must separate the plastics
- intent: bulky_pickup
  examples: |
    - Can you fetch my old sofa rather than me driving it to the tip?
    - book a bulky waste pickup
    - collect my old [washing machine](item)
    - got a dead [freezer](item) and no car to shift it
    - [mattress](item) removal [friday](date)
    - er could you take away some big things from my drive
    - need shot of a manky [carpet](item)
    - come for my ancient [television](item), is very heavy
- intent: report_dumping
  examples: |
    - This isn't a collection request: somebody has fly-tipped in our lane.
    - report fly-tipping
    - rubbish has been dumped on [Quarry Lane](address)
    - a van just tipped [rubble](item) in the lay-by and sped off
    - [tyres](item) in hedge [hd7 5qq](postcode)
    - um there's a heap of somebody's sacks by the canal
    - some scumbag's left junk in our alley
    - people throw trash illegal in the forest
- intent: tip_hours
  examples: |
    - when is the recycling centre open
    - tip opening hours on [Sunday](date)
    - if I load the car now will the gates be shut
    - dump closing time
    - er is the depot running over [Easter](date)
    - how l8 can i drop stuff off
    - timetable of the eco point
- intent: garden_subscribe
  examples: |
    - subscribe to garden waste collection
    - sign up for the [garden](bin) service
    - I'll have clippings all summer, count me in
    - join grass scheme [YO24 1AB](postcode)
    - um I'd like to pay the yearly thing for leaves and prunings
    - start takin my hedge trimmings from [april](date)
    - inscribe me for the plants rubbish
