nlu:
- intent: move_stock
  examples: |
    - move [Persil pods](product) from [A-12-3](from_bin) to [C-04-1](to_bin)
    - relocate [40](quantity) [Oatly](product) to [D7](to_bin)
    - into [mezz 2](to_bin) out of [b-09](from_bin)
    - [f3](from_bin) to [g8](to_bin)
    - [bay 6](to_bin) is where the [nuts and bolts](product) in [rack 11](from_bin) should live
    - uh shifting [twelve](quantity) [duracell aa](product) off [e-2](from_bin)
    - putting this pallet somewhere else
- intent: locate_item
  examples: |
    - where is [WD-40](product)
    - find the bin for [Yorkshire Tea](product)
    - [cream of tartar](product) location
    - walked every aisle and can't see the [gorilla tape](product)
    - [lego duplo](product) is kept where
    - where'd nights put the [henkel](supplier) stuff off [po-7716](po_number)
    - which aisle
- intent: check_quantity
  examples: |
    - how many [Nutella jars](product) do we have
    - stock level for [Fairy Liquid](product)
    - [bic biros](product) on hand?
    - have we enough [salt and pepper mills](product) to cover [300](quantity)
    - are we low on [maggi cubes](product)
    - whats the system showing for [kikkoman](supplier) [soy sauce](product)
    - how much is left
- intent: receive_delivery
  examples: |
    - receive [PO-20418](po_number) from [Unilever](supplier)
    - book in [96](quantity) [Heinz beans](product)
    - [procter and gamble](supplier) just arrived
    - [po 5531](po_number) is here
    - unloaded [sixty](quantity) [tilda basmati](product) into [dock 1](to_bin) all good
    - lorry from [müller](supplier) is tipped, put [k-908](po_number) on the system
    - goods in, all present
- intent: report_damage
  examples: |
    - report [8](quantity) damaged [Pyrex dishes](product)
    - log damage on [PO-6642](po_number)
    - [perrier](product) arrived broken
    - forklift speared [three](quantity) [dulux tins](product)
    - [black and decker](supplier) pallet crushed
    - rain got at the [andrex](product) its mush
    - whole case is a write off
- intent: report_shortage
  examples: |
    - [PO-3309](po_number) is short by [24](quantity)
    - report a short delivery from [Nestlé](supplier)
    - [tabasco](product) missing from load
    - [tate and lyle](supplier) sent [ten](quantity) fewer than the note says
    - paperwork lists [marmite](product) but there's none on [z-114](po_number)
    - [barilla](supplier) shorted us again
    - we didn't get it all
- intent: reorder
  examples: |
    - reorder [200](quantity) [Kleenex](product)
    - raise a purchase order with [3M](supplier)
    - [shrink wrap](product) is nearly gone get more
    - another [500](quantity) [jiffy bags](product)
    - tell [johnson and johnson](supplier) we want [72](quantity) [baby oil](product)
    - same again as [po-1850](po_number)
    - buy some in
- intent: print_label
  examples: |
    - print a label for [Red Bull](product)
    - print [15](quantity) barcodes for [PO-9274](po_number)
    - sticker on the [cif cream](product) won't scan, run me a new one
    - [six](quantity) tags pls
    - [haribo starmix](product) needs fresh stickers
    - er spit out pallet tickets for the [mondelez](supplier) lot
    - relabel this
- intent: repeat
  examples: |
    - repeat that
    - say it again
    - eh?
    - too loud in here didn't catch it
    - come again
    - one more time pls
    - sorry what was that
