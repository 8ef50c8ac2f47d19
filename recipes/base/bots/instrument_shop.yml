nlu:
- intent: buy_instrument
  examples: |
    - buy a [Fender Jazz Bass](model)
    - order the [Yamaha P-45](model) to [8 Minster Yard](address)
    - [korg minilogue](model), i'll take it
    - saved up all year, the [gibson les paul](model) is mine
    - um send a [hohner marine band](model) to [31 rue oberkampf](address)
    - [kala ukulele](model) is the one, checkout
    - ready to pay
- intent: part_exchange
  examples: |
    - part-exchange my [Squier Strat](old_model) for a [PRS SE](model)
    - trade in a [Casio CT-S1](old_model)
    - [nord stage 4](model) for my [roland juno](old_model) plus cash?
    - outgrown the [stentor student](old_model), put it towards a [gliga](model)
    - want a [taylor 214ce](model) and you can have my [takamine](old_model)
    - [pearl export](old_model) as deposit
    - will you take my old one against it
- intent: browse_budget
  examples: |
    - show [cellos](instrument) between [£800](min_price) and [£2000](max_price)
    - list [keyboards](instrument) under [£300](max_price)
    - max [900](max_price) min [500](min_price), [alto sax](instrument)
    - [banjos](instrument) below [250](max_price)
    - no toys, what [ouds](instrument) start at [600](min_price)
    - could stretch to [1.5k](max_price) from about [a grand](min_price) for a [french horn](instrument)
    - what can i get on a shoestring
- intent: book_repair
  examples: |
    - book a repair for my [clarinet](instrument)
    - my [Martin D-28](model) needs fixing
    - [trumpet](instrument) valves are stuck
    - [sitar](instrument) neck cracked
    - after ten years my [boosey and hawkes](model) leaks air, can your tech look
    - frets buzz like mad on the [ibanez rg](model)
    - needs some tlc in your workshop
- intent: arrived_faulty
  examples: |
    - order [MU-6618](order_ref) arrived damaged
    - the new [Boss Katana](model) was dead on arrival
    - [mandolin](instrument) arrived broken
    - unboxed the [akai mpk](model) and two keys are snapped off
    - [x-3390](order_ref) came crushed
    - courier lobbed my [djembe](instrument) over the gate at [5 tanner's row](address) skin's split
    - brand new and already bust
- intent: try_in_store
  examples: |
    - can I try the [Kawai K-300](model)
    - book a demo of a [harp](instrument)
    - wanna noodle on the [gretsch white falcon](model) first
    - test [bassoons](instrument)?
    - won't know if the [selmer mark vi](model) suits me till i blow it
    - is possible play [erhu](instrument) in shop before deciding
    - let me have a go on it
- intent: track_delivery
  examples: |
    - track order [MU-2057](order_ref)
    - when will my [accordion](instrument) arrive
    - [shure sm58](model) still not here
    - [gt-771](order_ref) eta
    - gig's looming, is the van anywhere near [12 bard street](address)
    - has [mu 4403](order_ref) with the [moog grandmother](model) gone out
    - wheres my gear
- intent: ask_specs
  examples: |
    - what are the specs of the [Roland TD-17](model)
    - how heavy is the [Vox AC30](model)
    - [cordoba c5](model) nut width
    - [arturia keystep](model) has aftertouch or not
    - what wood's that [viola da gamba](instrument) made from
    - does the [epiphone casino](model) come with p90s
    - tell me the technical details
- intent: deny
  examples: |
    - no thanks
    - not that
    - naw
    - wrong one mate
    - i'd rather not
    - negative
    - hmm nope
