nlu:
- intent: book_treatment
  examples: |
    - book a [massage](treatment)
    - reserve a [facial](treatment) on [Friday](date) at [2pm](time)
    - my shoulders are in knots and I'm free [tomorrow](date)
    - um have you got [ninety minutes](duration) of [hot stones](treatment) going
    - [reflexology](treatment) slot pls
    - I wish come for relax with my wife
    - I'm frazzled, fit me in for anything
- intent: extend_treatment
  examples: |
    - extend my session
    - add [30 minutes](duration) to my booking
    - an hour never feels enough, could it run on
    - can we um make the [aromatherapy](treatment) longer
    - xtra [15 mins](duration)
    - I want more time on the one I reserved
    - sod it, stretch mine to [two hours](duration)
- intent: buy_voucher
  examples: |
    - buy a gift voucher
    - I'd like a [£100](amount) gift card
    - it's Mum's sixtieth and she deserves pampering
    - can i get a um certificate for [helen](recipient)
    - e-gift [75](amount) for [sam](recipient)
    - I want make present of spa to colleague
    - forgot our anniversary, need something I can print
- intent: redeem_voucher
  examples: |
    - redeem my voucher
    - apply code [RELAX22](code)
    - I was given a card at Christmas and want to spend it
    - can i pay with this um gift thing [gv9031](code)
    - use vouchr on [body wrap](treatment)
    - I have present coupon, take it for payment
    - knock my [£60](amount) certificate off the bill
- intent: voucher_expiry
  examples: |
    - when does my voucher expire
    - is [SPA-448](code) still valid
    - found this in a drawer from two years ago, any good?
    - will it um last until [august](date)
    - gift card use by date
    - until when the coupon is working
    - don't tell me it's run out
- intent: what_to_bring
  examples: |
    - what should I bring
    - are towels provided
    - first time and I'm unsure what to pack
    - do i need like a swimsuit for the [mud bath](treatment)
    - robe + slippers incl?
    - I must carry own sandals?
    - do I have to lug my own stuff
- intent: health_suitability
  examples: |
    - is it safe during pregnancy
    - can I use the [sauna](treatment) with a heart condition
    - I had surgery [six weeks](duration) ago and wonder if it's wise
    - um ive got eczema is the [salt scrub](treatment) ok
    - high bp ok?
    - I am diabetic, is risk for me?
    - will [deep tissue](treatment) wreck my slipped disc
- intent: list_facilities
  examples: |
    - what facilities do you have
    - is there a pool
    - wondering what we can do between appointments
    - have you got um a hot tub and that
    - amenities
    - what is inside your centre
    - is it just one poky steam room or is there more
- intent: complain
  examples: |
    - I want to complain
    - my [pedicure](treatment) was poor
    - I left more tense than I arrived
    - so the changing rooms on [sunday](date) were um filthy
    - rude therapist, cold room
    - I am not content of the service
    - [£120](amount) to listen to drilling, outrageous
