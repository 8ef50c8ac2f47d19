nlu:
- intent: find_space
  examples: |
    - find an office for [15](headcount) people
    - show offices in [Shoreditch](area)
    - we've outgrown my garage and need proper premises
    - [2000 sq ft](size) [leith](area)
    - um what have you got for under [three grand](amount)
    - we search local for our company
    - need digs for [six](headcount) devs
- intent: ask_rent
  examples: |
    - how much is the rent for [Suite 4](unit)
    - what is the price per square foot
    - my co-founder will ask what it runs to monthly
    - cost [800 sqft](size)
    - er what are you asking for [Unit 12](unit)
    - which is the tariff of this bureau
    - whats the damage for a spot in [Mayfair](area)
- intent: whats_included
  examples: |
    - Had the tour, does the price cover utilities?
    - what is included in the rent
    - are utilities included
    - don't want surprises, is cleaning on top of the [£2,200](amount)
    - all-in or plus bills
    - um does [Studio B](unit) come with internet and desks
    - electricity is inside the price?
    - wot do we actually get for that
- intent: book_tour
  examples: |
    - book a tour on [Tuesday](date)
    - I want to view [Floor 3](unit)
    - pictures only tell you so much, can we pop by
    - walkthrough [9 jan](date)
    - uh [four](headcount) of us would like a look around
    - I can visit the bureau?
    - lemme scope it out [tmrw](date)
- intent: renew_lease
  examples: |
    - renew our lease
    - extend the lease on [Suite 9](unit) by [two years](term)
    - we're happy here and want to stay beyond [December](date)
    - re-sign [18 months](term)
    - um draw up the papers for another stint
    - we like prolong the contract
    - not going anywhere, roll us over
- intent: give_notice
  examples: |
    - We will be vacating rather than renewing.
    - give notice on [Unit 2](unit)
    - we are ending our lease on [31 March](date)
    - the company's going fully remote so you can have the keys back
    - vacating [june](date)
    - er just letting you know we'll be moving out
    - we abandon the local, this is official advice
    - after that hike we're off
- intent: expand_space
  examples: |
    - We aren't giving notice; we need more room.
    - we need a bigger unit
    - add [500 square feet](size) to our lease
    - we'll be [30](headcount) by summer and people already share desks
    - take [5C](unit) too
    - um could we have the room next door as well
    - our team grows, give more surface
    - packed like sardines in here
- intent: permission_to_alter
  examples: |
    - don't need extra space, just your OK to put up a partition
    - can we make alterations
    - request permission to paint [Suite 7](unit)
    - we'd love to put up a glass partition, any objection
    - signage on door ok?
    - uh would you mind builders doing a kitchenette on [Saturday](date)
    - is allowed we change the floor
    - cool if we knock a wall thru
- intent: negotiate_rent
  examples: |
    - I know what the rent is, I want it lower
    - can you lower the rent
    - we would like to offer [£1,750](amount)
    - the place across the road is cheaper and throws in a free quarter
    - discount for [5 years](term)?
    - um is there any wiggle room on that figure
    - make better price and we sign
    - come on, call it [1500](amount)
