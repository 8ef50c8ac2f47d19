nlu:
- intent: search_clothes
  examples: |
    - show me [red](colour) [dresses](garment)
    - find [jeans](garment) under [£40](budget)
    - my [coat](garment) has had it and winter's coming
    - [linen](fabric) [shirts](garment) mens
    - um I'm after some sort of [cardigan](garment) in [navy](colour)
    - got any peng [hoodies](garment)
    - I search [skirt](garment) maximum [30 euros](budget)
- intent: size_advice
  examples: |
    - Not bothered about the fabric, does it run small?
    - what size should I get
    - show the size guide
    - I'm usually a [12](size) but broad in the shoulder
    - [blazer](garment) true to fit?
    - er do your things come up small
    - between [M](size) and [L](size) help
    - italian [44](size) corresponds to what
- intent: check_availability
  examples: |
    - do you have this in [XL](size)
    - is the [green](colour) [jumpsuit](garment) in stock
    - please say there's an [8](size) left
    - [black](colour) [petite](size) available?
    - um does the [Oxford Street](store) shop have any
    - still got these or all gone
    - remains some piece in [beige](colour)?
- intent: restock_alert
  examples: |
    - I know it's sold out, ping me when it's back
    - notify me when it is back in stock
    - set a restock alert for size [16](size)
    - gutted I missed the [trench](garment), give me a shout if more come
    - waitlist [lilac](colour)
    - uh can you text me once it's in again
    - ping me wen it drops
    - advise me at the return of this article
- intent: outfit_advice
  examples: |
    - what should I wear to a [wedding](occasion)
    - suggest an outfit
    - [job interview](occasion) on Monday and I'm clueless
    - what goes w [mustard](colour) [trousers](garment)
    - um I need a look for a [first date](occasion)
    - style me
    - how I must dress for [funeral](occasion)
- intent: care_instructions
  examples: |
    - Nothing wrong with the jumper, how do I wash it?
    - how do I wash [silk](fabric)
    - show care instructions
    - cut the label out and now I'm scared of shrinking it
    - [jumper](garment) tumble dry ok?
    - er can you iron [velvet](fabric)
    - will it survive the machine
    - at which degrees I clean the [wool](fabric)
- intent: ask_material
  examples: |
    - what is this made of
    - is the [blouse](garment) pure [cotton](fabric)
    - synthetics make me itch, what's in it
    - fabric composition
    - um is that real [leather](fabric)
    - any [polyester](fabric) in these
    - of which tissue it is
- intent: reserve_in_store
  examples: |
    - reserve this in store
    - hold a [small](size) at [Leeds](store)
    - put one behind the till, I'll try it on after work
    - set aside [gilet](garment) [westfield](store)
    - uh don't let anyone buy it before I get there
    - save us one at [Bullring](store)
    - guard it for me in the boutique
- intent: faulty_garment
  examples: |
    - sizing was spot on but the seam has split
    - my item is faulty
    - the zip on my [parka](garment) broke
    - wore it once and the seam split
    - hole in new [leggings](garment)
    - um the dye's come off all over me
    - buttons pinged off, shoddy tat
    - the cloth has defect of factory
- intent: add_wishlist
  examples: |
    - save it to my favourites rather than holding it in the shop
    - add this to my wishlist
    - save the [pink](colour) [scarf](garment) to favourites
    - can't afford it till payday but don't want to lose the page
    - heart it
    - er bookmark that one
    - stick it on me birthday list
    - memorize between my preferred
