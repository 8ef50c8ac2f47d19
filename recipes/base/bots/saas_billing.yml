nlu:
- intent: upgrade_plan
  examples: |
    - upgrade to [Business](new_plan)
    - I want a higher plan
    - we keep hitting the ceiling on [Starter](old_plan)
    - bump us [basic](old_plan) to [pro](new_plan)
    - um we need single sign on so put us on [Enterprise](new_plan)
    - I wish more big package
    - fine, take my money, unlock everything
- intent: downgrade_plan
  examples: |
    - downgrade to [Lite](new_plan)
    - switch to a cheaper plan
    - we barely touch the [Premium](old_plan) features and budget's tight
    - drop 2 [free](new_plan)
    - er can we go down a tier from [next month](date)
    - I wish more small package
    - [Scale](old_plan) is overkill, knock us back to [Team](new_plan)
- intent: add_seats
  examples: |
    - More licences please, rather than a higher plan
    - add [5](count) seats
    - buy more licences
    - [three](count) new hires start [Monday](date) and we're full
    - need [12](count) xtra users
    - um it won't let me invite anyone else can we get more spots
    - please increase places for my team
    - room for [two](count) more ppl pls
- intent: remove_seats
  examples: |
    - We're not downgrading, just dropping some users
    - remove [4](count) seats
    - reduce our licence count
    - the interns have left and their logins sit empty
    - [8](count) fewer users
    - uh trim off the spots nobody's using from [1 July](date)
    - we are less people now, decrease it
    - sick of paying for [six](count) ghosts
- intent: get_invoice
  examples: |
    - No dispute with the charge, I only need the invoice
    - send invoice [INV-3021](invoice_id)
    - download the [May](date) invoice
    - our bookkeeper needs paperwork for the last payment
    - vat receipt pdf
    - um could a copy of the bill go to [ap@firm.example](email)
    - I need facture for [april](date)
    - resend [inv-77](invoice_id) cant find it
- intent: dispute_charge
  examples: |
    - card's been updated, but you billed me twice
    - I was charged twice
    - dispute invoice [INV-9140](invoice_id)
    - we agreed a lower price yet you took [$480](amount)
    - wrong amt billed [3 nov](date)
    - er this [ninety dollars](amount) shouldn't be on there
    - you take money not correct
    - [€1,200](amount)?! that's robbery and I'm contesting it
- intent: update_payment_method
  examples: |
    - update my payment method
    - change the card on file
    - the Visa you have runs out in [August](date)
    - switch 2 direct debit
    - um it's still coming off our old founder's account can I put in another
    - I want pay with different way
    - new billing card details
- intent: compare_plans
  examples: |
    - how do the tiers differ? not upgrading yet
    - compare the plans
    - what is the difference between the tiers
    - can't tell what we'd gain with [Plus](new_plan)
    - feature table
    - uh how does [Growth](new_plan) stack up against our [Solo](old_plan)
    - which package has which things
    - is [ultimate](new_plan) rly any better than the rest
- intent: affirm
  examples: |
    - yes
    - that's correct
    - go ahead
    - yup
    - uh huh sounds right
    - I am agree
    - sure do it
