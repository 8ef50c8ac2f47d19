nlu:
- intent: view_shifts
  examples: |
    - Not moaning about the rota, when am I in?
    - show my shifts for [next week](date)
    - when am I working
    - mum's asking if I'm in on [Sunday](date)
    - rota pls
    - um what time do I start [tomorrow](date)
    - which is my horary
    - wot have they put me on
- intent: pick_up_shift
  examples: |
    - pick up the [night](shift) shift
    - I want an extra shift on [Friday](date)
    - could do with the money, so I'll take that open one
    - claim [sat](date) [early](shift)
    - er put me in that gap at [Croydon](site)
    - I can work more, give me the free turn
    - dibs on the [6pm](time)
- intent: drop_shift
  examples: |
    - take me off that shift, no swap
    - drop my shift on [12 March](date)
    - give away my [late](shift) shift
    - I've an exam that day, offer it to whoever wants it
    - cant do [weds](date) release it
    - um take me off the [morning](shift) please
    - I not can come this turn, remove me
    - no way am I doing another [closing](shift), ditch it
- intent: swap_shift
  examples: |
    - I don't want to drop it, just trade with someone
    - swap shifts with [Aisha](colleague)
    - exchange my [Monday](old_date) for [Thursday](date)
    - [Ben](colleague) will do mine if I do his
    - trade w [kasia](colleague)
    - uh me and [Jordan](colleague) want to switch round
    - I and my colleague change our turns
    - swapsies, my [tues](old_date) for her [14th](date)
- intent: set_availability
  examples: |
    - update my availability
    - I am never available on [Wednesdays](date)
    - college starts soon so from now on I can only come after [4pm](time)
    - weekends only going fwd
    - um don't ever put me on before [nine](time)
    - in future I am free just [evening](shift)
    - quit rostering me on school runs
- intent: missed_clock_in
  examples: |
    - I did work my shift, forgot to punch in
    - I forgot to clock in
    - correct my clock-in to [07:00](time)
    - it shows me absent [yesterday](date) but I was there all day
    - missed punch [Dartford](site)
    - er the scanner didn't take my badge at [half six](time)
    - machine not registered my entrance
    - didnt tap in, dont dock me
- intent: who_is_working
  examples: |
    - I know my own hours, who else is on
    - who is on my shift
    - who is working at [Bluewater](site) [tonight](date)
    - hoping to get a lift from someone who's in with me
    - is [marco](colleague) on
    - um who's the supervisor for the [afternoon](shift)
    - with which persons I work
    - who am i stuck with
- intent: break_rules
  examples: |
    - how long is my break
    - what breaks do I get on a [double](shift)
    - I'm in until [10pm](time), do I get time to eat
    - lunch paid?
    - uh how often are we allowed to sit down
    - I have right to pause?
    - do i get a tea stop or wot
- intent: complain_rota
  examples: |
    - I want to complain about the rota
    - the schedule is unfair
    - five weekends running while [Steve](colleague) gets none
    - rota = joke
    - um I'm really not happy with how hours get shared out
    - always bad turns for me, is not justice
    - whoever plans [Romford](site) clearly hates me
