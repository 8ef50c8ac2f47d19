nlu:
- intent: enrol
  examples: |
    - enrol me in [dental](benefit)
    - I want to join the [health plan](benefit)
    - I'm going to need glasses so I'd better get on the [vision](benefit) scheme
    - opt in [life cover](benefit)
    - um sign me up starting [1 April](date)
    - I wish participate in this advantage
    - count me in 4 the [share scheme](benefit)
- intent: opt_out
  examples: |
    - opt out of [medical](benefit)
    - cancel one of my benefits
    - my husband's work already covers me so mine's a waste
    - drop [travel cover](benefit)
    - er take me off it from [June](date)
    - I not want more this advantage
    - [£28](amount) a month for nothing, I'm out
- intent: add_dependant
  examples: |
    - Nobody to remove, I have a new baby to put on
    - add my [wife](relation) to my plan
    - add a dependant
    - we had a baby on [9 May](date) and she needs covering
    - include [son](relation) [Leo](name)
    - um can [Marta](name) go on mine too
    - put my [mother](relation) inside the insurance
    - just got hitched, stick him on
- intent: remove_dependant
  examples: |
    - I'm not opting out myself, just take my ex off
    - remove [Chris](name) from my plan
    - remove a dependant
    - my [daughter](relation) has her own job and cover now
    - [partner](relation) off policy
    - uh we divorced in [February](date) so it should be only me
    - take out my [husband](relation) from insurance
    - not paying for [jake](name) any longer
- intent: my_benefits
  examples: |
    - what benefits am I enrolled in
    - show my current selections
    - ticked some boxes when I joined and can't recall which
    - my elections
    - um have I already got [critical illness](benefit)
    - which advantages are active for me
    - wot am i even signed up to
- intent: benefit_cost
  examples: |
    - what comes out of my pay for it? not signing up yet
    - how much does [income protection](benefit) cost
    - what is the monthly premium
    - wondering what would come off my pay with my [spouse](relation) on it
    - price family tier
    - er is it more than [forty pounds](amount)
    - how much I must pay for this
    - is the [car scheme](benefit) pricey
- intent: enrolment_window
  examples: |
    - when is open enrolment
    - what is the deadline for choosing benefits
    - I'm away until [18 November](date), will I miss my chance
    - window dates
    - um when's the time of year we can make changes
    - until when is possible select
    - have i blown it til [next year](date)
- intent: find_provider
  examples: |
    - card arrived, now which dentists are in network
    - find an in-network [dentist](specialist)
    - which clinics accept my plan in [Denver](city)
    - my back's gone and I need a [physio](specialist) you'll pay for
    - [optician](specialist) near [Slough](city)
    - uh who can I go and see around here
    - where is [dermatologist](specialist) working with our insurance
    - any docs in [tampa](city) on the list
- intent: replace_card
  examples: |
    - Already enrolled, lost my card
    - order a new insurance card
    - I lost my membership card
    - the receptionist asked for my plan ID and it's not in my wallet
    - duplicate card [Nina](name)
    - um the plastic thing's snapped could you send another
    - I need again the carnet of health
    - dog chewed my member card lol
