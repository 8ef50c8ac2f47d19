nlu:
- intent: rent_unit
  examples: |
    - rent a unit at [Elephant and Castle](site) from [1 May](start_date) to [1 August](end_date)
    - book storage starting [Monday](start_date)
    - until [easter](end_date), from [the 10th](start_date)
    - [grand piano](item) has nowhere to live, i'll take a room at [leith walk](site)
    - need space [tomorrow](start_date)
    - going abroad til [november](end_date) sign me up for a locker
    - i want hire one box room
- intent: switch_unit
  examples: |
    - switch from unit [B12](unit) to [C40](new_unit)
    - change my unit to [G-07](new_unit)
    - [114](new_unit) instead of [309](unit)
    - [kayak](item) won't fit in [a5](unit), can i have [a22](new_unit)
    - [d18](unit) is half empty, downsize me
    - give me [e2](new_unit) on the ground floor and take back [k61](unit)
    - need a bigger one
- intent: give_notice
  examples: |
    - end my rental on [30 June](end_date)
    - give notice on unit [F33](unit)
    - [h9](unit) will be empty by [friday](end_date)
    - leaving [salford quays](site)
    - house finally completed so we're clearing out [the 28th](end_date)
    - done with [207](unit) stop billing me
    - vacating soon
- intent: grant_access
  examples: |
    - give [Tomasz Lis](person) access to [J14](unit)
    - authorise [Ama Serwaa](person) from [Tuesday](start_date)
    - [jose-luis](person) is fetching my [drum kit](item), let him in
    - add [harjit kaur](person)
    - [nils](person) needs a gate code till [sunday](end_date) starting [weds](start_date)
    - my sister [rania el-amin](person) should be able to open [m3](unit)
    - can my mate get in without me
- intent: revoke_access
  examples: |
    - remove [Karl Becker](person)'s access
    - revoke all guest codes for [L20](unit)
    - [shauna](person) and i split up, keep her out
    - block [ade ogunleye](person)
    - [pierre-yves](person) doesn't work for us now so no more entry at [park royal](site)
    - dont let [mo](person) near [418](unit) again
    - only me from now on
- intent: can_i_store
  examples: |
    - can I store a [motorbike](item)
    - is [paint](item) allowed at [Wembley](site)
    - [gas bottles](item) ok?
    - would [tins of olive oil](item) break your rules
    - [bow and arrows](item) are permitted or no
    - any problem keeping [lithium batteries](item) in [n8](unit)
    - what's banned
- intent: report_damage
  examples: |
    - report water damage in [P11](unit)
    - my [mattress](item) was damaged in storage
    - [chest of drawers](item) is mouldy
    - mice chewed the [wedding dress](item) at [isle of wight](site)
    - [512](unit) flooded
    - roof dripped all over my [vinyl records](item) im furious
    - everything's ruined with damp
- intent: locked_out
  examples: |
    - I am locked out of [Q6](unit)
    - my code doesn't work at [Battersea](site)
    - [r27](unit) won't open
    - [ifeoma](person) is stuck at the [stoke newington](site) gate, keypad flashing red
    - lost key, [630](unit)
    - padlock's seized and i need my [toolbox](item) now
    - cant get in
- intent: affirm
  examples: |
    - yes please
    - correct
    - aye
    - sounds good to me
    - yeah yeah that one
    - k
    - by all means
