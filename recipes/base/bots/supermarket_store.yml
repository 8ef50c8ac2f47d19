nlu:
- intent: find_aisle
  examples: |
    - I know you stock it, which shelf though
    - which aisle is the [flour](product) in
    - where can I find [honey](product)
    - walked round twice and can't spot the [tahini](product)
    - [candles](product) shelf
    - um whereabouts do you keep the baby things
    - where u hidin the [marmite](product)
    - in which corridor is [salt](product)
- intent: check_stock
  examples: |
    - is [oat milk](product) in stock
    - check stock at [Hyde Park](store)
    - don't want a wasted trip, any [pumpkins](product) left
    - [ice](product) [wembley](store)?
    - er have you had more [turkeys](product) in
    - sold out or nah
    - you have still [mango](product) [today](date)?
- intent: check_price
  examples: |
    - how much is [olive oil](product)
    - check a price
    - there's no ticket on the shelf for the [nappies](product)
    - [lamb](product) per kilo
    - um what are you asking for [Nutella](product) these days
    - wots this cost
    - how many pounds for the [salmon fillets](product)
- intent: ask_allergen
  examples: |
    - Does it contain nuts? Never mind the price
    - does the [pesto](product) contain [nuts](allergen)
    - show allergen information
    - my son reacts to [sesame](allergen), is the [rye loaf](product) safe
    - [sausages](product) [gluten](allergen)?
    - uh is there any [dairy](allergen) in this
    - will these set off my [soya](allergen) thing
    - has traces of [egg](allergen) inside?
- intent: store_hours
  examples: |
    - what time do you close
    - opening hours for [Kingston](store) on [Sunday](date)
    - if I get there at [ten to nine](time) will I be let in
    - open [new years day](date)?
    - um how early do the doors open
    - u 24hr
    - until when works the market
- intent: points_balance
  examples: |
    - Don't spend my points, just say how many I have
    - how many loyalty points do I have
    - check points on member [634004](member_id)
    - I've been saving all year, what's it come to
    - rewards total
    - er am I up to [1000](points) yet
    - wots on me clubcard
    - tell my accumulated bonus
- intent: redeem_points
  examples: |
    - redeem my points
    - convert [500](points) points to a voucher
    - money's tight so I'll put my rewards towards this shop
    - spend em all
    - um can I cash in [two thousand](points)
    - burn the points on [M22871](member_id)
    - I want exchange bonus for discount
- intent: missing_points
  examples: |
    - I was charged correctly, but no points went on my card
    - add missing points
    - my points from [Tuesday](date) were not added
    - forgot to scan at the till but I kept the receipt
    - no rewards credited [acton](store)
    - uh I should have got [150](points) for that shop
    - ur app never counted my last visit
    - cashier not registered my bonus
- intent: overcharged
  examples: |
    - Not a price check, the till took too much off me
    - I was overcharged
    - the [cereal](product) was scanned twice
    - shelf said half price, till said otherwise
    - offer not applied, receipt wrong
    - um I paid for three and only had one at [Ealing](store)
    - u robbed me on the [grapes](product)
    - cashier took more than the label
- intent: tell_joke
  examples: |
    - tell me a joke
    - say something funny
    - this queue's endless, make me laugh
    - got any puns
    - um know any good ones
    - crack me up
    - do a humour please
