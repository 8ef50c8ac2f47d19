nlu:
- intent: report_repair
  examples: |
    - report a repair
    - the [oven](item) in flat [3B](unit) is broken
    - black mould is creeping up the wall again
    - [buzzer](item) not working
    - um the [window](item) won't shut and the rain gets in
    - [boiler](item)'s packed up
    - my [door handle](item) is fallen, send a man
- intent: chase_repair
  examples: |
    - Already reported the boiler, is anyone ever coming
    - what is the status of my repair
    - any update on ticket [R-5521](ticket)
    - told you about the [radiator](item) on [2 Nov](date) and still nothing
    - contractor assigned yet?
    - er just following up on that job I logged
    - 4th time chasing [m8830](ticket)
    - I informed already, when somebody comes
- intent: pay_rent
  examples: |
    - pay my rent
    - pay [£850](amount) for [April](date)
    - wages are in so let's get this month covered
    - [425](amount) my half, unit [12](unit)
    - um I'd like to send over what's due
    - take the rent b4 i spend it
    - I give now the monthly money
- intent: rent_late
  examples: |
    - can't pay the rent right now, it's going to be a bit behind
    - my rent will be late
    - can I pay on [the 9th](date) instead
    - payroll messed up, I'm [£200](amount) short for now
    - few days grace pls
    - so um I won't have it in time this month sorry
    - bit brassic till [friday](date), bear with me
    - I ask patience, salary is delayed
- intent: give_notice
  examples: |
    - give notice on my tenancy
    - I am moving out on [30 June](date)
    - we've bought our own place so you'll need new tenants
    - vacating [7A](unit)
    - er consider this my [one month](duration) warning
    - had enough of this dump, I'm leaving
    - I want terminate contract of apartment
- intent: renew_lease
  examples: |
    - We're not giving notice, we'd love to stay on
    - renew my lease
    - renew for [12 months](duration)
    - we're happy here and would love to stay on
    - another [two years](duration) pls
    - um the term ends in [August](date) and I'd like to sign again
    - not goin anywhere, send the new agreement
    - I desire continue living in number [204](unit)
- intent: deposit_return
  examples: |
    - gave notice, moved out, still waiting on my deposit
    - return my deposit
    - when do I get my deposit back
    - left it spotless [six weeks](duration) ago and you still have my [£1,100](amount)
    - bond refund
    - um the money I put down at the start can I have it now
    - cough up my security
    - restitute the caution please
- intent: ask_permission
  examples: |
    - May I paint the bedroom? It isn't a repair
    - am I allowed to paint the walls
    - can I have permission to keep a cat
    - my partner would like to stay for [3 weeks](duration), any objection
    - sublet ok?
    - er would you mind if I put up a [satellite dish](item)
    - cool if i drill some holes
    - owner accepts that I install [air conditioner](item)?
- intent: neighbour_complaint
  examples: |
    - complain about a neighbour
    - flat [9](unit) is too noisy
    - upstairs were stomping about until four again
    - smoke and rubbish from [2c](unit)
    - um the man opposite keeps shouting at my kids
    - next door r a nightmare
    - other tenants make party all nights
- intent: repeat
  examples: |
    - repeat that
    - say that again please
    - sorry, I missed the last bit
    - come again?
    - um what was that you just said
    - u wot
    - one more time the message
