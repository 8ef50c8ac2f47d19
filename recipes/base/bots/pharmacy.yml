nlu:
- intent: refill
  examples: |
    - refill my prescription
    - order more [metformin](medicine)
    - I'm down to my last [three](count) tablets
    - uh same again on [RX40921](rx_number) please
    - repeat [inhaler](medicine) pls
    - my pills is finishing, need new box
    - going away for a month and I'll run out halfway
- intent: refill_status
  examples: |
    - is my prescription ready
    - check the status of [rx7718](rx_number)
    - don't want to walk down there if it's not bagged up yet
    - hi has the [sertraline](medicine) been done
    - meds in yet?
    - already I can collect in [Mill Road](branch)?
    - four days I've waited, what's the holdup
- intent: transfer_prescription
  examples: |
    - transfer my prescription
    - move my prescriptions from [Eastgate](from_branch) to [Harbour Street](to_branch)
    - we've moved and [Oakley](to_branch) is much closer now
    - can you um send my script to a different shop
    - switch pickup 2 [airport](to_branch)
    - I want change pharmacy, no more [Kingsway](from_branch)
    - parking there is awful, I'll collect somewhere else from now on
- intent: ask_dose
  examples: |
    - what is the dosage
    - how much [paracetamol](medicine) should I take
    - the label rubbed off and I forget how often to have them
    - is it like [two](count) in the morning or just one
    - max per day [ibuprofen](medicine)
    - how many spoon for child of [6 years](age)
    - these directions make no sense, once daily or twice?
- intent: ask_interaction
  examples: |
    - check a drug interaction
    - can I take [aspirin](medicine) with [warfarin](medicine)
    - I'm on blood pressure pills and worry a cold remedy will clash
    - um is it okay to mix these two
    - [tramadol](medicine) + booze ok?
    - both medicine together is danger?
    - will the new one mess with what I already take
- intent: ask_side_effects
  examples: |
    - what are the side effects
    - does [cetirizine](medicine) cause drowsiness
    - been dizzy ever since starting the new capsules
    - so uh is feeling sick normal on [amoxicillin](medicine)
    - can it make u gain weight
    - which bad reactions this drug gives
    - nobody warned me about headaches, is it the tablets?
- intent: check_stock
  examples: |
    - is it in stock
    - do you have [Gaviscon](medicine) at [Westfield](branch)
    - tried everywhere for [HRT patches](medicine), any luck with you?
    - have you got er [four](count) boxes on the shelf
    - [calpol](medicine) availble?
    - you are selling nose spray or is finished?
    - still sold out I suppose?
- intent: ask_cost
  examples: |
    - how much is a prescription
    - price of [omeprazole](medicine)
    - I'm [67](age), do I still have to pay
    - whats it gonna come to at the till
    - cost 4 generic
    - how many money for [5](count) items
    - what's the damage without insurance
- intent: talk_to_pharmacist
  examples: |
    - speak to a pharmacist
    - connect me to a person
    - I'd rather discuss this with someone qualified
    - put me through to the counter at [bridge lane](branch)
    - human plz
    - I want talk with real staff
    - enough of the robot
