nlu:
- intent: delayed_bag
  examples: |
    - The case wasn't lost for good, it came late, can I claim?
    - can I claim for delayed baggage
    - what do I get if my bag is [24 hours](duration) late
    - I'm in [Rome](place) and my case follows tomorrow, will you pay for a toothbrush and shirt
    - late luggage essentials
    - um it did turn up but only after [three days](duration) is that worth anything
    - suitcase comes later than me, you pay clothes?
    - [Ryanair](airline) r sending my stuff on, can i shop meanwhile
- intent: lost_bag
  examples: |
    - can I claim for lost luggage
    - what is paid if my bag is never found
    - [KLM](airline) have given up looking and my [suit](item) was in it
    - case gone for good [£900](amount)
    - er they've declared it untraceable what can I get
    - my valise is disappeared forever
    - airline's binned my whole wardrobe somewhere, am i covered
- intent: stolen_item
  examples: |
    - My camera was pinched, the airline didn't lose it
    - is theft covered
    - can I claim for a stolen [phone](item)
    - someone unzipped my rucksack on the metro in [Barcelona](place)
    - pickpocket [wallet](item)
    - um my [camera](item) got taken from the room do you pay for that
    - robber took my things, insurance helps?
    - got mugged for [200 euros](amount), any comeback
- intent: flight_delay
  examples: |
    - can I claim for a delayed flight
    - how long must the delay be
    - sat at the gate in [Doha](place) for [nine hours](duration), am I due anything
    - late departure payout
    - uh [easyJet](airline) took off way behind does that count
    - airplane left very late, there is compensation?
    - board keeps slipping, do i get owt
- intent: missed_flight
  examples: |
    - flight wasn't delayed, I got there too late
    - am I covered for a missed flight
    - can I claim for missed departure
    - car broke down on the way to [Gatwick](place) and the plane went without us
    - missed connection new ticket [£310](amount)
    - um we got there after the gate shut will you pay for another
    - I arrived late and lost the airplane
    - overslept lol is that claimable
- intent: cancel_trip
  examples: |
    - can I claim if I cancel my trip
    - which cancellation reasons are covered
    - got jury service and can't fly on [6 August](date), will I see my [£1,500](amount) again
    - not going, refund?
    - er we've had to call off [Mexico](place) before even leaving
    - I cannot begin the voyage, you return cost?
    - hols r off, is the deposit toast
- intent: cut_short
  examples: |
    - We didn't cancel, we had to come home early
    - can I claim for coming home early
    - what does curtailment cover
    - mum was taken ill so we left [Crete](place) halfway through
    - unused [5 nights](duration)
    - um we flew back on [Tuesday](date) instead of staying the fortnight
    - I interrupted vacation in the middle, you pay rest?
    - had to bail mid trip, do i get the leftover back
- intent: medical_bills
  examples: |
    - can I claim medical costs abroad
    - are hospital bills reimbursed
    - needed stitches in [Bali](place) and paid [$340](amount) on the spot
    - clinic fee refund
    - uh I saw a doctor out there do you cover that
    - I payed the pharmacy and X-ray, you give back?
    - dodgy prawn, drip, huge bill, is that on you
- intent: claim_deadline
  examples: |
    - I know medical bills are covered, how long have I got to claim
    - how long do I have to claim
    - what is the claim deadline
    - got home on [2 February](date) and only now sorting things, too late?
    - within [28 days](duration)?
    - um is there a time limit on telling you
    - until when I can send the demand
    - its been [4 months](duration), have i blown it
