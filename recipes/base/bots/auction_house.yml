nlu:
- intent: place_bid
  examples: |
    - bid [£400](max_bid) on lot [118A](lot)
    - place a bid on [Harbour at Dusk](work)
    - start me at [200](min_bid) and go as far as [650](max_bid) for [girl with a red fan](work)
    - no higher than [3k](max_bid), open with [1200](min_bid)
    - [90 quid](max_bid), lot [52](lot)
    - um i've got to have that [oyelaran-smith](artist) put me down for [two thousand](max_bid)
    - i want make offer for this one
- intent: withdraw_bid
  examples: |
    - withdraw my bid on lot [301](lot)
    - cancel my bid for [Study of Hands and Feet](work)
    - [the salt marsh](work) won't fit my wall after all, count me out
    - pull out of [77b](lot)
    - wife saw i offered [£5,500](max_bid) for the [Nguyen Gia Tri](artist), undo it pls
    - [lot's wife](work) was a misclick take my name off it
    - i dont wanna be in the running any more
- intent: ask_estimate
  examples: |
    - what is the estimate for lot [19](lot)
    - how much is [Pears and Pewter](work) expected to fetch
    - [clarice cliff](artist) guide price
    - will [winter in lviv](work) by [olha bondar](artist) go for a lot
    - ballpark on [244](lot)?
    - er what sort of money should i expect to need for the [de la cruz](artist)
    - how high do your experts think it'll go
- intent: consign_item
  examples: |
    - I want to sell a painting by [Amrita Sher-Gil](artist)
    - consign [Boats of Essaouira](work) to your next sale
    - gran left us a [lucie rie](artist) bowl and we'd rather have the cash
    - selling my [hokusai](artist)
    - [three sisters](work) has sat in my attic for years, could you find it a buyer
    - can u put my etching under the hammer on [14 May](date)
    - got some old silver to flog
- intent: condition_report
  examples: |
    - send a condition report for lot [86](lot)
    - what condition is [Man of the Dunes](work) in
    - [blue orchard](work) looks cracked in the photo, is it
    - [410c](lot) any restoration?
    - has the [jean-luc ferrand](artist) been relined or touched up
    - uh chips hairlines anything i should know on [163](lot)
    - is it in good nick
- intent: book_viewing
  examples: |
    - book a viewing on [Friday](date)
    - I'd like to view lot [27](lot) on [3 June](date)
    - need to see [night and the river](work) with my own eyes first
    - preview slot [tomorrow](date)
    - in town [next tues](date), could i pop in and look at the [el anatsui](artist)
    - is possible i come to watch the [Kuroda](artist) in person
    - let me come and have a look round
- intent: arrange_shipping
  examples: |
    - ship lot [205](lot) to [14 Rue des Martyrs](address)
    - deliver my purchase on [Monday](date)
    - [the long field](work) is too big for my car, send it to [8 alder close](address)
    - courier to [22b king's parade](address)
    - can't collect so [Calle Mayor 61](address) please, [the 9th](date) if poss
    - [93](lot) needs crating and bringing to me
    - how about you just post what i won
- intent: report_damage
  examples: |
    - lot [140](lot) arrived damaged
    - report transit damage to [Vase of Irises](work)
    - [fox and hounds](work) arrived broken
    - opened the crate [yesterday](date) and the [ben enwonwu](artist) has a tear right across it
    - [68d](lot) smashed
    - your clowns dropped my [bernard leach](artist) jug on the doorstep
    - frame in bits when it got here
- intent: thanks
  examples: |
    - thank you
    - thanks for your help
    - ta very much
    - you've been a gem
    - much obliged
    - thx
    - oh lovely appreciate that
