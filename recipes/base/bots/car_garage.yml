nlu:
- intent: book_work
  examples: |
    - book an [oil change](job)
    - book my [Corolla](car) in for [Tuesday](new_date)
    - the [MOT](job) runs out next week, can you fit me in
    - [tyres](job) [sat](new_date) [9am](time)
    - um I'd like to bring it in for a once over
    - got a slot for the old banger?
    - I want make appointment with mechanic
- intent: move_booking
  examples: |
    - Don't cancel! I only need a different day
    - reschedule my service
    - move my booking from [Monday](old_date) to [Thursday](new_date)
    - work's put me on shift [the 8th](old_date), what else have you got
    - [2pm](time) instead pls
    - can we push it back to [next week](new_date)
    - er I'm down for [tomorrow](old_date) but need another day
    - is possible bring car more early than agreed
- intent: cancel_booking
  examples: |
    - Take me out of the diary altogether, no point rescheduling.
    - cancel my service
    - cancel the appointment on [Friday](old_date)
    - sold the [Fiesta](car) so I shan't be coming
    - my mate did the [brake pads](job), give the slot away
    - not bringin it in anymore
    - um take [RX15 OLP](plate) out of the diary
    - call the whole thing off
- intent: get_quote
  examples: |
    - not booking yet, what would it cost
    - how much is a [clutch replacement](job)
    - get a repair quote
    - ballpark for a [cambelt](job) on a [Golf](car)?
    - [aircon regas](job) price
    - other place wants 400, what would you charge
    - uh what's your labour per hour
    - it will be expensive the [wheel alignment](job)?
- intent: repair_status
  examples: |
    - I okayed the work earlier, is the car done?
    - is my car ready
    - check repair status for [DK68 VVA](plate)
    - dropped it off at [eight](time) and heard nothing
    - hows the [civic](car) coming along
    - can I come and fetch it yet
    - so um have the lads finished
    - three days you've had it, what's going on
- intent: describe_symptom
  examples: |
    - my car is making a noise
    - the engine light is on
    - it pulls left whenever I slow down, any idea why
    - [astra](car) blue smoke exhaust
    - um there's like a puddle under it every morning
    - sounds like a bag of spanners
    - wheel is trembling when I go fast
- intent: approve_work
  examples: |
    - go ahead with the job, I don't need another quote
    - I approve the repair
    - go ahead with the [new discs](job)
    - saw your estimate, that's fine, crack on
    - ok to proceed [wn12 hhb](plate)
    - if it needs doing then do it
    - yeah um tell him he's got my say so
    - I accept the budget, begin
- intent: complain_repair
  examples: |
    - I want to complain about a repair
    - the work was done badly
    - paid for a [battery swap](job) and it's exactly as before
    - my [Audi](car) came back scratched
    - cowboys, left grease all over the seats
    - so er you billed me for stuff nobody touched
    - your mechanic made it more worse
- intent: goodbye
  examples: |
    - goodbye
    - bye for now
    - right, must dash
    - cya
    - okay um that's me done
    - laters
    - until the next time
