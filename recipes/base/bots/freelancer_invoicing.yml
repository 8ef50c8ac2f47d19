nlu:
- intent: create_invoice
  examples: |
    - invoice [Marlow Ltd](client) for [£800](amount)
    - create a new invoice
    - finished the [logo design](service), time to get paid
    - bill [hannah](client) [350](amount) due [30 June](date)
    - um charge [Peak Media](client) for [two days of editing](service)
    - I want make facture for my customer
    - knock up a bill for the usual
- intent: create_estimate
  examples: |
    - Not an invoice, just a quote for the client
    - create an estimate for [Fenwick](client)
    - make a quote for [£2,400](amount)
    - they want a price in writing before they commit to the [website](service)
    - proposal [copywriting](service) [600](amount)
    - er draft something saying what it'd cost if they go ahead
    - I need prepare price offer
    - whip up a ballpark doc for [joe](client)
- intent: send_reminder
  examples: |
    - Nudge them, but no late fee
    - send a reminder for invoice [1042](invoice_number)
    - remind [Dalton](client) to pay
    - it was due [last Friday](date) and they've gone quiet
    - chase [#88](invoice_number)
    - um give [Sofia](client) a polite nudge about the money
    - write to customer that he forgot payment
    - light a fire under those cheapskates
- intent: mark_paid
  examples: |
    - no reminder needed, they've paid up
    - mark invoice [2207](invoice_number) as paid
    - record a payment of [$950](amount)
    - [Ridgeway](client)'s money landed [this morning](date)
    - [0031](invoice_number) settled cash
    - uh they've sent it now so tick that one off
    - customer has payed, note it
    - [baz](client) finally coughed up
- intent: list_unpaid
  examples: |
    - I don't need the income report, who still owes me?
    - show unpaid invoices
    - who owes me money
    - cash is tight and I need to see what's still to come in
    - overdue over [£100](amount)
    - um is anything open from [Nordic Co](client)
    - which customers not payed yet
    - whos dodging me
- intent: void_invoice
  examples: |
    - It wasn't paid, it was raised by mistake, cancel it
    - void invoice [517](invoice_number)
    - cancel the invoice to [Elm Studio](client)
    - I billed the same job twice, the second shouldn't exist
    - scrap [A-19](invoice_number)
    - er the [photo shoot](service) never happened so strike that one
    - annul this facture please
    - sent it to the wrong ppl, kill it
- intent: make_recurring
  examples: |
    - set up a recurring invoice
    - bill [Quill](client) automatically every month
    - they're on a [£500](amount) retainer and I keep typing the same thing
    - repeat [3310](invoice_number) weekly
    - um have the [hosting](service) one go out by itself on [the 1st](date)
    - same facture each month without me
    - put it on autopilot
- intent: income_report
  examples: |
    - how much did I earn in [March](date)
    - show my revenue report
    - curious whether [this year](date) is beating the one before
    - takings [Q4](date)
    - uh what have I made from [tutoring](service) altogether
    - total of my gains please
    - am i actually making any dosh
- intent: add_late_fee
  examples: |
    - add a late fee to [764](invoice_number)
    - charge interest on the overdue invoice
    - my terms say tardiness costs [£40](amount), so apply it
    - penalty [25](amount) [Grant & Sons](client)
    - um put a bit extra on for making me wait
    - include fine for the delay
    - two months! slap a surcharge on them
