nlu:
- intent: when_to_plant
  examples: |
    - when should I plant [tulips](plant)
    - best month to sow [carrots](plant)
    - I've got seed packets but we still get frosts in [Aberdeen](place)
    - is [april](month) um too early to put them out
    - [garlic](plant) sowing time
    - in which season I put in the ground
    - have I missed the boat for [sweet peas](plant)
- intent: when_to_harvest
  examples: |
    - when do I harvest [potatoes](plant)
    - how do I know they're ripe
    - the [pumpkins](plant) have turned orange and I'm itching to cut them
    - can i um pick them in [july](month)
    - [rhubarb](plant) ready?
    - is already time to collect the fruit
    - how much longer till I can eat the things
- intent: watering
  examples: |
    - how often should I water
    - how much water does a [fern](plant) need
    - never sure if I'm drowning my [orchid](plant)
    - do i give it a drink like every day in [august](month)
    - [cactus](plant) h2o schedule
    - how many times for week I make wet
    - do I really need the hose out every night
- intent: diagnose_plant
  examples: |
    - what is wrong with my plant
    - my [roses](plant) have [black spots](symptom)
    - it was fine last week and now it's [drooping](symptom)
    - theres um [white powder](symptom) all over it
    - [monstera](plant) [yellow leaves](symptom) y
    - my tree looks sick, why
    - why does my [basil](plant) keep dying on me
- intent: control_pests
  examples: |
    - how do I get rid of [slugs](pest)
    - treatment for [aphids](pest)
    - [pigeons](pest) strip my [kale](plant) every morning
    - what keeps um [squirrels](pest) away
    - kill [vine weevil](pest)
    - how to fight small insects without poison
    - this means war on the [moles](pest)
- intent: pruning
  examples: |
    - how do I prune [wisteria](plant)
    - pruning advice
    - the [hedge](plant) has swallowed the path and I've got shears
    - where do i um make the cut
    - chop back [lavender](plant) how hard
    - which branches I must remove
    - can I just hack it to the ground
- intent: suggest_plants
  examples: |
    - suggest some plants
    - what grows well in [shade](site)
    - I've a bare [north-facing balcony](site) crying out for colour
    - um what would do ok in [cornwall](place)
    - ideas 4 [clay soil](site)
    - which flower you recommend for beginner
    - name something even I can't kill
- intent: identify_plant
  examples: |
    - identify this plant
    - what is this flower called
    - something tall with purple bells has popped up by the [pond](site)
    - is this um a weed or is it [foxglove](plant)
    - plant id pls
    - how is the name of bush with red berries
    - no clue what the last owners put here, what is it
- intent: feeding
  examples: |
    - which fertiliser should I use
    - what do I feed [tomatoes](plant)
    - I suspect the [raised bed](site) is short of nutrients
    - is um manure good for the [lawn](plant)
    - npk for [citrus](plant)
    - which vitamins give to the earth
    - is that pricey seaweed stuff worth putting on
