nlu:
- intent: cancel_order
  examples: |
    - cancel my order
    - cancel order [W10442](order)
    - my toddler got hold of the phone and bought a [trampoline](product)
    - stop [99310](order) dont ship
    - um I clicked pay and instantly regret it
    - seen it cheaper, forget mine
    - annul the command I made
- intent: change_quantity
  examples: |
    - don't cancel the order, I just want fewer
    - change the quantity in my order
    - change [2](old_quantity) [mugs](product) to [4](quantity)
    - I meant [one](quantity), not [eleven](old_quantity)
    - qty [6](quantity) on [W7781](order)
    - er could you make it a couple more of the [notebooks](product)
    - ordered way 2 many, halve it
    - augment the units please
- intent: order_status
  examples: |
    - Has it shipped? Not looking to cancel
    - what is my order status
    - has order [30958](order) shipped
    - paid ages ago and it still says processing
    - dispatched?
    - um any news on my [yoga mat](product)
    - r u ever gonna send it
    - my purchase is in travel already?
- intent: apply_coupon
  examples: |
    - apply a discount code
    - use code [SAVE15](coupon)
    - your newsletter gave me [WELCOME5](coupon), take that off the total
    - promo [spring20](coupon)
    - uh I've a voucher I'd like to put in
    - whack [FREESHIP](coupon) on
    - I want utilise my bonus ticket
- intent: coupon_failed
  examples: |
    - Card went through okay, it's the voucher that got rejected
    - my discount code does not work
    - [VIP30](coupon) says invalid
    - entered it and the total didn't move
    - voucher expired?? only just got it
    - um it keeps rejecting [bday10](coupon)
    - ur promos r a con, error every time
    - system refuses my coupon
- intent: payment_failed
  examples: |
    - my payment failed
    - I can't pay with [Apple Pay](method)
    - the wheel spins and dumps me back at the basket
    - [klarna](method) error checkout
    - er it won't go through at the last step
    - tryin to give u money and u wont take it
    - transaction is denied always
- intent: payment_options
  examples: |
    - what payment methods do you accept
    - do you take [PayPal](method)
    - could I split the cost over a few months
    - [cash on delivery](method)?
    - um is [Amex](method) all right with you
    - how can ppl pay here
    - is possible with [crypto](method)
- intent: reset_password
  examples: |
    - reset my password
    - send a reset link to [jo@example.com](email)
    - haven't shopped here in years and can't remember how I log in
    - forgot pw
    - uh locked out it's [d.khan@example.org](email)
    - none of my usual ones work, need a new one
    - I lost my key word of access
- intent: delete_account
  examples: |
    - I don't want a password reset, I want the account gone
    - delete my account
    - close the account for [li.wei@example.net](email)
    - I want no trace of me left in your system
    - gdpr erase
    - um I won't be back so get rid of my profile
    - nuke my login
    - eliminate my user for always
- intent: unsubscribe
  examples: |
    - Keep my account, only stop the emails
    - unsubscribe from emails
    - remove [pat77@example.com](email) from the newsletter
    - three sale alerts a day is too much
    - STOP marketing
    - er keep my account but no more offers please
    - quit spamming me
    - not send publicity
