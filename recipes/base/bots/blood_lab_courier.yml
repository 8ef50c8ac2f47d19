nlu:
- intent: request_pickup
  examples: |
    - collect [blood cultures](sample) from [St Luke's](from_site) for [Central Pathology](to_site)
    - book a courier from [Elm Surgery](from_site)
    - to [royal free](to_site) from [barnet general](from_site), [csf](sample)
    - [biopsy](sample) is ready
    - [guy's and st thomas'](to_site) needs these [swabs](sample) by [3pm](time)
    - um got [platelets](sample) sat at [ward 9](from_site) can you send a rider
    - box here needs taking
- intent: track_sample
  examples: |
    - track [LB-20931](barcode)
    - has the [urine sample](sample) reached [Kings Lab](to_site)
    - [x77-410](barcode) where
    - [bone marrow](sample) left [christie](from_site) at [nine](time) and nobody's seen it
    - how far off is [mustafa](driver)
    - [virology](to_site) say [lb 508](barcode) isnt with them yet
    - did it get there
- intent: cancel_pickup
  examples: |
    - cancel collection [LB-7714](barcode)
    - cancel the [4:30](time) pickup at [Oak Clinic](from_site)
    - patient never came so there's no [serum](sample) to fetch
    - stand [joão](driver) down
    - [isle of man hospice](from_site) has nothing today dont come
    - [p-3320](barcode) went by taxi, scrap it
    - no rider needed now
- intent: redirect
  examples: |
    - redirect [LB-4456](barcode) to [Addenbrooke's](to_site)
    - change the destination to [Porton Down](to_site)
    - analyser's down, take the [u and e tubes](sample) to [north mid](to_site) instead
    - divert [ade](driver)
    - the bag from [hope street practice](from_site) should really go to [cytology](to_site)
    - tell [marie-lou](driver) to turn round and head for [queen elizabeth](to_site)
    - wrong lab on the form reroute it
- intent: report_leak
  examples: |
    - [LB-9083](barcode) is leaking
    - report a spilled [stool sample](sample)
    - [edta tube](sample) arrived broken
    - bag from [mill road](from_site) is wet inside
    - [stanisław](driver) handed over a cracked pot of [formalin](sample)
    - lid came off [q-118](barcode) its everywhere
    - we have a spill
- intent: temperature_breach
  examples: |
    - report a temperature breach on [LB-6627](barcode)
    - the [plasma](sample) was too warm on arrival
    - [frozen section](sample) has thawed
    - dry ice was gone when [nkem](driver) got here at [11.40](time)
    - logger on [v-905](barcode) is flashing red
    - [vaccines](sample) out of [depot 2](from_site) weren't kept chilled
    - cold chain failed
- intent: packing_advice
  examples: |
    - how do I pack [sputum](sample)
    - what packaging does [cord blood](sample) need
    - [skin scrapings](sample) which bag
    - should [ammonia tubes](sample) travel on ice
    - new here, does [school of tropical medicine](to_site) want things triple wrapped
    - er what label goes on [tb isolates](sample)
    - right way to box it?
- intent: proof_of_delivery
  examples: |
    - send proof of delivery for [LB-1549](barcode)
    - who signed for the [tissue block](sample)
    - [m-6602](barcode) pod
    - auditors want the custody sheet from [coroner's office](from_site) to [toxicology](to_site)
    - need the signature [hamid](driver) got at [noon](time)
    - email the handover slip for [lb 372](barcode)
    - paperwork showing it was received pls
- intent: repeat
  examples: |
    - please repeat
    - say that again
    - pardon
    - missed that sorry
    - u what
    - once more slower
    - line broke up
