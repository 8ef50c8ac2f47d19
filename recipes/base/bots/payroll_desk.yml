nlu:
- intent: get_payslip
  examples: |
    - send my [March](month) payslip
    - download my payslip
    - landlord wants to see my last wage statement
    - pay stub [feb](month) pdf
    - um could you email the slip to [ana@mailbox.example](email)
    - I need paper of salary for [June](month)
    - wheres my payslp hiding
- intent: next_payday
  examples: |
    - when do we get paid, not after an advance
    - when is payday
    - what date are we paid in [December](month)
    - rent's due on the first, will my wages be in by then
    - next salary date
    - er with the bank holiday does the money land early
    - which day comes the salary of [august](month)
    - how many sleeps til we get paid
- intent: report_underpayment
  examples: |
    - I logged my overtime and my wages are still short
    - I was underpaid by [£120](amount)
    - my [April](month) pay is too low
    - worked five shifts a week but only four seem to have counted
    - [bonus](pay_item) missing
    - yeah so I'm about [300 quid](amount) short
    - you've stiffed me on my [night allowance](pay_item) again
    - salary came less than contract
- intent: report_overpayment
  examples: |
    - I wasn't underpaid, you gave me too much
    - I was overpaid
    - I received [$450](amount) too much
    - much as I'd like to keep it, my wages came through twice
    - got extra in [jan](month) by mistake
    - um there's [commission](pay_item) on here I didn't earn
    - company sent more money than correct
    - think u gave me 2 much lol
- intent: explain_deduction
  examples: |
    - Got the payslip, what's this amount taken off?
    - explain the deductions on my payslip
    - what is the [salary sacrifice](pay_item) line
    - there's a minus [38.20](amount) I don't recognise
    - [NI](pay_item) meaning
    - uh what's all this coming off between gross and net
    - for what you cut [60 euros](amount)
    - what on earth is [ADJ2](pay_item) and why am I paying it
- intent: log_overtime
  examples: |
    - log [4 hours](hours) of overtime
    - submit overtime for [Saturday](date)
    - stayed late for stocktake [last night](date), please add it
    - OT [2.5h](hours) [6 May](date)
    - um I did [three hours](hours) on top of my shift put that through
    - I worked more time [sunday](date), please write it
    - stick another [90 mins](hours) on my sheet
- intent: overtime_rate
  examples: |
    - No hours to log, just what does overtime pay
    - what is the overtime rate
    - how much do extra hours pay
    - wondering if covering [Boxing Day](date) is worth my while
    - time and a half or double?
    - er what would I get for doing [ten hours](hours) more
    - weekend work is paid how much
    - wots OT worth
- intent: request_advance
  examples: |
    - request a salary advance
    - can I get [£200](amount) of my pay early
    - boiler's died and I can't last until the end of the month
    - sub me [150](amount) til payday
    - um any chance of some of [October](month)'s wages up front
    - please give part of salary before the time
    - skint, need an advnce by [weds](date)
- intent: human
  examples: |
    - talk to a person
    - connect me to the payroll team
    - this is too complicated for a chatbot
    - agent
    - um is there somebody I could ring
    - I want speak with real worker
    - enough, get me someone with a pulse
