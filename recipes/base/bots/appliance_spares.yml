nlu:
- intent: report_breakdown
  examples: |
    - my [Miele](brand) [dishwasher](appliance) has broken down
    - book an engineer for an [oven](appliance) at [6 Ash Row](address)
    - [tumble dryer](appliance) is dead
    - [fisher and paykel](brand) won't spin
    - milk's warm and the [fridge-freezer](appliance) is silent, send someone
    - um puddle under the [beko](brand) come quick
    - it's packed up
- intent: error_code
  examples: |
    - what does [E24](code) mean on a [Bosch](brand)
    - explain error [F05](code)
    - [4c](code) flashing?
    - [washer](appliance) says [ue](code) whats that
    - [h20](code) popped up on the [hotpoint](brand), meaning?
    - cant decipher [i30](code)
    - what are these symbols telling me
- intent: order_spare
  examples: |
    - order a [door seal](part) for a [Zanussi](brand)
    - buy a [drain pump](part)
    - [carbon brushes](part) please
    - fixing the [cooker](appliance) myself, post a [fan element](part) to [22 rope street](address)
    - need new [salad drawer](part) for [lg](brand)
    - send us a [drive belt](part)
    - just the bit, no engineer
- intent: set_window
  examples: |
    - I am home between [9am](start_time) and [1pm](end_time)
    - set the visit window from [2pm](start_time) to [5pm](end_time)
    - before [four](end_time) but after [eleven](start_time)
    - not till [10.30](start_time)
    - he must be gone by [3](end_time), any time from [noon](start_time)
    - school run so finish by [half two](end_time)
    - mornings only
- intent: cancel_visit
  examples: |
    - cancel job [AR-551](job_ref)
    - cancel the engineer for my [hob](appliance)
    - [freezer](appliance) fixed itself
    - drop [j2290](job_ref)
    - bought a new [smeg](brand) so nobody need come to [1 vale of health](address)
    - call off [ar 73](job_ref)
    - dont bother coming
- intent: get_manual
  examples: |
    - send the manual for a [Neff](brand) [microwave](appliance)
    - I need [De'Longhi](brand) instructions
    - [aga](brand) handbook
    - moved in and the [cooker hood](appliance) has no booklet
    - pdf guide for [haier](brand)?
    - lost the leaflet for my [air fryer](appliance)
    - wheres the user guide
- intent: check_warranty
  examples: |
    - is my [Samsung](brand) under warranty
    - does the guarantee cover the [compressor](part)
    - [wine cooler](appliance) still covered?
    - would a [control board](part) be free
    - when does protection on the [russell hobbs](brand) end
    - is [ar-806](job_ref) on the maker or me
    - am i in the cover period
- intent: repair_failed
  examples: |
    - the repair on [AR-149](job_ref) did not work
    - my [Indesit](brand) has the same fault again
    - [e18](code) is back
    - your man fitted a [thermostat](part) and it's no better
    - paid good money and the [boiler](appliance) still leaks
    - [x-662](job_ref) lasted one day
    - he didnt fix it
- intent: human
  examples: |
    - talk to an advisor
    - human please
    - get me a real body
    - someone with a pulse
    - put me onto staff
    - operator
    - i want person not computer
