nlu:
- intent: book_shoot
  examples: |
    - book a [newborn](shoot_type) shoot on [Monday](date)
    - book [Aiko Brandt](photographer) for [headshots](shoot_type)
    - [mother and baby](shoot_type), [4 may](date)
    - just got engaged and we'd love pictures at [isle of harris](place)
    - um could [tomás](photographer) do our [quinceañera](shoot_type)
    - come snap us at [9 regent quay](place)
    - need some pics taken
- intent: reschedule
  examples: |
    - move my shoot from [Tuesday](old_date) to [Friday](date)
    - reschedule [PH-220](ref) to [8 June](date)
    - [the 12th](date) instead of [the 5th](old_date)
    - [saturday](old_date) looks stormy, try [sunday](date)?
    - toddler's spotty so push the [cake smash](shoot_type) back
    - make it [july](date) not [april](old_date)
    - another day pls
- intent: cancel_shoot
  examples: |
    - cancel booking [PH-871](ref)
    - cancel my [maternity](shoot_type) session
    - tell [nneka](photographer) not to come
    - [tomorrow](date) is off
    - we split up so no [couples](shoot_type) pics at [kew gardens](place)
    - scrap [s-409](ref)
    - dont want it any more
- intent: retouch
  examples: |
    - retouch [IMG_2041](photo)
    - edit the background of [DSC0093](photo)
    - [img 77](photo) has red eye
    - can [jean-yves](photographer) lose the bin in [frame 16](photo)
    - smooth my chin on the [corporate](shoot_type) ones
    - brighten [a-305](photo)
    - photoshop my ex out
- intent: order_prints
  examples: |
    - order prints of [IMG_5518](photo)
    - print [DSC4402](photo) on canvas
    - [shot 9](photo) deserves a spot on the wall
    - [b-112](photo), framed
    - nan wants paper copies of the [graduation](shoot_type) set
    - hardback album from [ph 664](ref) pls
    - can i buy enlargements
- intent: gallery_ready
  examples: |
    - are the photos for [PH-305](ref) ready
    - when will my [wedding](shoot_type) gallery be online
    - [farah el-masri](photographer) hasn't sent anything
    - [k-93](ref) uploaded?
    - dying to see the ones from [cliffs of moher](place)
    - we were in [last week](date) still no link
    - how long till we see them
- intent: ask_price
  examples: |
    - how much is a [family](shoot_type) shoot
    - what does [Dara Quinn](photographer) charge
    - [passport](shoot_type) price
    - is travel to [loch lomond](place) extra
    - whats a [bar mitzvah](shoot_type) cost on [new year's eve](date)
    - [boudoir](shoot_type) rates?
    - what would i be paying
- intent: complain
  examples: |
    - I want to complain about [Rob Steele](photographer)
    - booking [PH-998](ref) was very poor
    - [sven](photographer) was rude
    - [christening](shoot_type) came out all blurry
    - left freezing at [albert dock](place) for an hour, not ok
    - [yesterday](date) was a shambles
    - so disappointed with you lot
- intent: affirm
  examples: |
    - yes
    - confirm
    - yep perfect
    - totally
    - that works
    - sure thing
    - oh yes do
