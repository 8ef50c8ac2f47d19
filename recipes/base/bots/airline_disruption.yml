nlu:
- intent: flight_status
  examples: |
    - Is it still leaving on time? Not after compensation or anything
    - check the status of flight [BA212](flight)
    - is my flight on time
    - picking mum up off the [Lisbon](from_city) plane, should I set off yet
    - [ez841](flight) delayed??
    - um the board just says please wait so when are we actually leaving
    - has the one from [oslo](from_city) to [Leeds](to_city) landed
    - please, airplane is late or is normal hour
- intent: rebook
  examples: |
    - I don't want my money back, just get me on another plane
    - rebook my flight
    - move my flight from [Monday](old_date) to [Wednesday](new_date)
    - missed the connection and I still have to reach [Denver](to_city)
    - any other seats [tmrw](new_date)
    - you scrapped my [3 May](old_date) departure so put me on something else
    - uh can I go via [doha](via_city) instead
    - just get me on the next thing with wings
- intent: refund_ticket
  examples: |
    - refund me instead of putting me on a later flight
    - I want a ticket refund
    - refund booking [KX7P2Q](booking_ref)
    - the wedding's over now, no point flying, return the fare
    - not travelling anymore, money back pls
    - no vouchers, put what I paid back on my card
    - yeah so we drove to [Munich](to_city) instead and want the unused leg repaid
    - I renounce to the trip, reimburse [hh40zt](booking_ref)
- intent: claim_compensation
  examples: |
    - claim delay compensation
    - file a compensation claim for [LH903](flight)
    - we got in five hours late and you owe us for that
    - eu261 payout [PLM88A](booking_ref)
    - I was bumped in [Madrid](from_city) and I'm after the statutory sum
    - lost a whole day of holiday, cough up
    - er I'd like to apply for that money you get for being held up
- intent: ask_rights
  examples: |
    - what are the compensation rules
    - what are my rights if a flight is cancelled
    - does bad weather count as your fault
    - how late does it hav to be before u pay
    - just wondering whether strikes are covered
    - passenger entitlements long delay
    - the European law is valid also when leaving from [Cairo](from_city)?
- intent: request_hotel
  examples: |
    - Forget the meal voucher. Where am I supposed to sleep?
    - I need a hotel for the night
    - arrange overnight accommodation
    - stuck in [Frankfurt](via_city) till morning with a toddler
    - am I meant to sleep on the terminal floor
    - bed voucher [ZR55TD](booking_ref)
    - so nothing leaves until [Friday](new_date) can you put us up somewhere
    - need sumwhere to crash
- intent: report_missing_bag
  examples: |
    - already been rebooked, but my suitcase never came out
    - report a lost bag
    - my luggage did not arrive on [AF1180](flight)
    - the belt has stopped and I'm standing here empty handed
    - I made it to [Rome](to_city), my suitcase didn't
    - backpack missing
    - um I think our cases got left behind in [Dubai](via_city)
    - everybody receive baggage, only me not
- intent: request_meal
  examples: |
    - send me a meal voucher
    - I need food vouchers for the delay
    - six hours at the gate and the kids are starving
    - lunch coupon [kl1022](flight)
    - the least you could do is buy us a sandwich
    - can we get sumthing to eat on you
    - uh the others got a code for the cafe can I have one
- intent: human
  examples: |
    - talk to an agent
    - connect me to a person
    - this is too tangled for a machine
    - staff. NOW
    - is there um somebody I could actually speak with
    - real human plz
    - pass me your colleague who is alive
