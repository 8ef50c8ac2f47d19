nlu:
- intent: gift_ideas
  examples: |
    - suggest toys for ages [3](min_age) to [5](max_age)
    - recommend a gift for [Amelie](child)
    - oldest is [eleven](max_age) youngest [six](min_age), what would they all enjoy
    - ideas, [8](min_age) plus
    - [kenji](child) is mad on [paw patrol](toy), what else might he like
    - um something for under [two](max_age)s
    - no clue what kids want these days
- intent: buy_toy
  examples: |
    - buy the [Barbie Dreamhouse](toy)
    - order [Snakes and Ladders](toy) to [4 Robin Close](address)
    - one [tamagotchi](toy) please
    - [zainab](child) has begged for [sylvanian families](toy) so go on then
    - i'll take [mr. potato head](toy), send to [88 rua das flores](address)
    - [hot wheels loop](toy) is the winner, checkout
    - put it through
- intent: add_to_wishlist
  examples: |
    - add [Lego Titanic](toy) to [Oscar](child)'s wish list
    - save [Furby](toy) to my wish list
    - [mary-kate](child) is hoping for [magna-tiles](toy), jot it down for the relatives
    - heart the [brio train](toy)
    - not buying yet but remember [tower of hanoi](toy)
    - [nerf elite](toy) goes on [tunde](child)'s santa list
    - bookmark for her birthday
- intent: exchange_toy
  examples: |
    - exchange [Jenga](old_toy) for [Connect 4](toy)
    - swap the item in [TS-4409](order_ref) for [Play-Doh](toy)
    - [bluey plush](toy) instead of [peppa pig](old_toy)
    - [ishaan](child) already has [buzz lightyear](old_toy), can we get [woody](toy)
    - wanted [optimus prime](toy) and gran bought [bumblebee](old_toy)
    - got two [rubik's cubes](old_toy) trade one?
    - she'd like to pick something else for it
- intent: report_broken
  examples: |
    - my [Scalextric](toy) is faulty
    - order [TS-7782](order_ref) arrived damaged
    - [toniebox](toy) arrived broken
    - [baby annabell](toy) won't switch on
    - [xavi](child) is in tears, the [rc monster truck](toy) lost a wheel in minutes
    - [k-215](order_ref) was crushed flat
    - it fell apart straight away
- intent: check_safety
  examples: |
    - is [Aquabeads](toy) safe for age [4](min_age)
    - has the [Rock 'n Play](toy) been recalled
    - [geomag](toy) choking risk?
    - [little fatou](child) chews everything, is [sophie la girafe](toy) non toxic
    - any button batteries in [bop it](toy) i should worry about
    - could [kinetic sand](toy) harm kids under [three](max_age)
    - is it dangerous
- intent: gift_wrap
  examples: |
    - gift wrap order [TS-1136](order_ref)
    - wrap the [Etch A Sketch](toy) for [Noor](child)
    - [j-880](order_ref) in birthday paper
    - it's going straight to [17 larkspur way](address) so make it look like a present
    - bow and tag on the [marble run](toy) for [éabha](child)
    - dont let [leo](child) see what it is, do it up nice
    - ribbons pls
- intent: track_order
  examples: |
    - track [TS-9054](order_ref)
    - when will the [Micro scooter](toy) arrive
    - [squishmallow](toy) hasn't come
    - [w-6617](order_ref) posted?
    - [santi](child)'s party is nearly here and nothing's reached [2 bell yard](address)
    - any sign of [ts 343](order_ref)
    - wheres the parcel at
- intent: praise
  examples: |
    - you're brilliant
    - great service
    - best elf ever
    - wow ur good at this
    - such a helpful little bot
    - top marks
    - i'm impressed
