nlu:
- intent: raise_po
  examples: |
    - raise a purchase order for [20](quantity) [monitors](item)
    - create a requisition
    - the lab is nearly out of [gloves](item) and we need to buy more
    - new PO [Staples](supplier) [£340](amount)
    - um get me [fifty](quantity) [lanyards](item) for [March](date)
    - I want purchase [toner](item) for department
    - lemme put an order thru
- intent: amend_po
  examples: |
    - Don't reject it, just correct the quantity
    - amend [PO-5512](po_number)
    - change the quantity to [30](quantity)
    - the price went up so the order should now say [£2,100](amount)
    - wrong cost centre on [8801](po_number) fix pls
    - er can I add a line to one I've already raised
    - I need modify my purchase
    - typed an extra zero, make it [10](quantity)
- intent: approve_po
  examples: |
    - approve [PO-771](po_number)
    - authorise this requisition
    - I've read it and I'm happy for them to spend that
    - ok the [laptops](item)
    - um yeah sign off the [Dell](supplier) one
    - I give my permission for this buying
    - green light on the [5k](amount)
- intent: reject_po
  examples: |
    - turn that one down, I can't approve it
    - reject [PO-309](po_number)
    - decline this requisition
    - we can't justify that spend, send it back
    - no to the [standing desks](item)
    - uh I'm not signing the [Acme](supplier) one
    - I refuse this buying
    - [$900](amount) on pens? absolutely not
- intent: track_order
  examples: |
    - PO was approved, where are the goods?
    - track [PO-6620](po_number)
    - when will my order arrive
    - [Lyreco](supplier) promised [Tuesday](date) and the loading bay's empty
    - eta [cables](item)
    - um has it been dispatched at all
    - where are now my goods
    - still waitin on that stuff, whats the holdup
- intent: confirm_receipt
  examples: |
    - mark [PO-1184](po_number) as received
    - record a goods receipt
    - the pallet turned up [this morning](date), all present
    - GRN [200](quantity) [boxes](item)
    - er just to say we've got everything from [Wurth](supplier)
    - merchandise is arrived complete
    - stuffs here, tick it off
- intent: add_supplier
  examples: |
    - No need to search, I have a vendor to set up
    - add [Kite Print](supplier) as a supplier
    - onboard a new vendor
    - found a great local firm but they're not in the system
    - vendor setup [novatek](supplier)
    - um how about getting my freelancer registered so we can use her
    - please inscribe new provider company
    - get [Bolt & Co](supplier) on our books
- intent: find_supplier
  examples: |
    - who is our approved supplier for [uniforms](item)
    - list preferred vendors
    - need [signage](item) and no idea who we normally use
    - contracted firms [packaging](item)
    - uh who am I allowed to go to for this
    - from which company we must buy [paper](item)
    - whos our go-to for couriers
- intent: budget_left
  examples: |
    - not raising an order, how much have we got to spend
    - how much budget is left
    - show remaining funds for [Q2](date)
    - can my team still afford [£7,000](amount)
    - unspent balance
    - um what's in the pot until [year end](date)
    - my department has still how much money
    - have we blown it all yet
