nlu:
- intent: find_by_players
  examples: |
    - find a game for [3](min_players) to [6](max_players) players
    - recommend a [co-op](genre) game
    - up to [eight](max_players) of us, never fewer than [five](min_players)
    - [deck building](genre) ideas
    - we wore out [ticket to ride](game), what next for at least [4](min_players)
    - um max [seven](max_players) min [two](min_players) something [roll and write](genre)
    - what's good for family night
- intent: rules_question
  examples: |
    - how do you play [Wingspan](game)
    - explain the rules of [Ark Nova](game)
    - [azul](game) scoring?
    - we're arguing whether the [robber](component) can stay put in [catan](game)
    - what does the [epidemic card](component) actually do
    - [castles of burgundy](game) makes no sense to us, who goes first
    - is that move even legal
- intent: missing_piece
  examples: |
    - my [Gloomhaven](game) is missing a [map tile](component)
    - request a replacement [rulebook](component) for order [BG-3301](order_ref)
    - [sand timer](component) wasn't in the box
    - no [dice](component) in [king of tokyo](game)
    - dog ate a [red meeple](component) from [carcassonne](game) got a spare
    - [bg-72](order_ref) came without the [score pad](component)
    - we're a few bits short
- intent: preorder
  examples: |
    - preorder [Brass: Pittsburgh](game)
    - reserve the upcoming [Root](game) expansion
    - put [aiko tanabe](customer) down for [war of the ring](game) when it launches
    - dibs on [arcs](game)
    - [heat](game) isn't out yet but i want a day one copy
    - hold the next [legacy](genre) release for [miguel ángel soto](customer)
    - can i pay now and get it on launch
- intent: trade_in
  examples: |
    - trade in [Monopoly](game)
    - sell my used [Twilight Imperium](game)
    - [axis and allies](game) is gathering dust, store credit?
    - secondhand [dixit](game), want it?
    - clearing out all my [wargames](genre) what'll u give
    - [scythe](game) has a scuffed [board](component) would you still take it off me
    - got a pile to part exchange
- intent: join_tournament
  examples: |
    - enter [Sven Lindqvist](customer) in the [Splendor](game) tournament
    - sign me up for the [chess](game) tournament
    - [adaora](customer) wants to compete at [magic: the gathering](game)
    - [netrunner](game) league, i'm in
    - reckon i could win the [trick taking](genre) cup, name's [raj mehta-king](customer)
    - any seat left at the [go](game) championship, i'll take it
    - add me to the bracket
- intent: leave_tournament
  examples: |
    - remove [Elif Şahin](customer) from the tournament
    - drop me from the [Scrabble](game) event
    - [benoît](customer) is off sick
    - forfeiting [backgammon](game)
    - [kai leilani](customer) can't make the [flesh and blood](game) night give the spot away
    - work came up so no [mahjong](game) for me
    - scratch my entry
- intent: order_status
  examples: |
    - where is order [BG-8846](order_ref)
    - has my [Everdell](game) shipped
    - [t-5120](order_ref) update
    - [spirit island](game) still hasn't come
    - its [noura bint saad](customer) chasing [bg 409](order_ref)
    - were my [card sleeves](component) ever posted
    - how's my parcel doing
- intent: inform
  examples: |
    - [Cascadia](game)
    - it's [BG-1575](order_ref)
    - [patrice le goff](customer)
    - um [lords of waterdeep](game)
    - [social deduction](genre) i guess
    - the [blue pawn](component)
    - under [hye-jin moon](customer)
