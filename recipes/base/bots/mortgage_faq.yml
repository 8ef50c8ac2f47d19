nlu:
- intent: overpayment_limit
  examples: |
    - how much can I overpay each year
    - what is the overpayment allowance
    - inherited [£15,000](amount), can all of it go on the house
    - max extra on a [five year fix](product)
    - um is it [ten percent](percent) I'm allowed or more
    - until which sum I can pay additional
    - wheres the ceiling on chucking money at it
- intent: how_to_overpay
  examples: |
    - I know the limit, how do I actually make the extra payment?
    - how do I make an overpayment
    - what ways can I pay extra
    - I've [£500](amount) ready but don't know where to send it
    - overpay by app or phone?
    - er what are the steps for putting in a lump sum on [Friday](date)
    - by which method I give additional money
    - cant see a button for paying more anywhere
- intent: early_repayment_fee
  examples: |
    - what is the early repayment charge
    - is there a penalty for paying off my [tracker](product)
    - might sell in [May](date), will leaving the deal cost me
    - ERC [18 months](duration) left
    - um do you fine people for clearing it ahead of time
    - if I finish before, I must pay punishment?
    - is it true you'd sting me [3%](percent) for getting out
- intent: interest_saved
  examples: |
    - how much interest would overpaying save
    - what do I save by paying [£100](amount) extra a month
    - trying to see if it's actually worth doing at [4.5%](percent)
    - overpay savings calc
    - uh how much better off would I be over [twenty years](duration)
    - what is my profit if I pay more
    - wud [2k](amount) even dent the interest
- intent: term_or_payment
  examples: |
    - does overpaying reduce my term or my monthly payment
    - will my instalments go down after an overpayment
    - I'd rather finish by [2035](date) than have smaller bills, which happens
    - shorter term vs lower monthly
    - um after [five thousand](amount) goes in does the direct debit stay the same
    - extra money makes less years or less each month?
    - so does it knock time off or what
- intent: get_overpayment_back
  examples: |
    - overpaid a while ago and now I need that cash again
    - can I get an overpayment back
    - is it possible to borrow back extra payments
    - what if I put in [£8,000](amount) and then lose my job and need it
    - redraw on [offset](product)?
    - er once it's in is it gone for good
    - the additional money can return to me?
    - paid extra in [jan](date) n regret it, any take-backs
- intent: allowance_reset
  examples: |
    - Not how much the allowance is, when does it start afresh
    - when does my allowance reset
    - what date does the overpayment year start
    - I've hit this year's cap, how long until I can go again
    - calendar yr or anniversary
    - um do I get a fresh limit on [1 January](date)
    - from which day counts the new year for limit
    - completed in [October](date) so is that when it rolls over
- intent: payment_holiday_rules
  examples: |
    - Can I take a break from payments? Overpaying is the last thing on my mind
    - am I eligible for a payment holiday
    - what are the rules on pausing payments
    - baby due in [July](date), do you let people skip a few
    - break [3 months](duration) allowed?
    - uh since I'm ahead could I miss one
    - is permitted to not pay for [eight weeks](duration)
    - do u do breathers on a [buy to let](product)
- intent: deal_ending
  examples: |
    - what happens when my [fixed rate](product) ends
    - what rate do I go on after my deal
    - mine's up in [September](date) and I don't know what comes next
    - deal expiry then SVR?
    - um when the [1.9%](percent) runs out what then
    - after [two years](duration) period finish, how it continues
    - do i get dumped on some awful rate at the end
- intent: porting
  examples: |
    - We're not repaying early, can the mortgage move house with us
    - can I port my mortgage
    - can I keep my deal if I move house
    - found a place in [Norwich](place) and would hate to lose this rate
    - portable [discount deal](product)?
    - er does the loan come with us to [Devon](place)
    - same credit can go to new home?
    - upping sticks, can i take it along
