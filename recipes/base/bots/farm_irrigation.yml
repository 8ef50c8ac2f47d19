nlu:
- intent: start_irrigation
  examples: |
    - start irrigation
    - water the [north block](zone) for [two hours](duration)
    - the [lettuces](crop) are flagging, give them a drink now
    - um fire up [pivot 2](zone)
    - [zone 5](zone) on
    - open the water in [orchard](zone)
    - get those sprinklers going
- intent: stop_irrigation
  examples: |
    - stop irrigation
    - turn off [pivot 1](zone)
    - it's started pouring so there's no point running it
    - uh thats enough on the [vines](crop)
    - all valves off
    - close the water please
    - it's a swamp, kill it
- intent: schedule_irrigation
  examples: |
    - schedule watering
    - run [zone 3](zone) daily at [5am](time)
    - power's cheaper after [midnight](time) so set it for then
    - um do [forty minutes](duration) on [sunday](date)
    - timer [greenhouse](zone) [19:00](time)
    - programme automatic for each second day
    - I'm not getting up at dawn, put it on a clock
- intent: view_schedule
  examples: |
    - show the watering schedule
    - when does [east field](zone) run next
    - can't recall what Dad set up for the [almonds](crop)
    - is anything um due to come on [tonight](date)
    - upcoming cycles
    - which programme is existing
    - what's this thing planning to do
- intent: soil_moisture
  examples: |
    - check soil moisture
    - moisture reading for [block C](zone)
    - the top looks dusty but I wonder about root depth
    - um what do the probes say in the [potatoes](crop)
    - below [25%](level)?
    - the ground is enough humid?
    - bone dry out there or not
- intent: tank_level
  examples: |
    - check the tank level
    - how full is the reservoir
    - not sure we've enough stored to last [ten days](duration)
    - is the dam um still over [half](level)
    - storage %
    - how much water remains in deposit
    - are we about to run dry
- intent: usage_report
  examples: |
    - show water usage
    - how much did we use in [July](date)
    - the licence return needs our abstraction figures
    - um how many litres went on the [corn](crop)
    - consumption [last season](date)
    - total cubic metres spent please
    - what's [south paddock](zone) been guzzling
- intent: report_fault
  examples: |
    - report a fault
    - the [pump](equipment) is not working
    - there's a fountain where the [main pipe](equipment) should be
    - um the [valve](equipment) in [row 9](zone) is stuck
    - [filter](equipment) clogged no pressure
    - [sensor](equipment) is broken, send technician
    - ruddy [motor](equipment) has tripped again
- intent: set_alert
  examples: |
    - set an alert
    - notify me if moisture falls below [18%](level)
    - I'd want a text before the tank hits [10 percent](level)
    - um warn me when the [strawberries](crop) get dry
    - alarm at [30%](level)
    - advise me in case pressure goes down
    - shout if the [borehole](equipment) cuts out
