nlu:
- intent: need_to_file
  examples: |
    - Do I even have to do one? Never mind the deadline
    - do I need to file a tax return
    - who has to do self assessment
    - made [£1,400](amount) from [dog walking](income_source), does the taxman need to hear
    - return required [rental](income_source)?
    - um I'm employed but do a bit on the side does this apply to me
    - I am obligated to declare or no
    - do i srsly have to bother for [600 quid](amount)
- intent: filing_deadline
  examples: |
    - when is the filing deadline
    - when is the [2024/25](tax_year) return due
    - I'm away until [20 January](date), will I still be in time to send it
    - last day submit paper form
    - er how long have I got to get it in
    - until when I can deliver declaration
    - how late can i leave it lol
- intent: late_penalty
  examples: |
    - what is the penalty for filing late
    - how much is the fine after [three months](duration)
    - missed the cutoff and I'm dreading what it'll cost
    - [2 days](duration) overdue charge
    - um what do they do to you if [2022](tax_year) never went in
    - which punishment for delay
    - how bad am i gonna get stung
- intent: appeal_penalty
  examples: |
    - I know what the penalty is, how do I fight it?
    - how do I appeal a penalty
    - can I contest the [£100](amount) fine
    - I was in hospital all [December](date), surely that counts as an excuse
    - waive late charge
    - uh is there a way to get that fine overturned
    - I disagree the punishment, where to protest
    - your site crashed and I get fined? how do I fight this
- intent: amend_return
  examples: |
    - It wasn't late, it had a mistake, can I correct it
    - how do I amend my return
    - can I correct my [2023-24](tax_year) return
    - hit submit and then remembered my [dividends](income_source)
    - typo in filed form
    - um I sent it [last week](date) with a wrong figure what now
    - declaration has mistake, is possible repair
    - left off [£750](amount) oops can i redo it
- intent: deductible
  examples: |
    - can I deduct my [laptop](expense)
    - what expenses are allowable
    - I work from the spare room, does [heating](expense) count
    - write off [fuel](expense)?
    - er would [work boots](expense) come off my profit
    - which costs I can subtract
    - can i put my [phone bill](expense) thru the business
- intent: how_to_pay
  examples: |
    - filed already, how do I send the money
    - how do I pay my tax bill
    - which payment methods are accepted
    - I've the [£2,300](amount) ready, where does it go
    - cheque ok?
    - um what account do I send it to
    - in what way I give the tax money
    - trying to hand you cash and can't find how
- intent: instalments
  examples: |
    - can I pay in instalments
    - is there a payment plan
    - owe [£5,000](amount) and haven't got it all at once
    - spread over [12 months](duration)
    - uh could I do a bit each month till [August](date)
    - is possible divide the tax in parts
    - no way i can cough up in one go
- intent: refund_timing
  examples: |
    - how long does a tax refund take
    - when will I get my rebate
    - it said I'm owed [£410](amount) and that was [six weeks](duration) ago
    - repayment eta [2021/22](tax_year)
    - um filed on [9 April](date) when should the money show
    - after how many days state returns my money
    - quick to take it, slow to give it back, how much longer
- intent: record_keeping
  examples: |
    - Refund's arrived, how long must I keep the paperwork
    - how long must I keep records
    - do I need to retain receipts
    - the loft's full of paperwork from [2016](tax_year), can I shred it
    - keep invoices [5 yrs](duration)?
    - er are photos enough or do I hang on to originals
    - old documents I must conserve how long
    - when can i bin my [ebay](income_source) statements
