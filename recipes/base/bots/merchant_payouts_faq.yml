nlu:
- intent: payout_schedule
  examples: |
    - when do I get paid out
    - what is the payout schedule
    - sold loads on [Saturday](date), when does that reach me
    - settlement time [Canada](country)
    - um is it [two days](duration) before takings come through
    - after sale how long I wait my money
    - wen do i see the dough
- intent: minimum_payout
  examples: |
    - Nothing's on hold, just what's the least I can withdraw?
    - what is the minimum payout
    - is there a withdrawal threshold
    - I've only made [£7](amount), is that enough to be sent
    - min cashout [PayPal](method)
    - er does it have to reach [fifty](amount) first
    - from which smallest sum you transfer
    - can i pull out pocket change
- intent: seller_fees
  examples: |
    - what are the seller fees
    - how much commission do you take
    - if I list a mug at [$20](amount), what do I keep
    - % per sale
    - um what's your cut on orders from [Japan](country)
    - how much remains for platform
    - how big a slice r u skimming
- intent: why_on_hold
  examples: |
    - I know the schedule, why are my funds frozen?
    - why is my payout on hold
    - why are my funds in reserve
    - [£640](amount) has been greyed out since [3 April](date) with no explanation
    - balance frozen reason
    - uh it says under review what did I do
    - for what cause you retain my gains
    - [three weeks](duration) sitting on MY money, why
- intent: payout_methods
  examples: |
    - which ways can I be paid, not when
    - which payout methods are available
    - can I be paid by [Payoneer](method)
    - I've no local account in [Kenya](country), what else is there
    - [wire](method) option?
    - um what are the ways you can send it to me
    - is possible receive with [Wise](method)
    - do u still do [cheques](method)
- intent: currency_conversion
  examples: |
    - what exchange rate do you use
    - can I be paid in [euros](currency)
    - buyers pay in [dollars](currency) but I live on something else, how's it worked out
    - fx [GBP](currency)
    - er does it get changed into [rupees](currency) automatically
    - who decides the change of money
    - am i gettin fleeced on conversion
- intent: chargeback_process
  examples: |
    - how do chargebacks work
    - what happens if a buyer disputes order [55120](order_id)
    - customer got the goods then told her bank she never bought them
    - fight dispute evidence
    - um someone's reversed [eighty dollars](amount) on me what can I do
    - client cancelled payment by his bank, who loses?
    - scammer clawed back [A-731](order_id), now wot
- intent: fees_on_refund
  examples: |
    - It wasn't a chargeback, I refunded them, do I get the fee back
    - are fees returned when I refund
    - do I get commission back on a cancelled order
    - gave a buyer her [£35](amount) back, do you still keep your part
    - refund fee credit [9082](order_id)
    - uh if I reimburse them am I out of pocket for your charge
    - sale is annulled, platform returns its percent?
    - do u srsly keep ur cut on returns
- intent: tax_forms
  examples: |
    - fees I understand, where are my tax documents
    - where is my annual tax form
    - will I get a 1099 for [2026](date)
    - my accountant's after an official summary of what I sold
    - yearly earnings doc
    - um do you send anything for my return in [January](date)
    - I need paper for fiscal office of [France](country)
    - wot do i show the taxman
