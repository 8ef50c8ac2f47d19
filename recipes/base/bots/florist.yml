nlu:
- intent: send_flowers
  examples: |
    - send flowers
    - order [roses](flower) for [Anna](recipient) on [Friday](date)
    - I'd like a bunch waiting on her desk when she gets in
    - um can you get some [tulips](flower) to [3 Hill View](address)
    - bouquet [£35](amount) [tmrw](date)
    - I want buy [lilies](flower) and you bring to [Mrs Chen](recipient)
    - I'm in the doghouse, get a big one round there
- intent: choose_flowers
  examples: |
    - which flowers do you recommend
    - what is suitable for a [funeral](occasion)
    - it's our [anniversary](occasion) and I know nothing about this stuff
    - would [carnations](flower) be um weird for a boss
    - [new baby](occasion) ideas under [40](amount)
    - what is polite to give for [housewarming](occasion)
    - they all look the same to me, help me pick
- intent: card_message
  examples: |
    - add a card message
    - write [Happy birthday Mum](message) on the card
    - she won't know who they're from unless there's a note
    - put um [thinking of you](message)
    - tag: [sorry x](message)
    - the small paper must say [with all my love](message)
    - just scribble [get well soon](message) on it
- intent: delivery_status
  examples: |
    - track my flowers
    - has order [FL2290](order_id) been delivered
    - [Beth](recipient) hasn't said a word and I'm getting nervous
    - um are they on the van yet
    - [f-1184](order_id) status
    - she received already?
    - the day's nearly over, where are they
- intent: change_date
  examples: |
    - change the delivery date
    - deliver on the [14th](new_date) instead of the [12th](old_date)
    - turns out she's away until [Monday](new_date)
    - can they um go out a day earlier
    - not [weds](old_date), [thurs](new_date)
    - please postpone the bringing
    - I picked the wrong day like an idiot, shift it
- intent: report_wilted
  examples: |
    - my flowers arrived damaged
    - the [peonies](flower) were dead on arrival
    - opened the box to a pile of brown petals
    - half the stems are um snapped
    - droopy mess [FL8806](order_id)
    - they came not fresh
    - [£55](amount) for compost, embarrassing
- intent: keep_fresh
  examples: |
    - how do I keep flowers fresh
    - care tips for [hydrangeas](flower)
    - they're gorgeous and I want them to last till [Sunday](date)
    - do i um trim the ends before the vase
    - sachet how much water
    - how they can live longer
    - does the lemonade trick actually work
- intent: wedding_quote
  examples: |
    - get a wedding quote
    - I need an estimate for bridal flowers
    - we're tying the knot on [6 June](date) and have ten tables to dress
    - what would um an arch and buttonholes come to
    - bride + bridesmaids budget [£900](amount) doable?
    - how much for decorate my marriage
    - getting hitched, give me a ballpark
- intent: start_subscription
  examples: |
    - start a flower subscription
    - deliver a bouquet every week
    - our reception should always have something fresh
    - could [gran](recipient) get some like once a month
    - recurring [freesias](flower) signup
    - I want automatic each fifteen days
    - keep them coming so I needn't remember
