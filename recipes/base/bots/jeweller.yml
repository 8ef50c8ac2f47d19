nlu:
- intent: resize_ring
  examples: |
    - resize my [wedding band](piece) from [M](old_size) to [P](new_size)
    - I need my [signet ring](piece) resized
    - make it a [7](new_size), it's a [9](old_size) now
    - [eternity ring](piece) keeps slipping off
    - [k](old_size) to [L and a half](new_size)
    - um [gran's sapphire](piece) needs going up to [R](new_size) from [n](old_size)
    - won't go over my knuckle
- intent: engrave
  examples: |
    - engrave [Forever and Always](inscription) on the [locket](piece)
    - add the inscription [A & J 2027](inscription)
    - [love of my life](inscription) should go inside the [bangle](piece)
    - write [mo chroí](inscription)
    - could the back of the [seiko](brand) say [well done kiddo](inscription)
    - i want letters [para siempre](inscription) on [cufflinks](piece)
    - can you put her initials on
- intent: repair
  examples: |
    - repair my [rope chain](piece)
    - fix a [Tag Heuer](brand) [watch](piece)
    - [string of pearls](piece) snapped
    - [omega](brand) has stopped
    - a stone dropped out of my [tiffany](brand) [pendant](piece), can you sort it
    - clasp on the [mangalsutra](piece) wont shut
    - it's bent and needs mending
- intent: repair_status
  examples: |
    - is ticket [J-2204](ticket) ready
    - check on my [Rolex](brand) repair
    - [5581b](ticket) done yet?
    - [charm bracelet](piece) has been with you weeks, any progress
    - er ringing about [j-871](ticket) the [longines](brand)
    - can i come get my [anklet](piece) or is it still on the bench
    - heard nothing from the workshop
- intent: valuation
  examples: |
    - value my [Cartier](brand) [brooch](piece)
    - book a valuation on [Friday](date)
    - insurers want a figure for the [emerald choker](piece)
    - [patek philippe](brand) worth?
    - inherited a [van cleef and arpels](brand) [necklace](piece) no clue what it's worth
    - could someone appraise my [jade bi](piece) [tomorrow](date)
    - is it precious or tat
- intent: sell_item
  examples: |
    - I want to sell my [gold sovereign](piece)
    - do you buy [Breitling](brand) watches
    - wedding's off, take this [solitaire](piece) off my hands
    - cash for [pandora](brand)
    - bringing a [curb chain](piece) in [monday](date) to get rid
    - wanna flog my [bulgari](brand) [hoops](piece)
    - make me an offer for scrap
- intent: commission
  examples: |
    - commission a custom [engagement ring](piece)
    - design a bespoke [tiara](piece) by [1 June](date)
    - got a sketch of a [tree of life pendant](piece), could your goldsmith make it
    - one-off [nose pin](piece)
    - nothing in the window's right, i want a [claddagh](piece) made from scratch for [christmas](date)
    - craft me a [torque](piece) to my own pattern
    - something nobody else has, handmade
- intent: cancel_job
  examples: |
    - cancel ticket [J-9930](ticket)
    - cancel the work on my [pocket watch](piece)
    - quote's too steep, leave the [tissot](brand) as it is
    - halt [4402c](ticket)
    - dont put [yours truly](inscription) on after all
    - [j-65](ticket) shouldn't go ahead, i'll fetch it untouched [thursday](date)
    - changed my mind down tools
- intent: greet
  examples: |
    - hi
    - good afternoon
    - hello hello
    - heya
    - anybody at the counter
    - salaam
    - um morning
