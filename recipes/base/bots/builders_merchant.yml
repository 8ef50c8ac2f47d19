nlu:
- intent: order_materials
  examples: |
    - order [20 bags](quantity) of [cement](material) to [14 Quarry Road](site)
    - I need [plasterboard](material) on [Monday](date)
    - [two tonnes](quantity) [sharp sand](material)
    - chippies are stood idle, get [tongue and groove](material) over to [plot 7 kiln meadow](site)
    - er [six rolls](quantity) of [rockwool](material) for [tomorrow](date)
    - send us some [plaster of paris](material)
    - stick a load on the account
- intent: substitute
  examples: |
    - replace [OSB](old_material) with [marine ply](material)
    - change order [BM-5520](order_ref) to [Celotex](material)
    - [lime mortar](material) instead of [mastercrete](old_material)
    - architect vetoed [concrete tiles](old_material), it's [welsh slate](material) now
    - make it [oak](material) not [redwood](old_material)
    - [pea gravel](old_material) out [cotswold chippings](material) in
    - same order different product
- intent: move_delivery
  examples: |
    - move delivery [BM-1093](order_ref) to [Friday](date)
    - reschedule the [bricks](material) for [8 June](date)
    - rained off, hold the [readymix](material) till [weds](date)
    - [k4471](order_ref) [next week](date) instead
    - nobody's at [3 weavers court](site) until [the 19th](date) so come then
    - can the [trusses](material) come a bit sooner
    - push our drop back
- intent: chase_delivery
  examples: |
    - where is order [BM-7708](order_ref)
    - when will the [timber](material) arrive
    - [lintels](material) haven't shown
    - four lads waiting at [62 gasworks lane](site), where's your wagon
    - [d-221](order_ref) eta
    - [thermalites](material) were promised [this morning](date) come on
    - is the driver close
- intent: report_damaged
  examples: |
    - [12 sheets](quantity) of [MDF](material) arrived damaged
    - report breakages on [BM-3364](order_ref)
    - [porcelain slabs](material) arrived broken
    - [multi-finish](material) came rock hard
    - your hiab dropped [a pallet](quantity) at [9 priory mews](site) half are cracked
    - [c24 joists](material) are bent like bananas
    - it's all smashed mate
- intent: return_surplus
  examples: |
    - return [5 bags](quantity) of [postcrete](material)
    - collect unused materials from [27 Dene Bank](site)
    - over-ordered [fence panels](material), credit me?
    - leftover [guttering](material) going back
    - job's done and [ten lengths](quantity) from [bm-48](order_ref) were never touched
    - will u take the spare [damp proof membrane](material) off us [thursday](date)
    - got loads extra to give back
- intent: ask_price
  examples: |
    - how much is [rebar](material)
    - price for [1000](quantity) [London stocks](material)
    - [type 1](material) per tonne
    - what's [sand and ballast](material) going for
    - pricing a job at [the old dairy](site), best rate on [40 metres](quantity) of [skirting](material)?
    - has [copper pipe](material) gone up again
    - whats trade on that
- intent: calculate_amount
  examples: |
    - how many [blocks](material) do I need for [30 square metres](area)
    - calculate [tile adhesive](material) for [12 m2](area)
    - [decking](material) for [4 by 5](area)?
    - will [three tubs](quantity) cover [200 sq ft](area)
    - no idea how much [screed](material) a [6x3](area) floor takes
    - work out the [shingles](material) for me
    - dont wanna run short what should i allow
- intent: insult
  examples: |
    - you're rubbish
    - useless bot
    - thick as a brick you are
    - what a waste of space
    - daft machine
    - my apprentice is brighter
    - do one
