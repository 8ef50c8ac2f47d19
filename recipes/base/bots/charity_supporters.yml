nlu:
- intent: donate_once
  examples: |
    - a single gift, not a monthly one
    - donate [£25](amount)
    - make a one-off gift to the [flood appeal](campaign)
    - saw the news tonight and want to send something
    - [50](amount) for [winter shelter](campaign)
    - um just a single [twenty](amount) in memory of [Joan Price](name)
    - I like give money one time
    - lemme chip in a [fiver](amount)
- intent: start_regular_gift
  examples: |
    - set up a monthly donation
    - give [£10](amount) every month
    - I'd like to support [clean water](campaign) on an ongoing basis
    - recurring [8](amount) from [1 May](date)
    - er sign me up as one of your regular givers
    - I want help each month automatic
    - take a bit every payday
- intent: change_regular_gift
  examples: |
    - I don't want to stop giving, only lower the amount
    - change my monthly gift from [£6](old_amount) to [£12](amount)
    - adjust my regular donation
    - I can spare a little more these days than the [£3](old_amount) you get
    - lower dd to [4](amount)
    - um keep it going but make it [fifteen](amount)
    - I want different sum for my every month
    - double wot i give
- intent: stop_regular_gift
  examples: |
    - cancel my monthly donation
    - stop my direct debit after [June](date)
    - I'm retiring and sadly can't carry on giving
    - end the [£7](old_amount) a month
    - uh please don't take any more
    - I finish my support, sorry
    - your doorstep guy pressured me into this, I want out
- intent: donation_receipt
  examples: |
    - I've donated already and need proof for my taxes
    - send me a donation receipt
    - I need a giving statement for [2025](date)
    - my accountant wants proof of the [£500](amount)
    - tax letter pls
    - um could I have something in writing for what I gave in [April](date)
    - I need certificate of my gift
    - never got a reciept
- intent: volunteer
  examples: |
    - Can't give money, but I can give my time
    - I want to volunteer
    - volunteering roles in [Cardiff](town)
    - no cash to spare but I've free time on [Saturdays](date)
    - help out shop [luton](town)
    - er do you need an extra pair of hands
    - I can work for you without salary
    - up for mucking in with the [soup run](campaign)
- intent: donate_goods
  examples: |
    - I'm no fundraiser, but I have bags of clothes for you
    - I want to donate [clothes](goods)
    - where can I drop off items
    - clearing mum's house and there are boxes of [crockery](goods)
    - [toys](goods) collection [Exeter](town)
    - um would you take some [blankets](goods) off my hands
    - I have old things for give you
    - got a ton of stuff u can have
- intent: fundraise
  examples: |
    - I want to fundraise for you
    - send a sponsorship pack
    - running a marathon in [October](date) and would love to do it in your name
    - bake sale, target [£300](amount)
    - uh our office wants to do a quiz night for the [hospice fund](campaign)
    - I will collect money from friends with event
    - shavin my head 4 u lot, how do i get a page
- intent: where_money_goes
  examples: |
    - how are donations spent
    - what percentage goes to the cause
    - I'd like to be sure it reaches people in [Malawi](town) and not an office
    - admin costs?
    - um what does [thirty pounds](amount) actually achieve
    - for what you use my gift
    - bet it all goes on the CEO's salary
