nlu:
- intent: alter_size
  examples: |
    - take in my [trousers](garment) from [36](old_size) to [33](new_size)
    - resize a [sherwani](garment) to [42](new_size)
    - make it a [10](new_size), it's a [14](old_size)
    - [mother of the bride dress](garment) is too tight
    - lost weight and my [hugo boss](brand) [suit](garment) hangs off me
    - [large](old_size) to [medium](new_size)
    - can u let the waist out
- intent: mend
  examples: |
    - mend my [kilt](garment)
    - repair a [Barbour](brand) [jacket](garment)
    - [áo dài](garment) has ripped
    - moths got my [dolce and gabbana](brand) [cardigan](garment)
    - zip's gone on the [parka](garment) need it by [friday](date)
    - um split my [levi's](brand) right up the back
    - patch a hole
- intent: order_bespoke
  examples: |
    - make me a [three-piece suit](garment) in [Harris tweed](fabric)
    - order a custom [kaftan](garment) for [June](date)
    - [crêpe de chine](fabric) [blouse](garment), from scratch
    - brought [kente](fabric) from home and dream of a [waistcoat](garment)
    - nothing off the peg fits, cut me a [morning coat](garment)
    - i want you sew new [salwar kameez](garment) by [eid](date)
    - made to measure please
- intent: book_fitting
  examples: |
    - book a fitting on [Thursday](date)
    - I need a fitting for my [lehenga](garment)
    - measure me [tomorrow](date)?
    - could i pop in [the 9th](date) to get the [tuxedo](garment) pinned
    - try-on for [t-448](ticket)
    - free [sat](date) if you want me in with the tape
    - when can i come and try it
- intent: is_it_ready
  examples: |
    - is ticket [T-2096](ticket) ready
    - have you finished my [overcoat](garment)
    - [a731](ticket) done?
    - [burberry](brand) [trench](garment) has been with you since [march](date)
    - just checking how the [velvet](fabric) one's coming on
    - er any news on [t 915](ticket) the [hanbok](garment)
    - can i collect yet
- intent: ask_price
  examples: |
    - how much to hem [jeans](garment)
    - what does a [linen](fabric) [shirt](garment) cost
    - [cashmere](fabric) per metre
    - is relining a [max mara](brand) expensive
    - what'll i owe on [b-160](ticket)
    - rough figure for a [ball gown](garment) in [duchess satin](fabric)
    - your rates?
- intent: complain_work
  examples: |
    - I am unhappy with the work on [T-5573](ticket)
    - you ruined my [saree](garment)
    - [chinos](garment) came back lopsided
    - scorch mark on the [raw silk](fabric), unbelievable
    - asked for [32](new_size) and my [paul smith](brand) is still a [34](old_size)
    - stitching from [last week](date) already unravelled
    - botched job
- intent: fabric_swatches
  examples: |
    - send me a swatch of [prince of wales check](fabric)
    - can I get [Loro Piana](brand) samples
    - [seersucker](fabric) cuttings?
    - torn between [mohair](fabric) and [flannel](fabric), post me a bit of each
    - want to feel the [ankara](fabric) before you cut my [jumpsuit](garment)
    - a scrap of [herringbone](fabric) to match my shoes pls
    - let me borrow the cloth book
- intent: goodbye
  examples: |
    - bye bye
    - goodbye
    - must run
    - toodle-oo
    - cya
    - good day to you, i'm off
    - nothing else, take care
