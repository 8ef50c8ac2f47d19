nlu:
- intent: showtimes
  examples: |
    - show me the showtimes
    - when is [Dune](film) playing
    - I finish work at [six](time), what's on after that
    - um any screenings [tonight](date) at [riverside](venue)
    - [wicked](film) times
    - in which hours is the movie
    - what's on at the flicks [Sunday](date)
- intent: buy_tickets
  examples: |
    - buy tickets
    - book [two](count) tickets for [Barbie](film)
    - we've settled on the [8:15](time), there's [five](count) of us
    - yeah get me in to [gladiator](film) on [friday](date)
    - [3](count) tix pls
    - I take one entrance for evening
    - grab us some before it sells out
- intent: refund_tickets
  examples: |
    - refund my tickets
    - cancel booking [CX771](booking_ref)
    - the babysitter bailed so we can't use them
    - um can i get my money back for [saturday](date)
    - bought twice by accident, undo
    - I return [4](count) entrances of [Elf](film)
    - not going now, give me my cash
- intent: change_seats
  examples: |
    - change my seats
    - move me from [B4](old_seat) to [H10](new_seat)
    - the front row will wreck my neck
    - is [j7](new_seat) free id rather um sit there
    - swap 2 aisle
    - we want sit together, not [C1](old_seat)
    - shift us further back
- intent: age_rating
  examples: |
    - what is the age rating
    - is [Joker](film) suitable for children
    - my son's twelve, will they let him in
    - is it like a fifteen or an eighteen
    - [alien](film) cert?
    - this movie is only for adult?
    - too gory for little ones?
- intent: film_length
  examples: |
    - how long is the film
    - runtime of [Oppenheimer](film)
    - last bus is at [11pm](time), will we be out
    - what time does it uh finish
    - [avatar](film) how many mins
    - what is duration with the advertisements
    - please say it's not another three hour slog
- intent: order_snacks
  examples: |
    - order snacks
    - add [popcorn](snack) to my booking
    - we'll be starving so have [nachos](snack) waiting
    - can i get um [six](count) [hot dogs](snack)
    - large [coke](snack) 2 my seat
    - I want also something for eat
    - chuck in some [Maltesers](snack)
- intent: resend_tickets
  examples: |
    - resend my tickets
    - email the QR code for [ZP204](booking_ref) again
    - I paid but nothing reached my inbox
    - im at the door in [camden](venue) and uh cant find the barcode
    - deleted confirmation oops
    - please one more time send the e-ticket
    - took my money, so where's the email
- intent: affirm
  examples: |
    - yes
    - that's correct
    - sounds perfect, go ahead
    - uh huh yeah
    - yep
    - it is right so
    - you bet
