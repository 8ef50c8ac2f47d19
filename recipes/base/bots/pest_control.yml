nlu:
- intent: book_treatment
  examples: |
    - book a treatment for [mice](pest)
    - send an exterminator on [Monday](date)
    - there's a nest of [wasps](pest) in the [loft](area) and I want it gone
    - [bedbugs](pest) come asap
    - um can you get someone out the [kitchen](area)'s crawling
    - nuke these [roaches](pest)
    - please come eliminate the insects
- intent: identify_pest
  examples: |
    - Not booking anything until I know what this bug is
    - identify a pest
    - what kind of bug is this
    - tiny silver things dart about the [bathroom](area), what are they
    - droppings like rice = ?
    - er something scratches in the [ceiling](area) any idea what
    - r these [termites](pest) or wot
    - how is called small brown animal with many legs
- intent: treatment_cost
  examples: |
    - how much is [flea](pest) treatment
    - what are your prices
    - I've only [£100](amount) spare, is that enough
    - [moles](pest) quote
    - um is the first visit charged
    - wot do u want for doing a whole house
    - fumigation is how expensive
- intent: ask_safety
  examples: |
    - will it harm my dog? cost isn't the worry
    - is the treatment safe for my [cat](household)
    - are the chemicals harmful
    - we've a [newborn](household) and the spray worries me
    - bait toxic to [dogs](household)?
    - uh I'm pregnant will the fumes matter
    - wont poison the [kids](household) will it
    - the venom is danger for persons?
- intent: how_to_prepare
  examples: |
    - how do I prepare for the visit
    - what should I do before treatment
    - must the [pantry](area) be emptied before [Thursday](date)
    - prep list
    - er do you want the beds stripped when you come
    - need 2 shift anything first?
    - how I make ready the apartment
- intent: when_reenter
  examples: |
    - Did all the prep, how soon can we go back in
    - when can I go back inside
    - how long must we stay out after spraying
    - he finished a while ago and we're sat in the car
    - re-entry [2 hours](duration)?
    - um can we sleep in the [bedroom](area) tonight
    - is the coast clear yet
    - after how much time is permitted return home
- intent: pests_returned
  examples: |
    - You did the treatment and the mice are back
    - the pests are back
    - the treatment for job [PC3302](job) did not work
    - [a fortnight](duration) since you came and I've just seen another
    - still [rats](pest), revisit
    - uh they've ignored all your traps
    - paid [£160](amount) and the little sods r thriving
    - after your poison they are more than before
- intent: prevention_tips
  examples: |
    - They haven't come back, I'd just like to keep it that way
    - how do I prevent [ants](pest)
    - give me prevention tips
    - next door has them and I don't want to be next
    - keep [moths](pest) away
    - er does peppermint really put them off
    - how do i stop em gettin in the [garage](area)
    - what to do so they never come
- intent: get_report
  examples: |
    - send me the treatment report
    - I need a certificate for job [pc918](job)
    - the health inspector wants to see what you did on [6 May](date)
    - visit paperwork
    - um my landlord's asking for it in writing
    - email us the write up
    - document which proves disinfestation
