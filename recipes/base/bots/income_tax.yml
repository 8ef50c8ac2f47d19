nlu:
- intent: file_return
  examples: |
    - file my tax return
    - submit my return for [2024](tax_year)
    - receipts are all in a pile, let's get it over with
    - self assessment [23/24](tax_year) start
    - um I made [31,000](amount) freelancing and need to declare it
    - time 2 do me taxes
    - I want present my annual declaration
- intent: ask_deadline
  examples: |
    - When is it due? I'm not requesting an extension.
    - when is the filing deadline
    - when is the [2025](tax_year) return due
    - how long can I keep putting this off
    - cutoff paper forms
    - er is it [31 January](date) or have I made that up
    - last day 2 send it?
    - until when is the term
- intent: request_extension
  examples: |
    - request a filing extension
    - extend my deadline to [15 October](date)
    - I've been in hospital and won't get the forms done in time
    - more time pls [UTR88201](tax_id)
    - um my accountant's vanished can I have a few extra weeks
    - cut me some slack till [march](date)
    - I beg a prorogation
- intent: refund_status
  examples: |
    - Return's filed. Where's my refund?
    - where is my tax refund
    - check my refund for [2022](tax_year)
    - your letter promised [£612](amount) and it hasn't landed
    - rebate eta
    - quick to take it, slow to give it back, aren't you
    - uh has my overpayment been sent yet
    - when arrives the devolution
- intent: pay_tax
  examples: |
    - pay my tax bill
    - pay [£2,400](amount) on account [4410293](tax_id)
    - I'd like to be square with you before the weekend
    - settle in full
    - um ready to hand over the [nine hundred](amount)
    - go on then take ur cut
    - I transfer now my debt
- intent: instalment_plan
  examples: |
    - I don't need longer to file, I need to spread the payments
    - set up a payment plan
    - pay in instalments over [12 months](duration)
    - I haven't got it all in one go
    - [£150](amount) a month ok?
    - er could we spread it across [half a year](duration)
    - lemme chip away at it
    - divide my debt in small parts
- intent: ask_deductible
  examples: |
    - can I deduct [mileage](expense)
    - which expenses are deductible
    - bought a [laptop](expense) for work, does that bring the bill down
    - [childcare](expense) allowable?
    - um do [union fees](expense) count for anything
    - can i write off me [tools](expense)
    - the [donations](expense) reduce the impost?
- intent: amend_return
  examples: |
    - fix the return I sent rather than file a new one
    - amend my return
    - correct my [2021](tax_year) return
    - already sent it, then found another payslip
    - typo, should be [4,500](amount)
    - so um I left [rent](expense) off the one I filed
    - messed up box 7 can i fix it
    - my sent declaration contains error
- intent: report_scam
  examples: |
    - I'm not actually due a refund, I got a fake text saying so
    - report a scam message
    - I received a phishing email in your name
    - a man rang threatening arrest unless I bought gift cards
    - dodgy text, link, [£289](amount) rebate
    - um I got a voicemail [yesterday](date) and I don't think it was really you
    - sum1 pretending 2 be the taxman
    - false inspector asked my passwords
